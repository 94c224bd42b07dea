"""Where everything goes on the full screen. These are pure functions of what there is to show."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil

from prompt_toolkit.formatted_text import StyleAndTextTuples

from cli.catalogue import _
from cli.games.screen import SMALL_HEIGHT
from cli.lines import Line, Style, clip, glyph, grid, joined, line, pad, width_of, wrap
from cli.session.view_model import Entry, ViewModel
from cli.text.terminal import showable

BAR = "class:bar"
SIDE_BY_SIDE = 124
"""From this width on, events get a column of their own."""
MENU_HEIGHT = 6
FEW_LINES = 9


@dataclass
class ScreenState:
    """All that is on the screen but the input line."""

    view_model: ViewModel
    feed: list[Line] = field(default_factory=list)
    page: Sequence[Line] = ()
    remark: Line = field(default_factory=list)
    scroll: int = 0
    """Lines back in the feed, or down in the page."""
    hidden: bool = False


def upper_part(state: ScreenState, width: int, height: int) -> list[Line]:
    """Exactly `height` lines: the title, the table and events or a page, and the question."""
    view_model = state.view_model
    question = view_model.question
    if view_model.deadline is not None:
        question += f" [{max(ceil(view_model.deadline - time.monotonic()), 0)} s]"
    bottom = [
        *(wrap(state.remark, width)[:4] if state.remark else []),
        *wrap((Style.STRONG if view_model.urgent else Style.FAINT, question), width)[:3],
    ]
    room = max(height - 1 - len(bottom), 0)
    middle = _page(state, width, room) if state.page else _table(state, width, room)
    return [bar(view_model.title, view_model.status, width), *_filled(middle, room), *bottom][
        -height:
    ]


def bar(left: str, right: str, width: int) -> Line:
    kept = clip(f" {left} ", max(width - width_of(right) - 1, width // 3))
    return [
        (BAR, text)
        for _style, text in line(kept, pad(f"{right} ", width - width_of(kept), right=True))
    ]


def toolbar(state: ScreenState, width: int) -> Line:
    if state.page:
        return bar(_("Page Down and Page Up scroll. Esc closes."), "", width)
    standing = _("{down} list  /help", down=glyph("↓", _("Down:")))
    hints = [] if state.hidden else list(state.view_model.hints)
    separator = glyph(" · ", " | ")
    while len(hints) > 1 and width_of(separator.join(hints)) > width - width_of(standing) - 4:
        hints.pop()
    return bar(separator.join(hints), standing, width)


def menu(entries: Sequence[Entry], chosen: int | None, width: int) -> list[Line]:
    first = max(min((chosen or 0) - MENU_HEIGHT // 2, len(entries) - MENU_HEIGHT), 0)
    shown = entries[first : first + MENU_HEIGHT]
    marks = [glyph("▶", ">") if first + at == chosen else " " for at in range(len(shown))]
    count = f" {(chosen or 0) + 1}/{len(entries)}" if len(entries) > MENU_HEIGHT else ""
    rows = grid(
        [
            [(BAR if mark != " " else "", f"{mark} {entry.command}"), (Style.FAINT, entry.about)]
            for mark, entry in zip(marks, shown, strict=True)
        ]
    )
    rows[0] = line(pad(rows[0], width - len(count)), (Style.FAINT, count))
    return rows


def as_fragments(lines: Sequence[Line], width: int) -> StyleAndTextTuples:
    spans = joined((clip(each, width) for each in lines), "\n")
    return [(str(style), showable(text)) for style, text in spans]


def _table(state: ScreenState, width: int, height: int) -> list[Line]:
    if width < SIDE_BY_SIDE:
        board = _board(state, width, max(height - 8, min(SMALL_HEIGHT, height)))
        board = [] if state.scroll else board[:height]
        rule = [line((Style.FAINT, glyph("─", "-") * width))] * (height - len(board) > 4)
        return [*board, *rule, *_events(state, width, height - len(board) - len(rule))]
    left = max(80, min(width - 56, 104))
    board, events = (
        _sunk(_board(state, left, height)[:height], height),
        _events(state, width - left - 3, height),
    )
    divider = (Style.FAINT, glyph(" │ ", " | "))
    return [line(pad(a, left), divider, b) for a, b in zip(board, events, strict=True)]


def _board(state: ScreenState, width: int, height: int) -> list[Line]:
    hand = state.view_model.hand(width, height)
    if hand and state.hidden:
        hand = [line((Style.FAINT, _("Your hand and role are hidden. F2 shows them.")))]
    return [*state.view_model.board(width, height), *hand]


def _events(state: ScreenState, width: int, height: int) -> list[Line]:
    lines: list[Line] = []
    feed = (
        _run_together(state.feed[-FEW_LINES * 8 :], width)
        if height < FEW_LINES and not state.scroll
        else state.feed
    )
    for event in reversed(feed):
        if len(lines) >= height + state.scroll:
            break
        lines[:0] = wrap(event, width, "  ")
    state.scroll = max(min(state.scroll, len(lines) - height), min(state.scroll, 1))
    end = max(len(lines) - state.scroll, min(height, len(lines)))
    return _sunk(lines[max(end - height, 0) : end], height)


def _run_together(feed: list[Line], width: int) -> list[Line]:
    """Short events of one turn share a line. Chat and notices, which are styled, never do."""
    lines: list[Line] = []
    is_open = False
    for event in feed:
        style = event[0][0] if len(event) == 1 else None
        if is_open and style == Style.PLAIN and width_of(lines[-1]) + 2 + width_of(event) <= width:
            lines[-1] = line(lines[-1], "  ", event)
        else:
            lines.append(event)
            is_open = style in (Style.PLAIN, Style.STRONG)
    return lines


def _page(state: ScreenState, width: int, height: int) -> list[Line]:
    lines = [part for each in state.page for part in wrap(each, width, "  ")]
    state.scroll = max(min(state.scroll, len(lines) - height), 0)
    shown = lines[state.scroll : state.scroll + height]
    if shown and state.scroll + height < len(lines):
        shown[-1] = line((Style.NOTICE, _("There is more: press Page Down.")))
    return shown


def _filled(lines: list[Line], height: int) -> list[Line]:
    return [*lines[:height], *([[]] * (height - len(lines)))]


def _sunk(lines: list[Line], height: int) -> list[Line]:
    """At the bottom, where the eyes are."""
    return [*([[]] * (height - len(lines))), *lines]
