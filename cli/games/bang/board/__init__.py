"""The table on the full screen: the seats round the felt, and the viewer's hand below."""

from cli.drawing.canvas import Canvas
from cli.drawing.frame import Frame
from cli.drawing.layout import FILL, rows
from cli.drawing.panels import draw_news, side_width, with_side_panels
from cli.drawing.seats import clockwise_from, round_table
from cli.games.bang.board import felt, hand, seats
from cli.games.screen import Scene
from p2p_table.games.bang.state import Bang

SMALLEST_HEIGHT = 18
"""Of the board, in a window of 24 rows."""


def draw(canvas: Canvas, scene: Scene[Bang], frame: Frame) -> None:
    """With no room for side panels, the news takes the strip where cards are turned up."""
    has_panels = side_width(canvas) > 0
    table = with_side_panels(canvas, frame)
    others = clockwise_from(scene.view.seat, len(scene.names))
    top, strip, bottom = rows(table, FILL, *_heights(table, scene, len(others)))
    if frame.expanded:
        seats.draw_details(top, scene, frame, others)
    else:
        width, height = max(table.width // 3, 26), min(top.height // 2, 9)
        # Six seats stand two by two, and those at the top can have half the row each.
        widest = table.width // 2 - 1 if len(others) == 6 and top.height < 15 else width
        ring = round_table(top, others, width=widest, height=height, least_width=width - 6)
        for seat, place in ring.places.items():
            seats.draw_seat(place, scene, frame, seat)
        felt.draw_middle(ring.middle, scene, frame, with_action=not has_panels)
    if felt.has_offer(scene):
        felt.draw_offer(strip, scene, frame)
    elif has_panels:
        felt.draw_action(strip, scene, frame)
    elif said := felt.caption(scene, frame):
        news, last = rows(strip.inset(), FILL, 1 if len(said) < strip.width - 1 else 2)
        draw_news(news, frame)
        last.write_wrapped(felt.highlighted(said))
    else:
        draw_news(strip.inset(), frame)
    if scene.view.seat is not None:
        hand.draw_own_place(bottom, scene, frame)


def _heights(table: Canvas, scene: Scene[Bang], others: int) -> tuple[int, int]:
    """Of the strip under the seats, and of the viewer's place."""
    if table.height >= 32:
        strip, own = min(table.height // 4, 11), min(table.height * 28 // 100, 12)
    elif table.height >= 23:
        strip, own = 5 + (table.height - 23) // 3, 9
    else:
        # A tip takes rows from the smallest board, and the seats need them more than the news.
        spare = table.height - SMALLEST_HEIGHT
        strip = (3 if others > 5 else 4) + min(spare, spare // 3)
        strip, own = max(strip, 3 if felt.has_offer(scene) else 1), 6
    return (strip + 1, 0) if scene.view.seat is None else (strip, own)
