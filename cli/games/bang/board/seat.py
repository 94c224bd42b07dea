"""A player's box: character, life, power, the cards in play and the size of the hand."""

from cli.catalogue import either
from cli.drawing.canvas import Canvas
from cli.drawing.cards import draw_card_back
from cli.drawing.frame import Frame, Look
from cli.drawing.layout import FILL, centred, columns, rows
from cli.drawing.palette import Hue, ink
from cli.drawing.picks import seat_thing
from cli.drawing.seats import LEAST_HEIGHT, change_badge, seat_box
from cli.drawing.sprites import draw_portrait, draw_sprite, has_pixels
from cli.drawing.widgets import chip, first_fitting, in_rows, meter
from cli.games.bang.board.faces import CARD_WIDTH
from cli.games.bang.board.holdings import (
    EVERYTHING,
    draw_as_cards,
    draw_holdings,
    holdings,
    known_patches,
)
from cli.games.bang.names import _, character_name, kind_name, motto, portrait, power
from cli.games.screen import Scene
from cli.games.west import GRAVE, character_label, role_tag
from cli.lines import Line, Style, Text, glyph, line, styled, width_of, wrap
from p2p_table.engine import Seat
from p2p_table.games.bang.characters import Character
from p2p_table.games.bang.state import Bang, known_roles

SHORTEST_NAME = 5
"""Of a player, on their seat."""
MOST_BACKS = 8
BACK_WIDTH = 7
ROOM_FOR_BADGE = 9
"""Of a bottom border, what its corners and the badge take."""
ROOM_FOR_POWER = 23
"""The columns in which a power takes three rows."""
PICTURE_ROWS, TALLEST_CARD = 5, 8
"""The heights of a card in play, on a seat that has room to draw it as a card."""


def draw_seat(canvas: Canvas, scene: Scene[Bang], frame: Frame, seat: Seat) -> bool:
    """Another player's. Returns whether their power had to be left out."""
    player, has_foot = scene.state.players[seat], canvas.height > LEAST_HEIGHT
    count, shown = len(player.hand), EVERYTHING
    backs = (ink(Hue.BLUE), glyph("▌", "|") * min(count, MOST_BACKS) + (" " if count else ""))
    foot = line(backs, _cards(count)) if player.alive and player.character else []
    if has_foot and (known := known_patches(scene, frame, seat)):
        one_back = (ink(Hue.BLUE), glyph("▌", "|"))
        ways = (line(each, (Style.FAINT, f"{count} "), known) for each in (backs, one_back))
        if with_known := first_fitting(canvas.width - ROOM_FOR_BADGE, *ways, []):
            foot, shown = with_known, slice(len(player.in_play))
    inside = open_box(canvas, scene, frame, seat, foot)
    if player.character is None:
        return False
    badge = change_badge(0 if has_foot or not player.alive else frame.history.changes[seat])
    indent = _draw_portrait(inside, player.character) if player.alive else 0
    beside = draw_character(columns(inside, indent, FILL)[-1], scene, seat, badge)
    below = rows(inside, 1, FILL)[-1]
    if not player.alive:
        _draw_dead(below, scene, frame, seat)
        return False
    if not has_foot:
        size = line((ink(Hue.BLUE), glyph("▌", "|")), str(count))
        x = below.write_right(0, size, about=_cards(count))
        below = below.part(0, 0, x - 1, below.height)
    has_power = draw_power_and_cards(below, scene, frame, seat, shown, indent=indent)
    return not (has_power or _draw_power(beside, scene, seat))


def draw_power_and_cards(
    canvas: Canvas,
    scene: Scene[Bang],
    frame: Frame,
    seat: Seat,
    shown: slice = EVERYTHING,
    *,
    indent: int = 0,
) -> bool:
    """The cards get their room first. Returns whether there was any for the power."""
    if canvas.height < PICTURE_ROWS + 2:
        used = draw_holdings(canvas, scene, frame, seat, shown)
        return _draw_power(rows(canvas, used, FILL)[-1], scene, seat)
    words, cards = rows(canvas, FILL, max(min(canvas.height - 3, TALLEST_CARD), PICTURE_ROWS))
    words = columns(words, indent, FILL)[-1]
    count = draw_as_cards(cards, scene, frame, seat)
    if seat != scene.view.seat:
        free = columns(cards, count * (CARD_WIDTH - 1) + 2, FILL)[-1]
        _draw_backs(free, len(scene.state.players[seat].hand))
    shown = slice(count, shown.stop)
    rest = holdings(scene, frame, seat)[shown]
    above, below = rows(words, FILL, min(len(in_rows(rest, words.width)), words.height - 1))
    draw_holdings(below, scene, frame, seat, shown)
    return _draw_power(above, scene, seat)


