"""Legal moves that look like slips. The screen warns of them, and the strong bot makes none."""

from p2p_table.engine import Move, Seat, View
from p2p_table.games.dice.box import ROLE_CARDS
from p2p_table.games.dice.moves import Aim
from p2p_table.games.dice.questions import WhomToHeal, WhomToShoot
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.west import Role, known_roles


def wasted_beer(view: View[DiceGame], move: Move) -> Seat | None:
    """A player at full life who gets a Beer that the mover could still use."""
    players = view.state.players
    if not isinstance(view.question, WhomToHeal) or not isinstance(move, Aim):
        return None
    if move.targets.count(view.me) >= players[view.me].missing:
        return None
    return next((seat for seat in move.targets if not players[seat].missing), None)


def own_sheriff_shot(view: View[DiceGame], move: Move) -> Seat | None:
    """The Sheriff, if a Deputy aims more shots at him than have nowhere else to go."""
    game, sheriff = view.state, view.state.roles.sheriff
    if not isinstance(view.question, WhomToShoot) or not isinstance(move, Aim) or sheriff is None:
        return None
    forced = sum(kind.count for kind in view.question.symbols if kind.reach == (sheriff,))
    if move.targets.count(sheriff) <= forced or game.players[view.me].camp is not None:
        return None
    role = known_roles(view, game.roles, ROLE_CARDS).get(view.me)
    return sheriff if role is Role.DEPUTY else None


def is_slip(view: View[DiceGame], move: Move) -> bool:
    return wasted_beer(view, move) is not None or own_sheriff_shot(view, move) is not None
