"""The game, its rounds and their turns."""

from p2p_table.engine import Outcome, Play, Seat, ask, deal, open_floor, take_top, toss
from p2p_table.games.wyatt import events
from p2p_table.games.wyatt.cards import BILL, Kind
from p2p_table.games.wyatt.events import Ending, RoundEnded
from p2p_table.games.wyatt.moves import Discard, Lay, SheriffMove, TakeDiscard
from p2p_table.games.wyatt.options import House
from p2p_table.games.wyatt.piles import draw, fresh_supply, give_up, take_face_up, turn_up
from p2p_table.games.wyatt.questions import NextRound, PlayOrDiscard, WhichPile
from p2p_table.games.wyatt.sheriff import play_sheriff_card
from p2p_table.games.wyatt.state import CARDS_DRAWN, FIRST_HAND, GOAL, Group, Wyatt

QUIET_CIRCUITS = 3


def rules(game: Wyatt) -> Play[Outcome]:
    (starter,) = yield from toss(len(game.players))
    yield from deal_round(game, starter)
    return (yield from play_on(game, starter))


def play_on(game: Wyatt, starter: Seat) -> Play[Outcome]:
    """From the first turn of a round that has been dealt to the end of the game."""
    while True:
        ending = yield from take_turns(game, starter)
        yield from pay_out(game)
        most = max(player.money for player in game.players)
        if most >= GOAL:
            richest = [seat for seat in game.seats if game.players[seat].money == most]
            game.winner = yield from duel(game, richest)
            return Outcome((game.winner,))
        yield from wait_for_readers(game, starter)
        starter = game.others(next_dealer(game, starter, ending))[0]
        yield from deal_round(game, starter)


def deal_round(game: Wyatt, starter: Seat) -> Play[None]:
    game.round += 1
    game.starter, game.quiet_turns, game.payout = starter, 0, []
    for poster in game.posters.values():
        poster.reward += BILL
    yield from fresh_supply(game)
    for player in game.players:
        player.hand = take_top(game.supply, FIRST_HAND)
    yield from deal({seat: game.players[seat].hand for seat in game.seats})
    discard, _ = yield from turn_up(game)
    yield events.RoundBegan(game.round, starter, discard)


def take_turns(game: Wyatt, seat: Seat) -> Play[RoundEnded]:
    while not (ending := (yield from take_turn(game, seat))):
        seat = game.others(seat)[0]
    game.active, game.drawn = None, []
    yield ending
    return ending


def take_turn(game: Wyatt, seat: Seat) -> Play[RoundEnded | None]:
    game.turn += 1
    game.quiet_turns += 1
    game.active, game.drawn, game.sheriff_played, game.retrieved = seat, [], False, None
    if isinstance((yield from ask(seat, WhichPile())), TakeDiscard):
        card = game.discards.pop()
        yield from take_face_up(game, seat, card)
        yield events.TookDiscard(seat, card.face)
    elif game.drawing_ends_round:
        return RoundEnded(Ending.SUPPLY_SPENT, seat)
    else:
        yield events.Drew(seat, (yield from draw(game, seat, CARDS_DRAWN)))
    yield from play_cards(game, seat)
    return ending_after_discard(game, seat)


def play_cards(game: Wyatt, seat: Seat) -> Play[None]:
    while True:
        match (yield from ask(seat, PlayOrDiscard())):
            case Lay() as move:
                yield from lay(game, seat, move)
            case SheriffMove() as move:
                game.sheriff_played, game.retrieved = True, None
                yield from play_sheriff_card(game, seat, move)
            case Discard(slot):
                (card,) = yield from give_up(game, seat, [slot])
                game.discards.append(card)
                yield events.Discarded(seat, card.face)
                return


def lay(game: Wyatt, seat: Seat, move: Lay) -> Play[None]:
    cards = yield from give_up(game, seat, move.slots)
    outlaw = cards[0].face.outlaw
    assert outlaw is not None
    count = sum(card.face.kind is Kind.OUTLAW for card in cards)
    added = game.added_by([card.face for card in cards])
    if photo := count < len(cards):
        game.sheriff_played = True
    if photo or not game.second_card_waits:
        game.retrieved = None
    poster = game.posters[outlaw]
    opened, poster.open = not poster.open, True
    poster.reward += added
    game.players[seat].groups.setdefault(outlaw, Group()).cards += cards
    game.quiet_turns = 0
    yield events.Laid(seat, outlaw, count, photo, opened, added)


def ending_after_discard(game: Wyatt, seat: Seat) -> RoundEnded | None:
    for other in (seat, *game.others(seat)):
        if not game.players[other].hand:
            return RoundEnded(Ending.WENT_OUT if other == seat else Ending.EMPTY_HAND, other)
    if House.HARD_SUPPLY_END in game.options and game.drawing_ends_round:
        return RoundEnded(Ending.SUPPLY_SPENT, seat)
    if game.quiet_turns >= QUIET_CIRCUITS * len(game.players):
        return RoundEnded(Ending.STANDSTILL, seat)
    return None


def pay_out(game: Wyatt) -> Play[None]:
    game.payout = game.settlements()
    money = game.money_after(game.payout)
    for player, amount in zip(game.players, money, strict=True):
        player.money = amount
    for settlement in game.payout:
        game.posters[settlement.outlaw].reward = settlement.left
    yield events.PaidOut(game.round, tuple(game.payout), tuple(money))


def wait_for_readers(game: Wyatt, floor: Seat) -> Play[None]:
    reading = list(game.seats)
    while reading:
        seat, _ = yield from open_floor(floor, NextRound(), waiting=reading, others=())
        reading.remove(seat)


def next_dealer(game: Wyatt, starter: Seat, ending: RoundEnded) -> Seat:
    if House.WINNER_DEALS not in game.options:
        return starter
    if ending.reason is Ending.WENT_OUT:
        return ending.seat
    clockwise = (starter, *game.others(starter))
    return max(clockwise, key=lambda seat: sum(poster.paid[seat] for poster in game.payout))


def duel(game: Wyatt, rivals: list[Seat]) -> Play[Seat]:
    """The one of the richest who wins."""
    if len(rivals) > 1:
        yield events.DuelBegan(tuple(rivals), game.players[rivals[0]].money)
        yield from fresh_supply(game)
    while len(rivals) > 1:
        if len(game.supply) < len(rivals):
            yield from fresh_supply(game)
        standing = []
        for seat in rivals:
            turned, odds = yield from turn_up(game)
            yield events.DuelShot(seat, turned, turned.hits, odds)
            if turned.hits:
                standing.append(seat)
        rivals = standing or rivals
    return rivals[0]
