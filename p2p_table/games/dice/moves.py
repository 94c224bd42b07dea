"""Everything that a player can choose. Most moves answer several questions."""

from p2p_table.engine import Move, Seat, Slot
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
