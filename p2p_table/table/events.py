"""Events of the table itself, told among those of the game."""

from dataclasses import dataclass

from p2p_table.engine import Event, Seat
from protocol.faults import Fault


@dataclass(frozen=True)
class SeatLeft(Event):
    seat: Seat


@dataclass(frozen=True)
class SeatsReplaced(Event):
    seats: tuple[Seat, ...]
    step: int
    binding: bool
    result_pending: bool
    """The seats may have seen a throw or a card that the rest had not."""


@dataclass(frozen=True)
class RequestLapsed(Event):
    seat: Seat


@dataclass(frozen=True)
class CheatFound(Event):
    seat: Seat
    fault: Fault
    step: int
    turn: int


@dataclass(frozen=True)
class GameEnded(Event):
    winners: tuple[Seat, ...]
    last: bool


@dataclass(frozen=True)
class BallotOpened(Event):
    seat: Seat
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class BallotDeclined(Event):
    seat: Seat
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class MinorityPlaysOn(Event):
    """These seats have voted the rest out, and are too few for that to bind anyone."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class BranchChanged(Event):
    """The table took another course from this step on than the one that this node had seen."""

    step: int


@dataclass(frozen=True)
class GameVoid(Event):
    """A cheat split the table at this step, and honest seats have signed on both sides."""

    step: int
