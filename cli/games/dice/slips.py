"""Legal moves that look like slips."""

from cli.games.dice.names import _
from cli.games.screen import Scene
from p2p_table.engine import Move
from p2p_table.games.dice import moves
from p2p_table.games.dice.box import ROLE_CARDS
from p2p_table.games.dice.questions import WhomToHeal, WhomToShoot
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.west import Role, known_roles


def warning(scene: Scene[DiceGame], move: Move) -> str | None:
    game, me = scene.state, scene.view.me
    if not isinstance(move, moves.Aim):
        return None
    match scene.view.question:
        case WhomToHeal() if game.players[me].missing:
            if full := [seat for seat in move.targets if not game.players[seat].missing]:
                return _("{name} is at full life, and you are not.", name=scene.names[full[0]])
        case WhomToShoot(symbols) if (sheriff := game.roles.sheriff) is not None:
            forced = sum(kind.count for kind in symbols if kind.reach == (sheriff,))
            hits = move.targets.count(sheriff)
            role = known_roles(scene.view, game.roles, ROLE_CARDS).get(me)
            if hits > forced and role is Role.DEPUTY and game.players[me].camp is None:
                return _("{name} is the Sheriff.", name=scene.names[sheriff])
    return None
