"""Moving cards between the supply, the discard pile and the hands."""

from collections.abc import Sequence

from p2p_table.engine import (
    Card,
    Play,
    Seat,
    Slot,
    deal,
    gather,
    pick_up,
    restock,
    show,
    shuffle,
    take_top,
)
from p2p_table.games.wyatt.cards import DECK, Face
from p2p_table.games.wyatt.events import Reshuffled
from p2p_table.games.wyatt.state import Odds, Wyatt


def fresh_supply(game: Wyatt) -> Play[None]:
    """Clear the table and shuffle all the cards."""
    for player in game.players:
        player.hand, player.face_up, player.groups = [], [], {}
    for poster in game.posters.values():
        poster.open = False
    game.supply, game.discards, game.second_supply = [], [], False
    yield from gather(DECK)
    game.supply = yield from shuffle(DECK.cards)
    game.odds = _odds_of(DECK.cards)


def draw(game: Wyatt, seat: Seat, count: int) -> Play[int]:
    """Deal a seat this many cards, or as many as are left."""
    yield from _restock(game, count)
    slots = take_top(game.supply, count)
    game.players[seat].hand += slots
    game.drawn += slots
    game.quiet_turns = 0
    yield from deal({seat: slots})
    return len(slots)


def turn_up(game: Wyatt) -> Play[tuple[Face, Odds]]:
    """Turn the supply's top card onto the discard pile; also how likely it was to hit."""
    yield from _restock(game, 1)
    odds = game.odds
    (card,) = yield from show(DECK, game.supply[-1:])
    game.supply.pop()
    game.discards.append(card)
    game.odds = odds.after(card.face)
    return card.face, odds


def give_up(game: Wyatt, seat: Seat, slots: Sequence[Slot]) -> Play[list[Card[Face]]]:
    """Take the cards that a move has opened out of a hand."""
    cards = yield from show(DECK, slots)
    player = game.players[seat]
    player.hand = [slot for slot in player.hand if slot not in slots]
    player.face_up = [slot for slot in player.face_up if slot not in slots]
    return cards


def take_face_up(game: Wyatt, seat: Seat, card: Card[Face]) -> Play[Slot]:
    (slot,) = yield from pick_up(seat, [card])
    game.players[seat].hand.insert(0, slot)
    game.players[seat].face_up.insert(0, slot)
    return slot


def _restock(game: Wyatt, needed: int) -> Play[None]:
    if game.second_supply:
        return
    if (cards := (yield from restock(game.supply, game.discards, needed))) is not None:
        game.odds, game.second_supply = _odds_of(cards), True
        yield Reshuffled(len(cards))


def _odds_of(cards: Sequence[Card[Face]]) -> Odds:
    return Odds(sum(card.face.hits for card in cards), len(cards))
