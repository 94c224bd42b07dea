"""The middle of the table: the piles, the cards just played or turned up, and those on offer."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from cli.drawing.canvas import Canvas, wrap_within
from cli.drawing.cards import CardFace, draw_card, draw_card_back, draw_hand, turn_card
from cli.drawing.frame import Frame
from cli.drawing.layout import FILL, centred, columns, rows, spread
from cli.drawing.palette import FELT, Hue, ink
from cli.drawing.recap import in_colours
from cli.drawing.widgets import Item, border, write_in_middle, write_items
from cli.games.bang.board.event import draw_event_line, draw_events
from cli.games.bang.board.faces import CARD_WIDTH, card_face, card_width
from cli.games.bang.commands.card_numbering import (
    DECK_THING,
    DISCARD_THING,
    numbered,
    offer_thing,
    on_offer,
)
from cli.games.bang.messages.previews import preview
from cli.games.bang.messages.questions import secret
from cli.games.bang.names import _, kind_name, outcome, pips, short_name
from cli.games.bang.narration import latest_action, narrate
from cli.games.bang.speech import about_piles
from cli.games.screen import Scene
from cli.lines import Line, Style, clip, glyph, wrap
from p2p_table.engine import Event
from p2p_table.games.bang import events, questions
from p2p_table.games.bang.cards import Face, Kind
from p2p_table.games.bang.state import Bang
from p2p_table.games.casting import WhichCharacter

LOWEST_CARD, CARD_WITH_PICTURE, CARD_WITH_NAME, TALLEST_CARD = 4, 6, 8, 10
"""Heights. From the third on, a played card has its player's name on its top border."""
LEAST_DECK = 5
WIDE_FROM, TALL_FROM = 70, 20
"""On a felt this wide the words stand beside the cards; on one this tall, the piles above them."""


def draw_felt(canvas: Canvas, scene: Scene[Bang], frame: Frame) -> None:
    canvas.fill(FELT)
    if on_offer(scene.view) or scene.state.peeked:
        draw_above = draw_events if canvas.height >= TALL_FROM else draw_event_line
        _draw_offer(draw_above(canvas, scene), scene, frame)
        return
    cards, words = _cards_and_words(canvas, scene)
    below = rows(canvas, cards.rect.y - canvas.rect.y, FILL)[-1]
    said = (f"{ink(Hue.YELLOW)} {Style.STRONG}", announced := _announcement(scene, frame))
    if announced and len(wrap(said, words.width - 2)) > words.height:
        lines = wrap_within(said, canvas.width - 2, canvas.height)
        place = below if len(lines) <= below.height else canvas
        place.fill(FELT)
        write_in_middle(place, lines)
        return
    _draw_cards(cards, scene, frame)
    width = words.width - 2
    told = wrap(said, width) if announced else _latest_words(scene, frame, width, words.height)
    write_in_middle(words, told)


