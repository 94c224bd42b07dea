"""The table of players. Its columns depend on nothing that changes from move to move."""

from collections.abc import Callable
from dataclasses import dataclass

from cli.games.dice.cast import character_name
from cli.games.dice.names import _, times
from cli.games.screen import Scene
from cli.games.west import LOW_LIFE, life_bar, role_name
from cli.lines import Line, Style, Text, clip, glyph, grid, line, pad, width_of
from p2p_table.engine import Seat
from p2p_table.games.dice.box import ROLE_CARDS, Arrow
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.west import Role, known_roles, steps

MOST_ARROWS_DRAWN = 4
NUMBERS_WIDTH = len("10/10")


@dataclass(frozen=True)
class Column:
    head: str
    cell: Callable[[Scene[DiceGame], Seat], Text]
    least: int = 0


def roster(scene: Scene[DiceGame]) -> list[Line]:
    """A heading and a row for each seat, in the roomiest layout that fits."""
    for hearts, gap in ((True, 2), (True, 1), (False, 2), (False, 1)):
        columns = _columns(scene, hearts=hearts)
        rows: list[list[Text]] = [[(Style.FAINT, column.head) for column in columns]]
        rows += [[column.cell(scene, s) for column in columns] for s in range(len(scene.names))]
        widths = [
            max(column.least, *(width_of(row[at]) for row in rows))
            for at, column in enumerate(columns)
        ]
        if sum(widths) + gap * (len(widths) - 1) <= scene.width:
            break
    padded = [[pad(cell, width) for cell, width in zip(row, widths, strict=True)] for row in rows]
    return [clip(row, scene.width) for row in grid(padded, gap)]


def arrow_marks(arrows: list[Arrow]) -> str:
    plain, mark = arrows.count(Arrow.PLAIN), glyph("➶", ">")
    return mark * plain if plain <= MOST_ARROWS_DRAWN else times(mark, plain)


def _columns(scene: Scene[DiceGame], *, hearts: bool) -> list[Column]:
    longest_bar = max(player.cap for player in scene.state.players) if hearts else 1
    return [
        Column("   " + _("Player"), _player),
        Column(_("Character"), _character),
        Column(_("Role"), _role, max(width_of(role_name(role)) for role in Role)),
        Column(
            _("Life"),
            lambda scene, seat: _life(scene, seat, longest_bar),
            longest_bar + 1 + NUMBERS_WIDTH,
        ),
        Column(_("Arrows"), _arrows),
        Column(_("Away"), _away),
    ]


def _player(scene: Scene[DiceGame], seat: Seat) -> Text:
    game = scene.state
    playing = seat == game.active and game.dice and not game.ending
    return line(
        (Style.STRONG, glyph("▶", ">") if playing else " "),
        (Style.NOTICE, glyph("★", "*") if seat == game.roles.sheriff else " "),
        " ",
        scene.label(seat),
    )


def _character(scene: Scene[DiceGame], seat: Seat) -> Text:
    player = scene.state.players[seat]
    return (Style.FAINT if player.out else Style.PLAIN, character_name(player.character))


def _role(scene: Scene[DiceGame], seat: Seat) -> Text:
    roles = scene.state.roles
    if seat == scene.view.seat and seat not in roles.shown:
        return (Style.FAINT, _("(you)"))
    return role_name(known_roles(scene.view, roles, ROLE_CARDS).get(seat))


def _life(scene: Scene[DiceGame], seat: Seat, room: int) -> Text:
    player = scene.state.players[seat]
    if player.out:
        return (Style.FAINT, _("out"))
    if not player.cap:
        return ""
    bar = life_bar(player.life, player.cap, numbers=False)
    if width_of(bar) > room:
        bar = line((Style.BAD if player.life <= LOW_LIFE else Style.GOOD, glyph("♥", "#")))
    return line(pad(bar, room), " ", pad(f"{player.life}/{player.cap}", NUMBERS_WIDTH, right=True))


def _arrows(scene: Scene[DiceGame], seat: Seat) -> Text:
    player = scene.state.players[seat]
    deadly = sum(player.arrows) >= player.life
    return (Style.BAD if deadly else Style.NOTICE, arrow_marks(player.arrows))


def _away(scene: Scene[DiceGame], seat: Seat) -> Text:
    """From the viewer or, for a spectator or the dead, from the active player."""
    game, origin = scene.state, scene.view.seat
    if origin is None or game.players[origin].out:
        origin = game.active
    if seat == origin or game.players[seat].out:
        return ""
    return str(steps(game.living, origin, seat))
