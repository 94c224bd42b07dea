"""What happens in public."""

from dataclasses import dataclass

from p2p_table.engine import Event, Seat
from p2p_table.games.bohnanza.beans import Bean, Beans
from p2p_table.games.bohnanza.state import Mark


@dataclass(frozen=True)
class TurnBegan(Event):
    """`seat` becomes the active player."""

    seat: Seat


@dataclass(frozen=True)
class Planted(Event):
    """`count` beans went into `field`, counted from 0, which now holds `total`."""

    seat: Seat
    bean: Bean
    count: int
    field: int
    total: int


@dataclass(frozen=True)
class Harvested(Event):
    """A whole field of `count` beans was sold for `coins`."""

    seat: Seat
    bean: Bean
    count: int
    coins: int


@dataclass(frozen=True)
class FieldBought(Event):
    """A third field was bought for `price` coins."""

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
    """Between two players, a hand card or leftovers went to the discard pile."""

    seat: Seat
    beans: Beans


@dataclass(frozen=True)
class Drew(Event):
    """`count` cards joined the back of a hand."""

    seat: Seat
    count: int


@dataclass(frozen=True)
class DeckRanOut(Event):
    """A pass through the deck has ended. The game ends with the last of `passes`."""

    passes_done: int
    passes: int


@dataclass(frozen=True)
class Wished(Event):
    """A seat marked these beans as wanted or spare, or with no `mark` dropped its wishes."""

    seat: Seat
    beans: Beans
    mark: Mark | None


@dataclass(frozen=True)
class Stopped(Event):
    """A seat said that it trades no more in this turn, or took that back."""

    seat: Seat
    stopped: bool


@dataclass(frozen=True)
class Offered(Event):
    """A new offer. A `want` of None asks for offers, and a `to` of None speaks to everyone."""

    offer: int
    seat: Seat
    give: Beans
    want: Beans | None
    to: Seat | None


@dataclass(frozen=True)
class BidMade(Event):
    """A seat said yes to an offer of the active player's."""

    offer: int
    seat: Seat


@dataclass(frozen=True)
class BidWithdrawn(Event):
    """A seat took back its yes."""

    offer: int
    seat: Seat


@dataclass(frozen=True)
class OfferDeclined(Event):
    """A seat said no. The offer is gone once all who could answer it have."""

    offer: int
    seat: Seat


@dataclass(frozen=True)
class OfferWithdrawn(Event):
    """An offer was taken back by its author."""

    offer: int
    seat: Seat


@dataclass(frozen=True)
class OfferLapsed(Event):
    """An offer is gone because public facts show that it can no longer be met."""

    offer: int


@dataclass(frozen=True)
class MarketCleared(Event):
    """The active player removed every offer."""

    seat: Seat


@dataclass(frozen=True)
class Traded(Event):
    """A deal was done: `seat`, the active player, `gave` beans to `partner` and `got` others."""

    offer: int
    seat: Seat
    partner: Seat
    gave: Beans
    got: Beans


@dataclass(frozen=True)
class DealCancelled(Event):
    """A deal was called off by `seat`; None if a card proved not to be what was promised."""

    offer: int
    seat: Seat | None
