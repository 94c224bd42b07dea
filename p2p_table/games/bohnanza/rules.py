"""A game from the deal to the count."""

from collections.abc import Sequence

from p2p_table.engine import (
    Move,
    Outcome,
    Play,
    Seat,
    Slot,
    deal,
    open_floor,
    restock,
    show,
    shuffle,
    take_top,
    toss,
)
from p2p_table.games.bohnanza import events
from p2p_table.games.bohnanza.beans import DECK, Bean, Pile, beans_of, take_from
from p2p_table.games.bohnanza.fields import (
    buy_field,
    fields_for,
    fitting_beans,
    grows,
    harvest,
    plant,
)
from p2p_table.games.bohnanza.market import owing, trade
from p2p_table.games.bohnanza.moves import (
    BuyField,
    DiscardCard,
    DiscardLeftover,
    Done,
    Harvest,
    PlantBeans,
    PlantCard,
    Stop,
    Wish,
)
from p2p_table.games.bohnanza.questions import (
    MOST_PLANTED,
    Live,
    PlantFromHand,
    PlantInView,
    Settle,
    Trade,
)
from p2p_table.games.bohnanza.state import Bohnanza, Phase


def rules(game: Bohnanza) -> Play[Outcome]:
    yield from deal_first_hands(game)
    return (yield from play_turns(game))


def deal_first_hands(game: Bohnanza) -> Play[None]:
    seats, sizes = len(game.farms), game.variant.first_hands
    (game.active,) = yield from toss(seats)
    cards = [card for card in DECK.cards if card.face in game.variant.beans]
    game.deck = yield from shuffle(cards)
    game.shuffled = ids_of(cards)
    for step in range(seats):
        size = sizes[min(step, len(sizes) - 1)]
        game.farms[(game.active + step) % seats].hand = take_top(game.deck, size)
    yield from deal({seat: game.farms[seat].hand for seat in game.seats})


def ids_of(cards: Pile) -> tuple[int, ...]:
    return tuple(sorted(card.index for card in cards))


def play_turns(game: Bohnanza) -> Play[Outcome]:
    while True:
        game.turn += 1
        for farm in game.farms:
            farm.stopped, farm.offers_made = False, []
        yield events.TurnBegan(game.active)
        yield from trading_turn(game) if game.variant.trading else two_player_turn(game)
        if not game.deck_is_spent:
            yield from draw(game)
        if game.deck_is_spent:
            return (yield from score(game))
        game.active = (game.active + 1) % len(game.farms)


def trading_turn(game: Bohnanza) -> Play[None]:
    yield from plant_from_hand(game)
    game.phase = Phase.TRADE
    yield from turn_up(game, 2)
    yield from hold_market(game)
    game.phase = Phase.PLANT_ASIDE
    game.farms[game.active].aside += game.turned_up
    game.turned_up = []
    while planters := [seat for seat in game.seats if game.farms[seat].aside]:
        seat, move = yield from next_move(game, PlantInView(), planters)
        if isinstance(move, PlantBeans):
            yield from plant_in_view(game, seat, move)
        else:
            yield from plant_all(game, seat)


def two_player_turn(game: Bohnanza) -> Play[None]:
    game.phase = Phase.LEFTOVERS
    yield from pick_turned_up(game)
    if leftovers := game.turned_up:
        game.discards, game.turned_up = game.discards + leftovers, []
        yield events.Discarded(game.active, beans_of(leftovers))
    yield from plant_from_hand(game)
    game.phase = Phase.PICK
    yield from turn_up(game, 3)
    beans = beans_of(game.turned_up)
    while game.discards and game.discards[-1].face in beans:
        game.turned_up.append(game.discards.pop())
    if joined := game.turned_up[len(beans) :]:
        yield events.DiscardsJoined(beans_of(joined))
    yield from pick_turned_up(game)


def plant_from_hand(game: Bohnanza) -> Play[None]:
    game.phase, game.planted = Phase.PLANT_HAND, 0
    hand, may_discard = game.farms[game.active].hand, not game.variant.trading
    while hand and (game.planted < MOST_PLANTED or may_discard):
        seat, move = yield from next_move(game, PlantFromHand(), [game.active])
        if not isinstance(move, PlantCard | DiscardCard):
            return
        cards = yield from show(DECK, [move.slot])
        hand.remove(move.slot)
        if isinstance(move, DiscardCard):
            game.discards += cards
            yield events.Discarded(seat, beans_of(cards))
            return
        game.planted += 1
        yield from plant(game, seat, cards, move.field)


