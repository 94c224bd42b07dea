"""Why a move is not legal."""

from dataclasses import dataclass

from p2p_table.engine import Refusal, Seat
from p2p_table.games.bohnanza.beans import Bean


@dataclass(frozen=True)
class NotNow(Refusal):
    """The move belongs to another phase."""


@dataclass(frozen=True)
class OnlyActive(Refusal):
    pass


@dataclass(frozen=True)
class TooLate(Refusal):
    """The move was meant for an earlier turn, or for a field that has changed since."""


@dataclass(frozen=True)
class OutOfOrder(Refusal):
    pass


@dataclass(frozen=True)
class MustPlant(Refusal):
    pass


@dataclass(frozen=True)
class PlantedTwo(Refusal):
    pass


@dataclass(frozen=True)
class NotAtHand(Refusal):
    bean: Bean


@dataclass(frozen=True)
class NoSuchField(Refusal):
    pass


@dataclass(frozen=True)
class OtherBean(Refusal):
    """The field holds another bean, though one of the rest would do."""

    field: int


@dataclass(frozen=True)
class NoRoom(Refusal):
    bean: Bean


@dataclass(frozen=True)
class NothingFits(Refusal):
    """No set-aside bean can be planted without a harvest, or without choosing which goes first."""


@dataclass(frozen=True)
class Protected(Refusal):
    pass


@dataclass(frozen=True)
class NoFieldForSale(Refusal):
    pass


@dataclass(frozen=True)
class TooPoor(Refusal):
    price: int


@dataclass(frozen=True)
class NotInPlay(Refusal):
    bean: Bean


@dataclass(frozen=True)
class NoChange(Refusal):
    pass


@dataclass(frozen=True)
class NoTrading(Refusal):
    pass


@dataclass(frozen=True)
class EmptyOffer(Refusal):
    pass


@dataclass(frozen=True)
class TooManyOffers(Refusal):
    pass


@dataclass(frozen=True)
class AlreadyOffered(Refusal):
    offer: int


@dataclass(frozen=True)
class NoSuchOffer(Refusal):
    offer: int


@dataclass(frozen=True)
class NotYourOffer(Refusal):
    offer: int


@dataclass(frozen=True)
class OwnOffer(Refusal):
    offer: int


@dataclass(frozen=True)
class MeantForAnother(Refusal):
    offer: int


@dataclass(frozen=True)
class OpenOffer(Refusal):
    offer: int


@dataclass(frozen=True)
class NoBid(Refusal):
    offer: int


@dataclass(frozen=True)
class NotWithActive(Refusal):
    pass


@dataclass(frozen=True)
class NoSuchPartner(Refusal):
    pass


@dataclass(frozen=True)
class EmptySeat(Refusal):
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
    offer: int


@dataclass(frozen=True)
class NoDeal(Refusal):
    pass


@dataclass(frozen=True)
class WrongCopies(Refusal):
    pass
