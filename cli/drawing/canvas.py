"""A grid of styled cells, and the regions of it that can be pointed at."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from operator import add
from typing import NamedTuple

from cli.drawing.picks import Thing
from cli.lines import Line, Span, Text, clip, glyph, graphemes, line, width_of, wrap


class Rect(NamedTuple):
    """A box of cells, by its top left corner and its size."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def within(self, other: "Rect") -> "Rect":
        """The part that lies inside `other`."""
        (x, y, width, height), (left, top, across, down) = self, other
        if left <= x <= x + width <= left + across and top <= y <= y + height <= top + down:
            return self
        right, bottom = min(x + width, left + across), min(y + height, top + down)
        x, y = max(x, left), max(y, top)
        return Rect(x, y, max(right - x, 0), max(bottom - y, 0))


class Scroll(NamedTuple):
    """How far a list is scrolled, and how far it can be."""

    name: str
    offset: int
    most: int
    from_end: bool = False
    """Whether the offset counts back from the last row, as in the feed."""


class Region(NamedTuple):
    """A place on the sheet, and what pointing at it means."""

    rect: Rect
    thing: Thing | None = None
    about: Text = ""
    """The hover line."""
    send: str = ""
    """A line that a click sends at once."""
    right_click: str = ""
    """A line that a right-click sends at once."""
    scroll: Scroll | None = None


@dataclass
class Sheet:
    """The cells of a whole screen. The second cell of a wide character is an empty string."""

    chars: list[list[str]]
    styles: list[list[str]]
    grounds: list[list[str]]
    """The background of each cell, which text written over it keeps."""
    regions: list[Region] = field(default_factory=list)


