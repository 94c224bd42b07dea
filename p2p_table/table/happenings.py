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
