"""Everything that a player can choose."""

from typing import Annotated

from msgspec import Meta

from p2p_table.engine import Move, Seat, Slot
from p2p_table.games.wyatt.cards import Outlaw


class Draw(Move, frozen=True):
    """From the supply."""


class TakeDiscard(Move, frozen=True):
    pass


class Lay(Move, frozen=True):
    """One outlaw's cards, its Photo, or both."""

    slots: Annotated[tuple[Slot, ...], Meta(max_length=8)]

    def opens(self) -> tuple[Slot, ...]:
        return self.slots


class CardMove(Move, frozen=True):
    slot: Slot

    def opens(self) -> tuple[Slot, ...]:
        return (self.slot,)


class SheriffMove(CardMove, frozen=True):
    """The play of any sheriff card but a Photo."""


class Pin(SheriffMove, frozen=True):
    """A robbery or Fastest Gun, on a group of one's own."""

    outlaw: Outlaw


class AskFor(SheriffMove, frozen=True):
    outlaw: Outlaw
    clockwise: bool


class Steal(SheriffMove, frozen=True):
    victim: Seat
    outlaw: Outlaw


class Cover(SheriffMove, frozen=True):
    victim: Seat
    outlaw: Outlaw


class DrawMore(SheriffMove, frozen=True):
    pass


class Retrieve(SheriffMove, frozen=True):
    card: int
    """Its index in the deck."""


class Lift(SheriffMove, frozen=True):
    outlaw: Outlaw


class Discard(CardMove, frozen=True):
    pass


class HandOver(CardMove, frozen=True):
    pass


class HaveNone(Move, frozen=True):
    pass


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
