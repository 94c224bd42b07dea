"""What the things in the box are called."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from cli.catalogue import N_, Catalogue, listed
from cli.games.screen import Scene
from cli.lines import glyph
from p2p_table.engine import Seat
from p2p_table.games.dice.box import HALVES, DieKind, Face

_ = Catalogue("dice")

FACES = {
    Face.ARROW: N_("Arrow"),
    Face.DYNAMITE: N_("Dynamite"),
    Face.SHOT_1: N_("Shot 1"),
    Face.SHOT_2: N_("Shot 2"),
    Face.BEER: N_("Beer"),
    Face.GATLING: N_("Gatling"),
    Face.BULLET: N_("Bullet"),
    Face.BROKEN_ARROW: N_("Broken Arrow"),
    Face.WHISKEY: N_("Whiskey"),
    Face.DUEL: N_("Duel"),
}
DICE = {
    DieKind.BASE: N_("Base die"),
    DieKind.LOUDMOUTH: N_("Loudmouth"),
    DieKind.SWAPPED_LOUDMOUTH: N_("Loudmouth"),
    DieKind.COWARD: N_("Coward"),
    DieKind.SWAPPED_COWARD: N_("Coward"),
    DieKind.DUEL: N_("Duel die"),
}
LETTERS = "abcdef"
"""What commands call the dice, from left to right."""


def times(text: str, count: int) -> str:
    return text if count == 1 else f"{text} {glyph('×', 'x')}{count}"


def face_name(face: Face) -> str:
    return times(_(FACES[HALVES[face]]), 2) if face in HALVES else _(FACES[face])


def face_names(faces: Iterable[Face]) -> str:
    return ", ".join(map(face_name, faces))


def face_spellings(face: Face) -> list[str]:
    """What a command may call a face: `shot1`, or `shot1x2` for its double."""
    suffix = "x2" if face in HALVES else ""
    names = _.spellings(FACES[HALVES.get(face, face)])
    return [name.lower().replace(" ", "") + suffix for name in names]


def die_name(die: DieKind) -> str:
    return _(DICE[die])


def players(scene: Scene[Any], seats: Iterable[Seat]) -> str:
    """`Ana ×2 and Ben`."""
    return listed([times(scene.names[seat], count) for seat, count in Counter(seats).items()])