class Canvas:
    """A window on a sheet, with its own corner at (0, 0). What falls outside it is dropped."""

    def __init__(self, sheet: Sheet, rect: Rect, visible: Rect, overlay: str = "") -> None:
        self.sheet, self.rect, self._visible, self.overlay = sheet, rect, visible, overlay
        self.width, self.height = rect.width, rect.height

    @classmethod
    def blank(cls, width: int, height: int) -> "Canvas":
        def cells(value: str) -> list[list[str]]:
            return [[value] * width for _ in range(height)]

        whole = Rect(0, 0, width, height)
        return cls(Sheet(cells(" "), cells(""), cells("")), whole, whole)

    @property
    def regions(self) -> list[Region]:
        """Those of the whole sheet, in the order in which they were marked."""
        return self.sheet.regions

    def part(self, x: int, y: int, width: int, height: int) -> "Canvas":
        left, top, _width, _height = self.rect
        rect = Rect(left + x, top + y, width if width > 0 else 0, height if height > 0 else 0)
        return Canvas(self.sheet, rect, rect.within(self._visible), self.overlay)

    def inset(self, x: int = 1, y: int = 0) -> "Canvas":
        return self.part(x, y, self.width - 2 * x, self.height - 2 * y)

    def overlaid(self, style: str) -> "Canvas":
        """The same window, in which all text gets `style` on top of its own."""
        return Canvas(self.sheet, self.rect, self._visible, f"{self.overlay} {style}")

    def without_overlay(self) -> "Canvas":
        return Canvas(self.sheet, self.rect, self._visible)

    def fill(self, style: str = "") -> None:
        """Blank every cell, and give it a background that later text keeps."""
        x, y, width, height = self._visible
        blanks, styles = (" ",) * width, (style,) * width
        for row in range(y, y + height) if width else ():
            self._put(x, row, blanks, styles)
            self.sheet.grounds[row][x : x + width] = styles

    def paste(self, sheet: Sheet) -> None:
        """Copy the cells of a sheet that is as large as this window, without its regions."""
        x, y, width, height = self._visible
        left, top = x - self.rect.x, y - self.rect.y
        part = slice(left, left + width)
        for row in range(height if width else 0):
            chars, styles = sheet.chars[top + row][part], sheet.styles[top + row][part]
            self._put(x, y + row, tuple(chars), tuple(styles))
            self.sheet.grounds[y + row][x : x + width] = sheet.grounds[top + row][part]

    def restyle(self, style: str) -> None:
        """Lay `style` over what has been drawn."""
        x, y, width, height = self._visible
        for row in self.sheet.styles[y : y + height]:
            row[x : x + width] = [f"{own} {style}" for own in row[x : x + width]]

    def mark(
        self,
        thing: Thing | None = None,
        about: Text = "",
        *,
        send: str = "",
        right_click: str = "",
        scroll: Scroll | None = None,
    ) -> None:
        """Make this window a region. A later one lies over an earlier one."""
        if self._visible.width and self._visible.height:
            region = Region(self._visible, thing, about, send, right_click, scroll)
            if thing or about or send or right_click or scroll:
                self.sheet.regions.append(region)

    def write(
        self, x: int, y: int, text: Text, *, thing: Thing | None = None, about: Text = ""
    ) -> int:
        """One line, cut with an ellipsis at the right edge. Returns the column after it."""
        parts = tuple(text) if isinstance(text, list) else (text,)
        length = len(cells := _cells_of(parts))
        if length > self.width - x:
            length = len(cells := _cells_of(parts := tuple(clip(text, self.width - x))))
        left, row = self.rect.x + x, self.rect.y + y
        start, top, width, height = self._visible
        first, end = max(start - left, 0), min(start + width - left, length)
        if first < end and top <= row < top + height:
            grounds = self.sheet.grounds[row][left + first : left + end]
            if grounds.count(grounds[0]) == end - first:
                styles = _styles_of(parts, grounds[0], self.overlay)[first:end]
            else:
                own = _styles_of(parts, "", self.overlay)[first:end]
                styles = tuple(map(add, grounds, own))
            self._put(left + first, row, cells[first:end], styles)
        if thing or about:
            self.part(x, y, length, 1).mark(thing, about)
        return x + length

    def write_right(
        self, y: int, text: Text, margin: int = 0, *, thing: Thing | None = None, about: Text = ""
    ) -> int:
        """Returns the column at which the text starts."""
        x = max(self.width - margin - width_of(text), 0)
        self.write(x, y, text, thing=thing, about=about)
        return x

    def write_centred(
        self, y: int, text: Text, *, thing: Thing | None = None, about: Text = ""
    ) -> int:
        x = max((self.width - width_of(text)) // 2, 0)
        return self.write(x, y, text, thing=thing, about=about)

    def write_lines(self, lines: Iterable[Text], y: int = 0) -> int:
        """Returns the row after the last."""
        for text in lines:
            self.write(0, y, text)
            y += 1
        return y

    def write_column(self, x: int, style: str, char: str) -> None:
        """One narrow character, all the way down."""
        column, top, width, height = Rect(self.rect.x + x, self.rect.y, 1, self.height).within(
            self._visible
        )
        for row in range(top, top + height) if width else ():
            laid = f"{self.sheet.grounds[row][column]} {style}{self.overlay}"
            chars = self.sheet.chars[row]
            if "" in chars[column : column + 2]:  # It falls on half of a wide character.
                self._put(column, row, (char,), (laid,))
            else:
                chars[column], self.sheet.styles[row][column] = char, laid

    def write_wrapped(self, text: Text, y: int = 0, *, centred: bool = False) -> int:
        """Broken at spaces, with an ellipsis if the rows run out. Returns the row after it."""
        for row in wrap_within(text, self.width, self.height - y):
            if centred:
                self.write_centred(y, row)
            else:
                self.write(0, y, row)
            y += 1
        return y

    def text(self) -> list[str]:
        """What this window shows, without its styles."""
        x, y, width, height = self._visible
        return ["".join(row[x : x + width]) for row in self.sheet.chars[y : y + height]]

    def _put(self, x: int, y: int, cells: tuple[str, ...], styles: tuple[str, ...]) -> None:
        chars, end = self.sheet.chars[y], x + len(cells)
        # Half of a wide character cannot be shown.
        if x and not chars[x]:
            chars[x - 1] = " "
        if end < len(chars) and not chars[end]:
            chars[end] = " "
        chars[x:end] = cells
        chars[x] = chars[x] or " "
        if not chars[end - 1].isascii() and width_of(chars[end - 1]) > 1:
            chars[end - 1] = " "
        self.sheet.styles[y][x:end] = styles


def wrap_within(text: Text, width: int, height: int, indent: str = "") -> list[Line]:
    """At most `height` wrapped lines. If there would be more, an ellipsis follows a whole word."""
    lines = wrap(text, width, indent)
    if len(lines) <= height or height <= 0:
        return lines[: max(height, 0)]
    return [*lines[: height - 1], line(wrap(lines[height - 1], width - 1)[0], glyph("…", "~"))]


@lru_cache(maxsize=4096)
def _cells_of(parts: tuple[str | Span, ...]) -> tuple[str, ...]:
    return tuple(cell for _style, piece in line(*parts) for cell in _cells_of_plain(piece))


@lru_cache(maxsize=4096)
def _styles_of(parts: tuple[str | Span, ...], ground: str, overlay: str) -> tuple[str, ...]:
    """The style of each cell."""
    styles: list[str] = []
    for style, piece in line(*parts):
        styles += [f"{ground} {style}{overlay}"] * len(_cells_of_plain(piece))
    return tuple(styles)


@lru_cache(maxsize=4096)
def _cells_of_plain(plain: str) -> tuple[str, ...]:
    """A string for each cell. A control character never reaches the terminal."""
    if plain.isascii() and plain.isprintable():
        return tuple(plain)
    cells: list[str] = []
    for grapheme, width in graphemes(plain):
        if width:
            cells += [grapheme if grapheme[0].isprintable() else " ", *[""] * (width - 1)]
    return tuple(cells)
