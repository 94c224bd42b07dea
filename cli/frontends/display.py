"""Puts a canvas on the terminal through prompt-toolkit, and hands back what the mouse does."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from prompt_toolkit.application import Application
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPress, merge_key_bindings
from prompt_toolkit.key_binding.bindings.cpr import load_cpr_bindings
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings
from prompt_toolkit.layout import Container, Dimension, Layout, Window
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition
from prompt_toolkit.mouse_events import MouseEvent
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from cli.drawing.canvas import Canvas
from cli.drawing.palette import set_colour
from cli.drawing.themes import theme_for
from cli.frontends.keyboard import Keyboard, suspend
from cli.frontends.whole_screen import LEAST_SIZE, PROMPT
from cli.lines import width_of

DEPTHS = {256: ColorDepth.DEPTH_8_BIT, 16: ColorDepth.DEPTH_4_BIT, 0: ColorDepth.DEPTH_1_BIT}
DOUBTFUL = re.compile(
    r"[^ -\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027\u2030-\u205e\u20a0-\u20bf\u2100-\u2319"
    r"\u2500-\u25fc\u263a-\u2642\u2660-\u266f]"
)
"""Any but the European letters and the plain symbols, which every terminal gives one cell."""


class CanvasView(Container):
    """The whole window. `on_mouse` returns whether the picture has to be drawn again."""

    def __init__(
        self,
        draw: Callable[[int, int], Canvas],
        on_mouse: Callable[[MouseEvent], bool],
        command_line: Window | None = None,
    ) -> None:
        self._draw, self._on_mouse, self._command_line = draw, on_mouse, command_line
        self._focus = command_line or Window(always_hide_cursor=True)

    def reset(self) -> None:
        self._focus.reset()

    def get_children(self) -> list[Container]:
        return [self._focus]

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        return Dimension()

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        width, height = write_position.width, write_position.height
        sheet = self._draw(_drawn_width(width), height).sheet
        doubtful = []
        for y, (chars, styles) in enumerate(zip(sheet.chars, sheet.styles, strict=True)):
            text = "".join(chars)
            if y == height - 2 or DOUBTFUL.search(text):
                doubtful.append(y)
                screen.data_buffer[y].update(enumerate(map(_char, chars, styles)))
            else:
                screen.data_buffer[y].update(_runs(text[:width], tuple(styles[:width])))
        screen.height, screen.show_cursor = height, False
        if self._command_line:
            self._command_line.horizontal_scroll = 0  # It would stay where a long line left it.
            place = WritePosition(len(PROMPT), max(height - 2, 0), max(width - len(PROMPT), 1), 1)
            self._command_line.write_to_screen(screen, mouse_handlers, place, "", False, z_index)
        for y in doubtful:
            _keep_in_place(screen, y, width)
        # For the whole window, without setting it cell by cell.
        mouse_handlers.mouse_handlers = defaultdict(lambda: defaultdict(lambda: self._handle))

    def _handle(self, event: MouseEvent) -> object:
        return None if self._on_mouse(event) else NotImplemented


def application(
    view: CanvasView,
    keys: KeyBindings,
    has_mouse: Callable[[], bool],
    on_input: Callable[[KeyPress], None] = lambda key: None,
) -> Application[None]:
    """A full screen in the theme that the environment asks for."""
    theme = theme_for(os.environ)
    set_colour(theme.colours > 0)
    keys.add("c-z")(lambda event: suspend())
    keys.add("c-l")(lambda event: event.app.renderer.clear())
    app: Application[None] = Application(
        Layout(view),
        Style.from_dict(theme.rules()),
        include_default_pygments_style=False,
        key_bindings=keys,
        full_screen=True,
        color_depth=DEPTHS[theme.colours],
        mouse_support=Condition(has_mouse),
        enable_page_navigation_bindings=False,
        input=Keyboard(on_input),
    )
    # In place of Emacs' and Vi's keys, with their searches, macros, selections and prefixes.
    app._default_bindings = merge_key_bindings([load_mouse_bindings(), load_cpr_bindings()])
    return app


class _Repainted(str):
    """The text of a cell that prompt-toolkit must write again, changed or not."""

    def __ne__(self, other: object) -> bool:
        return True


def _keep_in_place(screen: Screen, y: int, width: int) -> None:
    """Terminals disagree on the width of emoji and of many scripts.

    Such a character gets blank cells to stand on. Whatever follows it in the row is written anew,
    from the column where it belongs.
    """
    row, x, is_in_doubt = screen.data_buffer[y], 0, False
    while x < width:
        text, style, cells = row[x].char, row[x].style, row[x].width or 1
        if DOUBTFUL.search(text):
            blanks = cells if x + cells < width else 0  # At the edge, backspaces go one too far.
            is_in_doubt, text = True, " " * blanks + "\b" * blanks + text
            screen.zero_width_escapes[y][x + cells] = f"\x1b[{x + cells + 1}G"
        if is_in_doubt:
            row[x] = Char(" ", style)
            row[x].char, row[x].width = _Repainted(text), cells
        x += cells


def _drawn_width(width: int) -> int:
    """On Windows, prompt-toolkit keeps off the last column, so a window of 80 seems too narrow."""
    return width + 1 if sys.platform == "win32" and width + 1 == LEAST_SIZE[0] else width


@lru_cache(maxsize=256)
def _runs(text: str, styles: tuple[str, ...]) -> dict[int, Char]:
    """A row of narrow characters by column, with each run of one style as a single wide `Char`.

    prompt-toolkit compares two frames a `Char` at a time, which cell by cell is a third of a frame.
    It erases a row after the start of its last `Char`, so one more stands just beyond the edge.
    """
    row, x = {len(text): Char("-")}, 0
    for style, cells in groupby(styles):
        row[x] = run = Char(" ", style)
        run.width = len(list(cells))
        run.char = text[x : x + run.width]
        x += run.width
    return row


@lru_cache(maxsize=8192)
def _char(text: str, style: str) -> Char:
    char = Char(text, style)
    char.width = width_of(text)  # prompt-toolkit would add up the parts of a joined emoji.
    return char
