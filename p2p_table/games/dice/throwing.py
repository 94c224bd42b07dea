"""The first half of a turn: throwing the dice until they are final."""

from collections.abc import Iterable

from p2p_table.engine import Play, Seat, toss
from p2p_table.games.dice.arrows import take_arrows
from p2p_table.games.dice.box import EXPLOSION, SIDES, Face
from p2p_table.games.dice.events import DieSet, Exploded, Thrown
from p2p_table.games.dice.life import hurt
from p2p_table.games.dice.moments import ArrowsSettled, ArrowsThrown, DiceLand, DiceShow, Rethrowing
from p2p_table.games.dice.moves import Reroll
from p2p_table.games.dice.questions import WhichDice, decide
from p2p_table.games.dice.state import Cause, DiceGame
from p2p_table.games.dice.table import Table


def throw_until_final(table: Table, seat: Seat) -> Play[None]:
    game = table.game
    dice = tuple(at for at, die in enumerate(game.dice) if die.face is None)
    while dice:
        game.throws += 1
        yield from throw(table, seat, dice)
        if game.players[seat].out or blown_up(game):
            return
        rethrowing = yield from table.at(Rethrowing(seat))
        dice = yield from dice_to_rethrow(game, seat, rethrowing.dynamite)


def dice_to_rethrow(game: DiceGame, seat: Seat, most_dynamite: int = 0) -> Play[tuple[int, ...]]:
    if game.throws >= game.most_throws:
        return ()
    loose = [at for at, die in enumerate(game.dice) if not die.pinned]
    dynamite = tuple(at for at in loose if game.dice[at].face is Face.DYNAMITE)
    free = tuple(at for at in loose if at not in dynamite)
    move = yield from decide(game, seat, WhichDice(free, dynamite, most_dynamite))
    for die in game.dice:
        die.fresh = False
    return move.dice if isinstance(move, Reroll) else ()


def throw(table: Table, seat: Seat, dice: Iterable[int]) -> Play[None]:
    """One throw, and all that takes effect at once."""
    yield from roll(table.game, seat, dice)
    yield from table.at(DiceLand(seat))
    yield from table.at(DiceShow(seat))
    arrows = yield from table.at(ArrowsThrown(seat, table.game.just_thrown(Face.ARROW)))
    yield from take_arrows(table, seat, arrows.count)
    yield from table.at(ArrowsSettled(seat))
    if blown_up(table.game) and not table.game.players[seat].out:
        yield Exploded(seat)
        yield from hurt(table, {seat: 1}, Cause.DYNAMITE)


def roll(game: DiceGame, seat: Seat, dice: Iterable[int]) -> Play[None]:
    """New faces for these dice, with no effect yet."""
    thrown = tuple(dice)
    values = yield from toss(*(len(SIDES[game.dice[at].die]) for at in thrown))
    for at, value in zip(thrown, values, strict=True):
        die = game.dice[at]
        die.face, die.fresh = SIDES[die.die][value], True
    faces = tuple(die.face for die in game.dice if die.face)
    yield Thrown(seat, tuple(die.die for die in game.dice), faces, thrown)


def set_die(game: DiceGame, seat: Seat, at: int, face: Face) -> Play[None]:
    """A die that is set counts as just thrown."""
    die = game.dice[at]
    assert die.face is not None
    yield DieSet(seat, die.face, face)
    die.face, die.fresh = face, True


def blown_up(game: DiceGame) -> bool:
    return game.showing().count(Face.DYNAMITE) >= EXPLOSION
