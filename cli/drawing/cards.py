"""Cards, one at a time and as a hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from cli.catalogue import _
from cli.drawing.canvas import Canvas, wrap_within
from cli.drawing.frame import Frame, Look
from cli.drawing.layout import centred as centred_part
from cli.drawing.layout import spread
from cli.drawing.palette import BORDER, DIMMED, PAPER, PICKED, SHADOW, Hue, has_colour, ink, paint
from cli.drawing.picks import Thing
from cli.drawing.sprites import draw_silhouette, draw_sprite
from cli.drawing.widgets import Item, border, chip, item_text, scrolling_list
from cli.lines import Line, Style, Text, clip, glyph, unstyled, width_of, wrap

LEAST_WIDTH = 8
"""A narrower card could not be read."""


@dataclass(frozen=True)
class CardFace:
    """What is printed on a card. The smaller it is drawn, the less of it shows."""

    title: str
    lines: Sequence[Text] = ()
    corner: Text = ""
    """At the bottom right, such as a rank and suit."""
    index: str = ""
    """At the top left: what a command calls this card."""
    hue: Hue = Hue.SAND
    solid: bool = False
    """Whether the hue fills the card, and not only its border."""
    symbol: str = ""
    note: Text = ""
    """Under the card, in a hand."""
    thing: Thing | None = None
    about: Text = ""
    right_click: str = ""
    art: Sequence[str] = ()
    """A sprite, drawn where there is room for it."""


def draw_card(canvas: Canvas, frame: Frame, face: CardFace) -> None:
    canvas.mark(face.thing, face.about, right_click=face.right_click)
    _paint_card(canvas, face, frame.look(face.thing))


def draw_card_back(canvas: Canvas, text: str = "") -> None:
    canvas.fill(paint(Hue.NAVY))
    border(canvas, "")
    inside = canvas.inset(1, 1)
    inside.write_lines([glyph("░", "/") * inside.width] * inside.height)
    if text:
        canvas.write_centred(canvas.height // 2, (Style.STRONG, f" {text} "))


def turn_card(canvas: Canvas, frame: Frame, face: CardFace, progress: float) -> None:
    """A card being turned face up: its back narrows to an edge, and its face widens again."""
    width = max(round(canvas.width * abs(2 * min(progress, 1) - 1)), 2)
    part = centred_part(canvas, width, canvas.height)
    if progress < 0.5:
        draw_card_back(part)
    else:
        draw_card(part, frame, face)


def draw_hand(
    canvas: Canvas,
    frame: Frame,
    faces: Sequence[CardFace],
    *,
    width: int = 12,
    centred: bool = False,
    name: str = "hand",
) -> None:
    """A row of cards, in which a picked one is lifted. Too many for that become chips."""
    if not faces:
        return
    if canvas.height < 4 or len(faces) * (min(LEAST_WIDTH, width) + 1) - 1 > canvas.width:
        _draw_chips(canvas, frame, faces, name)
        return
    has_notes = canvas.height > 4 and any(face.note for face in faces)
    height = canvas.height - (2 if has_notes else 1)
    places = spread(canvas, len(faces), width, centred=centred)
    for at, (place, face) in enumerate(zip(places, faces, strict=True)):
        look = frame.look(face.thing)
        place.part(0, 1, place.width, height).mark(
            face.thing, face.about, right_click=face.right_click
        )
        _paint_card(place.part(0, 0 if look is Look.PICKED else 1, place.width, height), face, look)
        if has_notes:
            is_free = at + 1 == len(faces) or not faces[at + 1].note
            room = 2 * place.width if is_free else place.width
            canvas.write(place.rect.x - canvas.rect.x, height + 1, clip(face.note, room))


def draw_hidden_hand(canvas: Canvas) -> None:
    text = (Style.FAINT, _("Your hand and role are hidden. F2 shows them."))
    rows = len(wrap(text, canvas.width))
    canvas.write_wrapped(text, max((canvas.height - rows) // 2, 0), centred=True)
    canvas.mark(send="/hide")


def _paint_card(canvas: Canvas, face: CardFace, look: Look) -> None:
    if look is Look.DIM:
        canvas.fill()
        border(canvas, BORDER)
        canvas = canvas.overlaid(DIMMED)
    else:
        canvas.fill(paint(face.hue) if face.solid else PAPER)
        if look is not Look.PLAIN or not (face.solid and has_colour()):
            border(canvas, "" if face.solid else ink(face.hue), double=look is not Look.PLAIN)
    if face.index or look is Look.PICKED:
        mark = glyph("√", "*") if look is Look.PICKED else ""
        canvas.write(1, 0, (PICKED if mark else Style.STRONG, f"{face.index}{mark}"))
    if width_of(face.corner):
        canvas.write_right(canvas.height - 1, face.corner, margin=1)
    _print_face(canvas.inset(1, 1), face, look)


def _print_face(canvas: Canvas, face: CardFace, look: Look) -> None:
    """The title, then as many lines as fit, then the picture or symbol in what is left."""
    is_one_word = width_of(face.title.partition(" ")[0]) > canvas.width
    title = (Style.STRONG, face.title)
    rows = wrap_within(title, canvas.width, min(canvas.height, 1 if is_one_word else 2))
    if is_one_word:
        rows = [clip(title, canvas.width)]
    for text in face.lines:
        rows += wrap_within(text, canvas.width, canvas.height - len(rows))
    spare, art_height = canvas.height - len(rows), (len(face.art) + 1) // 2
    has_art = 0 < art_height <= spare and len(face.art[0]) <= canvas.width and has_colour()
    y = 0
    if has_art and glyph("▀", ""):
        x, y = (canvas.width - len(face.art[0])) // 2, (spare - art_height) // 2
        if look is Look.DIM:
            draw_silhouette(canvas.overlaid(SHADOW), x, y, face.art)
        else:
            draw_sprite(canvas, x, y, face.art)
        y += art_height
    elif face.symbol and spare:
        y = (spare - 1) // 2
        canvas.write_centred(y, ("" if face.solid else ink(face.hue), face.symbol))
        y += 1
    else:
        y = spare // 2
    for at, row in enumerate(rows):
        canvas.write_centred(y + at, row)


def _draw_chips(canvas: Canvas, frame: Frame, faces: Sequence[CardFace], name: str) -> None:
    rows: list[list[tuple[int, Item]]] = [[]]
    x = 0
    for face in faces:
        item = Item(_chip_text(face), face.thing, face.about, face.right_click)
        if rows[-1] and x + width_of(item.text) > canvas.width:
            rows.append([])
            x = 0
        rows[-1].append((x, item))
        x += width_of(item.text) + 1
    if len(rows) < canvas.height:
        canvas = canvas.part(0, 1, canvas.width, canvas.height - 1)
    for index, row in scrolling_list(canvas, frame, name, len(rows)):
        for x, item in rows[index]:
            end = row.write(x, 0, item_text(frame, item))
            row.part(x, 0, end - x, 1).mark(item.thing, item.about, right_click=item.right_click)


def _chip_text(face: CardFace) -> Line:
    words = " ".join(filter(None, (face.index, face.title, unstyled(face.corner))))
    return chip(words, face.hue if face.solid else Hue.CREAM)
