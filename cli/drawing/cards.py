"""Cards, one at a time and as a hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from cli.catalogue import _
from cli.drawing.canvas import Canvas
from cli.drawing.frame import Frame, Look
from cli.drawing.layout import centred as centred_part
from cli.drawing.layout import rows
from cli.drawing.palette import BORDER, DIMMED, PAPER, PICKED, SHADOW, Hue, has_colour, ink, paint
from cli.drawing.picks import Thing
from cli.drawing.sprites import draw_silhouette, draw_sprite, has_pixels, shrunk
from cli.drawing.stamps import stamp
from cli.drawing.widgets import Item, border, chip, in_rows, scrolling_list, write_items
from cli.lines import Line, Style, Text, clip, glyph, unstyled, width_of, wrap

LEAST_STEP, LEAST_HEIGHT = 6, 4
"""Of a card in a hand: the columns that the next one leaves in sight, and its rows."""
TITLE_HEIGHT = 3
"""Of a card in a further row that has room for its title alone."""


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
    """A sprite. It gets its room before the lines do."""
    short: str = ""
    """The title, for a card that is too narrow for it."""
    gist: Text = ""
    """Takes the place of the lines on a card that has room for it."""

    def __hash__(self) -> int:
        return hash((self.title, self.index, self.thing))


def draw_card(canvas: Canvas, frame: Frame, face: CardFace) -> None:
    canvas.mark(face.thing, face.about, right_click=face.right_click)
    stamp(canvas, _paint_card, face, frame.look(face.thing))


def draw_card_back(canvas: Canvas, text: str = "") -> None:
    canvas.fill(paint(Hue.NAVY))
    border(canvas, "")
    inside = canvas.inset(1, 1)
    inside.write_lines([glyph("░", "/") * inside.width] * inside.height)
    if text:
        canvas.write_centred(
            canvas.height // 2,
            (Style.STRONG, f" {text} " if width_of(text) + 2 <= inside.width else text),
        )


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
    gap: int = 1,
    lifts: bool = True,
) -> None:
    """A row of cards, in which a picked one is lifted. With a `gap` of -1 they overlap.

    Each card keeps its place for as long as all fit. More cards close up, and get as narrow as
    their titles allow. Still more take further rows, and at last become chips.
    """
    if not faces:
        return
    has_two_rows = canvas.height > LEAST_HEIGHT - (0 if lifts else 1)
    least = min(max(LEAST_STEP, *(_narrowest(face, has_two_rows) for face in faces)), width)
    most = max(canvas.width // least, 1)
    if canvas.height >= LEAST_HEIGHT and len(faces) <= most:
        if centred:
            canvas = centred_part(canvas, len(faces) * (width + gap) - gap, canvas.height)
        _draw_row(canvas, frame, faces, width, _step(canvas, len(faces), width, gap), lifts=lifts)
    elif canvas.height >= (levels := ceil(len(faces) / most)) * TITLE_HEIGHT:
        count = max(ceil(len(faces) / levels), min(canvas.width // (width + gap), most))
        top = 1 if lifts and canvas.height > levels * LEAST_HEIGHT else 0
        height, taller = divmod(canvas.height - top, levels)
        step = _step(canvas, count, width, gap)
        places = rows(canvas, top, *[height + 1] * taller, *[height] * (levels - taller))[1:]
        for at, place in enumerate(places):
            _draw_row(place, frame, faces[at * count : (at + 1) * count], width, step, lifts=False)
    else:
        _draw_chips(canvas, frame, faces, name)


def _narrowest(face: CardFace, has_two_rows: bool) -> int:
    """The width that a card's title needs."""
    titles = [title for title in (face.title, face.short) if title]
    broken = (wrap(title, _longest_word(title)) for title in titles if has_two_rows)
    widths = (max(map(width_of, lines)) for lines in broken if len(lines) <= 2)
    return min([*widths, *map(width_of, titles)], default=0)


def _longest_word(text: Text) -> int:
    return max(map(width_of, unstyled(text).split()), default=0)


