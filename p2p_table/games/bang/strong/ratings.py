"""What each play of one's own turn is worth, and in which order the good ones are made."""

from enum import IntEnum, auto
from typing import NamedTuple

from p2p_table.engine import Seat
from p2p_table.games.bang.cards import DRAWS, WEAPONS, Kind
from p2p_table.games.bang.moves import Aim, Snatch
from p2p_table.games.bang.options import House
from p2p_table.games.bang.plays import CardPlay
from p2p_table.games.bang.state import BLAST, SLOW_FUSE_TURNS
from p2p_table.games.bang.strong.position import WORTH, Position
from p2p_table.games.bang.strong.reasons import Why

CHECKS_FORESEEN = 16
STILL_PLAYING = 0.95
"""The chance that the game goes on from one turn to the next with the Dynamite in it."""


class Stage(IntEnum):
    """Plays that may open up better ones come first."""

    DRAW = auto()
    EQUIP = auto()
    SNATCH = auto()
    ARM = auto()
    ATTACK_ALL = auto()
    DUEL = auto()
    SHOOT = auto()
    TIDY = auto()


class Rating(NamedTuple):
    """A play is made if its gain is above 0: the earliest stage first, then the greatest gain."""

    stage: Stage
    gain: float
    why: Why


def rate(position: Position, held: Kind, move: CardPlay) -> Rating:
    kind = position.me.played_as(held)
    match move:
        case Aim(target=target):
            stage, gain, why = _aimed(position, kind, target)
            gain -= position.cover_lost(target)
        case Snatch():
            stage, gain, why = _snatch(position, kind, move)
        case _ if kind in WEAPONS:
            return _weapon(position, kind)
        case _:
            stage, gain, why = _untargeted(position, kind)
    return Rating(stage, gain - position.spending(held), why)


def _aimed(position: Position, kind: Kind, target: Seat) -> Rating:
    if kind is Kind.JAIL:
        stays = 1 - position.count.is_lucky(target, Kind.JAIL)
        gain = position.weights.jail * stays * position.enmity[target]
        return Rating(Stage.TIDY, gain, Why.JAILS)
    if kind is Kind.DUEL:
        return Rating(Stage.DUEL, _duel(position, target), Why.DUELS)
    shots = max(_shots_left(position, position.me.weapon), 1)
    why = Why.FINISHES if position.game.players[target].life == 1 else Why.SHOOTS
    return Rating(Stage.SHOOT, _volley(position, target, shots) / shots, why)


def _shots_left(position: Position, weapon: Kind | None) -> int:
    held = position.held(Kind.BANG)
    if weapon is Kind.VOLCANIC or position.me.traits.no_bang_limit:
        return held
    return 0 if position.game.bangs_played else min(held, 1)


def _volley(position: Position, target: Seat, shots: int) -> float:
    """Of so many BANG! at one seat. One that is dodged still costs the target a card."""
    needed, life = position.me.traits.missed_per_bang, position.game.players[target].life
    dodged = position.weights.card * position.enmity[target]
    gain, wounds = 0.0, 0.0
    for shot in range(shots):
        lands = position.count.shot_lands(target, needed * (shot + 1))
        left = life - round(wounds)
        if left > 0:
            wound = position.wound(target) if left == life else position.life(target, left)
            gain += lands * wound + (1 - lands) * dodged
        wounds += lands
    return gain


def _duel(position: Position, target: Seat) -> float:
    """I lose if the target has more BANG! than I have. Each round costs us a card each."""
    mine, card = position.held(Kind.BANG), position.weights.card
    loses = position.count.holds(target, Kind.BANG, mine + 1)
    rounds = sum(position.count.holds(target, Kind.BANG, count + 1) for count in range(mine))
    last_life = position.me.life == 1 and not position.held(Kind.BEER)
    defeat = position.life(position.seat, position.me.life) * (3 if last_life else 1)
    cards = (rounds + loses) * position.enmity[target] - rounds
    return (1 - loses) * position.wound(target) + loses * defeat + cards * card


