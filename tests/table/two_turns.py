"""A game with no cards or dice, in which seats 0 and 1 each say a number. It keeps tests short."""

from dataclasses import dataclass

from p2p_table.engine import Game, Move, Outcome, Question, State, ask


class Say(Move, frozen=True):
    number: int


@dataclass(frozen=True)
class WhichNumber(Question):
    def moves(self, view):
        return [Say(0), Say(1)]


def rules(game):
    total = 0
    for seat in (0, 1):
        game.turn += 1
        total += (yield from ask(seat, WhichNumber())).number
    return Outcome((total,))


GAME = Game(
    name="two-turns",
    version=1,
    seats=range(2, 9),
    moves=(Say,),
    setup=lambda seats, options: State(),
    rules=rules,
    stand_in=lambda view: Say(0),
    bot=lambda view, chance, idle: Say(0),
    breaches=lambda view: (),
)
