"""The payout of a round, poster by poster."""

from cli.drawing.canvas import Canvas
from cli.drawing.frame import Frame
from cli.drawing.widgets import chip
from cli.games.screen import Scene
from cli.games.wyatt.names import HUES, _, dollars, first_name, grand, symbol
from cli.games.wyatt.standings import SHARING, unpaid, verdict
from cli.lines import Line, Style, Text, grid, joined, line, pad, width_of
from p2p_table.games.wyatt import events
from p2p_table.games.wyatt.cards import Outlaw
from p2p_table.games.wyatt.payout import Settlement
from p2p_table.games.wyatt.state import Wyatt


def draw_payout(canvas: Canvas, scene: Scene[Wyatt], frame: Frame) -> None:
    game, canvas = scene.state, canvas.inset()
    table: list[list[Text]] = [
        [
            _name(poster.outlaw),
            dollars(poster.reward),
            verdict(poster),
            _shares(scene, poster, canvas.width),
        ]
        for poster in game.payout
    ]
    table += [
        [
            _name(outlaw),
            dollars(game.posters[outlaw].reward),
            (Style.NOTICE, _("not paid: game over")),
        ]
        for outlaw in unpaid(game)
    ]
    lines = grid(table, right=(1,))
    if paying := frame.motion(events.PaidOut):
        lines = lines[: 1 + int(paying.progress * len(lines))]
    top = 1 if canvas.height > len(table) + 3 else 0
    canvas.write(0, top, (Style.STRONG, _("Payout of round {round}", round=game.round)))
    canvas.write_lines(lines, top + 1)
    canvas.write_wrapped((Style.FAINT, _(SHARING)), 2 * top + 1 + len(table))


def _name(outlaw: Outlaw) -> Line:
    return chip(pad(f"{symbol(outlaw)} {first_name(outlaw)}", 10), HUES[outlaw])


def _shares(scene: Scene[Wyatt], poster: Settlement, width: int) -> Line:
    """Who is paid, the most first. The more they are, the shorter their names and sums."""
    seats = sorted((s for s in scene.state.seats if poster.paid[s]), key=lambda s: -poster.paid[s])
    each = (width - 44) // max(len(seats), 1)
    sum_of = dollars if each >= 16 else grand
    return joined(
        (
            line(scene.label(seat, max(each - 2 - width_of(paid), 2)), " ", (Style.GOOD, paid))
            for seat in seats
            for paid in [sum_of(poster.paid[seat])]
        ),
        " " if each < 12 else "  ",
    )
