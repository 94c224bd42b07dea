"""Why a move is not legal."""

from dataclasses import dataclass

from p2p_table.engine import Refusal, Seat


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
