"""What a seat can sign. A move that any seat may make says enough to be refused when stale."""

from p2p_table.engine import Move, Seat, Slot
from p2p_table.games.bohnanza.beans import Bean, Beans
from p2p_table.games.bohnanza.state import Copies, Mark


class PlantCard(Move, frozen=True):
    slot: Slot
    field: int

    def opens(self) -> tuple[Slot, ...]:
        return (self.slot,)


class PlantBeans(Move, frozen=True):
    """Cards that are set aside or, between two players, turned up."""

    turn: int
    bean: Bean
    count: int
    field: int


class PlantAll(Move, frozen=True):
    """Plant every set-aside bean that needs no harvest and no choice of order. Since version 2."""

    turn: int


class DiscardCard(Move, frozen=True):
    slot: Slot

    def opens(self) -> tuple[Slot, ...]:
        return (self.slot,)


class DiscardLeftover(Move, frozen=True):
    bean: Bean


class Done(Move, frozen=True):
    pass


class Harvest(Move, frozen=True):
    field: int
    bean: Bean
    count: int


class BuyField(Move, frozen=True):
    pass


class Wish(Move, frozen=True):
    beans: Beans
    mark: Mark | None


class Stop(Move, frozen=True):
    turn: int
    stopped: bool = True


class Propose(Move, frozen=True):
    """`pick` asks to choose the copies if it comes to a deal. `stop` makes it a last word."""

    turn: int
    give: Beans
    want: Beans | None
    to: Seat | None = None
    pick: bool = False
    stop: bool = False


class Bid(Move, frozen=True):
    offer: int
    pick: bool = False
    stop: bool = False


class Accept(Move, frozen=True):
    offer: int
    partner: Seat
    pick: bool = False


class Decline(Move, frozen=True):
    offer: int


class Withdraw(Move, frozen=True):
    """One's own offer, or one's bid on another."""

    offer: int


class ClearMarket(Move, frozen=True):
    pass


class Deliver(Move, frozen=True):
    offer: int
    copies: Copies


class CancelDeal(Move, frozen=True):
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
