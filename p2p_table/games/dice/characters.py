"""The sixteen characters of the base game."""

from dataclasses import dataclass

from p2p_table.engine import Play, Seat
from p2p_table.games.dice.arrows import return_one_arrow, take_arrows
from p2p_table.games.dice.box import DICE, SHOTS, Face
from p2p_table.games.dice.events import AbilityUsed
from p2p_table.games.dice.life import heal
from p2p_table.games.dice.moments import (
    Aftermath,
    Aimed,
    Aiming,
    Bleeding,
    Cranking,
    Dodging,
    Pouring,
    Rethrowing,
    SmokeClears,
    Softening,
    TurnEnds,
    TurnStarts,
)
from p2p_table.games.dice.options import House
from p2p_table.games.dice.questions import HowMany, WhichPlayer, how_many, which_player
from p2p_table.games.dice.state import Cause
from p2p_table.games.dice.table import Module, Table

MODULE = Module()

BART_CASSIDY = MODULE.character("bart_cassidy", life=8)
BLACK_JACK = MODULE.character("black_jack", life=8)
CALAMITY_JANET = MODULE.character("calamity_janet", life=8)
EL_GRINGO = MODULE.character("el_gringo", life=7)
JESSE_JONES = MODULE.character("jesse_jones", life=9)
JOURDONNAIS = MODULE.character("jourdonnais", life=7)
KIT_CARLSON = MODULE.character("kit_carlson", life=7)
LUCKY_DUKE = MODULE.character("lucky_duke", life=8)
PAUL_REGRET = MODULE.character("paul_regret", life=9)
PEDRO_RAMIREZ = MODULE.character("pedro_ramirez", life=8)
ROSE_DOOLAN = MODULE.character("rose_doolan", life=9)
SID_KETCHUM = MODULE.character("sid_ketchum", life=8)
SLAB_THE_KILLER = MODULE.character("slab_the_killer", life=8)
SUZY_LAFAYETTE = MODULE.character("suzy_lafayette", life=8)
VULTURE_SAM = MODULE.character("vulture_sam", life=9)
WILLY_THE_KID = MODULE.character("willy_the_kid", life=8)

JESSE_THIRSTS_AT = 4
WILLYS_GATLING = 2
REACH = {
    CALAMITY_JANET: {Face.SHOT_1: (1, 2), Face.SHOT_2: (1, 2)},
    ROSE_DOOLAN: {Face.SHOT_1: (1, 2), Face.SHOT_2: (2, 3)},
}


class HowManyArrowsInstead(HowMany):
    """Bart Cassidy may take up to `most` arrows, each in place of one life."""

    by_default = False


class HowManyArrowsToDrop(HowMany):
    """Pedro Ramirez may return up to `most` arrows for the life that he has lost."""


class WhoseArrow(WhichPlayer):
    """Kit Carlson may return one arrow of a player, for a Gatling symbol."""


class WhomToMend(WhichPlayer):
    """Sid Ketchum gives a player 1 life."""


@dataclass(frozen=True)
class WhichShotToDouble(WhichPlayer):
    """Slab the Killer may spend a Beer so that one shot deals 2."""

    shots: tuple[Seat, ...] = ()
    """The target of every shot."""
    helps = False


@MODULE.power(BART_CASSIDY, Dodging)
def take_arrows_instead(table: Table, me: Seat, blow: Dodging) -> Play[None]:
    game, causes = table.game, {Cause.SHOTS, Cause.GATLING}
    most = blow.losses.get(me, 0)
    if House.BART_ANY_WOUND in game.options:
        causes |= {Cause.DUEL, Cause.BULLET}
    else:
        most = min(most, len(game.pile) - 1)
    if blow.cause in causes and (
        count := (yield from how_many(game, me, HowManyArrowsInstead(most)))
    ):
        yield AbilityUsed(me, BART_CASSIDY)
        blow.losses[me] -= count
        yield from take_arrows(table, me, count)


@MODULE.power(BLACK_JACK, Rethrowing)
def throw_dynamite_again(table: Table, me: Seat, rethrowing: Rethrowing) -> None:
    rethrowing.dynamite = 1 if House.JACK_ONE_DIE in table.game.options else DICE


@MODULE.power(CALAMITY_JANET, Aiming)
def swap_shots(table: Table, me: Seat, aiming: Aiming) -> None:
    aiming.steps = REACH[CALAMITY_JANET]


