"""What a seat can sign. A move that any seat may make says enough to be refused when stale."""

from p2p_table.engine import Move, Seat, Slot
from p2p_table.games.bohnanza.beans import Bean, Beans
from p2p_table.games.bohnanza.state import Copies, Mark


class PlantCard(Move, frozen=True):
    """Plant the front card of the hand in a field, counted from 0."""

    slot: Slot
    field: int

    def opens(self) -> tuple[Slot, ...]:
        return (self.slot,)


class PlantBeans(Move, frozen=True):
    """Plant cards that are set aside or, between two players, turned up."""

    turn: int
    bean: Bean
    count: int
    field: int


class PlantAll(Move, frozen=True):
    """Plant every set-aside bean that needs no harvest and no choice of order. Since version 2."""

    turn: int


class DiscardCard(Move, frozen=True):
    """Between two players: discard a card of the hand after planting."""

    slot: Slot

    def opens(self) -> tuple[Slot, ...]:
        return (self.slot,)


class DiscardLeftover(Move, frozen=True):
    """Between two players: discard one of the cards that the opponent left."""

    bean: Bean


class Done(Move, frozen=True):
    """The active player ends the present phase."""


class Harvest(Move, frozen=True):
    """Sell a field. It names the field's contents, and is refused if they have changed."""

    field: int
    bean: Bean
    count: int


class BuyField(Move, frozen=True):
    """Buy the third field."""


class Wish(Move, frozen=True):
    """Mark beans as wanted or spare, or with no mark drop the wishes for them."""

    beans: Beans
    mark: Mark | None


class Stop(Move, frozen=True):
    """Say that one trades no more in this turn, or take that back."""

    turn: int
    stopped: bool = True


class Propose(Move, frozen=True):
    """Make an offer. `pick` asks to choose the copies in a deal; `stop` makes it a last word."""

    turn: int
    give: Beans
    want: Beans | None
    to: Seat | None = None
    pick: bool = False
    stop: bool = False


class Bid(Move, frozen=True):
    """Say yes to an offer of the active player's. `pick` and `stop` are as in an offer."""

    offer: int
    pick: bool = False
    stop: bool = False


class Accept(Move, frozen=True):
    """The active player closes a deal with the offer's author, or with a bidder on their own."""

    offer: int
    partner: Seat
    pick: bool = False


class Decline(Move, frozen=True):
    """Say no to an offer."""

    offer: int


class Withdraw(Move, frozen=True):
    """Take back one's own offer, or one's bid on another."""

    offer: int


class ClearMarket(Move, frozen=True):
    """The active player removes every offer."""


class Deliver(Move, frozen=True):
    """Name the cards that one owes in the pending deal."""

    offer: int
    copies: Copies


class CancelDeal(Move, frozen=True):
    """Call the pending deal off."""

    offer: int


FIRST_MOVES = (
    PlantCard,
    PlantBeans,
    DiscardCard,
    DiscardLeftover,
    Done,
    Harvest,
    BuyField,
    Wish,
    Stop,
    Propose,
    Bid,
    Accept,
    Decline,
    Withdraw,
    ClearMarket,
    Deliver,
    CancelDeal,
)
"""Those of version 1."""

MOVES = (*FIRST_MOVES, PlantAll)
