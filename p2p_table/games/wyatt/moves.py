"""Everything that a player can choose."""

from typing import Annotated

from msgspec import Meta

from p2p_table.engine import Move, Seat, Slot
from p2p_table.games.wyatt.cards import Outlaw


class Draw(Move, frozen=True):
    """Begin the turn with two cards from the supply."""


class TakeDiscard(Move, frozen=True):
    """Begin the turn with the top discard."""


class Lay(Move, frozen=True):
    """One outlaw's cards, its Photo, or both."""

    slots: Annotated[tuple[Slot, ...], Meta(max_length=8)]

    def opens(self) -> tuple[Slot, ...]:
        return self.slots


class CardMove(Move, frozen=True):
    """A move that shows one card of the hand."""

    slot: Slot

    def opens(self) -> tuple[Slot, ...]:
        return (self.slot,)


class SheriffMove(CardMove, frozen=True):
    """The play of any sheriff card but a Photo."""


class Pin(SheriffMove, frozen=True):
    """A robbery or Fastest Gun, on a group of one's own."""

    outlaw: Outlaw


class AskFor(SheriffMove, frozen=True):
    """Most Wanted: the first player that way round who holds this outlaw card must give it."""

    outlaw: Outlaw
    clockwise: bool


class Steal(SheriffMove, frozen=True):
    """Most Wanted: shoot to take an outlaw card from another's group into the hand."""

    victim: Seat
    outlaw: Outlaw


class Cover(SheriffMove, frozen=True):
    """Hideout: shoot to make another's group count 0."""

    victim: Seat
    outlaw: Outlaw


class DrawMore(SheriffMove, frozen=True):
    """Wyatt Earp: draw two cards."""


class Retrieve(SheriffMove, frozen=True):
    """Wyatt Earp: take any card but a Wyatt Earp from the discard pile."""

    card: int
    """Its index in the deck."""


class Lift(SheriffMove, frozen=True):
    """Wyatt Earp: shoot to discard the Hideout on a group of one's own."""

    outlaw: Outlaw


class Discard(CardMove, frozen=True):
    """End the turn."""


class HandOver(CardMove, frozen=True):
    """Answer Most Wanted with the card asked for."""


class HaveNone(Move, frozen=True):
    """Answer Most Wanted without the card. A proof follows."""


class Decline(Move, frozen=True):
    """No answer to a Hideout."""


class Ready(Move, frozen=True):
    """Done with reading this round's payout."""

    round: int


MOVES = (
    *(Draw, TakeDiscard, Lay, Discard),
    *(Pin, AskFor, Steal, Cover, DrawMore, Retrieve, Lift),
    *(HandOver, HaveNone, Decline, Ready),
)
