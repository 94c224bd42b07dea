"""What everyone at the table can see."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import ClassVar, NewType, Self, TypeVar

from p2p_table.engine import Options, Seat, State
from p2p_table.games.dice.box import ARROWS, THROWS, Arrow, DieKind, Face, symbols
from p2p_table.games.west import LINE_UPS, Roles, clockwise

Character = NewType("Character", str)


class Cause(StrEnum):
    """Why life is lost."""

    SHOTS = auto()
    GATLING = auto()
    INDIANS = auto()
    DYNAMITE = auto()
    BULLET = auto()
    DUEL = auto()
    PRICE = auto()


@dataclass
class Player:
    """One seat. `cap` is the most life that it can be healed to."""

    character: Character | None = None
    life: int = 0
    cap: int = 0
    arrows: list[Arrow] = field(default_factory=list)
    out: bool = False
    lost_this_turn: int = 0
    camp: Enum | None = None
    """The side that a module has put this player on, in place of their role's."""

    @property
    def in_character(self) -> bool:
        """In the game with a character card, without which nobody holds other cards or tokens."""
        return self.character is not None and not self.out

    @property
    def missing(self) -> int:
        return max(self.cap - self.life, 0)


@dataclass
class Die:
    """One die of this turn. It has no face until it is thrown."""

    die: DieKind = DieKind.BASE
    face: Face | None = None
    fresh: bool = False
    """Its face came up in the latest throw."""
    pinned: bool = False
    """It cannot be thrown again, whatever it shows."""


@dataclass(frozen=True)
class Ending:
    """Who has won."""

    side: Enum | None
    """A role, or a side that a module has formed. None is a draw."""
    winners: tuple[Seat, ...]


class Part:
    """The public state of one module."""

    lasting: ClassVar[bool] = False
    """It is carried from one game into the next."""


P = TypeVar("P", bound=Part)


@dataclass(kw_only=True)
class DiceGame(State):
    """The table. `pile` holds the arrows that nobody has, and `modules` each module's state."""

    options: dict[str, int]
    roles: Roles
    players: list[Player]
    cast: tuple[Character, ...] = ()
    """Each seat's character as it was dealt."""
    pile: list[Arrow] = field(default_factory=lambda: [Arrow.PLAIN] * ARROWS)
    active: Seat = 0
    dice: list[Die] = field(default_factory=list)
    extras: list[Face] = field(default_factory=list)
    """Symbols that count in this turn, though no die shows them."""
    throws: int = 0
    most_throws: int = THROWS
    results: list[Face] = field(default_factory=list)
    """The symbols in effect, once the dice are final."""
    power_used: bool = False
    """The active player has used a power that works once a turn."""
    modules: dict[str, Part] = field(default_factory=dict)
    ending: Ending | None = None

    @classmethod
    def of(cls, seats: int, options: Options) -> Self:
        players = [Player() for _ in range(seats)]
        return cls(options=dict(options), roles=Roles.of(LINE_UPS[seats]), players=players)

    @property
    def living(self) -> list[Seat]:
        """In playing order, from the active player."""
        return clockwise((s for s, one in enumerate(self.players) if not one.out), self.active)

    def others(self, seat: Seat) -> list[Seat]:
        """The living but this seat, clockwise from it."""
        return clockwise((other for other in self.living if other != seat), seat)

    def seat_of(self, character: Character) -> Seat | None:
        for seat, player in enumerate(self.players):
            if player.character == character:
                return seat
        return None

    def all_arrows(self) -> list[Arrow]:
        return self.pile + [arrow for player in self.players for arrow in player.arrows]

    def showing(self) -> list[Face]:
        """Every symbol of this turn, on the dice or beside them."""
        return [one for die in self.dice if die.face for one in symbols(die.face)] + self.extras

    def just_thrown(self, face: Face) -> int:
        return sum(die.fresh and die.face is face for die in self.dice)

    def add(self, part: Part) -> None:
        self.modules[type(part).__name__.lower()] = part

    def find(self, kind: type[P]) -> P | None:
        """A module's state, if that module is on."""
        part = self.modules.get(kind.__name__.lower())
        return part if isinstance(part, kind) else None

    def part(self, kind: type[P]) -> P:
        """The state of a module that must be on."""
        part = self.find(kind)
        assert part is not None
        return part
