"""The board, the viewer's secrets and the final standings."""

from cli.games.dice.cast import character_line, character_name
from cli.games.dice.names import LETTERS, _, face_name
from cli.games.dice.roster import roster
from cli.games.screen import Scene
from cli.games.west import goal, role_name, standings, victory
from cli.lines import Line, Style, Text, clip, flow, line
from p2p_table.games.dice.box import ROLE_CARDS, Face
from p2p_table.games.dice.questions import WhichDice
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.west import Role, known_roles

FACE_STYLES = {Face.DYNAMITE: Style.BAD, Face.BULLET: Style.BAD, Face.ARROW: Style.NOTICE}


def board(scene: Scene[DiceGame]) -> list[Line]:
    """Players, piles and dice; and in the room that is left, what the characters do."""
    top, dice = roster(scene) + _piles(scene), _dice(scene)
    secrets = hand(scene) if scene.view.seat is not None else []
    room = scene.height - len(top) - len(dice) - len(secrets)
    return top + _powers(scene, room) + dice


def hand(scene: Scene[DiceGame]) -> list[Line]:
    roles = scene.state.roles
    role = known_roles(scene.view, roles, ROLE_CARDS).get(scene.view.me)
    if role is None:
        return []
    mine = _("You: {role}.", role=role_name(role))
    return [clip(line((Style.STRONG, mine), " ", goal(role, hunt=roles.hunt)), scene.width)]


def summary(scene: Scene[DiceGame]) -> list[Line]:
    game = scene.state
    side = game.ending.side if game.ending else None
    assert side is None or isinstance(side, Role)
    return standings(
        scene,
        victory(side, hunt=game.roles.hunt),
        game.ending.winners if game.ending else (),
        roles=[role_name(game.roles.shown.get(seat)) for seat in range(len(game.players))],
        characters=[character_name(player.character) for player in game.players],
        life=[(player.life, player.cap) for player in game.players],
    )


def _piles(scene: Scene[DiceGame]) -> list[Line]:
    left = len(scene.state.pile)
    text = _.plural(
        "{count} arrow until the Indians come", "{count} arrows until the Indians come", left
    )
    return flow([(Style.BAD if left <= 2 else Style.PLAIN, text)], scene.width)


def _powers(scene: Scene[DiceGame], room: int) -> list[Line]:
    """Everyone's if they all fit; otherwise the viewer's, and then the active player's."""
    game = scene.state
    seats = sorted(game.living)
    if room < len(seats) + 2:
        seats = [seat for seat in dict.fromkeys((scene.view.seat, game.active)) if seat in seats]
    lines = []
    for seat in seats:
        if character := game.players[seat].character:
            style = Style.PLAIN if seat == scene.view.seat else Style.FAINT
            lines.append(clip((style, character_line(character)), scene.width))
    return [[], *lines, []] if len(lines) > 2 else lines[: max(room, 0)]


def _dice(scene: Scene[DiceGame]) -> list[Line]:
    game = scene.state
    if not game.throws:
        return [[]]
    asked = scene.view.prompt.question if scene.view.prompt else None
    count = _("Throw {throw}/{most}", throw=game.throws, most=game.most_throws)
    items: list[Text] = [(Style.FAINT, count)]
    for at, die in enumerate(game.dice):
        name = face_name(die.face) if die.face else "..."
        if isinstance(asked, WhichDice) and at not in asked.loose:
            name = _("{face} (locked)", face=name)
        style = FACE_STYLES.get(die.face, Style.STRONG) if die.face else Style.FAINT
        items.append(line(f"{LETTERS[at]} ", (style, name)))
    return flow(items, scene.width)
