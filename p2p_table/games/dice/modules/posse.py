"""Undead or Alive: eight more characters."""

from collections.abc import Sequence
from dataclasses import dataclass

from p2p_table.engine import (
    Event,
    Move,
    Option,
    Play,
    Seat,
    Slot,
    ask,
    mix,
    pass_cards,
    shuffle,
    toss,
)
from p2p_table.games.dice.box import DieKind, Face
from p2p_table.games.dice.events import AbilityUsed
from p2p_table.games.dice.life import heal, hurt
from p2p_table.games.dice.modules import duels, rage
from p2p_table.games.dice.modules.duelling import DuelBegins, DuelMiss
from p2p_table.games.dice.modules.rage import Rage
from p2p_table.games.dice.moments import DiceShow, TurnEnds, TurnStarts
from p2p_table.games.dice.moves import ChooseTwo, Decline, KeepCard, Reroll, SetDie
from p2p_table.games.dice.questions import (
    Choice,
    HowMany,
    Whether,
    WhichPlayer,
    WhichSetting,
    agrees,
    decide,
    how_many,
    which_player,
)
from p2p_table.games.dice.state import Cause, DiceGame
from p2p_table.games.dice.table import Module, Table
from p2p_table.games.dice.throwing import blown_up, roll, set_die

OPTION = Option("posse")
MODULE = Module(OPTION)

BELLE_STAR = MODULE.character("belle_star", life=8)
CHUCK_WENGAM = MODULE.character("chuck_wengam", life=8)
GREG_DIGGER = MODULE.character("greg_digger", life=7, needs=duels.OPTION)
HERB_HUNTER = MODULE.character("herb_hunter", life=8, needs=duels.OPTION)
PAT_BRENNAN = MODULE.character("pat_brennan", life=8, needs=rage.OPTION)
PIXIE_PETE = MODULE.character("pixie_pete", life=9, needs=rage.OPTION)
SAM_THE_HEALER = MODULE.character("sam_the_healer", life=7, needs=duels.OPTION)
SEAN_MALLORY = MODULE.character("sean_mallory", life=8, needs=duels.OPTION)


class WhetherToDefuse(Whether):
    """Whether Belle Star turns a Dynamite into a Gatling."""


class WhichDieToBuy(WhichSetting):
    """Chuck Wengam may pay 1 life to set a die."""


class HowManyRefills(HowMany):
    """Greg Digger may use up to `most` Whiskeys a second time."""


@dataclass(frozen=True)
class WhoseRageToMove(Choice):
    """Pat Brennan may move a Rage card from the first player named to the second."""

    def choices(self, game: DiceGame, seat: Seat) -> Sequence[Move]:
        hands = game.part(Rage).hands
        able = [player for player in game.living if game.players[player].in_character]
        moves = (ChooseTwo(a, b) for b in able for a in able if hands[a] and a != b)
        return [Decline(), *moves]


@dataclass(frozen=True)
class WhichRageToKeep(Choice):
    """Pixie Pete keeps one of the two Rage cards in these slots."""

    slots: tuple[Slot, ...]

    def choices(self, game: DiceGame, seat: Seat) -> Sequence[Move]:
        return [KeepCard(slot) for slot in self.slots]


class WhomToNurse(WhichPlayer):
    """Sam the Healer may give a player 1 life before a Duel."""


@dataclass(frozen=True)
class WhichDuelDie(Choice):
    """Sean Mallory may throw one of these Duel dice again."""

    dice: tuple[int, ...]

    def choices(self, game: DiceGame, seat: Seat) -> Sequence[Move]:
        return [Decline(), *(Reroll((at,)) for at in self.dice)]


class WhetherToShootAgain(Whether):
    """Whether Sean Mallory, having missed in a Duel, throws again."""


@dataclass(frozen=True)
class RageMoved(Event):
    """Pat Brennan has moved a Rage card, unseen."""

    seat: Seat
    giver: Seat
    receiver: Seat


