"""Following the game: the recap, who has hurt and helped whom, the feed and the chat."""

from collections.abc import Sequence
from functools import lru_cache

from cli.catalogue import _
from cli.drawing.canvas import Canvas, Scroll, wrap_within
from cli.drawing.frame import Frame
from cli.drawing.history import Dealings, History
from cli.drawing.layout import FILL, columns, rows
from cli.drawing.palette import BORDER
from cli.drawing.picks import Thing
from cli.drawing.recap import NAME_WIDTH, coloured_name, in_one_line, recap_lines
from cli.drawing.recap import in_colours as in_colours
from cli.drawing.recap import recap_title as recap_title
from cli.drawing.seats import clockwise_from
from cli.drawing.widgets import scrolling_list, stacked_panels
from cli.lines import Line, Span, Style, clip, glyph, line, pad, width_of, wrap
from p2p_table.engine import Seat

SIDE_PANELS_FROM = 110
FEED, CHAT = "feed", "chat"
"""The names under which these two are scrolled."""
OVERVIEW = Thing("key", "f3")
"""Picking it opens the overview, as F3 does."""
UNFOLD = Thing("key", "f4")
"""Picking it shows what a board has folded away, as F4 does."""
LEAST_PANEL = 3
"""The rows of a panel's title and two lines."""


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
    """The feed and any chat always, and above them the grid and the recap as there is room."""
    history, count = frame.history, len(frame.history.names)
    inner, spare = canvas.width - 4, canvas.height - 1 - LEAST_PANEL
    wanted = _rows_of(frame.chat[-9:], history, inner) + 1 if frame.chat else 0
    chat = min(wanted, max(canvas.height // 6, LEAST_PANEL), max(spare, 2))
    spare -= chat
    grid = count + 2 if history.has_sides and inner >= 2 + 3 * count else 0
    if grid and history.viewer is not None and spare < grid + count + LEAST_PANEL:
        grid -= 1  # The viewer knows their own row.
    if spare < grid + count - 1:
        grid = 0
    whole = recap_lines(history, inner)
    wanted = len(whole) + 1 if whole else 0
    recap = min(wanted, spare - grid) if spare - grid >= LEAST_PANEL else 0
    grid_box, recap_box, feed_box, chat_box = stacked_panels(
        canvas,
        (_("Who did what"), grid),
        (recap_title(history), recap),
        (_("Events"), FILL),
        (_("Chat"), chat),
    )
    if grid:
        draw_grid(grid_box, frame)
    if recap == wanted:
        recap_box.write_lines(whole)
    elif recap:
        _draw_cut_recap(recap_box, history)
    draw_feed(feed_box, frame)
    draw_chat(chat_box, frame)


def draw_overview(canvas: Canvas, frame: Frame) -> None:
    """All the panels at once, and whole. The events get the rows that the others do not need."""
    history = frame.history
    left, right = columns(canvas, FILL, FILL) if history.names else columns(canvas, 0, FILL)
    grid = len(history.names) + 2 if history.has_sides else 0
    wanted = _rows_of(frame.chat[-canvas.height :], history, right.width - 4) + 1
    chat = min(wanted, canvas.height * 2 // 5) if frame.chat else 0
    grid_box, recap_box = stacked_panels(
        left, (_("Who did what"), grid), (recap_title(history), FILL)
    )
    feed_box, chat_box = stacked_panels(right, (_("Events"), FILL), (_("Chat"), chat))
    if grid:
        draw_grid(grid_box, frame)
    lines = recap_lines(history, recap_box.width)
    for at, row in scrolling_list(recap_box, frame, "recap", len(lines)):
        row.write(0, 0, lines[at])
    draw_feed(feed_box, frame)
    draw_chat(chat_box, frame)


def draw_news(canvas: Canvas, frame: Frame, *, with_recap: bool = True) -> None:
    """For a few rows: the feed, with fresh chat below.

    As the viewer's turn begins the recap takes the feed's place, until anything is done.
    """
    history = frame.history
    if frame.chat and frame.chat_is_fresh and canvas.height > 1:
        canvas, last = rows(canvas, FILL, max(canvas.height // 3, 1))
        draw_chat(last, frame)
    is_starting = history.is_my_turn and history.is_turn_untouched and not frame.has_moved
    if not (with_recap and is_starting and history.recap) or frame.scrolls.get(FEED):
        draw_feed(canvas, frame)
        return
    canvas.mark(scroll=Scroll(FEED, 0, len(frame.feed), from_end=True))
    if len(recap_lines(history, canvas.width)) < canvas.height:
        canvas.write(0, 0, (Style.FAINT, recap_title(history)))
        canvas = rows(canvas, 1, FILL)[-1]
    draw_recap(canvas, frame)


def draw_recap(canvas: Canvas, frame: Frame) -> None:
    """Ever terser until it fits. What is left out is behind F3."""
    whole = recap_lines(frame.history, canvas.width)
    if len(whole) <= canvas.height:
        canvas.write_lines(whole)
    else:
        _draw_cut_recap(canvas, frame.history)


def _draw_cut_recap(canvas: Canvas, history: History) -> None:
    canvas.mark(OVERVIEW, _("F3 shows all of it."))
    if len(history.recap) <= canvas.height > 2:
        lines = recap_lines(history, canvas.width, canvas.height)
    else:
        lines = wrap_within(in_one_line(history, history.recap), canvas.width, canvas.height)
    if lines:
        canvas.write_lines([*lines[:-1], *wrap_within(lines[-1], canvas.width - 3, 1)])
        canvas.write_right(len(lines) - 1, (Style.NOTICE, "F3"))


def draw_grid(canvas: Canvas, frame: Frame) -> None:
    """A row for each player who acts, and a column for each who is acted on.

    If the canvas is a row short, the viewer's row is left out.
    """
    history, count = frame.history, len(frame.history.names)
    mine = [] if history.viewer is None else [history.viewer]
    seats = [*mine, *clockwise_from(history.viewer, count)]
    longest = min(max(map(width_of, history.names), default=0), NAME_WIDTH + 4)
    margin = max(min(longest + 1, canvas.width - 4 * count), 4)
    margin = min(margin, max(canvas.width - 3 * count, 2))
    actors = seats[1:] if canvas.height == count else seats
    step = min((canvas.width - margin) // max(count, 1), 9)
    canvas.write(
        0, 0, (Style.FAINT, glyph("↓→", "to")), about=_("Each row did this to each column")
    )
    heads = (pad(_shortened(history, seat, step - 1), step, right=True) for seat in seats)
    canvas.write(margin, 0, line(*heads))
    nothing = glyph("·", ".").rjust(step)
    for row, actor in enumerate(actors, start=1):
        canvas.write(0, row, _shortened(history, actor, margin))
        dots = "".join(" " * step if seat == actor else nothing for seat in seats)
        canvas.write(margin, row, (BORDER, dots))
        for at, seat in enumerate(seats, start=1):
            if done := history.dealings.get((actor, seat)):
                names = {"actor": history.names[actor], "target": history.names[seat]}
                about = _(
                    "{actor} to {target}: harm {harm}, help {help}", **names, **done._asdict()
                )
                text = _dealings_text(done, step - 1)
                canvas.write(margin + at * step - width_of(text), row, text, about=about)


def draw_feed(canvas: Canvas, frame: Frame) -> None:
    _draw_log(canvas, frame, FEED, frame.feed)


def draw_chat(canvas: Canvas, frame: Frame) -> None:
    _draw_log(canvas, frame, CHAT, frame.chat)


def _rows_of(entries: Sequence[Line], history: History, width: int) -> int:
    return sum(len(_wrapped(tuple(entry), history.names, width)) for entry in entries)


def _draw_log(canvas: Canvas, frame: Frame, name: str, entries: Sequence[Line]) -> None:
    """The newest at the bottom. It scrolls by whole entries."""
    if not canvas.height:
        return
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


@lru_cache(maxsize=512)
def _wrapped(entry: tuple[Span, ...], names: tuple[str, ...], width: int) -> list[Line]:
    return wrap(in_colours(list(entry), names), width, "  ")


def _shortened(history: History, seat: Seat, width: int) -> Line:
    """In a few cells, one more letter says more than an ellipsis."""
    name = coloured_name(history, seat)
    return name if width_of(name) <= width else clip(line(name, " "), width + 1)[:-1]


def _dealings_text(done: Dealings, width: int) -> Line:
    """Both sums if they fit, and else their balance."""
    harm = line((Style.BAD, f"-{done.harm}")) if done.harm else []
    both = line(harm, (Style.GOOD, f"+{done.help}") if done.help else "")
    if width_of(both) <= width:
        return both
    if not (balance := done.help - done.harm):
        return [(Style.NOTICE, "0")]
    return [(Style.GOOD if balance > 0 else Style.BAD, f"{balance:+}")]
