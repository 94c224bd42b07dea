"""Draws bean cards: a picture, the name and the payouts. One at a time, and as the hand."""

from dataclasses import replace
from math import ceil

from cli.drawing.canvas import Canvas
from cli.drawing.frame import Frame, Look
from cli.drawing.palette import PAPER, PICKED, has_colour, paint
from cli.drawing.picks import Thing
from cli.drawing.sprites import draw_sprite, has_pixels, scaled, shrunk
from cli.drawing.stamps import stamp
from cli.drawing.widgets import border
from cli.games.bohnanza.board.art import PICTURES
from cli.games.bohnanza.board.bean_table import wish_command
from cli.games.bohnanza.board.chips import first_that_fits, hue, labelled, symbol
from cli.games.bohnanza.board.market import cards_at_stake
from cli.games.bohnanza.commands import things
from cli.games.bohnanza.messages.hover import about_card
from cli.games.bohnanza.names import _, money, payouts, short, tight
from cli.games.screen import Scene
from cli.lines import Style, glyph, width_of
from p2p_table.games.bohnanza.beans import DECK, Bean
from p2p_table.games.bohnanza.state import Bohnanza, Phase
from p2p_table.games.bohnanza.terms import commitments

WIDTH, HEIGHT = 10, 7
LARGE_WIDTH, LARGE_HEIGHT, LEAST_LARGE = 18, 13, 11
"""Of a card whose picture is drawn at twice the size."""
NARROWEST = 6
"""Narrower cards lose their names, so a hand sooner takes another row."""
PAYOUTS_WIDTH = len("4 7 10 12")
"""A narrower card has its payouts on two rows, or not at all."""
FACE_ROW, MOST_CROPPED = 3, 4
"""Of a picture: where its face begins, and the columns that it can lose at its two edges."""


def card_size(height: int) -> tuple[int, int]:
    """The largest card that so many rows can hold."""
    return (
        (LARGE_WIDTH, min(height, LARGE_HEIGHT))
        if height >= LEAST_LARGE
        else (WIDTH, min(height, HEIGHT))
    )


def mark_card(
    canvas: Canvas, scene: Scene[Bohnanza], bean: Bean, thing: Thing | None = None
) -> None:
    canvas.mark(thing, about_card(scene, bean), right_click=wish_command(scene, bean))


def paint_card(canvas: Canvas, bean: Bean, look: Look = Look.PLAIN, index: str = "") -> None:
    stamp(canvas, _paint_card, bean, look, index)


def _paint_card(canvas: Canvas, bean: Bean, look: Look, index: str) -> None:
    """The smaller it is, the less of the picture shows. The payouts go before the face does."""
    width, is_large = canvas.width, canvas.height >= LEAST_LARGE
    pay_rows = 2 if is_large else 0 if canvas.height in (1, 3) else 1
    if width < PAYOUTS_WIDTH:
        pay_rows = 2 if canvas.height > 4 and width >= NARROWEST - 1 else 0
    name_row = canvas.height - 1 - pay_rows
    canvas.fill(PAPER)
    if name_row:
        _draw_picture(canvas.part(0, 0, width, name_row), bean)
    band, marks = canvas.part(0, name_row, width, 1), {Look.PICKED: "√", Look.LIT: "►"}
    band.fill(f"{paint(hue(bean))} {Style.STRONG}" if has_colour() else "reverse")
    if not name_row and len(index) + 1 + width_of(tight(bean)) > width:
        index = index.lstrip("0123456789")  # The name says more than the number.
    corner = index + (
        glyph(marks[look], "*" if look is Look.PICKED else ">") if look in marks else ""
    )
    start = len(corner) + 1 if corner and not name_row else 0
    names = labelled(bean), short(bean), tight(bean), symbol(bean)
    band.part(start, 0, width - start, 1).write_centred(0, first_that_fits(names, width - start))
    if pay_rows:
        _draw_payouts(canvas.part(0, name_row + 1, width, pay_rows), bean, look)
    canvas.write(
        0, 0, first_that_fits([(PICKED if look in marks else Style.STRONG, corner)], width)
    )


