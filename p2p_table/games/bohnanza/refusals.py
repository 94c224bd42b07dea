"""Why a move is not legal."""

from dataclasses import dataclass

from p2p_table.engine import Refusal, Seat
from p2p_table.games.bohnanza.beans import Bean


@dataclass(frozen=True)
class NotNow(Refusal):
    """The move belongs to another phase."""


@dataclass(frozen=True)
class OnlyActive(Refusal):
    """Only the active player may make this move."""


@dataclass(frozen=True)
class TooLate(Refusal):
    """The move was meant for an earlier turn, or for a field that has changed since."""


@dataclass(frozen=True)
class OutOfOrder(Refusal):
    """Only the front card of a hand can be planted."""


@dataclass(frozen=True)
class MustPlant(Refusal):
    """The front card must be planted first."""


@dataclass(frozen=True)
class PlantedTwo(Refusal):
    """Two cards from the hand are the most in a turn."""


@dataclass(frozen=True)
class NotAtHand(Refusal):
    """The mover does not have that many of the bean to plant."""

    bean: Bean


@dataclass(frozen=True)
class NoSuchField(Refusal):
    """The mover has no field of that number."""


@dataclass(frozen=True)
class OtherBean(Refusal):
    """The field holds another bean, though one of the rest would do."""

    field: int


@dataclass(frozen=True)
class NoRoom(Refusal):
    """No field takes the bean before a harvest or a purchase."""

    bean: Bean


@dataclass(frozen=True)
class NothingFits(Refusal):
    """No set-aside bean can be planted without a harvest, or without choosing which goes first."""


@dataclass(frozen=True)
class Protected(Refusal):
    """A field of one card cannot be harvested while a larger one stands."""


@dataclass(frozen=True)
class NoFieldForSale(Refusal):
    """The mover has three fields already."""


@dataclass(frozen=True)
class TooPoor(Refusal):
    """The mover has fewer coins than a field costs."""

    price: int


@dataclass(frozen=True)
class NotInPlay(Refusal):
    """This table plays without the bean."""

    bean: Bean


@dataclass(frozen=True)
class NoChange(Refusal):
    """The move would change nothing."""


@dataclass(frozen=True)
class NoTrading(Refusal):
    """Two players do not trade."""


@dataclass(frozen=True)
class EmptyOffer(Refusal):
    """The offer neither gives nor asks for anything."""


@dataclass(frozen=True)
class TooManyOffers(Refusal):
    """The mover has as many offers open as the rules allow."""


@dataclass(frozen=True)
class AlreadyOffered(Refusal):
    """The mover has an offer with the same terms."""

    offer: int


@dataclass(frozen=True)
class NoSuchOffer(Refusal):
    """The offer is not in the market, or no longer."""

    offer: int


@dataclass(frozen=True)
class NotYourOffer(Refusal):
    """The mover neither made the offer nor bid on it."""

    offer: int


@dataclass(frozen=True)
class OwnOffer(Refusal):
    """A player cannot answer their own offer."""

    offer: int


@dataclass(frozen=True)
class MeantForAnother(Refusal):
    """The offer is made to another player."""

    offer: int


@dataclass(frozen=True)
class OpenOffer(Refusal):
    """The offer names no price, so it can only be answered with an offer."""

    offer: int


@dataclass(frozen=True)
class NoBid(Refusal):
    """That player has not bid on the offer."""

    offer: int


@dataclass(frozen=True)
class NotWithActive(Refusal):
    """Every deal must be with the active player."""


@dataclass(frozen=True)
class NoSuchPartner(Refusal):
    """That seat cannot be the other side of the deal."""


@dataclass(frozen=True)
class EmptySeat(Refusal):
    """The seat has a stand-in, which does not trade."""

    seat: Seat


@dataclass(frozen=True)
class Lacking(Refusal):
    """The mover does not have enough of a bean."""

    bean: Bean


@dataclass(frozen=True)
class AlreadyTraded(Refusal):
    """The mover has the bean only among the cards set aside."""

    bean: Bean


@dataclass(frozen=True)
class CannotBeMet(Refusal):
    """Public facts show that the other side does not have the cards."""


@dataclass(frozen=True)
class DealPending(Refusal):
    """A deal is waiting for its cards."""

    offer: int


@dataclass(frozen=True)
class NoDeal(Refusal):
    """The mover is no side of a pending deal."""


@dataclass(frozen=True)
class WrongCopies(Refusal):
    """The cards named are not those that the mover owes."""
