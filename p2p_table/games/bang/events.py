"""What happens in public."""

from dataclasses import dataclass
from enum import StrEnum, auto

from p2p_table.engine import Event, Seat
from p2p_table.games.bang.cards import Face, Kind
from p2p_table.games.bang.characters import Character
from p2p_table.games.west import Role


class Reason(StrEnum):
    """Why cards change place."""

    TURN = auto()
    CARD = auto()
    POWER = auto()
    KILL = auto()
    DEATH = auto()


@dataclass(frozen=True)
class GameBegan(Event):
    starter: Seat
    characters: tuple[Character, ...]


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: Seat


@dataclass(frozen=True)
class Drew(Event):
    """The count is 0 when both piles are empty."""

    seat: Seat
    count: int
    reason: Reason


@dataclass(frozen=True)
class ShowedDraw(Event):
    """Black Jack's second card."""

    seat: Seat
    card: Face


@dataclass(frozen=True)
class KeptTwo(Event):
    """Kit Carlson has put one of three cards back."""

    seat: Seat


@dataclass(frozen=True)
class TookDiscard(Event):
    seat: Seat
    card: Face


@dataclass(frozen=True)
class Reshuffled(Event):
    count: int


@dataclass(frozen=True)
class Played(Event):
    seat: Seat
    card: Face
    played_as: Kind
    target: Seat | None = None


@dataclass(frozen=True)
class Answered(Event):
    """A card given up against a BANG!, a Gatling, Indians! or a Duel."""

    seat: Seat
    card: Face
    attack: Kind


@dataclass(frozen=True)
class Checked(Event):
    """`matched`: the Barrel stopped a shot, the prisoner is free, or the Dynamite went off."""

    seat: Seat
    checked: Kind
    cards: tuple[Face, ...]
    matched: bool


@dataclass(frozen=True)
class DynamitePassed(Event):
    seat: Seat
    receiver: Seat


@dataclass(frozen=True)
class StoreOpened(Event):
    cards: tuple[Face, ...]


@dataclass(frozen=True)
class Bought(Event):
    seat: Seat
    card: Face


@dataclass(frozen=True)
class Stole(Event):
    """The card is None if it came unseen from the hand."""

    seat: Seat
    victim: Seat
    card: Face | None


@dataclass(frozen=True)
class Discarded(Event):
    seat: Seat
    cards: tuple[Face, ...]
    reason: Reason


@dataclass(frozen=True)
class Wounded(Event):
    seat: Seat
    damage: int
    life: int
    attacker: Seat | None


@dataclass(frozen=True)
class Healed(Event):
    """Each of these seats, if any, has gained a life."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Died(Event):
    seat: Seat
    role: Role
    killer: Seat | None


@dataclass(frozen=True)
class Looted(Event):
    """Vulture Sam has taken the cards of the dead."""

    seat: Seat
    victim: Seat
    count: int


@dataclass(frozen=True)
class BountyClaimed(Event):
    seat: Seat


@dataclass(frozen=True)
class Won(Event):
    side: Role
    roles: tuple[Role, ...]
