"""Draws the bean table: what each bean pays, how many there are, and how many are still unseen."""

from cli.drawing.canvas import Canvas
from cli.drawing.frame import Frame, Look
from cli.drawing.palette import PICKED, Hue, ink, paint
from cli.drawing.stamps import stamp
from cli.games.bohnanza.board.chips import first_that_fits, hue, labelled, symbol
from cli.games.bohnanza.commands import things
from cli.games.bohnanza.commands.vocabulary import Verb, said, typed
from cli.games.bohnanza.messages.hover import about_bean, unseen
from cli.games.bohnanza.names import _, money, payouts, tight
from cli.games.screen import Scene
from cli.lines import Line, Style, pad, unstyled
from p2p_table.games.bohnanza.beans import CROPS, Bean
from p2p_table.games.bohnanza.state import Bohnanza, Mark

WIDTH = 25
"""The least that it needs."""


def draw_bean_table(canvas: Canvas, scene: Scene[Bohnanza], frame: Frame) -> None:
    """A row of headings, if there is room for it, and a row for each bean."""
    if canvas.height <= len(scene.state.variant.beans):
        canvas = canvas.part(0, -1, canvas.width, canvas.height + 1)
    beans, not_seen = scene.state.variant.beans, unseen(scene)
    is_wide = canvas.width >= WIDTH + 11
    has_totals = canvas.width >= WIDTH + 3
    widths = (4, 3, 3, 3) if is_wide else (2, 2, 3, 3)
    left = canvas.width - sum(widths) - (8 if is_wide else 6 if has_totals else 3)
    heads = [money(count) if is_wide or count == 1 else str(count) for count in range(1, 5)]
    about = _("The fewest beans that earn 1, 2, 3 and 4 coins.")
    canvas.write(left, 0, _cells(heads, widths, ink(Hue.YELLOW)), about=about)
    about = _("The cards that you have not seen, out of all that there are.")
    canvas.write_right(0, (Style.FAINT, _("label|left") if has_totals else "?"), about=about)
    for y, bean in enumerate(beans, start=1):
        thing, row = things.table_bean(bean), canvas.part(0, y, canvas.width, 1)
        is_picked = frame.look(thing) is Look.PICKED
        stamp(row, _paint_row, bean, not_seen[bean], left, widths, is_picked)
        wish = wish_command(scene, bean)
        row.mark(thing, about_bean(bean, not_seen[bean]), right_click=wish)


def _paint_row(
    row: Canvas, bean: Bean, not_seen: int, left: int, widths: tuple[int, ...], is_picked: bool
) -> None:
    names = (
        f" {labelled(bean)}" if left > 12 else labelled(bean),
        f"{symbol(bean)} {tight(bean)}",
    )
    words = unstyled(pad(first_that_fits(names, min(left, 14)), min(left, 14)))
    row.write(0, 0, (f"{paint(hue(bean))} {Style.STRONG}", words))
    row.write(left, 0, _cells(payouts(bean), widths, PICKED if is_picked else ""))
    total = (Style.FAINT, f"/{CROPS[bean].cards:<2}" if row.width >= WIDTH + 3 else "")
    row.write_right(0, [(Style.STRONG, str(not_seen)), total])


def wish_command(scene: Scene[Bohnanza], bean: Bean) -> str:
    """What a right-click on a bean sends: it wishes for it, or drops the wish that is set."""
    if scene.view.seat is None or not scene.state.variant.trading:
        return ""
    is_set = scene.state.farms[scene.view.me].wishes.get(bean) is Mark.WANT
    return said(Verb.FORGET if is_set else Verb.WANT, typed(bean))


def _cells(texts: list[str], widths: tuple[int, ...], style: str) -> Line:
    return [(style, text.rjust(width)) for text, width in zip(texts, widths, strict=True)]
