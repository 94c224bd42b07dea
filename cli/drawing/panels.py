"""Following the game: the recap, who has hurt and helped whom, the feed and the chat."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cli.catalogue import _
from cli.drawing.canvas import Canvas, Scroll, wrap_within
from cli.drawing.frame import Frame
from cli.drawing.history import Dealings, History
from cli.drawing.layout import FILL, columns, rows
from cli.drawing.palette import BORDER
from cli.drawing.picks import Thing
from cli.drawing.seats import clockwise_from
from cli.drawing.widgets import panel
from cli.lines import (
    Line,
    Span,
    Style,
    Text,
    clip,
    glyph,
    joined,
    line,
    pad,
    seat_style,
    times,
    width_of,
    wrap,
)
from p2p_table.engine import Seat

SIDE_PANELS_FROM = 110
FEED, CHAT = "feed", "chat"
"""The names under which these two are scrolled."""
OVERVIEW = Thing("key", "f3")
"""Picking it opens the overview, as F3 does."""
NAME_WIDTH = 8


def side_width(canvas: Canvas) -> int:
    """Of the column at the right; 0 in a window too narrow for one."""
    return 0 if canvas.width < SIDE_PANELS_FROM else min(canvas.width * 28 // 100, 46)


def with_side_panels(canvas: Canvas, frame: Frame) -> Canvas:
    """Draw the panels at the right if there is room for them. Returns what is left."""
    if not side_width(canvas):
        return canvas
    table, side = columns(canvas, FILL, side_width(canvas), gap=1)
    draw_side_panels(side, frame)
    return table


def draw_side_panels(canvas: Canvas, frame: Frame) -> None:
    """The feed always, and above and below it each other panel that has room and a use."""
    history, inner = frame.history, canvas.width - 4
    spare = canvas.height - 6
    chat = min(max(canvas.height // 5, 4), spare) if frame.chat and spare >= 3 else 0
    spare -= chat
    wanted = max(len(recap_lines(history, inner)) + 2, len(history.names) + 1)
    grid = len(history.names) + 3 if history.has_sides else 0
    if grid + len(history.names) + 2 > spare or inner < 4 + 3 * len(history.names):
        grid = 0
    recap = min(wanted, spare - grid) if history.recap and spare >= 4 else 0
    recap_box, grid_box, feed_box, chat_box = rows(canvas, recap, grid, FILL, chat)
    if recap:
        draw_recap(panel(recap_box, recap_title(history)), frame)
    if grid:
        draw_grid(panel(grid_box, _("Who did what"), corner="F3"), frame)
    draw_feed(panel(feed_box, _("Events")), frame)
    if chat:
        draw_chat(panel(chat_box, _("Chat")), frame)


def draw_news(canvas: Canvas, frame: Frame, *, with_recap: bool = True) -> None:
    """For a few rows: the feed, with fresh chat below.

    In the viewer's turn the recap takes the feed's place, until something befalls another player.
    """
    history = frame.history
    if frame.chat and frame.chat_is_fresh and canvas.height > 1:
        canvas, last = rows(canvas, FILL, max(canvas.height // 3, 1))
        draw_chat(last, frame)
    deeds = (deed for each in history.moments[-len(history.this_turn) :] for deed in each.deeds)
    is_starting = history.is_my_turn and all(d.target in (None, history.viewer) for d in deeds)
    if not (with_recap and is_starting and history.recap) or frame.scrolls.get(FEED):
        draw_feed(canvas, frame)
        return
    canvas.mark(scroll=Scroll(FEED, 0, len(frame.feed), from_end=True))
    if len(recap_lines(history, canvas.width)) < canvas.height:
        canvas.write(0, 0, (Style.FAINT, recap_title(history)))
        canvas = rows(canvas, 1, FILL)[-1]
    draw_recap(canvas, frame)


def recap_title(history: History) -> str:
    return _("The last round") if history.viewer is None else _("Since your last turn")


def recap_lines(history: History, width: int, most_each: int = 9) -> list[Line]:
    """A player's name, and beside it what they did, on at most `most_each` lines."""
    names = [history.names[seat] for seat in history.recap if seat is not None]
    margin = min(max(map(width_of, names), default=0), NAME_WIDTH) + 1
    lines = []
    for seat in history.recap:
        told = _wrapped_within(tuple(_deeds_of(history, seat)), width - margin, most_each)
        name = [] if seat is None else clip(_name(history, seat), margin - 1)
        lines += [line(pad("" if at else name, margin), text) for at, text in enumerate(told)]
    return lines


def draw_recap(canvas: Canvas, frame: Frame) -> None:
    """Ever terser until it fits. What is still left out is behind F3."""
    history = frame.history
    whole = recap_lines(history, canvas.width)
    if len(whole) <= canvas.height:
        canvas.write_lines(whole)
        return
    for most_each in (3, 2, 1):
        if len(lines := recap_lines(history, canvas.width, most_each)) <= canvas.height:
            break
    else:
        told = [
            line([] if seat is None else line(_name(history, seat), " "), _deeds_of(history, seat))
            for seat in history.recap
        ]
        lines = wrap_within(joined(told, (Style.FAINT, "; ")), canvas.width, canvas.height)
    if lines:
        canvas.write_lines([*lines[:-1], clip(lines[-1], canvas.width - 3)])
        about = _("F3 shows all of it.")
        canvas.write_right(len(lines) - 1, (Style.NOTICE, "F3"), thing=OVERVIEW, about=about)