def _untargeted(position: Position, kind: Kind) -> Rating:
    game, me, card = position.game, position.me, position.weights.card
    match kind:
        case Kind.BEER:
            heals = me.wounded and game.beer_works
            return Rating(Stage.EQUIP, 3.0 if heals else -1.0, Why.HEALS)
        case Kind.SALOON:
            healed = [seat for seat in game.living if game.players[seat].wounded]
            gain = -sum(position.life(seat, game.players[seat].life + 1) for seat in healed)
            return Rating(Stage.TIDY, gain, Why.HEALS_MY_SIDE)
        case Kind.GENERAL_STORE:
            gain = card * (1.5 - sum(position.enmity[seat] for seat in position.others) / 2)
            return Rating(Stage.DRAW, gain, Why.DRAWS)
        case Kind.GATLING | Kind.INDIANS:
            gain = sum(_one_of_all(position, kind, seat) for seat in position.others)
            return Rating(Stage.ATTACK_ALL, gain, Why.HURTS_ENEMIES_MOST)
        case Kind.DYNAMITE:
            return Rating(Stage.TIDY, dynamite(position, position.seat), Why.DYNAMITE_PAYS)
        case _ if kind in DRAWS:
            return Rating(Stage.DRAW, 3.0 * DRAWS[kind], Why.DRAWS)
    return Rating(Stage.EQUIP, 3.0, Why.EQUIPS)


def _one_of_all(position: Position, kind: Kind, seat: Seat) -> float:
    if kind is Kind.GATLING:
        lands = position.count.shot_lands(seat, 1)
    else:
        lands = 1 - position.count.holds(seat, Kind.BANG)
    return (
        lands * position.wound(seat) + (1 - lands) * position.weights.card * position.enmity[seat]
    )


def dynamite(position: Position, holder: Seat) -> float:
    """Of Dynamite that lies before this seat: each blast's worth, by the chance of it."""
    game = position.game
    circle = [holder, *game.others(holder)]
    blasts = [1 - position.count.is_lucky(seat, Kind.DYNAMITE) for seat in circle]
    unlit = Kind.DYNAMITE not in game.players[holder].in_play
    delay = SLOW_FUSE_TURNS * len(circle) if unlit and House.SLOW_FUSE in game.options else 0
    gain, intact = 0.0, STILL_PLAYING**delay
    for check in range(CHECKS_FORESEEN):
        seat, blast = circle[check % len(circle)], blasts[check % len(circle)]
        life = game.players[seat].life
        worth = sum(position.life(seat, left) for left in range(life, max(life - BLAST, 0), -1))
        gain += intact * blast * worth
        intact *= (1 - blast) * STILL_PLAYING
    return gain + position.weights.dynamite


def _weapon(position: Position, kind: Kind) -> Rating:
    """One that helps this turn's shots goes before them, and any other after them."""
    old = position.me.weapon
    now = _best_volley(position, kind) - _best_volley(position, old)
    later = position.firepower(kind) - position.firepower(old)
    if now > 0:
        return Rating(Stage.ARM, now + later, Why.ARMS)
    return Rating(Stage.TIDY, later, Why.ARMS)


def _best_volley(position: Position, weapon: Kind | None) -> float:
    shots = _shots_left(position, weapon)
    targets = position.game.within(position.seat, position.reach_with(weapon))
    return max([0.0] + [_volley(position, seat, shots) for seat in targets if shots])


def _snatch(position: Position, kind: Kind, move: Snatch) -> Rating:
    target, card, weights = move.target, move.card, position.weights
    enmity = position.enmity[target]
    if card is Kind.DYNAMITE:
        gain, why = -dynamite(position, target), Why.DEFUSES
    elif card is Kind.JAIL:
        stays = 1 - position.count.is_lucky(target, Kind.JAIL)
        gain, why = -weights.jail * stays * enmity - position.cover_lost(target, -1), Why.FREES
    else:
        gain = enmity * _loss(position, target, card) - position.cover_lost(target)
        gain += _opening(position, target) if card is Kind.MUSTANG else 0
        why = Why.WEAKENS
    if kind is Kind.PANIC:
        gain += weights.card * (position.keeping(card) if card else 1.1)
    return Rating(Stage.SNATCH, gain, why)


def _loss(position: Position, seat: Seat, card: Kind | None) -> float:
    """What losing a card in play, or one from the hand, costs its owner."""
    game, weights = position.game, position.weights
    if card is None:
        return weights.card * (1 + 0.3 / len(game.players[seat].hand))
    if card not in WEAPONS:
        return weights.card * WORTH[card]
    mine = [other for other in game.within(seat, game.reach(seat)) if position.enmity[other] < -0.5]
    distances = [game.distance(seat, other) for other in mine]
    needs_it = bool(distances) and (card is Kind.VOLCANIC or min(distances) > 1)
    return weights.card * 0.7 + (weights.disarm if needs_it else 0)


def _opening(position: Position, seat: Seat) -> float:
    """What this turn's shots gain if a seat comes one closer."""
    game, weapon = position.game, position.me.weapon
    if game.distance(position.seat, seat) != game.reach(position.seat) + 1:
        return 0.0
    shots = _shots_left(position, weapon)
    return max(_volley(position, seat, shots) - _best_volley(position, weapon), 0)
