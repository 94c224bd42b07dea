"""The full screen: seven posters side by side, and under each of them the cards for its outlaw.

Each player's groups make one row, in the order of play with the viewer last. The viewer's outlaw
cards stand in the same columns, so that one look down a column tells all about an outlaw.
"""

from typing import NamedTuple

from cli.drawing.canvas import Canvas
from cli.drawing.cards import draw_hidden_hand
from cli.drawing.frame import Frame
from cli.drawing.layout import FILL, rows
from cli.drawing.palette import FELT, has_colour
from cli.drawing.panels import draw_news, side_width, with_side_panels
from cli.drawing.picks import Thing
from cli.games.screen import Scene
from cli.games.wyatt.columns import Columns
from cli.games.wyatt.groups import draw_players, rows_wanted
from cli.games.wyatt.hand import (
    draw_discard_pile,
    draw_fetching,
    draw_hand_of_viewer,
    draw_open_hands,
    has_open_hands,
)
from cli.games.wyatt.names import _, star
from cli.games.wyatt.payout import draw_payout
from cli.games.wyatt.posters import draw_piles, draw_posters
from cli.lines import Style
from p2p_table.games.wyatt.cards import Outlaw
from p2p_table.games.wyatt.state import Wyatt

UNFOLD = Thing("key", "f4")


class Heights(NamedTuple):
    """The rows of the parts whose size is fixed. The players get the rest."""

    posters: int
    hand: int
    pile: int = 0
    news: int = 0


def draw(canvas: Canvas, scene: Scene[Wyatt], frame: Frame) -> None:
    heights = _heights(canvas, scene, frame)
    canvas = with_side_panels(canvas, frame)
    table, below = rows(canvas, FILL, heights.hand + heights.news)
    table.fill(FELT)
    columns = Columns.across(table.width)
    posters, players, pile = rows(table, heights.posters, FILL, heights.pile)
    if not has_colour():
        columns.draw_lines(rows(table, FILL, heights.pile)[0])
    draw_piles(columns.margin(posters), scene, frame)
    draw_posters(posters, columns, scene, frame)
    if draw_players(players, columns, scene, frame) and not frame.expanded:
        about = _("A star is a sheriff card that has no room for its name. F4 shows them all.")
        corner = columns.margin(posters).part(
            0, 1 if posters.height < 6 else 0, columns.left - 1, 1
        )
        corner.write_right(0, (Style.NOTICE, f"{star()}F4"), thing=UNFOLD, about=about)
    is_fetching = any(thing.kind == "discard" for thing in (*frame.draft.lit, *frame.draft.picked))
    if pile.height and not is_fetching:
        draw_discard_pile(pile.inset(), scene, frame)

    hand, news = rows(below, heights.hand, FILL)
    if scene.state.payout:
        draw_payout(hand, scene, frame)
    elif is_fetching:
        draw_fetching(below, heights.hand, columns, scene, frame)
        return
    elif scene.view.seat is None:
        if hand.height < 5 and has_open_hands(scene):
            hand, news = rows(below, FILL, 0)
        draw_open_hands(hand, scene, frame)
    elif frame.hidden:
        draw_hidden_hand(hand)
    else:
        used = draw_hand_of_viewer(below, heights.hand, columns, scene, frame)
        news = rows(below, used, FILL)[-1]
    if news.height:
        draw_news(news.inset(), frame)


def _heights(canvas: Canvas, scene: Scene[Wyatt], frame: Frame) -> Heights:
    """Nothing here depends on a secret, so the table keeps its shape whatever the hand holds."""
    seats = len(scene.state.players)
    news = 0 if side_width(canvas) else 2 + max(canvas.height - 24, 0) // 4
    height = canvas.height - news
    if height >= 40:
        sizes = Heights(11 if seats < 5 else 9, 14, 2, news)
    elif height >= 30:
        sizes = Heights(9, 10, 0, news)
    elif height - 2 * seats >= 14:
        sizes = Heights(7, min(max(height - 7 - 3 * seats, 7), 9), 0, news)
    else:
        sizes = Heights(
            3, min(max(height - 3 - (6 if seats == 2 else 2 * max(seats, 4)), 3), 8), 0, news
        )
    if scene.state.payout:
        lines = len(Outlaw) + (1 if canvas.height < 24 else 3)
        posters = sizes.posters if canvas.height - sizes.posters - lines >= 2 * seats else 3
        return Heights(posters, max(lines, sizes.hand))
    wanted = sum(max(rows, 2) for rows in rows_wanted(scene))
    if frame.expanded and wanted > height - sizes.posters - sizes.hand - sizes.pile:
        return Heights(3, max(min(canvas.height - 3 - wanted, sizes.hand), 3))
    return sizes
