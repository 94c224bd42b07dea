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
    """One card must stay in the hand for the discard."""


@dataclass(frozen=True)
class SecondSheriffCard(Refusal):
    """This turn's sheriff card has been played."""


@dataclass(frozen=True)
class TooFewToOpen(Refusal):
    """A closed outlaw takes three cards at once."""

    outlaw: Outlaw


@dataclass(frozen=True)
class NotAnOpponent(Refusal):
    """The card is played on another player's group."""


@dataclass(frozen=True)
class NoGroup(Refusal):
    """That seat has laid nothing for that outlaw."""

    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class HasTheTitle(Refusal):
    """The Fastest Gun lies on this outlaw already."""

    outlaw: Outlaw


@dataclass(frozen=True)
class NothingToSteal(Refusal):
    """The group has a Photo but no outlaw card."""

    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class AlreadyCovered(Refusal):
    """The group is in a Hideout already."""

    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class NotCovered(Refusal):
    """The mover has no Hideout on this outlaw."""

    outlaw: Outlaw


@dataclass(frozen=True)
class OtherHideout(Refusal):
    """Out of turn, only the Hideout just played on this outlaw can be lifted."""

    outlaw: Outlaw


@dataclass(frozen=True)
class ClockwiseOnly(Refusal):
    """Under `ask-left`, Most Wanted cannot ask to the right."""


@dataclass(frozen=True)
class NotInDiscards(Refusal):
    """That card is not in the discard pile."""


@dataclass(frozen=True)
class EarpStaysDiscarded(Refusal):
    """Wyatt Earp cannot take another Wyatt Earp."""


@dataclass(frozen=True)
class SupplyTooSmall(Refusal):
    """The last supply has too few cards for this draw or shot."""

    left: int


@dataclass(frozen=True)
class MustHandOver(Refusal):
    """The hand holds the card that Most Wanted asks for."""

    outlaw: Outlaw