@MODULE.on(Aftermath)
def el_gringo_pays_back(table: Table, blow: Aftermath) -> Play[None]:
    """Not a `power`, since it works even as he dies."""
    me, killer = table.game.seat_of(EL_GRINGO), blow.killer
    if me is not None and me in blow.losses and killer is not None and killer in table.game.living:
        yield AbilityUsed(me, EL_GRINGO)
        yield from take_arrows(table, killer, 1)


@MODULE.power(JESSE_JONES, Pouring)
def drink_double(table: Table, me: Seat, pouring: Pouring) -> Play[None]:
    if me in pouring.gains and table.game.players[me].life <= JESSE_THIRSTS_AT:
        yield AbilityUsed(me, JESSE_JONES)
        pouring.gains[me] *= 2


@MODULE.power(JOURDONNAIS, Softening)
def brave_the_indians(table: Table, me: Seat, blow: Softening) -> Play[None]:
    if blow.cause is Cause.INDIANS and blow.losses.get(me, 0) > 1:
        yield AbilityUsed(me, JOURDONNAIS)
        blow.losses[me] = 1


@MODULE.power(KIT_CARLSON, SmokeClears)
def clear_arrows(table: Table, me: Seat, _: SmokeClears) -> Play[None]:
    game = table.game
    for _symbol in range(game.results.count(Face.GATLING)):
        holders = tuple(seat for seat in game.living if game.players[seat].arrows)
        if (holder := (yield from which_player(game, me, WhoseArrow(holders)))) is None:
            return
        yield AbilityUsed(me, KIT_CARLSON)
        yield from return_one_arrow(table, me, holder)


@MODULE.power(LUCKY_DUKE, TurnStarts)
def throw_once_more(table: Table, me: Seat, _: TurnStarts) -> None:
    table.game.most_throws += 1


@MODULE.power(PAUL_REGRET, Softening)
def duck_the_gatling(table: Table, me: Seat, blow: Softening) -> Play[None]:
    if blow.cause is Cause.GATLING and blow.losses.pop(me, 0):
        yield AbilityUsed(me, PAUL_REGRET)


@MODULE.power(PEDRO_RAMIREZ, Bleeding)
def drop_arrows(table: Table, me: Seat, blow: Bleeding) -> Play[None]:
    player = table.game.players[me]
    most = min(blow.losses.get(me, 0), len(player.arrows)) if player.life else 0
    if count := (yield from how_many(table.game, me, HowManyArrowsToDrop(most))):
        yield AbilityUsed(me, PEDRO_RAMIREZ)
        for _ in range(count):
            yield from return_one_arrow(table, me, me)


@MODULE.power(ROSE_DOOLAN, Aiming)
def reach_further(table: Table, me: Seat, aiming: Aiming) -> None:
    aiming.steps = REACH[ROSE_DOOLAN]


@MODULE.power(SID_KETCHUM, TurnStarts)
def give_a_life(table: Table, me: Seat, _: TurnStarts) -> Play[None]:
    game = table.game
    if any(game.players[seat].missing for seat in game.living):
        question = WhomToMend(tuple(game.living), table.may_decline)
        if (patient := (yield from which_player(game, me, question))) is not None:
            yield from heal(table, {patient: 1}, SID_KETCHUM)


@MODULE.power(SLAB_THE_KILLER, Aimed)
def double_a_shot(table: Table, me: Seat, aimed: Aimed) -> Play[None]:
    game = table.game
    if Face.BEER in game.results:
        question = WhichShotToDouble(tuple(aimed.damage), shots=aimed.targets)
        if (target := (yield from which_player(game, me, question))) is not None:
            yield AbilityUsed(me, SLAB_THE_KILLER)
            game.results.remove(Face.BEER)
            aimed.damage[target] += 1


@MODULE.power(SUZY_LAFAYETTE, TurnEnds)
def rest(table: Table, me: Seat, _: TurnEnds) -> Play[None]:
    if not any(face in SHOTS for face in table.game.results):
        yield from heal(table, {me: 2}, SUZY_LAFAYETTE)


@MODULE.power(VULTURE_SAM, Aftermath)
def feed_on_the_fallen(table: Table, me: Seat, blow: Aftermath) -> Play[None]:
    yield from heal(table, {me: 2 * len(blow.fallen)}, VULTURE_SAM)


@MODULE.power(WILLY_THE_KID, Cranking)
def fire_on_two(table: Table, me: Seat, cranking: Cranking) -> None:
    cranking.needed = WILLYS_GATLING
