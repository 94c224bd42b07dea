"""Old Saloon: eight more characters."""

from collections.abc import Container
from dataclasses import dataclass

from p2p_table.engine import Event, Option, Play, Seat
from p2p_table.games.dice.arrows import move_arrows, take_arrows
from p2p_table.games.dice.box import Arrow, DieKind, Face
from p2p_table.games.dice.events import AbilityUsed
from p2p_table.games.dice.life import heal
from p2p_table.games.dice.modules import chiefs_arrow, saloon_dice
from p2p_table.games.dice.moments import (
    Aimed,
    ArrowsThrown,
    PickingDice,
    Shielding,
    SmokeClears,
    Softening,
    ThrowsEnd,
)
from p2p_table.games.dice.options import House
from p2p_table.games.dice.questions import (
    HowMany,
    Whether,
    WhichPlayer,
    agrees,
    how_many,
    which_player,
)
from p2p_table.games.dice.state import Cause, DiceGame, Die
from p2p_table.games.dice.table import Module, Table

OPTION = Option("saloon-characters")
MODULE = Module(OPTION)

JOSE_DELGADO = MODULE.character("jose_delgado", life=7, needs=saloon_dice.OPTION)
TEQUILA_JOE = MODULE.character("tequila_joe", life=7, needs=saloon_dice.OPTION)
APACHE_KID = MODULE.character("apache_kid", life=9, needs=chiefs_arrow.OPTION)
BILL_NOFACE = MODULE.character("bill_noface", life=9)
ELENA_FUENTE = MODULE.character("elena_fuente", life=7)
VERA_CUSTER = MODULE.character("vera_custer", life=7)
DOC_HOLYDAY = MODULE.character("doc_holyday", life=8)
MOLLY_STARK = MODULE.character("molly_stark", life=8)

HOLYDAY_SHOTS = 3


@dataclass(frozen=True)
class WhetherToSeizeTheChief(Whether):
    """Whether Apache Kid takes the Chief's Arrow from `holder`."""

    holder: Seat


class WhoTakesTheArrow(WhichPlayer):
    """Elena Fuente may have another player take one of her Arrows."""

    helps = False


@dataclass(frozen=True)
class WhomToCover(WhichPlayer):
    """Molly Stark may lose life in the place of one of these players."""

    losses: tuple[int, ...] = ()
    """What each of `seats` is about to lose."""


@dataclass(frozen=True)
class HowMuchToCover(HowMany):
    """How much of `ward`'s `loss` Molly Stark takes."""

    ward: Seat
    loss: int


@dataclass(frozen=True)
class ChiefSeized(Event):
    """Apache Kid has taken the Chief's Arrow from `holder`."""

    seat: Seat
    holder: Seat


@dataclass(frozen=True)
class LossCovered(Event):
    """Molly Stark loses `amount` in `ward`'s place."""

    seat: Seat
    ward: Seat
    amount: int


@MODULE.power(JOSE_DELGADO, PickingDice)
def add_the_loudmouth(table: Table, me: Seat, _: PickingDice) -> None:
    _restore_the_base_die(table.game, saloon_dice.LOUDMOUTHS)


@MODULE.power(TEQUILA_JOE, PickingDice)
def add_the_coward(table: Table, me: Seat, _: PickingDice) -> None:
    _restore_the_base_die(table.game, saloon_dice.COWARDS)


def _restore_the_base_die(game: DiceGame, favourite: Container[DieKind]) -> None:
    if any(die.die in favourite for die in game.dice):
        game.dice.insert(0, Die())


@MODULE.power(APACHE_KID, ArrowsThrown)
def seize_with_an_arrow(table: Table, me: Seat, thrown: ArrowsThrown) -> Play[None]:
    may = thrown.count and House.APACHE_GATLING not in table.game.options
    if may and (yield from _seize_the_chief(table.game, me)):
        thrown.count -= 1


@MODULE.power(APACHE_KID, SmokeClears)
def seize_with_a_gatling(table: Table, me: Seat, _: SmokeClears) -> Play[None]:
    if House.APACHE_GATLING in table.game.options and Face.GATLING in table.game.results:
        yield from _seize_the_chief(table.game, me)


def _seize_the_chief(game: DiceGame, me: Seat) -> Play[bool]:
    holder = chiefs_arrow.chief(game)
    if holder is None or holder == me:
        return False
    if seized := (yield from agrees(me, WhetherToSeizeTheChief(holder))):
        move_arrows([Arrow.CHIEF], game.players[holder].arrows, game.players[me].arrows)
        yield ChiefSeized(me, holder)
    return seized


@MODULE.power(BILL_NOFACE, ArrowsThrown)
def put_off_the_arrows(table: Table, me: Seat, thrown: ArrowsThrown) -> None:
    thrown.count = 0


@MODULE.power(BILL_NOFACE, ThrowsEnd)
def take_the_final_arrows(table: Table, me: Seat, _: ThrowsEnd) -> Play[None]:
    yield from take_arrows(table, me, sum(die.face is Face.ARROW for die in table.game.dice))


@MODULE.power(ELENA_FUENTE, ArrowsThrown)
def pass_an_arrow_on(table: Table, me: Seat, thrown: ArrowsThrown) -> Play[None]:
    if thrown.count:
        question = WhoTakesTheArrow(tuple(table.game.others(me)))
        if (victim := (yield from which_player(table.game, me, question))) is not None:
            yield AbilityUsed(me, ELENA_FUENTE)
            thrown.count -= 1
            yield from take_arrows(table, victim, 1)


@MODULE.power(VERA_CUSTER, Softening)
def shrug_off_a_shot(table: Table, me: Seat, blow: Softening) -> Play[None]:
    if blow.cause is Cause.SHOTS and me in blow.losses:
        yield AbilityUsed(me, VERA_CUSTER)
        blow.losses[me] -= 1


@MODULE.power(DOC_HOLYDAY, Aimed)
def thrive_on_gunfire(table: Table, me: Seat, aimed: Aimed) -> Play[None]:
    if len(aimed.targets) >= HOLYDAY_SHOTS:
        yield from heal(table, {me: 2}, DOC_HOLYDAY)


@MODULE.power(MOLLY_STARK, Shielding)
def step_in_front(table: Table, me: Seat, blow: Shielding) -> Play[None]:
    game, losses = table.game, blow.losses
    wards = [] if blow.cause is Cause.PRICE else [seat for seat in losses if seat != me]
    while (spare := game.players[me].life - losses.get(me, 0)) > 0:
        question = WhomToCover(tuple(wards), losses=tuple(losses[seat] for seat in wards))
        if (ward := (yield from which_player(game, me, question))) is None:
            return
        wards.remove(ward)
        if (amount := min(spare, losses[ward])) > 1:
            amount = yield from how_many(game, me, HowMuchToCover(amount, ward, losses[ward]))
        if amount:
            losses[ward] -= amount
            losses[me] = losses.get(me, 0) + amount
            yield LossCovered(me, ward, amount)