def draw_grid(canvas: Canvas, frame: Frame) -> None:
    """A row for each player who acts, and a column for each who is acted on."""
    history, count = frame.history, len(frame.history.names)
    mine = [] if history.viewer is None else [history.viewer]
    seats = [*mine, *clockwise_from(history.viewer, count)]
    longest = min(max(map(width_of, history.names), default=0), NAME_WIDTH + 4)
    margin = max(min(longest + 1, canvas.width - 4 * count), 4)
    step = min((canvas.width - margin) // max(count, 1), 9)
    canvas.write(
        0, 0, (Style.FAINT, glyph("↓→", "to")), about=_("Each row did this to each column")
    )
    for at, seat in enumerate(seats):
        canvas.write(0, at + 1, _shortened(history, seat, margin - 1))
        column = canvas.part(margin + at * step, 0, step, count + 1)
        column.write_right(0, _shortened(history, seat, step - 1))
        for row, actor in enumerate(seats, start=1):
            done = history.dealings.get((actor, seat))
            if done is None:
                column.write_right(row, (BORDER, " " if actor == seat else glyph("·", ".")))
                continue
            about = _(
                "{actor} to {target}: harm {harm}, help {help}",
                actor=history.names[actor],
                target=history.names[seat],
                **done._asdict(),
            )
            column.write_right(row, _dealings_text(done, step - 1), about=about)


def draw_feed(canvas: Canvas, frame: Frame) -> None:
    _draw_log(canvas, frame, FEED, frame.feed)


def draw_chat(canvas: Canvas, frame: Frame) -> None:
    _draw_log(canvas, frame, CHAT, frame.chat)


def in_colours(text: Text, names: tuple[str, ...]) -> Line:
    """With each player's name in their colour."""
    return [span for style, piece in line(text) for span in _coloured(style, piece, names)]


def _draw_log(canvas: Canvas, frame: Frame, name: str, entries: Sequence[Line]) -> None:
    """The newest at the bottom. It scrolls by whole entries."""
    names = frame.history.names
    most, height = len(entries), 0
    for shown, entry in enumerate(entries[: canvas.height + 1]):
        height += len(_wrapped(tuple(entry), names, canvas.width))
        if height > canvas.height - 1:
            most = len(entries) - max(shown, 1)
            break
    else:
        most = 0
    offset = max(min(frame.scrolls.get(name, 0), most), 0)
    canvas.mark(scroll=Scroll(name, offset, most, from_end=True))
    lines: list[Line] = []
    newer = (Style.NOTICE, _("{arrow} {count} more", arrow=glyph("▼", "v"), count=offset))
    if offset and canvas.height > 2:
        lines.append([])
    for at in range(len(entries) - offset - 1, -1, -1):
        wrapped = _wrapped(tuple(entries[at]), names, canvas.width)
        if len(lines) + len(wrapped) > canvas.height:
            if at == len(entries) - offset - 1:
                room = canvas.height - len(lines)
                lines[:0] = wrap_within(in_colours(entries[at], names), canvas.width, room, " ")
            break
        lines[:0] = wrapped
    canvas.write_lines(lines, canvas.height - len(lines))
    if offset:
        canvas.write_right(canvas.height - 1, line(" ", newer))


@lru_cache(maxsize=128)
def _wrapped_within(text: tuple[Span, ...], width: int, height: int) -> list[Line]:
    return wrap_within(list(text), width, height)


@lru_cache(maxsize=512)
def _wrapped(entry: tuple[Span, ...], names: tuple[str, ...], width: int) -> list[Line]:
    return wrap(in_colours(list(entry), names), width, "  ")


@lru_cache(maxsize=1024)
def _coloured(style: str, text: str, names: tuple[str, ...]) -> Line:
    """A name such as "7" stays plain, since it cannot be told from a number."""
    known = sorted((name for name in names if not name.isdigit()), key=len, reverse=True)
    if not known:
        return [(style, text)]
    pieces = re.split(rf"(?<!\w)({'|'.join(map(re.escape, known))})(?!\w)", text)
    return [
        (f"{style} {seat_style(names.index(piece))} {Style.STRONG}" if at % 2 else style, piece)
        for at, piece in enumerate(pieces)
        if piece
    ]


def _deeds_of(history: History, seat: Seat | None) -> Line:
    told = ", ".join(times(text, count) for text, count in history.recap[seat].items())
    return in_colours(told, history.names)


def _name(history: History, seat: Seat) -> Line:
    return [(f"{seat_style(seat)} {Style.STRONG}", history.names[seat])]


def _shortened(history: History, seat: Seat, width: int) -> Line:
    """In a few cells, one more letter says more than an ellipsis."""
    name = _name(history, seat)
    return name if width_of(name) <= width else clip(line(name, " "), width + 1)[:-1]


def _dealings_text(done: Dealings, width: int) -> Line:
    """Both sums if they fit, and else their balance."""
    harm = line((Style.BAD, f"-{done.harm}")) if done.harm else []
    both = line(harm, (Style.GOOD, f"+{done.help}") if done.help else "")
    if width_of(both) <= width:
        return both
    balance = done.help - done.harm
    return [(Style.GOOD if balance > 0 else Style.BAD, f"{balance:+}")]
