"""Fit a game's estimate of the chance to win to games between bots, or check its calibration.

    python -m scripts.tuning.chances GAME [--check] [--keep FOLDER]

Fitting rewrites the game's chances.json. Games between easy bots are cheap, and teach the shape of
the estimate. The network is told how strong each table was, and is stored as for a table of strong
bots. The check plays other games. The same games give the same result.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias

import msgspec
import numpy as np
from numpy.typing import NDArray

from p2p_table.engine import Game
from p2p_table.engine.chances import NETWORKS_FILE, Network, Side
from p2p_table.games import load_game

from .games import Record, records

Array: TypeAlias = NDArray[np.float64]


class Plan(NamedTuple):
    """How one game's networks are fitted."""

    units: int
    decay: float
    """The penalty on the squares of the weights, against the log-likelihood of all samples."""
    batches: dict[str, tuple[int, float]]
    """By a name that seeds them: how many games, and each seat's chance to be `strong`."""
    checked: float = 1.0
    """That chance in the games of the check. Strong bots take ten times as long as easy ones."""


PLANS = {
    "dice": Plan(2, 250, {"easy": (800, 0.0), "strong": (265, 1.0)}),
    "bang": Plan(2, 400, {"strong": (1700, 1.0)}),
    "wyatt": Plan(2, 100, {"easy": (500, 0.0), "strong": (60, 1.0)}, checked=0.1),
    "bohnanza": Plan(2, 40, {"easy": (700, 0.0), "strong": (30, 1.0)}, checked=0.25),
}
CHECKED_GAMES = 1000
MOST_ERROR = 0.07

STEPS, BATCH, RATE = 2500, 256, 0.02
UNIT_DECAY = 40.0
"""The least penalty on the weights of the units."""
STRONG_WEIGHT = 3.0
"""A game between strong bots counts as so many between easy ones."""


class Sample(NamedTuple):
    """The start of one turn, and each side's part in the win."""

    sides: Sequence[Side]
    won: Sequence[float]
    strength: float


def samples_of(game: Game[Any], played: Iterable[Record]) -> dict[str, list[Sample]]:
    """By the network that is to learn from them."""
    estimate, samples = game.estimate, defaultdict(list)
    assert estimate is not None
    for record in played:
        turns, end, winners = record.replay(game, lambda view: list(estimate.positions(view)))
        victors = estimate.winning_sides(end, winners)
        for ((_, (network, sides)),) in turns:
            won = [side.name in victors for side in sides]
            if len(sides) > 1 and any(won):
                samples[network].append(Sample(sides, [w / sum(won) for w in won], record.strength))
    return samples


def fit(samples: Sequence[Sample], plan: Plan) -> Network:
    """Maximum likelihood with a penalty on large weights, by Adam."""
    outputs = sorted({side.output for sample in samples for side in sample.sides})
    shape = len(samples), max(len(sample.sides) for sample in samples)
    width = len(samples[0].sides[0].features)
    # After the features come a constant and the table's weakness, which is 0 for the product.
    inputs, won = np.ones((*shape, width + 2)), np.zeros(shape)
    output_of = np.zeros((*shape, len(outputs)))
    for at, sample in enumerate(samples):
        inputs[at, :, -1] = 1 - sample.strength
        won[at, : len(sample.won)] = sample.won
        for place, side in enumerate(sample.sides):
            inputs[at, place, :width] = side.features
            output_of[at, place, outputs.index(side.output)] = 1
    features = inputs[output_of.any(axis=2)][:, :width]
    mean, spread = features.mean(axis=0), np.maximum(features.std(axis=0), 0.05)
    inputs[..., :width] = (inputs[..., :width] - mean) / spread
    weights = np.array([1 + (STRONG_WEIGHT - 1) * sample.strength for sample in samples])
    hidden, direct, top = _descend(inputs, output_of, won, weights, plan)

    def for_raw_features(rows: Array) -> Array:
        scaled = rows[:, :width] / spread
        return np.column_stack([scaled, rows[:, width] - scaled @ mean])

    def rounded(rows: Array) -> list[tuple[float, ...]]:
        return [tuple(row) for row in rows.round(4).tolist()]

    output_rows = rounded(np.hstack([for_raw_features(direct), top]))
    return Network(rounded(for_raw_features(hidden)), dict(zip(outputs, output_rows, strict=True)))


