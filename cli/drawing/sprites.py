"""Pixel art in half blocks, two pixels to a cell. A sprite is rows of letters, one for each hue."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from cli.drawing.canvas import Canvas
from cli.drawing.palette import SHADOW, Hue, has_colour, paint, pixels
from cli.lines import Line, glyph

HUES = {
    "r": Hue.RED,
    "o": Hue.ORANGE,
    "y": Hue.YELLOW,
    "g": Hue.GREEN,
    "t": Hue.TEAL,
    "b": Hue.BLUE,
    "p": Hue.PURPLE,
    "i": Hue.PINK,
    "n": Hue.BROWN,
    "s": Hue.SAND,
    "w": Hue.WHITE,
    "e": Hue.GREY,
    "k": Hue.BLACK,
    "l": Hue.LIME,
    "v": Hue.NAVY,
    "m": Hue.WINE,
    "c": Hue.CREAM,
}
"""Any other letter is the ground."""
LETTERS = {hue: letter for letter, hue in HUES.items()}
_BLOCKS = {(True, True): "█", (True, False): "▀", (False, True): "▄", (False, False): " "}


def has_pixels() -> bool:
    """Whether the terminal has the colours and the half blocks that a sprite needs."""
    return has_colour() and bool(glyph("▀", ""))


def draw_sprite(canvas: Canvas, x: int, y: int, rows: Sequence[str], scale: int = 1) -> None:
    """The canvas's background shows through. Only for a terminal that `has_pixels`."""
    canvas = canvas.without_overlay()  # It would colour one half of a cell and not the other.
    for at, text in enumerate(_lines(tuple(rows), scale)):
        canvas.write(x, y + at, text)


def draw_portrait(canvas: Canvas, rows: Sequence[str]) -> None:
    """At the top left, on a ground of its own."""
    canvas.part(0, 0, len(rows[0]), len(rows) // 2).fill(paint(Hue.TEAL))
    draw_sprite(canvas, 0, 0, rows)


def draw_silhouette(canvas: Canvas, x: int, y: int, rows: Sequence[str]) -> None:
    """A sprite's shape alone, for a thing that is dimmed."""
    for at, (upper, lower) in enumerate(zip_longest(rows[::2], rows[1::2], fillvalue="")):
        halves = zip_longest(upper, lower, fillvalue=".")
        blocks = (_BLOCKS[top in HUES, bottom in HUES] for top, bottom in halves)
        canvas.write(x, y + at, (SHADOW, "".join(blocks)))


def scaled(rows: Sequence[str], scale: int) -> list[str]:
    return ["".join(letter * scale for letter in row) for row in rows for _ in range(scale)]


@lru_cache(maxsize=512)
def shrunk(rows: tuple[str, ...], width: int, height: int) -> tuple[str, ...]:
    """At most so many pixels, by leaving out rows and columns. Empty if under half would stay."""
    across, down = len(rows[0]), len(rows)
    if 2 * width < across or 2 * height < down:
        return ()
    kept = _evenly(across, width)
    return tuple("".join(rows[y][x] for x in kept) for y in _evenly(down, height))


def _evenly(count: int, most: int) -> Sequence[int]:
    """At most so many of `count` places. Of only one or two too many, the outermost go."""
    if count - most <= 2:
        first = max(count - most, 0) // 2
        return range(first, first + min(count, most))
    return [(2 * at + 1) * count // (2 * most) for at in range(most)]


@lru_cache(maxsize=512)
def _lines(rows: tuple[str, ...], scale: int) -> list[Line]:
    grown, lines = scaled(rows, scale), []
    for upper, lower in zip_longest(grown[::2], grown[1::2], fillvalue=""):
        spans: Line = []
        for top, bottom in zip_longest(upper, lower, fillvalue="."):
            style, char = _cell(HUES.get(top), HUES.get(bottom))
            if spans and spans[-1][0] == style:
                char = spans.pop()[1] + char
            spans.append((style, char))
        lines.append(spans)
    return lines


def _cell(top: Hue | None, bottom: Hue | None) -> tuple[str, str]:
    """A cell of one colour is a space: some fonts leave a seam round a full block."""
    if top is None:
        return (pixels(bottom, None), "▄") if bottom else ("", " ")
    return pixels(top, bottom), " " if top is bottom else "▀"