def _step(canvas: Canvas, count: int, width: int, gap: int) -> int:
    """From one card's left edge to the next one's."""
    return min(width + gap, (canvas.width + 1) // count)


def _draw_row(
    canvas: Canvas, frame: Frame, faces: Sequence[CardFace], width: int, step: int, *, lifts: bool
) -> None:
    """Where cards overlap, one's left border lies on the right border of the one before."""
    if step <= width:
        step = min(step, canvas.width // max(len(faces), 1))
        width = min(width, step + 1)
    has_notes = canvas.height > LEAST_HEIGHT and any(face.note for face in faces)
    top = 1 if lifts else 0
    height = canvas.height - top - (1 if has_notes else 0)
    for at, face in enumerate(faces):
        x, look = at * step, frame.look(face.thing)
        place = canvas.part(x, top, min(width, step), height)
        place.mark(face.thing, face.about, right_click=face.right_click)
        card = canvas.part(x, 0 if look is Look.PICKED else top, width, height)
        stamp(card, _paint_card, face, look)
        if has_notes:
            is_free = at + 1 == len(faces) or not faces[at + 1].note
            canvas.write(x, top + height, clip(face.note, 2 * place.width if is_free else step))


def draw_hidden_hand(canvas: Canvas) -> None:
    text = (Style.FAINT, _("Your hand and role are hidden. F2 shows them."))
    height = len(wrap(text, canvas.width))
    canvas.write_wrapped(text, max((canvas.height - height) // 2, 0), centred=True)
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
    _print_face(canvas, face, look)
    if look is Look.PICKED:
        canvas.write(0, 0, (PICKED, f" {face.index}{glyph('√', '*')} "))
    elif face.index:
        canvas.write(1, 0, (Style.STRONG, face.index))
    if width_of(face.corner):
        canvas.write_right(canvas.height - 1, face.corner, margin=1)


def _print_face(card: Canvas, face: CardFace, look: Look) -> None:
    """The title, then the picture, then whichever lines fit whole. No word is cut or broken.

    A picture that lacks a row may lie over the top border, and a title over the left one. A title
    that still does not fit goes by its last word.
    """
    inside, art = card.inset(1, 1), face.art if has_pixels() else ()
    title = _title_rows(face, inside.width, inside.height) or _title_rows(
        face, inside.width + 1, inside.height
    )
    last_word = (face.short or face.title).rpartition(" ")[2]
    title = title or [clip((Style.STRONG, last_word), inside.width + 1)]
    spare = inside.height - len(title)
    art = shrunk(tuple(art), inside.width, 2 * (spare + 1)) if art and spare > 0 else ()
    art_height = (len(art) + 1) // 2
    text = _lines_within(face, inside.width, spare - art_height + (1 if art else 0))
    spare -= len(text)
    if art:
        x, y = (card.width - len(art[0])) // 2, 1 + (spare - art_height) // 2
        if look is Look.DIM:
            draw_silhouette(card.overlaid(SHADOW), x, y, art)
        else:
            draw_sprite(card, x, y, art)
        y += art_height
    elif face.symbol and spare > 0:
        y = 2 + (spare - 1) // 2
        card.write_centred(y - 1, ("" if face.solid else ink(face.hue), face.symbol))
    else:
        y = 1 + max(spare, 0) // 2
    for at, row in enumerate([*title, *text]):
        card.write_centred(y + at, row)


def _title_rows(face: CardFace, width: int, height: int) -> list[Line]:
    """On one row if either title fits there, and else on two. Empty if neither fits."""
    titles = [(Style.STRONG, title) for title in (face.title, face.short) if title]
    ways = (_wrapped_whole(title, width, most) for most in (1, min(height, 2)) for title in titles)
    return next(filter(None, ways), [])


def _lines_within(face: CardFace, width: int, height: int) -> list[Line]:
    found = _wrapped_whole(face.gist, width, height - 1)
    for text in () if found else face.lines:
        found += _wrapped_whole(text, width, height - len(found))
    return found


def _wrapped_whole(text: Text, width: int, height: int) -> list[Line]:
    """Empty if it does not fit."""
    lines = wrap(text, width) if 0 < _longest_word(text) <= width else []
    return lines if len(lines) <= height else []


def _draw_chips(canvas: Canvas, frame: Frame, faces: Sequence[CardFace], name: str) -> None:
    """Ever shorter until all fit. If they never do, they keep their corners and scroll."""
    ways = [
        in_rows([_chip(face, *how) for face in faces], canvas.width)
        for how in ((False, True), (True, True), (True, False))
    ]
    lines = next((way for way in ways if len(way) <= canvas.height), ways[1])
    if len(lines) < canvas.height:
        canvas = canvas.part(0, 1, canvas.width, canvas.height - 1)
    for index, row in scrolling_list(canvas, frame, name, len(lines)):
        write_items(row, frame, lines[index])


def _chip(face: CardFace, short: bool, has_corner: bool) -> Item:
    title = face.short if short and face.short else face.title
    words = " ".join(filter(None, (face.index, title, unstyled(face.corner) if has_corner else "")))
    text = chip(words, face.hue if face.solid else Hue.CREAM)
    return Item(text, face.thing, face.about, face.right_click)
