"""What each card does."""

from collections.abc import Callable

from p2p_table.engine import Card, Play, Seat, Slot
from p2p_table.games.bang import events
from p2p_table.games.bang.cards import BLUE, DECK, DRAWS, WEAPONS, Face, Kind
from p2p_table.games.bang.damage import drink, wound
from p2p_table.games.bang.events import Reason
from p2p_table.games.bang.moves import Aim, Snatch, Take, Use, UseBarrel
from p2p_table.games.bang.options import House
from p2p_table.games.bang.piles import (
    blind_pick,
    discard,
    draw,
    give_up,
    steal,
    take_face_up,
    turn_up,
)
from p2p_table.games.bang.plays import CardPlay
from p2p_table.games.bang.powers import consult, heal, suzy_refills, suzy_refills_early
from p2p_table.games.bang.questions import Dodge, FightBack, ShootBack, WhichCounts, WhichWare
from p2p_table.games.bang.state import SLOW_FUSE_TURNS, Bang, Fuse


def play_card(game: Bang, seat: Seat, move: CardPlay) -> Play[None]:
    game.cards_played += 1
    kind = yield from _lay(game, seat, move.slot, None if isinstance(move, Use) else move.target)
    match kind, move:
        case Kind.BANG, Aim(target=target):
            game.bangs_played += 1
            yield from _bang(game, seat, target)
        case Kind.DUEL, Aim(target=target):
            yield from _duel(game, seat, target)
        case Kind.JAIL, Aim(target=target):
            game.roles.hurt(seat, target)
        case _, Snatch() as snatch:
            yield from _snatch(game, seat, kind, snatch)
        case Kind.BEER, _:
            yield from drink(game, seat)
        case Kind.SALOON, _:
            yield from heal(game, game.living)
        case Kind.STAGECOACH | Kind.WELLS_FARGO, _:
            yield from draw(game, seat, DRAWS[kind], Reason.CARD)
        case Kind.GENERAL_STORE, _:
            yield from _general_store(game, seat)
        case Kind.GATLING, _:
            yield from _at_everyone(game, seat, _gatling)
        case Kind.INDIANS, _:
            yield from _at_everyone(game, seat, _indians)
        case Kind.DYNAMITE, _ if House.SLOW_FUSE in game.options:
            game.fuse = Fuse(seat, SLOW_FUSE_TURNS)
    yield from suzy_refills(game, *game.living)


def check(game: Bang, seat: Seat, checked: Kind) -> Play[bool]:
    """Turn up a card for a Barrel, a Jail or Dynamite, and say whether it is the one looked for."""
    cards = yield from turn_up(game, game.players[seat].traits.cards_per_check)
    game.discards += cards
    move = yield from consult(game, WhichCounts(seat, checked, tuple(cards)))
    counting = [DECK.cards[move.card]] if isinstance(move, Take) else cards
    matched = any(card.face.sets_off(checked) for card in counting)
    yield events.Checked(seat, checked, tuple(card.face for card in cards), matched)
    return matched


def _lay(game: Bang, seat: Seat, slot: Slot, target: Seat | None) -> Play[Kind]:
    """A card leaves the hand for its place on the table. Returns what it is played as."""
    (card,) = yield from give_up(game, seat, [slot])
    kind = game.players[seat].played_as(card.face.kind)
    yield events.Played(seat, card.face, kind, target)
    if kind in BLUE:
        yield from _put_in_play(game, seat if target is None else target, card)
    else:
        game.discards.append(card)
    yield from suzy_refills_early(game, seat)
    return kind


def _put_in_play(game: Bang, seat: Seat, card: Card[Face]) -> Play[None]:
    player = game.players[seat]
    if card.face.kind in WEAPONS and player.weapon:
        yield from discard(game, seat, [player.in_play.pop(player.weapon)], Reason.CARD)
    player.in_play[card.face.kind] = card


def _answer(game: Bang, seat: Seat, slot: Slot, attack: Kind) -> Play[None]:
    (card,) = yield from give_up(game, seat, [slot])
    game.discards.append(card)
    yield events.Answered(seat, card.face, attack)
    if attack is Kind.DUEL:
        yield from suzy_refills_early(game, seat)
    else:
        yield from suzy_refills(game, seat)


