"""What is in the box, expansions included: dice, arrows and role cards."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from operator import attrgetter

from p2p_table.games.west import LINE_UPS, Role, RoleDeck


class Face(StrEnum):
    """What one side of a die shows. A double face counts as two symbols."""

    ARROW = auto()
    DYNAMITE = auto()
    SHOT_1 = auto()
    SHOT_2 = auto()
    BEER = auto()
    GATLING = auto()
    BULLET = auto()
    BROKEN_ARROW = auto()
    WHISKEY = auto()
    DUEL = auto()
    DOUBLE_SHOT_1 = auto()
    DOUBLE_SHOT_2 = auto()
    DOUBLE_BEER = auto()
    DOUBLE_GATLING = auto()


SHOTS = (Face.SHOT_1, Face.SHOT_2)
HALVES = {
    Face.DOUBLE_SHOT_1: Face.SHOT_1,
    Face.DOUBLE_SHOT_2: Face.SHOT_2,
    Face.DOUBLE_BEER: Face.BEER,
    Face.DOUBLE_GATLING: Face.GATLING,
}


def symbols(face: Face) -> tuple[Face, ...]:
    """A double face is two separate symbols."""
    return (HALVES[face],) * 2 if face in HALVES else (face,)


class DieKind(StrEnum):
    """The kinds of die. The swapped ones belong to the house rule `swapped-saloon-dice`."""

    BASE = auto()
    LOUDMOUTH = auto()
    COWARD = auto()
    SWAPPED_LOUDMOUTH = auto()
    SWAPPED_COWARD = auto()
    DUEL = auto()


def _die(*others: Face) -> tuple[Face, ...]:
    return (Face.ARROW, Face.DYNAMITE, *others)


SIDES = {
    DieKind.BASE: _die(Face.SHOT_1, Face.SHOT_2, Face.BEER, Face.GATLING),
    DieKind.LOUDMOUTH: _die(
        Face.BULLET, Face.DOUBLE_SHOT_1, Face.DOUBLE_SHOT_2, Face.DOUBLE_GATLING
    ),
    DieKind.COWARD: _die(Face.BROKEN_ARROW, Face.SHOT_1, Face.BEER, Face.DOUBLE_BEER),
    DieKind.SWAPPED_LOUDMOUTH: _die(
        Face.BULLET, Face.DOUBLE_SHOT_1, Face.DOUBLE_BEER, Face.GATLING
    ),
    DieKind.SWAPPED_COWARD: _die(
        Face.BROKEN_ARROW, Face.DOUBLE_SHOT_2, Face.DOUBLE_GATLING, Face.BEER
    ),
    DieKind.DUEL: _die(Face.WHISKEY, Face.GATLING, Face.DUEL, Face.DUEL),
}
DICE = 5
THROWS = 3
EXPLOSION = 3
GATLING = 3


class Arrow(IntEnum):
    """A token, valued at the life that it costs when the Indians come."""

    PLAIN = 1
    CHIEF = 2


ARROWS = 9


class Power(StrEnum):
    """The special roles of Old Saloon."""

    BEAR = auto()
    GOOD = auto()
    DOC = auto()
    JUDGE = auto()
    GAMBLER = auto()
    BAD = auto()
    UGLY = auto()
    RIGHT_HAND = auto()
    LEFT_HAND = auto()


POWERS = {
    Role.SHERIFF: (Power.BEAR,),
    Role.DEPUTY: (Power.GOOD, Power.DOC, Power.JUDGE),
    Role.OUTLAW: (Power.GAMBLER, Power.BAD, Power.UGLY),
    Role.RENEGADE: (Power.RIGHT_HAND, Power.LEFT_HAND),
}


@dataclass(frozen=True)
class RoleCard:
    """A role and, under `special-roles`, its power."""

    role: Role
    power: Power | None = None


ROLE_CARDS = RoleDeck(
    "roles",
    [
        *map(RoleCard, LINE_UPS[8]),
        *(RoleCard(role, power) for role, powers in POWERS.items() for power in powers),
    ],
    attrgetter("role"),
)