def _descend(
    inputs: Array, output_of: Array, won: Array, weights: Array, plan: Plan
) -> list[Array]:
    """The weights from inputs to units, from inputs to outputs, and from units to outputs."""
    chance, width, outputs = np.random.default_rng(0), inputs.shape[2], output_of.shape[2]
    units, unit_decay = plan.units, max(plan.decay, UNIT_DECAY)
    found = [
        chance.normal(0, width**-0.5, (units, width)),
        np.zeros((outputs, width)),
        chance.normal(0, 0.1, (outputs, units)),
    ]
    decays = np.array([unit_decay, plan.decay, unit_decay]) / weights.sum()
    speeds, squares = [0 * part for part in found], [0 * part for part in found]
    drawn = chance.choice(len(inputs), (STEPS, BATCH), p=weights / weights.sum())
    for step, rows in enumerate(drawn, 1):
        hidden, direct, top = found
        x, which = inputs[rows].reshape(-1, width), output_of[rows].reshape(-1, outputs)
        signals = np.maximum(x @ hidden.T, 0)
        scores = ((x @ direct.T + signals @ top.T) * which).sum(axis=1)
        scores = np.where(which.any(axis=1), scores, -np.inf).reshape(BATCH, -1)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        errors = (odds / odds.sum(axis=1, keepdims=True) - won[rows]).reshape(-1, 1) * which / BATCH
        slopes = ((errors @ top) * (signals > 0)).T @ x, errors.T @ x, errors.T @ signals
        for at, part in enumerate(found):
            slope = slopes[at] + decays[at] * part
            speeds[at] += 0.1 * (slope - speeds[at])
            squares[at] += max(0.01, 1 / step) * (slope**2 - squares[at])
            part -= RATE * (1 - step / STEPS) * speeds[at] / (np.sqrt(squares[at]) + 1e-8)
    return found


def check(game: Game[Any], played: Iterable[Record]) -> bool:
    """Print how often each tenth of the scale came true, over every seat at every turn."""
    estimate, tenths = game.estimate, defaultdict(list)
    assert estimate is not None
    for record in played:
        said, _, winners = record.replay(game, estimate.chances)
        for chances in said:
            for seat in range(record.seats):
                chance = chances.seats.get(seat, 0.0)
                tenths[min(int(10 * chance), 9)].append((chance, seat in winners))
    worst = 0.0
    for tenth, pairs in sorted(tenths.items()):
        expected, true = map(fmean, zip(*pairs, strict=True))
        worst = max(worst, abs(true - expected))
        print(f"{10 * tenth:3}%: said {expected:6.1%}, came true {true:6.1%} of {len(pairs)} times")
    brier = fmean((chance - won) ** 2 for pairs in tenths.values() for chance, won in pairs)
    print(f"At worst {100 * worst:.1f} points off. Mean squared error {brier:.4f}.")
    return worst <= MOST_ERROR


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PLANS)
    parser.add_argument("--check", type=int, nargs="?", const=CHECKED_GAMES, metavar="GAMES")
    parser.add_argument("--keep", type=Path, help="a folder for the games, to play them only once")
    arguments = parser.parse_args()
    game, plan = load_game(arguments.game), PLANS[arguments.game]
    assert game.estimate is not None
    if arguments.check:
        new = records(game, "check", arguments.check, plan.checked, arguments.keep)
        sys.exit(not check(game, new))
    played = (
        record
        for batch, (count, strength) in plan.batches.items()
        for record in records(game, batch, count, strength, arguments.keep)
    )
    networks = {name: fit(rows, plan) for name, rows in samples_of(game, played).items()}
    stored = msgspec.json.encode(networks, order="sorted").replace(b"],", b"],\n")
    Path(str(files(game.estimate.package) / NETWORKS_FILE)).write_bytes(stored + b"\n")


if __name__ == "__main__":
    main()
