"""What happens in public."""

from dataclasses import dataclass
from enum import StrEnum, auto

from p2p_table.engine import Event, Seat
from p2p_table.games.wyatt.cards import Face, Kind, Outlaw
from p2p_table.games.wyatt.payout import Settlement
from p2p_table.games.wyatt.state import Odds


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int
    starter: Seat
    discard: Face


@dataclass(frozen=True)
class Drew(Event):
    seat: Seat
    count: int


@dataclass(frozen=True)
class TookDiscard(Event):
    seat: Seat
    card: Face


@dataclass(frozen=True)
class Reshuffled(Event):
    count: int


@dataclass(frozen=True)
class Laid(Event):
    seat: Seat
    outlaw: Outlaw
    count: int
    """Outlaw cards, without the Photo."""
    photo: bool
    opened: bool
    added: int


@dataclass(frozen=True)
class Shot(Event):
    """`seat` played a card on the group that `owner` has for `outlaw`, and shot for it."""

    seat: Seat
    played: Kind
    owner: Seat
    outlaw: Outlaw
    turned: Face
    hit: bool
    odds: Odds


@dataclass(frozen=True)
class Pinned(Event):
    seat: Seat
    outlaw: Outlaw
    deed: Kind
    points: int
    added: int


@dataclass(frozen=True)
class TitleLost(Event):
    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class Asked(Event):
    seat: Seat
    outlaw: Outlaw
    clockwise: bool


@dataclass(frozen=True)
class Denied(Event):
    """The seat has proved that it holds no card of this outlaw."""

    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class HandedOver(Event):
    seat: Seat
    receiver: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class AskedInVain(Event):
    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class Stole(Event):
    seat: Seat
    victim: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class GroupLost(Event):
    seat: Seat
    outlaw: Outlaw
    cards: tuple[Face, ...]


@dataclass(frozen=True)
class Covered(Event):
    seat: Seat
    victim: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class Declined(Event):
    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class Lifted(Event):
    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class DrewMore(Event):
    seat: Seat


@dataclass(frozen=True)
class Retrieved(Event):
    seat: Seat
    card: Face


@dataclass(frozen=True)
class Discarded(Event):
    seat: Seat
    card: Face


class Ending(StrEnum):
    WENT_OUT = auto()
    EMPTY_HAND = auto()
    SUPPLY_SPENT = auto()
    STANDSTILL = auto()


@dataclass(frozen=True)
class RoundEnded(Event):
    reason: Ending
    seat: Seat
    """Whose hand is empty, or else whose turn it was."""


@dataclass(frozen=True)
class PaidOut(Event):
    round: int
    posters: tuple[Settlement, ...]
    money: tuple[int, ...]
    """What each seat has afterwards."""


@dataclass(frozen=True)
class DuelBegan(Event):
    seats: tuple[Seat, ...]
    money: int


@dataclass(frozen=True)
class DuelShot(Event):
    seat: Seat
    turned: Face
    hit: bool
    odds: Odds
