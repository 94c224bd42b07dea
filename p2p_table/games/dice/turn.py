"""A turn from start to end, and what the final dice do."""

from collections import Counter
from collections.abc import Iterable

from p2p_table.engine import Play, Seat
from p2p_table.games.dice.arrows import return_arrows
from p2p_table.games.dice.box import DICE, GATLING, SHOTS, THROWS, Face
from p2p_table.games.dice.events import BeerPoured, GatlingFired, ShotsFired, TurnBegan
from p2p_table.games.dice.life import heal, hurt
from p2p_table.games.dice.moments import (
    Aimed,
    Aiming,
    Cranking,
    DiceFinal,
    PickingDice,
    Pouring,
    SmokeClears,
    ThrowsEnd,
    TidyingUp,
    TurnEnds,
    TurnStarts,
)
from p2p_table.games.dice.questions import (
    Symbols,
    WhetherToDropArrows,
    WhomToHeal,
    WhomToShoot,
    agrees,
    sheriff_last,
    which_targets,
)
from p2p_table.games.dice.state import Cause, DiceGame, Die
from p2p_table.games.dice.table import Table
from p2p_table.games.dice.throwing import throw_until_final

STEPS = {Face.SHOT_1: (1,), Face.SHOT_2: (2,)}
CLOSE_QUARTERS = 3
"""With this many alive, or fewer, every shot reaches everyone."""


def take_turn(table: Table, seat: Seat) -> Play[None]:
    yield from begin_turn(table.game, seat, DICE)
    yield from table.at(TurnStarts(seat))
    yield from table.at(PickingDice(seat))
    for part in (throw_until_final, _count_results, _shots, _beer, _gatling):
        if not table.game.players[seat].out:
            yield from part(table, seat)
    yield from table.at(SmokeClears(seat))
    yield from table.at(TurnEnds(seat))
    yield from table.at(TidyingUp(seat))


def begin_turn(game: DiceGame, seat: Seat, dice: int) -> Play[None]:
    game.turn += 1
    game.active = seat
    game.dice = [Die() for _ in range(dice)]
    game.extras, game.results = [], []
    game.throws, game.most_throws, game.power_used = 0, THROWS, False
    for player in game.players:
        player.lost_this_turn = 0
    yield TurnBegan(seat)


def within(game: DiceGame, seat: Seat, steps: Iterable[int]) -> list[Seat]:
    """The players who sit exactly so many living seats away, counting either way round."""
    others = game.others(seat)
    if len(others) < CLOSE_QUARTERS:
        return others
    return list(dict.fromkeys(others[at] for step in steps for at in (step - 1, -step)))


def _count_results(table: Table, seat: Seat) -> Play[None]:
    yield from table.at(ThrowsEnd(seat))
    table.game.results = table.game.showing()
    yield from table.at(DiceFinal(seat))


def _shots(table: Table, seat: Seat) -> Play[None]:
    game = table.game
    steps = (yield from table.at(Aiming(seat, STEPS))).steps
    shots = tuple(
        Symbols(face, count, tuple(sheriff_last(game, within(game, seat, steps[face]))))
        for face in SHOTS
        if (count := game.results.count(face))
    )
    if not shots:
        return
    if targets := (yield from which_targets(game, seat, WhomToShoot(shots, table.may_decline))):
        yield ShotsFired(seat, targets)
        aimed = yield from table.at(Aimed(seat, targets, Counter(targets)))
        yield from hurt(table, aimed.damage, Cause.SHOTS, seat)


def _beer(table: Table, seat: Seat) -> Play[None]:
    game = table.game
    count = game.results.count(Face.BEER)
    if not count or not any(game.players[drinker].missing for drinker in game.living):
        return
    beers = Symbols(Face.BEER, count, tuple(game.living))
    if targets := (yield from which_targets(game, seat, WhomToHeal((beers,), table.may_decline))):
        yield BeerPoured(seat, targets)
        pouring = yield from table.at(Pouring(seat, Counter(targets)))
        yield from heal(table, pouring.gains)


def _gatling(table: Table, seat: Seat) -> Play[None]:
    game, arrows = table.game, table.game.players[seat].arrows
    if game.results.count(Face.GATLING) < (yield from table.at(Cranking(seat, GATLING))).needed:
        return
    yield GatlingFired(seat)
    if arrows and (not table.may_decline or (yield from agrees(seat, WhetherToDropArrows()))):
        yield from return_arrows(game, seat, arrows)
    yield from hurt(table, dict.fromkeys(game.others(seat), 1), Cause.GATLING, seat)
