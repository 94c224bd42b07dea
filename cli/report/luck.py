"""Each player's luck, against what chance predicts."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from cli.games.screen import Chance
from p2p_table.engine import Seat

TAIL = 0.025


@dataclass(frozen=True)
class Luck:
    """How often one thing came up for one player."""

    tries: int
    came_up: int
    expected: float
    usual: range
    """Chance gives one of these counts at least 19 times in 20."""


def tally(chances: Iterable[Chance]) -> dict[str, dict[Seat, Luck]]:
    grouped: dict[str, dict[Seat, list[Chance]]] = {}
    for chance in chances:
        grouped.setdefault(chance.name, {}).setdefault(chance.seat, []).append(chance)
    return {
        name: {seat: _luck(tries) for seat, tries in seats.items()}
        for name, seats in grouped.items()
    }


def _luck(tries: list[Chance]) -> Luck:
    # The exact distribution of the count, since the tries are few and their odds can differ.
    odds_of_count = [1.0]
    for tried in tries:
        pairs = zip([*odds_of_count, 0.0], [0.0, *odds_of_count], strict=True)
        odds_of_count = [miss * (1 - tried.odds) + hit * tried.odds for miss, hit in pairs]
    at_most = list(accumulate(odds_of_count))
    usual = range(sum(p <= TAIL for p in at_most), sum(p < 1 - TAIL for p in at_most) + 1)
    return Luck(len(tries), sum(t.happened for t in tries), sum(t.odds for t in tries), usual)
