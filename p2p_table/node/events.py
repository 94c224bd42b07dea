"""What a node tells its player besides the events of the game."""

from dataclasses import dataclass

from p2p_table.engine import Event, Seat


@dataclass(frozen=True)
class Spoke(Event):
    name: str
    words: str


@dataclass(frozen=True)
class Joined(Event):
    name: str


@dataclass(frozen=True)
class Renamed(Event):
    former: str
    name: str


@dataclass(frozen=True)
class Went(Event):
    name: str


@dataclass(frozen=True)
class StartFailed(Event):
    names: tuple[str, ...]


@dataclass(frozen=True)
class StartRepeated(Event):
    """The host has seen one draw of the seats, and calls for another."""


@dataclass(frozen=True)
class HostLost(Event):
    pass


@dataclass(frozen=True)
class SeatMissing(Event):
    seat: Seat


@dataclass(frozen=True)
class SeatBack(Event):
    seat: Seat


@dataclass(frozen=True)
class TimeRanOut(Event):
    pass


@dataclass(frozen=True)
class NextTableOpened(Event):
    seat: Seat
