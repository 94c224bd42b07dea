"""How one poster's reward is divided. Arithmetic only."""

from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import chain, cycle

from p2p_table.games.wyatt.cards import BILL, Outlaw

CAPTURE_POINTS = 8
CLEAR_LEAD = 5


class Verdict(StrEnum):
    """How a poster pays: not at all (the first two), all to the leader, or in shares."""

    AT_LARGE = auto()
    ALL_COVERED = auto()
    CLEAR_LEAD = auto()
    SHARED = auto()


@dataclass(frozen=True)
class Settlement:
    """One poster's payout. `points`, `covered` and `paid` go by seat."""

    outlaw: Outlaw
    reward: int
    points: tuple[int, ...]
    covered: tuple[int, ...]
    """The points under Hideouts, which `points` leaves out."""
    total: int
    """The points that count toward the capture."""
    verdict: Verdict
    paid: tuple[int, ...]

    @property
    def left(self) -> int:
        return self.reward - sum(self.paid)


def judge(points: tuple[int, ...], total: int) -> Verdict:
    best, second, *_ = sorted(points, reverse=True)
    if total < CAPTURE_POINTS:
        return Verdict.AT_LARGE
    if not best:
        return Verdict.ALL_COVERED
    return Verdict.CLEAR_LEAD if best - second >= CLEAR_LEAD else Verdict.SHARED


def divide(reward: int, points: tuple[int, ...]) -> tuple[int, ...]:
    """Each seat's part of a captured outlaw's reward."""
    best = max(points)
    levels = sorted({p for p in points if p and best - p < CLEAR_LEAD}, reverse=True)
    tiers = [[seat for seat, p in enumerate(points) if p == level] for level in levels]
    paid = [0] * len(points)
    if best - sorted(points)[-2] >= CLEAR_LEAD:
        paid[points.index(best)] = reward
        return tuple(paid)
    for tier, each in zip(cycle(tiers), chain([2 * BILL], cycle([BILL])), strict=False):
        if each * len(tier) > reward:
            break
        reward -= each * len(tier)
        for seat in tier:
            paid[seat] += each
    return tuple(paid)
