"""The shuffle proof, in units of one multiplication by a public scalar."""

import secrets
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from benchmarks import Figure, one_core, ratio, seconds
from protocol.group import ORDER, G, hashed_point, short_scalar
from protocol.sealed import card_point, face_up
from protocol.seed import Context, Seed
from protocol.shuffle import shuffle, verify_shuffle

CARDS = 80
ROUNDS = 200


def measure(folder: Path) -> Iterator[Figure]:
    key, scalar = hashed_point("key"), secrets.randbelow(ORDER)
    short = short_scalar(secrets.token_bytes(16))
    one_unit = _for_each_card(lambda: key.times_public(scalar))
    parts = {
        "a secret scalar": lambda: key.times_secret(scalar),
        "the generator": lambda: G.times_secret(scalar),
        "a short scalar": lambda: key.times_public(short),
        "an addition": lambda: key + G,
    }
    yield Figure("One unit", _typical(one_unit) / CARDS * 1e6, "us")
    for name, part in parts.items():
        yield Figure(f"  {name}", ratio(_for_each_card(part), one_unit, ROUNDS), "units")

    context, seed = Context(bytes(32), bytes(32), 0), Seed(secrets.token_bytes(32))
    cards = [face_up(card_point("bench", at)).blinded(key, scalar + at) for at in range(CARDS)]
    sent = shuffle(context, seed, key, cards)
    for name, work, most in (
        ("Shuffle and prove", lambda: shuffle(context, seed, key, cards), 10),
        ("Verify a shuffle", lambda: verify_shuffle(context, key, cards, sent), 6.5),
    ):
        yield Figure(f"{name}, per card", ratio(work, one_unit, ROUNDS), "units", most)
        yield Figure(f"  {CARDS} cards", _typical(work) * 1000, "ms")
        with one_core():
            alone = ratio(work, one_unit, ROUNDS)
        yield Figure("  per card on one core", alone, "units")


def _typical(work: Callable[[], object]) -> float:
    return median(seconds(work) for _ in range(ROUNDS))


def _for_each_card(work: Callable[[], object]) -> Callable[[], object]:
    return lambda: [work() for _ in range(CARDS)]
