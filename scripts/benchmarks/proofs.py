"""The shuffle proof, in units of one multiplication by a public scalar."""

import secrets
from collections.abc import Iterator
from pathlib import Path

from benchmarks import Figure, best_time
from protocol.group import ORDER, G, hashed_point, short_scalar
from protocol.sealed import card_point, face_up
from protocol.seed import Context, Seed
from protocol.shuffle import shuffle, verify_shuffle

CARDS = 80


def measure(folder: Path) -> Iterator[Figure]:
    key, scalar, short = (
        hashed_point("key"),
        secrets.randbelow(ORDER),
        short_scalar(secrets.token_bytes(16)),
    )
    unit = best_time(lambda: key.times_public(scalar), 1000)
    yield Figure("One unit", unit * 1e6, "us")
    parts = {
        "a secret scalar": lambda: key.times_secret(scalar),
        "the generator": lambda: G.times_secret(scalar),
        "a short scalar": lambda: key.times_public(short),
        "an addition": lambda: key + G,
    }
    for name, work in parts.items():
        yield Figure(f"  {name}", best_time(work, 1000) / unit, "units")
    context, seed = Context(bytes(32), bytes(32), 0), Seed(secrets.token_bytes(32))
    cards = [face_up(card_point("bench", at)).blinded(key, scalar + at) for at in range(CARDS)]
    sent = shuffle(context, seed, key, cards)
    proving = best_time(lambda: shuffle(context, seed, key, cards), 3)
    verifying = best_time(lambda: verify_shuffle(context, key, cards, sent), 3)
    yield Figure("Shuffle and prove, per card", proving / CARDS / unit, "units", 10)
    yield Figure("Verify a shuffle, per card", verifying / CARDS / unit, "units", 6.5)
    yield Figure(f"Shuffle and prove {CARDS} cards", proving * 1000, "ms")
    yield Figure(f"Verify a shuffle of {CARDS} cards", verifying * 1000, "ms")
