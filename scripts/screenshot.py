"""Remake the README's picture, docs/table.svg.

    .venv/bin/python -m scripts.screenshot

Bots play from a seed, and the full screen's own code draws the moment. Blocks and box lines become
shapes, so that the picture looks the same whatever fonts its reader has.
"""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape

from prompt_toolkit.styles import Attrs, Style

from cli.drawing.canvas import Canvas
from cli.drawing.themes import Theme
from cli.lines import line
from scripts import preview

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "table.svg"
MOMENT = ("dice", "--seats", "5", "--seed", "1", "--step", "20", "--line", "reroll a")
CHAT = ("Ben: Cy, I saw that.", "Cy: it was the dice!")
SIZE = (120, 30)
WIDE, HIGH = 9, 18
"""A cell, in pixels."""
FONTS = "'DejaVu Sans Mono',Menlo,Consolas,monospace"

HALF_BLOCKS = {"▀": 0, "▄": HIGH // 2}
ARMS = {"─═": "we", "│║": "ns", "┌╔": "es", "┐╗": "ws", "└╚": "en", "┘╝": "wn"}
"""The sides of its cell that a single or double box line runs to."""
_STEPS = {"n": (0, -1), "s": (0, 1), "w": (-1, 0), "e": (1, 0)}


def as_svg(canvas: Canvas) -> str:
    look = Style.from_dict(Theme().rules()).get_attrs_for_style_str
    grounds: list[str] = []
    marks: list[str] = []
    for y, (chars, styles) in enumerate(zip(canvas.sheet.chars, canvas.sheet.styles, strict=True)):
        for attrs, run in groupby(enumerate(chars), key=lambda cell: look(styles[cell[0]])):
            cells = list(run)
            grounds.append(_box(cells[0][0], y * HIGH, len(cells), HIGH, attrs.bgcolor))
            marks += _marks(cells, y * HIGH, attrs)
    width, height = canvas.width * WIDE, canvas.height * HIGH
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONTS}" font-size="15" '
        'shape-rendering="crispEdges">'
    )
    return "\n".join([opening, *grounds, *marks, "</svg>\n"])


def _marks(cells: list[tuple[int, str]], top: int, attrs: Attrs) -> Iterator[str]:
    letters = []
    for x, char in cells:
        if char in HALF_BLOCKS:
            yield _box(x, top + HALF_BLOCKS[char], 1, HIGH // 2, attrs.color)
        elif pair := next((pair for pair in ARMS if char and char in pair), None):
            yield _box_line(x, top, ARMS[pair], attrs.color, double=char == pair[1])
        elif char.strip():
            letters.append((x, char))
    if letters:
        places = " ".join(str(x * WIDE) for x, _char in letters)
        text = escape("".join(char for _x, char in letters))
        weight = ' font-weight="bold"' if attrs.bold else ""
        yield f'<text x="{places}" y="{top + 14}" fill="#{attrs.color}"{weight}>{text}</text>'


def _box(x: int, top: int, cells: int, height: int, colour: str | None) -> str:
    return (
        f'<path d="M{x * WIDE} {top}h{cells * WIDE}v{height}h-{cells * WIDE}z" fill="#{colour}"/>'
    )


def _box_line(x: int, top: int, arms: str, colour: str | None, *, double: bool) -> str:
    """A double line is drawn as a thick one."""
    middle = (x * WIDE + WIDE / 2, top + HIGH / 2)
    one, other = (
        f"{middle[0] + _STEPS[arm][0] * WIDE / 2:g} {middle[1] + _STEPS[arm][1] * HIGH / 2:g}"
        for arm in arms
    )
    path = f"M{one} {middle[0]:g} {middle[1]:g} {other}"
    return f'<path d="{path}" fill="none" stroke="#{colour}" stroke-width="{3 if double else 1}"/>'


def main() -> None:
    state = preview.chosen_state(preview.parse(MOMENT))
    state.chat = [line(said) for said in CHAT]
    PICTURE.write_text(as_svg(preview.picture(state, SIZE)), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
