"""How an empty seat plays. This is part of the rules version: it may never change within one."""

from p2p_table.engine import Move, Seat, View
from p2p_table.games.dice.box import ROLE_CARDS, Face
from p2p_table.games.dice.moves import Aim, Choose, GiveFace, Keep, Reroll, ShowRole
from p2p_table.games.dice.questions import WhichDice, WhichPlayer, WhomToShoot, Window
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.west import PREY, Role, known_roles

UNWANTED = (Face.ARROW, Face.BULLET)


def stand_in(view: View[DiceGame]) -> Move:
    """Throw Arrows and Bullets again, attack the likeliest enemy, and else take the default."""

    def preference(seat: Seat) -> tuple[int, int]:
        return -_hostility(view, seat), view.state.players[seat].life

    match view.question:
        case WhichDice(free):
            dice = tuple(at for at in free if view.state.dice[at].face in UNWANTED)
            return Reroll(dice) if dice else Keep()
        case WhomToShoot(symbols):
            targets = (
                min(kind.reach, key=preference) for kind in symbols for _ in range(kind.count)
            )
            return Aim(tuple(sorted(targets)))
        case WhichPlayer(seats, optional=False, helps=False):
            return Choose(min(seats, key=preference))
        case Window():
            return ShowRole(view.state.roles.slots[view.me])
    default = view.moves()[0]
    if isinstance(default, GiveFace):
        pick = min if default.face in (Face.ARROW, Face.DYNAMITE) else max
        return GiveFace(default.face, pick(view.state.living, key=preference))
    return default


def _hostility(view: View[DiceGame], seat: Seat) -> int:
    """1 for a known enemy, -1 for someone to spare, 0 for the rest."""
    players = view.state.players
    if players[seat].camp is not None:
        return -1 if players[seat].camp is players[view.me].camp else 1
    known = known_roles(view, view.state.roles, ROLE_CARDS)
    mine, theirs = known[view.me], known.get(seat)
    if theirs is None:
        return 0
    if view.state.roles.hunt:
        return int(theirs is PREY[mine])
    if theirs is Role.SHERIFF:
        return 1 if mine is Role.OUTLAW else -1
    law = (Role.SHERIFF, Role.DEPUTY)
    return -1 if (mine in law and theirs in law) or mine is theirs is Role.OUTLAW else 1
