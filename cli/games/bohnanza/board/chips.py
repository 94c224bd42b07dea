"""How beans look: one colour and one symbol each, the same in every language."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cli.drawing.palette import Hue, ink, paint
from cli.drawing.widgets import chip
from cli.games.bohnanza.names import _, short, tight
from cli.lines import Line, Style, Text, clip, glyph, joined, line, seat_style, width_of
from p2p_table.engine import Seat
from p2p_table.games.bohnanza.beans import Bean, Beans

LONGEST_TIGHT = 7


class Appearance(NamedTuple):
    """A bean's colour, and its symbol with and without Unicode."""

    hue: Hue
    symbol: str
    ascii: str


APPEARANCES = {
    Bean.COFFEE: Appearance(Hue.ORANGE, "☼", "!"),
    Bean.WAX: Appearance(Hue.PURPLE, "▼", "v"),
    Bean.BLUE: Appearance(Hue.BLUE, "■", "#"),
    Bean.CHILI: Appearance(Hue.RED, "▲", "^"),
    Bean.STINK: Appearance(Hue.BROWN, "◊", "%"),
    Bean.GREEN: Appearance(Hue.GREEN, "♣", "&"),
    Bean.SOY: Appearance(Hue.SAND, "●", "o"),
    Bean.BLACK_EYED: Appearance(Hue.GREY, "○", "@"),
    Bean.RED: Appearance(Hue.WINE, "♥", "*"),
    Bean.GARDEN: Appearance(Hue.TEAL, "♠", "="),
    Bean.COCOA: Appearance(Hue.PINK, "♦", "/"),
}


def hue(bean: Bean) -> Hue:
    return APPEARANCES[bean].hue


def symbol(bean: Bean) -> str:
    return glyph(APPEARANCES[bean].symbol, APPEARANCES[bean].ascii)


def labelled(bean: Bean, count: int = 1) -> str:
    return f"{symbol(bean)} {short(bean, count)}"


def inked(bean: Bean, *, named: bool) -> Line:
    return [(f"{ink(hue(bean))} {Style.STRONG}", labelled(bean) if named else symbol(bean))]


class Detail(Enum):
    """How a chip names its beans, from the longest way to the shortest."""

    WHOLE = auto()
    """`2 ▲ Chili`, with room on either side."""
    NAME = auto()
    """`2 Chili`, by its tight name."""
    SYMBOL = auto()
    """`2▲`."""


def bean_chip(bean: Bean, count: int = 1, detail: Detail = Detail.WHOLE) -> Line:
    number = str(count) if count > 1 else ""
    if detail is Detail.WHOLE:
        return chip(f"{number} {labelled(bean, count)}".strip(), hue(bean))
    name = tight(bean) if len(short(bean, count)) > LONGEST_TIGHT else short(bean, count)
    text = f"{number} {name}".strip() if detail is Detail.NAME else number + symbol(bean)
    return [(f"{paint(hue(bean))} {Style.STRONG}", text)]


def bean_chips(beans: Beans | None, detail: Detail = Detail.WHOLE) -> Line:
    """One side of an offer."""
    if beans is None:
        return chip("?", Hue.CREAM)
    if not beans:
        return [(Style.FAINT, "-" if detail is Detail.SYMBOL else _("nothing"))]
    chips = [bean_chip(bean, beans.count(bean), detail) for bean in dict.fromkeys(beans)]
    return joined(chips, {Detail.WHOLE: " ", Detail.NAME: "+", Detail.SYMBOL: ""}[detail])


def player(names: Sequence[str], seat: Seat) -> Line:
    """Without the marks of a seat's own label, which come and go."""
    return clip((f"{seat_style(seat)} {Style.STRONG}", names[seat]), 8)


def first_that_fits(texts: Iterable[Text], width: int) -> Line:
    """Or else nothing: a word is never cut."""
    return next((line(text) for text in texts if width_of(text) <= width), [])