def turn_up(game: Bohnanza, count: int) -> Play[None]:
    farm, seen = game.farms[game.active], set(game.public_cards())
    unseen = beans_of(DECK.cards[at] for at in game.shuffled if DECK.cards[at] not in seen)
    fitting = sum(unseen.count(bean) for bean in Bean if grows(farm, bean))
    slots = yield from take(game, count)
    game.turned_up = yield from show(DECK, slots)
    beans = beans_of(game.turned_up)
    yield events.TurnedUp(game.active, beans, grows(farm, beans[0]), fitting, len(unseen))


def hold_market(game: Bohnanza) -> Play[None]:
    while True:
        if game.deal:
            seat, move = yield from next_move(game, Settle(), owing(game, game.deal))
        else:
            seat, move = yield from next_move(game, Trade(), [game.active])
        if isinstance(move, Done):
            game.offers.clear()
            return
        yield from trade(game, seat, move)


def pick_turned_up(game: Bohnanza) -> Play[None]:
    while game.turned_up:
        seat, move = yield from next_move(game, PlantInView(), [game.active])
        match move:
            case PlantBeans():
                yield from plant_in_view(game, seat, move)
            case DiscardLeftover(bean):
                game.discards += take_from(game.turned_up, bean, 1)
                yield events.Discarded(seat, (bean,))
            case _:
                return


def plant_in_view(game: Bohnanza, seat: Seat, move: PlantBeans) -> Play[None]:
    yield from plant(game, seat, take_from(game.at_hand(seat), move.bean, move.count), move.field)


def plant_all(game: Bohnanza, seat: Seat) -> Play[None]:
    farm = game.farms[seat]
    for bean in fitting_beans(farm):
        cards = take_from(farm.aside, bean, len(farm.aside))
        yield from plant(game, seat, cards, fields_for(farm, bean)[0])


def draw(game: Bohnanza) -> Play[None]:
    game.phase = Phase.DRAW
    slots = yield from take(game, game.variant.draws)
    yield from deal({game.active: slots})
    game.farms[game.active].hand += slots
    yield events.Drew(game.active, len(slots))


def take(game: Bohnanza, count: int) -> Play[list[Slot]]:
    """As many of `count` cards as the last pass has left. A pass ends with its last card."""
    slots: list[Slot] = []
    while len(slots) < count and not game.deck_is_spent:
        slots.append(game.deck.pop())
        while not game.deck and not game.deck_is_spent:
            game.passes_done += 1
            yield events.DeckRanOut(game.passes_done, game.variant.passes)
            if not game.deck_is_spent:
                cards = yield from restock(game.deck, game.discards, 1)
                game.shuffled = ids_of(cards or [])
    return slots


def next_move(game: Bohnanza, question: Live, waiting: Sequence[Seat]) -> Play[tuple[Seat, Move]]:
    """The next move that belongs to the phase. Those allowed at any time are made meanwhile."""
    while True:
        seat, move = yield from open_floor(
            game.active, question, waiting=waiting, others=game.seats
        )
        farm = game.farms[seat]
        match move:
            case Harvest(field):
                yield from harvest(game, seat, field)
            case BuyField():
                yield from buy_field(game, seat)
            case Wish(beans, mark):
                marks = farm.wishes | dict.fromkeys(beans, mark)
                farm.wishes = {bean: kept for bean, kept in marks.items() if kept}
                yield events.Wished(seat, tuple(sorted(set(beans))), mark)
            case Stop(_, stopped):
                farm.stopped = stopped
                yield events.Stopped(seat, stopped)
            case _:
                return seat, move


def score(game: Bohnanza) -> Play[Outcome]:
    game.phase = Phase.OVER
    for seat, farm in enumerate(game.farms):
        for field in [at for at, crop in enumerate(farm.fields) if crop]:
            yield from harvest(game, seat, field)
    return Outcome(winners(game))


def winners(game: Bohnanza) -> tuple[Seat, ...]:
    best = max(standing(game, seat) for seat in game.seats)
    return tuple(seat for seat in game.seats if standing(game, seat) == best)


def standing(game: Bohnanza, seat: Seat) -> tuple[int, int]:
    farm = game.farms[seat]
    return len(farm.coins), 0 if game.variant.shared_win else len(farm.hand)
