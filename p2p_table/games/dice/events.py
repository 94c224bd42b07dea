"""What happens in the base game, and what several modules have to tell."""

from dataclasses import dataclass
from enum import Enum

from p2p_table.engine import Event, Seat
from p2p_table.games.dice.box import Arrow, DieKind, Face
from p2p_table.games.dice.state import Cause, Character
from p2p_table.games.west import Role


@dataclass(frozen=True)
class GameBegan(Event):
    first: Seat
    role: Role
    characters: tuple[Character, ...]


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: Seat


@dataclass(frozen=True)
class Thrown(Event):
    """`dice` and `faces` list every die, and `thrown` the places of those that moved."""

    seat: Seat
    dice: tuple[DieKind, ...]
    faces: tuple[Face, ...]
    thrown: tuple[int, ...]


@dataclass(frozen=True)
class DieSet(Event):
    seat: Seat
    was: Face
    face: Face


@dataclass(frozen=True)
class ArrowsTaken(Event):
    seat: Seat
    arrows: tuple[Arrow, ...]
    left: int


@dataclass(frozen=True)
class ArrowsReturned(Event):
    seat: Seat
    arrows: tuple[Arrow, ...]


@dataclass(frozen=True)
class IndiansCame(Event):
    pass


@dataclass(frozen=True)
class Exploded(Event):
    seat: Seat


@dataclass(frozen=True)
class ShotsFired(Event):
    seat: Seat
    targets: tuple[Seat, ...]


@dataclass(frozen=True)
class BeerPoured(Event):
    seat: Seat
    targets: tuple[Seat, ...]


@dataclass(frozen=True)
class GatlingFired(Event):
    seat: Seat


@dataclass(frozen=True)
class LifeLost(Event):
    seat: Seat
    amount: int
    life: int
    cause: Cause


@dataclass(frozen=True)
class LifeGained(Event):
    seat: Seat
    amount: int
    life: int


@dataclass(frozen=True)
class AbilityUsed(Event):
    """A character's power takes effect. The events that follow say how."""

    seat: Seat
    character: Character


@dataclass(frozen=True)
class Eliminated(Event):
    seat: Seat
    role: Role
    killer: Seat | None


@dataclass(frozen=True)
class GameWon(Event):
    side: Enum | None
    winners: tuple[Seat, ...]