def _draw_picture(canvas: Canvas, bean: Bean) -> None:
    if not has_pixels():
        border(canvas, "", foot=False)
        canvas.write_centred(canvas.height // 2, symbol(bean) * min(3, canvas.width - 2))
    elif picture := _fitted(bean, canvas.width, canvas.height):
        x, y = (canvas.width - len(picture[0])) // 2, canvas.height - len(picture) // 2
        draw_sprite(canvas, x, y, picture)


def _fitted(bean: Bean, width: int, height: int) -> tuple[str, ...]:
    """A low or narrow card shows the picture's middle, and a narrower one not every column."""
    picture = PICTURES[bean]
    if height > HEIGHT and width > WIDTH:
        picture = tuple(scaled(picture, 2))[: 2 * height]
    elif 2 * height < len(picture):
        top = min(max(FACE_ROW + 2 - height, 0), FACE_ROW)
        picture = picture[top : top + 2 * height]
    spare = max(min(len(picture[0]) - width, MOST_CROPPED), 0)
    picture = tuple(row[spare // 2 : len(row) - ceil(spare / 2)] for row in picture)
    return shrunk(picture, width, len(picture))


def _draw_payouts(canvas: Canvas, bean: Bean, look: Look) -> None:
    """The beans that earn 1, 2, 3 and 4 coins. A large card writes the coins under them."""
    steps = payouts(bean)
    if look in (Look.LIT, Look.PICKED):
        canvas.fill(PICKED)
    if canvas.height > 1 and canvas.width >= 12:
        step = min(canvas.width // 4, 4)
        canvas.write_centred(0, (Style.STRONG, "".join(each.center(step) for each in steps)))
        canvas.write_centred(1, (Style.FAINT, "".join(money(n).center(step) for n in range(1, 5))))
    elif canvas.height > 1:
        canvas.write_centred(0, " ".join(steps[:2]))
        canvas.write_centred(1, " ".join(steps[2:]))
    else:
        canvas.write_centred(0, " ".join(steps))


def draw_hand(canvas: Canvas, scene: Scene[Bohnanza], frame: Frame, *, lifts: bool) -> None:
    """From the left. The cards that the offer under the pointer would cost are lifted too."""
    game, hand = scene.state, scene.state.farms[scene.view.me].hand
    if frame.hidden or not hand:
        text = _("Your hand is hidden. F2 shows it.") if frame.hidden else _("Your hand is empty.")
        canvas.write_centred(canvas.height // 2, (Style.FAINT, text))
        canvas.mark(send="/hide" if frame.hidden else "")
        return
    picked = frame.draft.picked
    if (number := things.offer_number(frame.pointed)) and (offer := game.offer(number)):
        picked += tuple(map(things.hand_card, cards_at_stake(scene, frame, offer)))
    # In a market any card can be picked, so to light them would say nothing.
    lit = frame.draft.lit if game.phase is not Phase.TRADE else ()
    frame = replace(frame, dims=False, draft=replace(frame.draft, picked=picked, lit=lit))
    mine = commitments(game, scene.view.me)
    offered = {slot for offer in mine for slot in cards_at_stake(scene, frame, offer)}

    top = 1 if lifts else 0
    count = min(ceil(len(hand) / ((canvas.width + 1) // NARROWEST)), canvas.height - top)
    width, height = card_size((canvas.height - top) // max(count, 1))
    in_a_row = ceil(len(hand) / max(count, 1))
    step = min(width + 1, (canvas.width + 1) // in_a_row)
    for at, slot in enumerate(hand):
        if (bean := scene.view.face(DECK, slot)) is None:
            continue
        x, y, thing = at % in_a_row * step, top + at // in_a_row * height, things.hand_card(slot)
        look, index = frame.look(thing), str(at + 1)
        mark_card(canvas.part(x, y, step - 1, height), scene, bean, thing)
        note = _("label|offered") if slot in offered else "" if at else _("label|next")
        if y == top == 1:
            style = Style.NOTICE if slot in offered else Style.FAINT
            canvas.write(x, 0, first_that_fits([(style, note)], step))
        if slot in offered:
            index += glyph("↔", "~")
        is_lifted = look is Look.PICKED and y == top == 1
        paint_card(canvas.part(x, 0 if is_lifted else y, step - 1, height), bean, look, index)
