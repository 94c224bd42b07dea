"""Every move, and every reason to refuse one. Most moves answer several questions."""

from dataclasses import dataclass

from p2p_table.engine import Move, Refusal, Seat, Slot
from p2p_table.games.dice.box import DieKind, Face, Power


class Keep(Move, frozen=True):
    pass


class Reroll(Move, frozen=True):
    dice: tuple[int, ...]
    """In rising order."""


class Aim(Move, frozen=True):
    targets: tuple[Seat, ...]
    """A seat for each symbol, in rising order."""


class Accept(Move, frozen=True):
    pass


class Decline(Move, frozen=True):
    pass


class Choose(Move, frozen=True):
    seat: Seat


class ChooseTwo(Move, frozen=True):
    first: Seat
    second: Seat


class Count(Move, frozen=True):
    count: int


class ChooseFace(Move, frozen=True):
    face: Face


class SetDie(Move, frozen=True):
    die: int
    face: Face


class TakeDie(Move, frozen=True):
    die: DieKind


class GiveFace(Move, frozen=True):
    face: Face
    seat: Seat


class KeepCard(Move, frozen=True):
    slot: Slot


class UsePower(Move, frozen=True):
    power: Power


class ShowRole(Move, frozen=True):
    slot: Slot

    def opens(self) -> tuple[Slot, ...]:
        return (self.slot,)


MOVES = (
    Keep,
    Reroll,
    Aim,
    Accept,
    Decline,
    Choose,
    ChooseTwo,
    Count,
    ChooseFace,
    SetDie,
    TakeDie,
    GiveFace,
    KeepCard,
    UsePower,
    ShowRole,
)


@dataclass(frozen=True)
class NotOffered(Refusal):
    """The move is none of the question's choices."""


@dataclass(frozen=True)
class Compulsory(Refusal):
    pass


@dataclass(frozen=True)
class DieLocked(Refusal):
    die: int


@dataclass(frozen=True)
class TooMuchDynamite(Refusal):
    most: int


@dataclass(frozen=True)
class WrongCount(Refusal):
    symbols: int


@dataclass(frozen=True)
class NotEligible(Refusal):
    seat: Seat
    eligible: tuple[Seat, ...]


@dataclass(frozen=True)
class OutOfReach(Refusal):
    """Too few of the shots reach these targets."""

    targets: tuple[Seat, ...]
    reaching: int


@dataclass(frozen=True)
class NotYourRole(Refusal):
    pass
