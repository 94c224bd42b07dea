"""The moves of an empty seat: it defends itself, and fights for its side as far as all can tell."""

from p2p_table.engine import Move, Seat, View
from p2p_table.games.bang.cards import DRAWS, WEAPONS, Kind
from p2p_table.games.bang.moves import Aim, Decline, Discard, EndTurn, Heal, Snatch, Use
from p2p_table.games.bang.plays import CardPlay, held_kind, plays
from p2p_table.games.bang.questions import DiscardDown, Dying, PlayOrEnd, ShootBack, WantBounty
from p2p_table.games.bang.state import Bang, known_roles, my_hand
from p2p_table.games.west import PREY, Role

MOST_PLAYS = 20
"""In a turn. When the piles run low, a Stagecoach can draw itself for ever."""
ALWAYS = (*DRAWS, Kind.GENERAL_STORE, Kind.BARREL, Kind.MUSTANG, Kind.SCOPE)
KEPT = (Kind.BANG, Kind.MISSED, Kind.BEER)
"""The last to be discarded, the dearest last."""


def stand_in(view: View[Bang]) -> Move:
    moves, game = view.moves(), view.state
    match view.question:
        case PlayOrEnd():
            return _play(view) or (_discard(view) if game.players[view.me].excess else EndTurn())
        case DiscardDown():
            return _discard(view)
        case Dying():
            rescue = Use | Heal if game.beer_works else Heal
            return next((move for move in moves if isinstance(move, rescue)), moves[0])
        case ShootBack(target=target) if target not in _targets(view):
            return Decline()
        case WantBounty() as question:
            return question.answers(view)[-1]
    return moves[0]


def _play(view: View[Bang]) -> Move | None:
    if view.state.cards_played >= MOST_PLAYS:
        return None
    legal, targets = list(plays(view)), _targets(view)
    wanted: list[CardPlay] = [m for m in legal if isinstance(m, Use) and _is_useful(view, m)]
    for target in targets:
        wanted += [
            move
            for move in legal
            if isinstance(move, Aim | Snatch) and move.target == target
            if not (isinstance(move, Snatch) and move.card in (Kind.JAIL, Kind.DYNAMITE))
        ]
    return wanted[0] if wanted else None


def _is_useful(view: View[Bang], move: Use) -> bool:
    game, kind = view.state, held_kind(view, move.slot)
    player = game.players[view.me]
    if kind in WEAPONS:
        return player.weapon is None or WEAPONS[kind] > WEAPONS[player.weapon]
    if kind in (Kind.GATLING, Kind.INDIANS):
        spared = set(game.others(view.me)).difference(_targets(view))
        return all(game.players[seat].life > 1 for seat in spared)
    if kind in (Kind.BEER, Kind.SALOON):
        return player.wounded and (game.beer_works or kind is Kind.SALOON)
    return kind in ALWAYS


def _targets(view: View[Bang]) -> list[Seat]:
    """The seats that it will attack, the first choice first. A friend must be known as one."""
    game, roles = view.state, known_roles(view)
    mine, others, sheriff = roles[view.me], game.others(view.me), game.roles.sheriff
    if len(others) == 1:
        return others
    if sheriff is None:
        return [seat for seat in others if roles[seat] is PREY[mine]]
    if mine is Role.OUTLAW:
        foes = [seat for seat in others if roles.get(seat) is not Role.OUTLAW]
        return sorted(foes, key=lambda seat: seat != sheriff)
    friends = (Role.SHERIFF,) if mine is Role.RENEGADE else (Role.SHERIFF, Role.DEPUTY)
    foes = [seat for seat in others if roles.get(seat) not in friends]
    return sorted(foes, key=lambda seat: (seat not in roles, -game.roles.harm[seat][sheriff]))


def _discard(view: View[Bang]) -> Move:
    hand = my_hand(view)
    spare_first = [kind for kind in hand if kind not in KEPT] + list(KEPT)
    slots = [slot for kind in spare_first for slot in hand.get(kind, ())]
    return Discard(tuple(slots[: view.state.players[view.me].excess]))
