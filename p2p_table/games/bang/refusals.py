"""Why a move is not legal."""

from dataclasses import dataclass

from p2p_table.engine import Refusal, Seat
from p2p_table.games.bang.cards import Kind


@dataclass(frozen=True)
class NotNow(Refusal):
    """The move answers another question than the one asked."""


@dataclass(frozen=True)
class NoSuchCard(Refusal):
    """A card is not where the move says that it is."""


@dataclass(frozen=True)
class WrongCard(Refusal):
    wanted: tuple[Kind, ...]


@dataclass(frozen=True)
class WrongTarget(Refusal):
    """The card needs a target and has none, or the other way round."""

    card: Kind


@dataclass(frozen=True)
class OnlyAnAnswer(Refusal):
    """Missed!, in one's own turn."""


@dataclass(frozen=True)
class NotAnOpponent(Refusal):
    pass


@dataclass(frozen=True)
class AlreadyOut(Refusal):
    seat: Seat


@dataclass(frozen=True)
class OneBangATurn(Refusal):
    pass


@dataclass(frozen=True)
class OutOfRange(Refusal):
    card: Kind
    target: Seat


@dataclass(frozen=True)
class AlreadyInPlay(Refusal):
    seat: Seat
    card: Kind


@dataclass(frozen=True)
class NotInPlay(Refusal):
    seat: Seat
    card: Kind


@dataclass(frozen=True)
class EmptyHand(Refusal):
    seat: Seat


@dataclass(frozen=True)
class SheriffAboveTheLaw(Refusal):
    pass


@dataclass(frozen=True)
class MustDiscard(Refusal):
    count: int


@dataclass(frozen=True)
class DiscardsTooMany(Refusal):
    most: int


@dataclass(frozen=True)
class NoBarrel(Refusal):
    pass


@dataclass(frozen=True)
class CannotHeal(Refusal):
    pass


@dataclass(frozen=True)
class NotAnOutlaw(Refusal):
    pass
