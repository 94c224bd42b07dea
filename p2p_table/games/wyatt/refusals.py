"""Why a move is not legal."""

from dataclasses import dataclass

from p2p_table.engine import Refusal, Seat
from p2p_table.games.wyatt.cards import Outlaw


@dataclass(frozen=True)
class NotNow(Refusal):
    """The move answers another question than the one asked."""


@dataclass(frozen=True)
class WrongCard(Refusal):
    """The cards named are not in the hand, or cannot do this."""


@dataclass(frozen=True)
class LastCard(Refusal):
    pass


@dataclass(frozen=True)
class SecondSheriffCard(Refusal):
    pass


@dataclass(frozen=True)
class TooFewToOpen(Refusal):
    outlaw: Outlaw


@dataclass(frozen=True)
class NotAnOpponent(Refusal):
    pass


@dataclass(frozen=True)
class NoGroup(Refusal):
    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class HasTheTitle(Refusal):
    outlaw: Outlaw


@dataclass(frozen=True)
class NothingToSteal(Refusal):
    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class AlreadyCovered(Refusal):
    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class NotCovered(Refusal):
    outlaw: Outlaw


@dataclass(frozen=True)
class OtherHideout(Refusal):
    """Out of turn, only the Hideout just played on this outlaw can be lifted."""

    outlaw: Outlaw


@dataclass(frozen=True)
class ClockwiseOnly(Refusal):
    pass


@dataclass(frozen=True)
class NotInDiscards(Refusal):
    pass


@dataclass(frozen=True)
class EarpStaysDiscarded(Refusal):
    pass


@dataclass(frozen=True)
class SupplyTooSmall(Refusal):
    left: int


@dataclass(frozen=True)
class MustHandOver(Refusal):
    outlaw: Outlaw
