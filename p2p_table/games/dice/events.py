"""What happens in the base game, and what several modules have to tell."""

from dataclasses import dataclass
from enum import Enum

from p2p_table.engine import Event, Seat
from p2p_table.games.dice.box import Arrow, DieKind, Face
from p2p_table.games.dice.state import Cause, Character
from p2p_table.games.west import Role


@dataclass(frozen=True)
class GameBegan(Event):
    """Roles and characters are dealt. `first` starts, and `role` is that seat's."""

    first: Seat
    role: Role
    characters: tuple[Character, ...]


@dataclass(frozen=True)
class TurnBegan(Event):
    """A player's turn begins, or the Ghost's."""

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
    """A power of this seat has turned a die from one face to another."""

    seat: Seat
    was: Face
    face: Face


@dataclass(frozen=True)
class ArrowsTaken(Event):
    """A player has taken arrows from the pile, which now has `left`."""

    seat: Seat
    arrows: tuple[Arrow, ...]
    left: int


@dataclass(frozen=True)
class ArrowsReturned(Event):
    """A player's arrows have gone back to the pile."""

    seat: Seat
    arrows: tuple[Arrow, ...]


@dataclass(frozen=True)
class IndiansCame(Event):
    """The pile is empty. Every arrow goes back, and the losses follow."""


@dataclass(frozen=True)
class Exploded(Event):
    """A player has three Dynamite, and stops throwing."""

    seat: Seat


@dataclass(frozen=True)
class ShotsFired(Event):
    """A player has aimed. `targets` has a seat for each shot."""

    seat: Seat
    targets: tuple[Seat, ...]


@dataclass(frozen=True)
class BeerPoured(Event):
    """A player has given Beer. `targets` has a seat for each Beer."""

    seat: Seat
    targets: tuple[Seat, ...]


@dataclass(frozen=True)
class GatlingFired(Event):
    """A player's Gatling fires at everyone else."""

    seat: Seat


@dataclass(frozen=True)
class LifeLost(Event):
    """A player has lost `amount`, and has `life` left."""

    seat: Seat
    amount: int
    life: int
    cause: Cause


@dataclass(frozen=True)
class LifeGained(Event):
    """A player has gained `amount`, and now has `life`."""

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
    """A player is out, and shows their role. Indians, Dynamite and Bullets are no killer."""

    seat: Seat
    role: Role
    killer: Seat | None


@dataclass(frozen=True)
class GameWon(Event):
    """The game is over. `side` is a role or a camp; the Sheriff's includes the Deputies."""

    side: Enum | None
    winners: tuple[Seat, ...]
