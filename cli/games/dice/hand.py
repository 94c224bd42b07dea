"""The viewer's own role, goal and cards, and what the view knows of other seats'."""

from cli.catalogue import labelled
from cli.games.dice.names import LETTERS, _, face_names, power_line, power_name, tallied
from cli.games.dice.roster import side_name
from cli.games.screen import Scene
from cli.games.west import goal, role_name
from cli.lines import Line, Style, Text, flow, line
from p2p_table.engine import Seat
from p2p_table.games.dice.box import ROLE_CARDS, Face, Power
from p2p_table.games.dice.modules.ghost import Ghost, ghostly_side
from p2p_table.games.dice.modules.posse import WhichRageToKeep
from p2p_table.games.dice.modules.rage import RAGE_CARDS, Rage
from p2p_table.games.dice.modules.special_roles import Powers
from p2p_table.games.dice.modules.zombies import Camp
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.west import Role, known_roles


def hand(scene: Scene[DiceGame]) -> list[Line]:
    game, me = scene.state, scene.view.me
    role = known_roles(scene.view, game.roles, ROLE_CARDS).get(me)
    if role is None:
        return []
    mine = _("You: {role}.", role=side_name(game, me) or role_name(role))
    items: list[Text] = [line((Style.STRONG, mine), " ", _goal(game, me, role))]
    if power := _unspent_power(scene, me):
        items.append(power_line(power))
    asked = scene.view.question if scene.view.awaited else None
    if isinstance(asked, WhichRageToKeep):
        cards = (face_names(scene.view.face(RAGE_CARDS, slot) or ()) for slot in asked.slots)
        items.append("   ".join(f"{at} {card}" for at, card in zip(LETTERS, cards, strict=False)))
    elif faces := _rage(scene, me):
        items.append(_("Your Rage: {faces}", faces=tallied(faces)))
    return flow(items, scene.width)


def open_cards(scene: Scene[DiceGame]) -> list[Text]:
    """Of empty seats, and of everyone in a replay."""
    items: list[Text] = []
    for seat in scene.state.living:
        power, faces = _unspent_power(scene, seat), _rage(scene, seat)
        if seat != scene.view.seat and (power or faces):
            cards = filter(None, (power and power_name(power), tallied(faces)))
            items.append(labelled(scene.names[seat]) + ", ".join(cards))
    return items


def _goal(game: DiceGame, me: Seat, role: Role) -> str:
    if (camp := game.players[me].camp) is not None:
        if camp is Camp.ZOMBIES:
            return _("Eliminate every survivor.")
        return _("Eliminate every zombie, and any Zombie Master.")
    if (ghost := game.find(Ghost)) and ghost.seat == me:
        side = ghostly_side(game, role)
        if side is None:
            return _("As the Ghost you cannot win.")
        if side is Role.OUTLAW:
            return _("As the Ghost you win with the Outlaws.")
        return _("As the Ghost you win with the Sheriff.")
    return goal(role, hunt=game.roles.hunt)


def _unspent_power(scene: Scene[DiceGame], seat: Seat) -> Power | None:
    powers, slot = scene.state.find(Powers), scene.state.roles.slots.get(seat)
    card = None if slot is None else scene.view.face(ROLE_CARDS, slot)
    return card.power if powers and card and card.power in powers.unspent else None


def _rage(scene: Scene[DiceGame], seat: Seat) -> list[Face]:
    rage = scene.state.find(Rage)
    slots = rage.hands[seat] if rage else []
    return [face for slot in slots for face in scene.view.face(RAGE_CARDS, slot) or ()]
