"""The worth of each answer to the base game's questions."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

from p2p_table.engine import Move, Question
from p2p_table.games.dice import characters
from p2p_table.games.dice.bot.outlook import Outlook
from p2p_table.games.dice.bot.throws import SECOND_CHANCE, Throws
from p2p_table.games.dice.moves import Aim, Choose, Count, Reroll
from p2p_table.games.dice.questions import WhichDice, WhichPlayer, WhomToHeal, WhomToShoot

Scale: TypeAlias = Callable[[Move], float]


def scale_for(outlook: Outlook, question: Question[Any]) -> Scale | None:
    me = outlook.me
    match question:
        case WhichDice():
            return rerolls(outlook)
        case WhomToShoot():
            return lambda move: outlook.volley(move.targets) if isinstance(move, Aim) else 0
        case WhomToHeal():
            return lambda move: _beers(outlook, move)
        case characters.HowManyArrowsInstead(most):
            return per_count(lambda n: outlook.taking(me, n) + _spared(outlook, most, n))
        case characters.WhoseArrow():
            return per_seat(lambda seat: outlook.arrows(seat, -1))
        case characters.WhichShotToDouble(shots=shots):
            beer = max(outlook.gain(seat, 1) for seat in outlook.living)
            return per_seat(
                lambda seat: outlook.volley((*shots, seat)) - outlook.volley(shots) - beer
            )
        case WhichPlayer(helps=True):
            return per_seat(lambda seat: outlook.gain(seat, 1))
        case WhichPlayer():
            return per_seat(lambda seat: outlook.loss(seat, 1))
    return None


def per_seat(worth: Callable[[int], float]) -> Scale:
    return lambda move: worth(move.seat) if isinstance(move, Choose) else 0


def per_count(worth: Callable[[int], float]) -> Scale:
    return lambda move: worth(move.count) if isinstance(move, Count) else 0


def rerolls(outlook: Outlook) -> Scale:
    game = outlook.game
    throws, dice = Throws(outlook, outlook.me), [replace(die, fresh=False) for die in game.dice]
    bonus = SECOND_CHANCE if game.most_throws - game.throws > 1 else 0

    def worth(move: Move) -> float:
        thrown = move.dice if isinstance(move, Reroll) else ()
        return throws.expected(dice, thrown) + bonus * len(thrown)

    return worth


def _beers(outlook: Outlook, move: Move) -> float:
    beers = Counter(move.targets if isinstance(move, Aim) else ())
    # A Beer that heals nobody is still seen, so it goes to a friend.
    return sum(outlook.gain(s, count) - outlook.enmity[s] / 100 for s, count in beers.items())


def _spared(outlook: Outlook, loss: int, count: int) -> float:
    return outlook.loss(outlook.me, loss - count) - outlook.loss(outlook.me, loss)