def _cards_and_words(canvas: Canvas, scene: Scene[Bang]) -> list[Canvas]:
    """Draw any events, and share out the rest."""
    if canvas.width >= WIDE_FROM:
        cards, words = columns(canvas, FILL, max(canvas.width * 7 // 20, 30))
        cards = centred(cards, cards.width, min(cards.height, TALLEST_CARD))
        return [cards, draw_events(words, scene)]
    canvas = draw_events(canvas, scene)
    if canvas.height < LOWEST_CARD:
        height = 1
    elif canvas.height >= TALL_FROM:
        height = min(canvas.height - 4, 2 * TALLEST_CARD + 1)
    else:
        spare = max(canvas.height - CARD_WITH_PICTURE, 0)
        height = min(canvas.height - min(spare, 2 + canvas.height // 10), CARD_WITH_NAME)
    return rows(canvas, max((canvas.height - height - 3) // 2, 0), height, FILL)[1:]


def _announcement(scene: Scene[Bang], frame: Frame) -> str:
    """What the half-built move would do, or why nothing can be played yet."""
    if isinstance(scene.view.question, WhichCharacter):
        return _("Everyone is picking a character.")
    if not scene.state.turn:
        return _("The cards are being shuffled and dealt.")
    if frame.hidden:
        return ""
    move = frame.draft.move
    return secret(scene) or (preview(scene, move) if move is not None else "")


def _latest_words(scene: Scene[Bang], frame: Frame, width: int, height: int) -> list[Line]:
    """The last whole sentences about the latest play for which there is room, but for its cost."""
    lines: list[Line] = []
    for event in reversed(latest_action(frame.history.events)):
        is_cost = isinstance(event, events.Discarded) and event.reason is events.Reason.COST
        told = None if is_cost else narrate(scene, event)
        wrapped = wrap(in_colours(told, scene.names), width) if told else []
        if len(lines) + len(wrapped) > height:
            break
        lines[:0] = wrapped
    return lines


def _draw_cards(canvas: Canvas, scene: Scene[Bang], frame: Frame) -> None:
    """The deck and the discards, and the cards of the latest play.

    Short of room those take the place of the discards, unless the top discard can be picked.
    """
    if canvas.height < LOWEST_CARD:
        piles = [
            Item(
                _("Deck {count}", count=len(scene.state.deck)), DECK_THING, about_piles(scene.state)
            )
        ]
        if top := _top_discard(scene):
            piles.append(Item(top.short, top.thing, top.about))
        write_items(canvas.inset(), frame, piles, gap=2)
        return
    if canvas.height > 2 * CARD_WITH_PICTURE + 1:
        piles_row, played_row = rows(canvas, FILL, FILL, gap=1)
        width = card_width(played_row.height) if canvas.width >= WIDE_FROM // 2 else CARD_WIDTH
        deck, discards = spread(piles_row, 2, width, gap=2)
    else:
        width = card_width(canvas.height) if canvas.width >= WIDE_FROM else CARD_WIDTH
        beside = 3 if canvas.width >= 3 * (width + 1) + LEAST_DECK + 1 else 2
        deck_width = min(canvas.width - beside * (width + 1) - 1, width)
        deck, played_row = columns(
            canvas.part(1, 0, canvas.width - 1, canvas.height), deck_width, FILL, gap=1
        )
        discards = columns(played_row, width)[0]
        if beside > 2 or frame.draft.can_pick(DISCARD_THING):
            played_row = columns(played_row, width + 1, FILL)[-1]
    draw_card_back(deck, str(len(scene.state.deck)) if scene.state.turn else "")
    deck.mark(DECK_THING, about_piles(scene.state))
    played = _played_cards(scene, frame, with_names=played_row.height >= CARD_WITH_NAME)
    if not played or not played_row.rect.holds(discards.rect.x, discards.rect.y):
        _draw_discards(discards, scene, frame)
    _draw_played(played_row, frame, played, width)


def _draw_played(
    canvas: Canvas, frame: Frame, played: Sequence[tuple[Event, CardFace]], width: int
) -> None:
    """The card that was played, and the latest of those that answered it."""
    room = max((canvas.width + 1) // (width + 1), 1)
    if len(played) > room:
        played = played[-1:] if room == 1 else [played[0], *played[1 - room :]]
    motion = frame.motion(events.Checked)
    places = spread(canvas, len(played), width, centred=canvas.width > 2 * width + 2)
    for place, (event, card) in zip(places, played, strict=True):
        turn_card(place, frame, card, motion.progress if motion and motion.event is event else 1)


def _draw_discards(canvas: Canvas, scene: Scene[Bang], frame: Frame) -> None:
    if (top := _top_discard(scene)) is None:
        border(canvas, Style.FAINT)
    else:
        draw_card(canvas, frame, replace(top, corner=(Style.FAINT, _("Discard"))))


def _top_discard(scene: Scene[Bang]) -> CardFace | None:
    if not (discards := scene.state.discards):
        return None
    return card_face(discards[-1].face, scene.state.options, thing=DISCARD_THING)


def _played_cards(
    scene: Scene[Bang], frame: Frame, *, with_names: bool
) -> list[tuple[Event, CardFace]]:
    found: list[tuple[Event, CardFace]] = []
    options = scene.state.options
    for event in latest_action(frame.history.events):
        match event:
            case events.Played(seat=seat, card=face) | events.Answered(seat=seat, card=face):
                cards = [card_face(face, options)]
            case events.Checked(seat, checked, faces):
                cards = [_as_check(scene, face, checked) for face in faces]
            case _:
                continue
        name = "".join(text for _style, text in clip(scene.names[seat], CARD_WIDTH - 2))
        found += [(event, replace(card, index=name if with_names else "")) for card in cards]
    return found


def _as_check(scene: Scene[Bang], face: Face, checked: Kind) -> CardFace:
    """In a check only suit and rank count, so the card shows them, and what they come to."""
    read = scene.state.as_read(face)
    is_lucky, result = read.is_lucky(checked), outcome(checked, read.sets_off(checked))
    return CardFace(
        kind_name(checked),
        [result],
        short=short_name(checked),
        corner=(Style.STRONG, f"{pips(read)} {glyph('√', '+') if is_lucky else glyph('×', 'x')}"),
        hue=Hue.GREEN if is_lucky else Hue.RED,
        solid=True,
        symbol=pips(read),
        about=f"{kind_name(checked)}: {pips(read)} {result}",
    )


def _draw_offer(canvas: Canvas, scene: Scene[Bang], frame: Frame) -> None:
    """The cards that someone is choosing among. What only they may see lies face down."""
    game, question = scene.state, scene.view.question
    faces = {card.index: card.face for card in on_offer(scene.view)}
    if game.peeked and not frame.hidden:
        faces = {int(slot): face for slot, face in numbered(scene.view, game.peeked).items()}
    if isinstance(question, questions.WhichCounts):
        cards = [_as_check(scene, face, question.checked) for face in faces.values()]
    else:
        cards = [card_face(face, game.options) for face in faces.values()]
    cards = [
        replace(card, index=str(at), thing=offer_thing(key))
        for at, (key, card) in enumerate(zip(faces, cards, strict=True), 1)
    ]
    row = centred(canvas, canvas.width, min(canvas.height, TALLEST_CARD))
    width = card_width(row.height) + (3 if isinstance(question, questions.WhichCounts) else 0)
    if not cards:
        for place in spread(row.inset(), len(game.peeked), width):
            draw_card_back(place)
    elif len(cards) * (width + 1) > canvas.width + 1:
        levels = ceil(len(cards) / (canvas.width // (CARD_WIDTH - 2)))
        place = centred(canvas, canvas.width, levels * CARD_WITH_NAME)
        draw_hand(place, frame, cards, width=CARD_WIDTH, name="offer", gap=-1, lifts=False)
    else:
        motion = frame.motion(events.StoreOpened)
        for place, card in zip(spread(row, len(cards), width), cards, strict=True):
            turn_card(place, frame, card, motion.progress if motion else 1)