def _bang(game: Bang, seat: Seat, target: Seat) -> Play[None]:
    game.roles.hurt(seat, target)
    needed = game.players[seat].traits.missed_per_bang
    if not (yield from _dodges(game, target, seat, Kind.BANG, needed)):
        yield from wound(game, target, Kind.BANG, seat)
    elif House.JANET_SHOOTS_BACK in game.options:
        yield from _janet_shoots_back(game, target, seat)


def _janet_shoots_back(game: Bang, seat: Seat, shooter: Seat) -> Play[None]:
    if game.players[seat].traits.swaps_bang_and_missed:
        yield from suzy_refills(game, shooter)
        if isinstance(move := (yield from consult(game, ShootBack(seat, shooter))), Use):
            yield from _lay(game, seat, move.slot, shooter)
            yield from _bang(game, seat, shooter)


def _dodges(game: Bang, seat: Seat, attacker: Seat, attack: Kind, needed: int) -> Play[bool]:
    barrels = game.players[seat].barrels
    while needed:
        match (yield from consult(game, Dodge(seat, attacker, attack, needed, barrels))):
            case Use(slot):
                yield from _answer(game, seat, slot, attack)
                needed -= 1
            case UseBarrel():
                barrels -= 1
                if (yield from check(game, seat, Kind.BARREL)):
                    needed -= 1
                    barrels = 0 if House.SLAB_NEEDS_CARD in game.options else barrels
            case _:
                return False
    return True


def _fights_back(game: Bang, seat: Seat, attacker: Seat, attack: Kind) -> Play[bool]:
    if isinstance(move := (yield from consult(game, FightBack(seat, attacker, attack))), Use):
        yield from _answer(game, seat, move.slot, attack)
    return isinstance(move, Use)


def _duel(game: Bang, challenger: Seat, target: Seat) -> Play[None]:
    game.roles.hurt(challenger, target)
    seat, rival = target, challenger
    while (yield from _fights_back(game, seat, rival, Kind.DUEL)):
        seat, rival = rival, seat
    yield from wound(game, seat, Kind.DUEL, challenger if seat == target else None)


def _at_everyone(
    game: Bang, seat: Seat, attack: Callable[[Bang, Seat, Seat], Play[None]]
) -> Play[None]:
    for target in game.others(seat):
        # Only the hunt of three is won before the card has finished.
        if game.winning_side is None:
            yield from attack(game, seat, target)


def _gatling(game: Bang, seat: Seat, target: Seat) -> Play[None]:
    if not (yield from _dodges(game, target, seat, Kind.GATLING, 1)):
        yield from wound(game, target, Kind.GATLING, seat)


def _indians(game: Bang, seat: Seat, target: Seat) -> Play[None]:
    if not (yield from _fights_back(game, target, seat, Kind.INDIANS)):
        yield from wound(game, target, Kind.INDIANS, seat)


def _snatch(game: Bang, seat: Seat, kind: Kind, move: Snatch) -> Play[None]:
    target = move.target
    if move.card is Kind.JAIL:
        game.roles.helped(seat, target)
    elif move.card is not Kind.DYNAMITE:
        game.roles.hurt(seat, target)
    match kind, move.card:
        case Kind.PANIC, None:
            yield from steal(game, seat, target)
        case Kind.PANIC, Kind() as chosen:
            card = game.players[target].in_play.pop(chosen)
            yield from take_face_up(game, seat, [card])
            yield events.Stole(seat, target, card.face)
        case _, None:
            slot = yield from blind_pick(game, target)
            cards = yield from give_up(game, target, [slot])
            yield from discard(game, target, cards, Reason.CARD)
        case _, Kind() as chosen:
            card = game.players[target].in_play.pop(chosen)
            yield from discard(game, target, [card], Reason.CARD)


def _general_store(game: Bang, seat: Seat) -> Play[None]:
    customers = [seat, *game.others(seat)]
    game.spread = yield from turn_up(game, len(customers))
    yield events.StoreOpened(tuple(card.face for card in game.spread))
    for customer in customers[: len(game.spread)]:
        move = yield from consult(game, WhichWare(customer))
        card = DECK.cards[move.card] if isinstance(move, Take) else game.spread[0]
        game.spread.remove(card)
        yield from take_face_up(game, customer, [card])
        yield events.Bought(customer, card.face)
