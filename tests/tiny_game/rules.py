"""High Card: everyone is dealt two cards and plays one; the highest wins."""

from dataclasses import dataclass, field

from p2p_table.engine import (
    Deck,
    Event,
    Game,
    Move,
    Outcome,
    Question,
    Seat,
    Slot,
    State,
    ask,
    deal,
    show,
    shuffle,
    toss,
)

DECK = Deck("ranks", range(1, 13))


@dataclass
class HighCard(State):
    hands: list[list[Slot]]
    played: dict[Seat, int] = field(default_factory=dict)


class Lay(Move, frozen=True):
    slot: Slot

    def opens(self):
        return (self.slot,)


@dataclass(frozen=True)
class Laid(Event):
    seat: Seat
    rank: int


@dataclass(frozen=True)
class WhichCard(Question):
    def moves(self, view):
        return [Lay(slot) for slot in view.state.hands[view.me]]


def rules(game):
    seats = len(game.hands)
    (first,) = yield from toss(seats)
    pile = yield from shuffle(DECK.cards)
    hands = {seat: [pile.pop(), pile.pop()] for seat in range(seats)}
    yield from deal(hands)
    game.hands = list(hands.values())
    for seat in ((first + step) % seats for step in range(seats)):
        game.turn += 1
        move = yield from ask(seat, WhichCard())
        (card,) = yield from show(DECK, [move.slot])
        game.hands[seat].remove(move.slot)
        game.played[seat] = card.face
        yield Laid(seat, card.face)
    return Outcome((max(game.played, key=game.played.get),))


def highest(view):
    return max(view.moves(), key=lambda move: view.face(DECK, move.slot))


def breaches(view):
    for seat, hand in enumerate(view.state.hands):
        if len(hand) + (seat in view.state.played) != 2:
            yield f"seat {seat} has lost or gained a card"


GAME = Game(
    name="high-card",
    version=1,
    seats=range(2, 7),
    moves=(Lay,),
    setup=lambda seats, options: HighCard([[] for _ in range(seats)]),
    rules=rules,
    stand_in=highest,
    bot=lambda view, chance, idle: highest(view),
    breaches=breaches,
)
