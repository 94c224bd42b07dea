"""Seats round a table, in their true order, with the viewer at the bottom."""

from collections.abc import Sequence
from typing import NamedTuple

from cli.catalogue import _
from cli.drawing.canvas import Canvas
from cli.drawing.frame import Frame, Look
from cli.drawing.layout import spread
from cli.drawing.palette import BORDER, DIMMED, LIT, PICKED, Hue, ink
from cli.drawing.picks import seat_thing
from cli.drawing.widgets import PADDED_FROM, border, chip, with_style, write_on_border
from cli.lines import Line, Style, Text, clip, glyph, line, seat_style, styled, unstyled, width_of
from p2p_table.engine import Seat

LEAST_HEIGHT = 3
"""Of a seat's box: its name and two rows."""


class Ring(NamedTuple):
    """Where each seat goes, and the table's middle, which they leave free."""

    places: dict[Seat, Canvas]
    middle: Canvas


def clockwise_from(viewer: Seat | None, count: int) -> list[Seat]:
    """The other seats, from the viewer's left. A spectator sees them all."""
    if viewer is None:
        return list(range(count))
    return [(viewer + step) % count for step in range(1, count)]


def round_table(
    canvas: Canvas, seats: Sequence[Seat], *, width: int, height: int, least_width: int = 18
) -> Ring:
    """Boxes of at most `width` by `height`: up the left, along the top and down the right."""
    each_side = _seats_at_each_side(canvas, len(seats), width, height, least_width)
    left, right = seats[:each_side], seats[len(seats) - each_side :]
    top = seats[each_side : len(seats) - each_side]
    levels = each_side + (1 if top else 0)
    height = min(height, canvas.height // max(levels, 1))
    below = height if top else 0
    side = min(width, max((canvas.width - 2) // 3, least_width)) if each_side else 0
    if len(top) == 3 and each_side:
        width = side
    step = (canvas.height - below) // max(each_side, 1)
    levels_y = [below + at * step + (step - height) // 2 for at in range(each_side)]
    boxes = [
        *(canvas.part(0, y, side, height) for y in reversed(levels_y)),
        *_top_row(canvas.part(0, 0, canvas.width, height), len(top), width),
        *(canvas.part(canvas.width - side, y, side, height) for y in levels_y),
    ]
    margin = side + 1 if each_side else 0
    middle = canvas.part(margin, below, canvas.width - 2 * margin, canvas.height - below)
    return Ring(dict(zip([*left, *top, *right], boxes, strict=True)), middle)


def seat_box(
    canvas: Canvas,
    frame: Frame,
    seat: Seat,
    name: Text,
    *,
    tag: Text = "",
    corner: Text = "",
    foot: Text = "",
    about: Text = "",
    active: bool = False,
    out: bool = False,
    badge: Text | None = None,
) -> Canvas:
    """A player's box, which can be picked. Returns its inside.

    `tag` follows the name, `corner` is at the top right and `foot` at the bottom left. A box of
    three rows or fewer has no bottom line. `badge` replaces the sum of the round's deeds.
    """
    look, history = frame.look(seat_thing(seat)), frame.history
    can_guess = history.has_sides and seat != history.viewer and not frame.hidden
    guess = f"/guess @{seat + 1}" if can_guess else ""
    canvas.mark(seat_thing(seat), about, right_click=guess)
    has_foot, is_pickable = canvas.height > LEAST_HEIGHT, look in (Look.LIT, Look.PICKED)
    style = _border_style(frame, seat, active=active, out=out)
    border(canvas, style, double=is_pickable, foot=has_foot)

    title = styled(Style.STRONG, name)
    if active:
        title = line((f"{seat_style(seat)} {Style.STRONG}", glyph("► ", "> ")), title)
    if look is Look.PICKED:
        title = styled(PICKED, line(" ", title, " "))
    tag_at = 3 + width_of(title)
    if width_of(tag):
        title = line(title, " ", with_style(tag, Style.FAINT))
    shown = line(change_badge(history.changes[seat]) if badge is None else badge)
    title = clip(title, canvas.width - 4 - (0 if has_foot else width_of(shown)))
    corner = with_style(corner, LIT if is_pickable else Style.FAINT)
    top = canvas.part(0, 0, canvas.width - (0 if has_foot else width_of(shown)), 1)
    write_on_border(top, 0, title, corner)
    if guess and unstyled(tag).endswith("?") and not is_pickable:
        about = _("Pick this to pin a guess of their role. Nobody else sees it.")
        canvas.part(tag_at, 0, width_of(tag), 1).mark(about=about, send=guess)
    if has_foot:
        words = clip(with_style(foot, Style.FAINT), canvas.width - 5 - width_of(shown))
        write_on_border(canvas, canvas.height - 1, words)
    if shown:
        about = _("Gained or lost in the last round")
        canvas.write_right(canvas.height - 1 if has_foot else 0, shown, margin=1, about=about)

    margin = 2 if canvas.width >= PADDED_FROM + 4 else 1
    height = canvas.height - (2 if has_foot else 1)
    inside = canvas.part(margin, 1, canvas.width - 2 * margin, height)
    return inside.overlaid(DIMMED) if out and not is_pickable else inside


def _border_style(frame: Frame, seat: Seat, *, active: bool, out: bool) -> str:
    if flash := frame.flash(seat):
        return f"{ink(Hue.GREEN if flash > 0 else Hue.RED)} reverse"
    if frame.look(seat_thing(seat)) in (Look.LIT, Look.PICKED):
        return LIT
    if active or (seat == frame.history.viewer and not out):
        return seat_style(seat)
    return BORDER


def change_badge(change: int) -> Line:
    """`-2` on red, `+1` on green, or nothing."""
    return chip(f"{change:+}", Hue.GREEN if change > 0 else Hue.RED) if change else []


def _top_row(canvas: Canvas, count: int, width: int) -> list[Canvas]:
    """With three or more, the outer two stand at the corners."""
    if count < 3:
        return spread(canvas, count, width, gap=max((canvas.width - count * width) // 6, 1))
    width = min(width, canvas.width // count)
    lefts = (at * (canvas.width - width) // (count - 1) for at in range(count))
    return [canvas.part(x, 0, width, canvas.height) for x in lefts]


def _seats_at_each_side(canvas: Canvas, count: int, width: int, height: int, least: int) -> int:
    """The arrangement whose boxes show the most. Of equals, the roundest."""

    def merit(each_side: int) -> tuple[bool, int, int]:
        top = count - 2 * each_side
        levels = each_side + (1 if top else 0)
        box_height = min(height, canvas.height // max(levels, 1))
        box_width = min(width, canvas.width // max(top, 3 if each_side else 1))
        fits = box_width >= min(least, width) and box_height >= min(LEAST_HEIGHT, height)
        inner_rows = box_height - (2 if box_height > LEAST_HEIGHT else 1)
        area = min(box_width, (width + least) // 2) * inner_rows
        return fits, area, -abs(top - each_side - 1)

    return max(range(count // 2 + 1), key=merit)