@MODULE.power(BELLE_STAR, DiceShow)
def defuse(table: Table, me: Seat, _: DiceShow) -> Play[None]:
    game = table.game
    sticks = [at for at, die in enumerate(game.dice) if die.face is Face.DYNAMITE]
    if sticks and not blown_up(game) and (yield from agrees(me, WhetherToDefuse())):
        yield from set_die(game, me, sticks[0], Face.GATLING)


@MODULE.power(CHUCK_WENGAM, DiceShow)
def buy_a_face(table: Table, me: Seat, _: DiceShow) -> Play[None]:
    game = table.game
    if game.power_used or game.players[me].life <= 1:
        return
    fixed = Face.DYNAMITE if blown_up(game) else None
    dice = tuple(at for at, die in enumerate(game.dice) if die.face is not fixed)
    move = yield from decide(game, me, WhichDieToBuy(dice, optional=True))
    if isinstance(move, SetDie):
        game.power_used = True
        yield from set_die(game, me, move.die, move.face)
        yield from hurt(table, {me: 1}, Cause.PRICE)


@MODULE.power(GREG_DIGGER, duels.Drinking)
def drink_again(table: Table, me: Seat, drinking: duels.Drinking) -> Play[None]:
    drinking.count += yield from how_many(table.game, me, HowManyRefills(drinking.count))


@MODULE.power(HERB_HUNTER, TurnEnds)
def leave_wounds(table: Table, me: Seat, _: TurnEnds) -> Play[None]:
    game = table.game
    for seat in game.others(me):
        if game.players[seat].lost_this_turn >= rage.BADLY_HURT and game.players[seat].in_character:
            yield AbilityUsed(me, HERB_HUNTER)
            yield from duels.draw_wound(game, seat)


@MODULE.power(PAT_BRENNAN, TurnStarts)
def move_a_rage_card(table: Table, me: Seat, _: TurnStarts) -> Play[None]:
    hands = table.game.part(Rage).hands
    move = yield from decide(table.game, me, WhoseRageToMove())
    if isinstance(move, ChooseTwo):
        giver, receiver = move.first, move.second
        hands[giver] = yield from mix(giver, hands[giver])
        (pick,) = yield from toss(len(hands[giver]))
        yield from pass_cards([hands[giver][pick]], receiver)
        hands[receiver].append(hands[giver].pop(pick))
        yield RageMoved(me, giver, receiver)


@MODULE.power(PIXIE_PETE, rage.RageDealt)
def pick_the_better_card(table: Table, me: Seat, _: rage.RageDealt) -> Play[None]:
    cards = table.game.part(Rage)
    if not (yield from rage.deal_rage(table.game, me)):
        return
    yield AbilityUsed(me, PIXIE_PETE)
    pair = tuple(cards.hands[me][-2:])
    move = yield from ask(me, WhichRageToKeep(pair))
    (spare,) = (slot for slot in pair if move != KeepCard(slot))
    yield from pass_cards([spare], None)
    cards.hands[me].remove(spare)
    cards.deck = yield from shuffle([*cards.deck, spare])


@MODULE.power(SAM_THE_HEALER, DuelBegins)
def tend_the_wounded(table: Table, me: Seat, _: DuelBegins) -> Play[None]:
    game = table.game
    patients = tuple(seat for seat in game.living if game.players[seat].missing)
    if (patient := (yield from which_player(game, me, WhomToNurse(patients)))) is not None:
        yield from heal(table, {patient: 1}, SAM_THE_HEALER)


@MODULE.power(SEAN_MALLORY, DiceShow)
def throw_a_duel_die_again(table: Table, me: Seat, _: DiceShow) -> Play[None]:
    game = table.game
    if not game.power_used:
        dice = tuple(at for at, die in enumerate(game.dice) if die.die is DieKind.DUEL)
        if isinstance(move := (yield from decide(game, me, WhichDuelDie(dice))), Reroll):
            game.power_used = True
            yield from roll(game, me, move.dice)


@MODULE.power(SEAN_MALLORY, DuelMiss)
def shoot_again(table: Table, me: Seat, miss: DuelMiss) -> Play[None]:
    game = table.game
    if game.active == me and not game.power_used and (yield from agrees(me, WhetherToShootAgain())):
        game.power_used = miss.again = True
