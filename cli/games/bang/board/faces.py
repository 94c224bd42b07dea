"""What is printed on a card, and what pointing at one says."""

from cli.catalogue import N_
from cli.drawing.cards import CardFace
from cli.drawing.palette import Hue, ink
from cli.drawing.picks import Thing
from cli.games.bang.board.art import ART
from cli.games.bang.names import _, effect, gist, kind_name, pips
from cli.lines import Line, Style, line
from p2p_table.engine import Options
from p2p_table.games.bang.cards import BLUE, WEAPONS, Face, Kind
from p2p_table.games.bang.options import House

ROOM_FOR_GIST = 10
"""The rows that a card needs to say more than its tag."""

TAGS = dict.fromkeys(WEAPONS, N_("tag|Range {range}")) | {
    Kind.BANG: N_("tag|Shoot"),
    Kind.MISSED: N_("tag|Dodge"),
    Kind.BEER: N_("tag|+1 life"),
    Kind.SALOON: N_("tag|All +1"),
    Kind.STAGECOACH: N_("tag|Draw 2"),
    Kind.WELLS_FARGO: N_("tag|Draw 3"),
    Kind.GENERAL_STORE: N_("tag|1 each"),
    Kind.PANIC: N_("tag|Steal"),
    Kind.CAT_BALOU: N_("tag|Destroy"),
    Kind.DUEL: N_("tag|Challenge"),
    Kind.INDIANS: N_("tag|Hit all"),
    Kind.GATLING: N_("tag|Hit all"),
    Kind.JAIL: N_("tag|Skip"),
    Kind.DYNAMITE: N_("tag|-3 life"),
    Kind.BARREL: N_("tag|Cover"),
    Kind.MUSTANG: N_("tag|+1 away"),
    Kind.SCOPE: N_("tag|-1 away"),
    Kind.VOLCANIC: N_("tag|Rapid"),
}
"""What a card does, in at most nine cells."""


def card_face(
    face: Face, options: Options, height: int, *, index: str = "", thing: Thing | None = None
) -> CardFace:
    """For a card that is drawn so many rows high."""
    return CardFace(
        kind_name(face.kind),
        [gist(face.kind, options) if height >= ROOM_FOR_GIST else _tag(face.kind, options)],
        corner=suit_and_rank(face),
        index=index,
        hue=Hue.BLUE if face.kind in BLUE else Hue.BROWN,
        thing=thing,
        about=about_card(face.kind, options),
        art=ART[face.kind],
    )


def suit_and_rank(face: Face) -> Line:
    return line((ink(Hue.RED) if face.red else Style.STRONG, pips(face)))


def about_card(kind: Kind, options: Options) -> Line:
    return line((Style.STRONG, kind_name(kind)), "  ", effect(kind, options))


def _tag(kind: Kind, options: Options) -> str:
    if kind is Kind.SCOPE and House.SCOPE_IS_RANGE in options:
        return _(TAGS[Kind.SCHOFIELD], range="+1")
    return _(TAGS[kind], range=WEAPONS.get(kind))
