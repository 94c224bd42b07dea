"""A game with no cards or dice, in which seats 0 and 1 each say a number. It keeps tests short."""

from dataclasses import dataclass

from p2p_table.engine import Game, Move, Option, Outcome, Question, State, ask, poll


class Say(Move, frozen=True):
    number: int


@dataclass(frozen=True)
class WhichNumber(Question):
    def moves(self, view):
        return [Say(0), Say(1)]


@dataclass
class TwoTurns(State):
    with_poll: bool


def rules(game):
    total = 0
    if game.with_poll:
        yield from poll((0, 1), WhichNumber())
    for seat in (0, 1):
        game.turn += 1
        total += (yield from ask(seat, WhichNumber())).number
    return Outcome((total,))


GAME = Game(
    name="two-turns",
    version=1,
    seats=range(2, 9),
    moves=(Say,),
    setup=lambda seats, options: TwoTurns("with-poll" in options),
    options=(Option("with-poll"),),
    rules=rules,
    stand_in=lambda view: Say(0),
    bot=lambda view, chance, idle: Say(0),
    breaches=lambda view: (),
)