def open_box(canvas: Canvas, scene: Scene[Bang], frame: Frame, seat: Seat, foot: Text) -> Canvas:
    """The box with the name, role and distance on its border. Returns its inside."""
    game, is_active = scene.state, seat == scene.state.active
    is_picked = frame.look(seat_thing(seat)) is Look.PICKED
    room = canvas.width - 5 - (2 if is_active else 0) - (2 if is_picked else 0)
    distances = _distances(scene, seat)
    room -= width_of(distances[-1]) + 2 if distances[-1] else 0
    name = width_of(scene.label(seat))
    tag = role_tag(scene, frame, seat, known_roles(scene.view), room - name)
    label = scene.label(seat, max(room - width_of(tag), SHORTEST_NAME))
    spare = room - width_of(label) - width_of(tag) + width_of(distances[-1])
    return seat_box(
        canvas,
        frame,
        seat,
        label,
        tag=tag,
        corner=first_fitting(spare, *distances),
        foot=foot,
        about=about_seat(scene, seat),
        active=is_active,
        out=not game.players[seat].alive,
        badge=None if canvas.height > LEAST_HEIGHT else [],
    )


def draw_character(canvas: Canvas, scene: Scene[Bang], seat: Seat, badge: Text = "") -> Canvas:
    """One row: the character, and at the right the life. Returns the room between them."""
    room = canvas.write_right(0, line(hearts(scene, seat), badge)) - 1
    name = character_label(character_name(scene.state.players[seat].character), room)
    x = canvas.write(0, 0, styled(Style.STRONG, name)) + 1
    return canvas.part(x, 0, room - x, 1)


def hearts(scene: Scene[Bang], seat: Seat) -> Line:
    player = scene.state.players[seat]
    if player.ghost:
        return chip(_("Ghost"), Hue.PURPLE)
    return meter(player.life, player.cap, Hue.RED) if player.alive else line(_("out"))


def about_seat(scene: Scene[Bang], seat: Seat) -> Text:
    who = scene.state.players[seat].character
    return line((Style.STRONG, character_name(who)), "  ", powers(scene, seat)[0]) if who else ""


def powers(scene: Scene[Bang], seat: Seat) -> list[str]:
    """In ever fewer words. One that is copied says from whom, and one that is off says so."""
    player, options = scene.state.players[seat], scene.state.options
    if copied := player.copied:
        like = _("As {character}", character=character_name(copied))
        return [f"{like}. {power(copied, options)}", f"{like}. {motto(copied)}", like]
    wordings = [power(who, options), motto(who)] if (who := player.character) else []
    if not scene.state.conditions.powers_work:
        off = _("No power for now.")
        return [*(f"{off} ({text})" for text in wordings), off]
    return wordings


def _draw_portrait(canvas: Canvas, character: Character) -> int:
    """At the top left, if there is room above the cards. Returns the columns that it takes."""
    art = portrait(character)
    width, height = len(art[0]), len(art) // 2
    has_room = canvas.height >= height + PICTURE_ROWS and canvas.width > width + ROOM_FOR_POWER
    if not (has_room and has_pixels()):
        return 0
    draw_portrait(canvas, art)
    return width + 1


def _draw_power(canvas: Canvas, scene: Scene[Bang], seat: Seat) -> bool:
    for text in powers(scene, seat):
        lines = wrap((Style.FAINT, text), canvas.width)
        if canvas.width and len(lines) <= canvas.height:
            canvas.write_lines(lines)
            return True
    return False


def _draw_dead(canvas: Canvas, scene: Scene[Bang], frame: Frame, seat: Seat) -> None:
    """Their cards while these are looted, and then whether they may come back."""
    if draw_holdings(canvas, scene, frame, seat):
        return
    if events := scene.state.may_return(seat):
        about = _(
            "{events} may bring this player back.", events=either(list(map(kind_name, events)))
        )
        canvas.write(0, 0, _("may come back"), about=about)
        canvas = rows(canvas, 1, FILL)[-1]
    height = len(GRAVE) // 2
    if canvas.height >= height and has_pixels():
        draw_sprite(centred(canvas, len(GRAVE[0]), height), 0, 0, GRAVE)


def _draw_backs(canvas: Canvas, count: int) -> None:
    """A hand face down, fanned out at the right as far as there is room."""
    if not count or canvas.width < BACK_WIDTH + count - 1:
        return
    step = min((canvas.width - BACK_WIDTH) // max(count - 1, 1), 3)
    for at in reversed(range(count)):
        place = canvas.part(canvas.width - BACK_WIDTH - at * step, 0, BACK_WIDTH, canvas.height)
        draw_card_back(place, "" if at else str(count))


def _cards(count: int) -> Line:
    return line((Style.FAINT, _.plural("{count} card", "{count} cards", count)))


def _distances(scene: Scene[Bang], seat: Seat) -> list[Text]:
    """In words, and in brief. Bright if a BANG! would reach."""
    game, origin = scene.state, _shooter(scene)
    if origin is None or origin == seat or not game.players[seat].alive:
        return [""]
    distance = game.distance(origin, seat)
    style = Style.STRONG if distance <= game.reach(origin) else Style.FAINT
    return [(style, _("{count} away", count=distance)), (style, f"{glyph('↔', '~')}{distance}")]


def _shooter(scene: Scene[Bang]) -> Seat | None:
    """Where distances count from: the viewer or, for a spectator or the dead, who is on turn."""
    game = scene.state
    if game.active is None:
        return None
    alive = [seat for seat in (scene.view.seat, game.active) if seat in game.living]
    return alive[0] if alive else None
