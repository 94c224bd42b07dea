"""The table of players."""

from collections.abc import Iterator
from typing import NamedTuple

from cli.games.bang.names import _, character_name, kind_name
from cli.games.screen import Scene
from cli.games.west import badges, life_bar, role_on_board
from cli.lines import Line, Style, Text, clip, glyph, grid, joined, line, pad, width_of
from p2p_table.engine import Seat
from p2p_table.games.bang.cards import BLUE, WEAPONS, Kind
from p2p_table.games.bang.state import Bang, known_roles

SHORTEST_NAME = 3
"""Of a card in play. Three letters tell them apart, and can be typed."""


class Columns(NamedTuple):
    gap: int
    player: int
    character: int
    numbers: bool
    in_play: int
    """The least that must be left for the cards in play."""


LAYOUTS = (
    Columns(2, 16, 20, True, 40),
    Columns(1, 12, 20, True, 34),
    Columns(1, 10, 20, False, 24),
    Columns(1, 8, 11, False, 24),
    Columns(1, 6, 6, False, 0),
)


def in_range_mark() -> str:
    return glyph("•", "*")


def shooter(scene: Scene[Bang]) -> Seat | None:
    """Where distances count from: the viewer or, for a spectator or the dead, who is on turn."""
    game = scene.state
    if game.active is None:
        return None
    alive = [seat for seat in (scene.view.seat, game.active) if seat in game.living]
    return alive[0] if alive else None


def roster(scene: Scene[Bang]) -> list[Line]:
    """A heading and a row for each seat, in the roomiest layout that fits."""
    game = scene.state
    heads = (" " * 2 + _("Player"), _("Character"), _("Role"), _("Life"), _("Hand"), _("Away"))
    for layout in LAYOUTS:
        cells = [_cells(scene, seat, layout) for seat in game.seats]
        head: list[Text] = [(Style.FAINT, text) for text in heads]
        head[1] = clip(head[1], layout.character)
        rows = grid([head, *cells], layout.gap)
        indent = max(map(width_of, rows)) + layout.gap
        if scene.width - indent >= layout.in_play:
            break
    last: list[Text] = [(Style.FAINT, _("In play"))]
    last += [_in_play(scene, seat, scene.width - indent) for seat in game.seats]
    return [
        clip(line(pad(row, indent), cell) if width_of(cell) else row, scene.width)
        for row, cell in zip(rows, last, strict=True)
    ]


def _cells(scene: Scene[Bang], seat: Seat, layout: Columns) -> list[Text]:
    game, player = scene.state, scene.state.players[seat]
    marks = badges(game.roles, seat, on_turn=seat == game.active)
    name = line(marks, scene.label(seat, layout.player))
    style = Style.PLAIN if player.alive else Style.FAINT
    character = clip((style, character_name(player.character)), layout.character)
    role = role_on_board(scene, seat, known_roles(scene.view))
    if not player.alive or player.character is None:
        return [name, character, role, (style, "" if player.alive else _("out"))]
    life = life_bar(player.life, player.cap, numbers=layout.numbers)
    return [name, character, role, life, f"{len(player.hand):>2}", _away(scene, seat)]


def _away(scene: Scene[Bang], seat: Seat) -> Text:
    game, origin = scene.state, shooter(scene)
    if origin is None or origin == seat:
        return ""
    distance = game.distance(origin, seat)
    if distance > game.reach(origin):
        return f" {distance}"
    return (Style.STRONG, f" {distance} {in_range_mark()}")


def _in_play(scene: Scene[Bang], seat: Seat, room: int) -> Line:
    player = scene.state.players[seat]
    if not player.alive or player.character is None:
        return []
    kinds = sorted(player.in_play, key=lambda kind: (kind not in WEAPONS, BLUE.index(kind)))
    forms = list(_ever_shorter(kinds, unarmed=player.weapon is None))
    return next((form for form in forms if width_of(form) <= room), forms[-1])


def _ever_shorter(kinds: list[Kind], *, unarmed: bool) -> Iterator[Line]:
    whole = [_card(kind, kind_name(kind), "({})") for kind in kinds]
    if unarmed:
        yield joined([(Style.FAINT, "Colt(1)"), *whole], " ")
    yield joined(whole, " ")
    for letters in (7, 5, 4, SHORTEST_NAME):
        yield joined([_card(k, kind_name(k)[:letters].rstrip(". "), "{}") for k in kinds], " ")


def _card(kind: Kind, name: str, reach: str) -> Text:
    if kind in WEAPONS:
        return name + reach.format(WEAPONS[kind])
    return (Style.BAD if kind in (Kind.JAIL, Kind.DYNAMITE) else Style.PLAIN, name)
