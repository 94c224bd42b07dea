"""What happens in public."""

from dataclasses import dataclass

from p2p_table.engine import Event, Seat
from p2p_table.games.bohnanza.beans import Bean, Beans
from p2p_table.games.bohnanza.state import Mark


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: Seat


@dataclass(frozen=True)
class Planted(Event):
    seat: Seat
    bean: Bean
    count: int
    field: int
    total: int


@dataclass(frozen=True)
class Harvested(Event):
    seat: Seat
    bean: Bean
    count: int
    coins: int


@dataclass(frozen=True)
class FieldBought(Event):
    seat: Seat
    price: int


@dataclass(frozen=True)
class TurnedUp(Event):
    """`fits` says whether the first card is a bean that the seat grows.

    That was true of `fitting` of the `unseen` cards that it could have been.
    """

    seat: Seat
    beans: Beans
    fits: bool
    fitting: int
    unseen: int


@dataclass(frozen=True)
class DiscardsJoined(Event):
    """Between two players, matching discards are added to the turned-up cards."""

    beans: Beans


@dataclass(frozen=True)
class Discarded(Event):
    seat: Seat
    beans: Beans


@dataclass(frozen=True)
class Drew(Event):
    seat: Seat
    count: int


@dataclass(frozen=True)
class DeckRanOut(Event):
    passes_done: int
    passes: int


@dataclass(frozen=True)
class Wished(Event):
    seat: Seat
    beans: Beans
    mark: Mark | None


@dataclass(frozen=True)
class Stopped(Event):
    seat: Seat
    stopped: bool


@dataclass(frozen=True)
class Offered(Event):
    offer: int
    seat: Seat
    give: Beans
    want: Beans | None
    to: Seat | None


@dataclass(frozen=True)
class BidMade(Event):
    offer: int
    seat: Seat


@dataclass(frozen=True)
class BidWithdrawn(Event):
    offer: int
    seat: Seat


@dataclass(frozen=True)
class OfferDeclined(Event):
    offer: int
    seat: Seat


@dataclass(frozen=True)
class OfferWithdrawn(Event):
    offer: int
    seat: Seat


@dataclass(frozen=True)
class OfferLapsed(Event):
    offer: int


@dataclass(frozen=True)
class MarketCleared(Event):
    seat: Seat


@dataclass(frozen=True)
class Traded(Event):
    """`seat` is the active player."""

    offer: int
    seat: Seat
    partner: Seat
    gave: Beans
    got: Beans


@dataclass(frozen=True)
class DealCancelled(Event):
    """`seat` is None when a card proved not to be what was promised."""

    offer: int
    seat: Seat | None
