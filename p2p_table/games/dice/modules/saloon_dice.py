"""Old Saloon: the Loudmouth and the Coward, either of which may replace a base die."""

from collections.abc import Sequence
from dataclasses import dataclass

from p2p_table.engine import Event, Move, Option, Options, Play, Seat, ask
from p2p_table.games.dice.arrows import return_arrows
from p2p_table.games.dice.box import Arrow, DieKind, Face
from p2p_table.games.dice.life import hurt
from p2p_table.games.dice.moments import ArrowsSettled, PickingDice
from p2p_table.games.dice.moves import Decline, TakeDie
from p2p_table.games.dice.options import House
from p2p_table.games.dice.questions import Choice, WhichPlayer, which_player
from p2p_table.games.dice.state import Cause, DiceGame
from p2p_table.games.dice.table import Module, Table

OPTION = Option("saloon-dice")
MODULE = Module(OPTION)

LOUDMOUTHS = (DieKind.LOUDMOUTH, DieKind.SWAPPED_LOUDMOUTH)
COWARDS = (DieKind.COWARD, DieKind.SWAPPED_COWARD)


def on_offer(options: Options) -> tuple[DieKind, DieKind]:
    if House.SWAPPED_SALOON_DICE in options:
        return DieKind.SWAPPED_LOUDMOUTH, DieKind.SWAPPED_COWARD
    return DieKind.LOUDMOUTH, DieKind.COWARD


@dataclass(frozen=True)
class WhichSaloonDie(Choice):
    """Whether the active player throws the Loudmouth, the Coward or neither."""

    repeatable = True

    def choices(self, game: DiceGame, seat: Seat) -> Sequence[Move]:
        return [Decline(), *map(TakeDie, on_offer(game.options))]


class WhoseArrowToBreak(WhichPlayer):
    """A Broken Arrow returns one plain arrow of a player."""


@dataclass(frozen=True)
class DieTaken(Event):
    """A player throws this Saloon die in this turn."""

    seat: Seat
    die: DieKind


@dataclass(frozen=True)
class BulletHit(Event):
    """A player has thrown a Bullet, which costs them 1 life."""

    seat: Seat


@MODULE.on(PickingDice)
def offer_a_saloon_die(table: Table, picking: PickingDice) -> Play[None]:
    if picking.settled:
        return
    move = yield from ask(picking.seat, WhichSaloonDie())
    if isinstance(move, TakeDie):
        *_, last = (die for die in table.game.dice if die.die is DieKind.BASE)
        last.die = move.die
        yield DieTaken(picking.seat, move.die)


@MODULE.on(ArrowsSettled)
def break_an_arrow(table: Table, now: ArrowsSettled) -> Play[None]:
    game = table.game
    if game.just_thrown(Face.BROKEN_ARROW):
        holders = tuple(seat for seat in game.living if Arrow.PLAIN in game.players[seat].arrows)
        question = WhoseArrowToBreak(holders, table.may_decline)
        if (holder := (yield from which_player(game, now.seat, question))) is not None:
            yield from return_arrows(game, holder, [Arrow.PLAIN])


@MODULE.on(ArrowsSettled)
def bite_the_bullet(table: Table, now: ArrowsSettled) -> Play[None]:
    if table.game.just_thrown(Face.BULLET):
        yield BulletHit(now.seat)
        yield from hurt(table, {now.seat: 1}, Cause.BULLET)
