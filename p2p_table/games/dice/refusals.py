"""Why a move is not legal."""

from dataclasses import dataclass

from p2p_table.engine import Refusal, Seat


@dataclass(frozen=True)
class NotOffered(Refusal):
    """The move is none of the question's choices."""


@dataclass(frozen=True)
class Compulsory(Refusal):
    """This question cannot be declined."""


@dataclass(frozen=True)
class DieLocked(Refusal):
    """The die at this place cannot be thrown again."""

    die: int


@dataclass(frozen=True)
class TooMuchDynamite(Refusal):
    """More than `most` Dynamite would be thrown again."""

    most: int


@dataclass(frozen=True)
class WrongCount(Refusal):
    """The move does not name one seat for each of the `symbols`."""

    symbols: int


@dataclass(frozen=True)
class NotEligible(Refusal):
    """This seat cannot be named. Those in `eligible` can."""

    seat: Seat
    eligible: tuple[Seat, ...]


@dataclass(frozen=True)
class OutOfReach(Refusal):
    """Too few of the shots reach these targets."""

    targets: tuple[Seat, ...]
    reaching: int


@dataclass(frozen=True)
class NotYourRole(Refusal):
    """The mover's role card does not allow this."""
