"""Snowballs: a game with just enough kinds of move to show how commands are declared.

Everyone starts with three cards, face up. A turn is one move, and after two rounds the driest wins.
"""

from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement

from p2p_table.engine import Game, Move, Outcome, Question, Refusal, Seat, State, ask, toss

HAND = ("ball", "towel", "ice")
ROUNDS = 2


@dataclass
class Snowballs(State):
    hands: list[list[str]]
    wet: list[int]

    def neighbours(self, seat):
        return sorted({(seat + step) % len(self.wet) for step in (-1, 1)})


class Play(Move, frozen=True):
    """A ball wets a neighbour and a towel dries its player. Ice can only be dropped."""

    card: str
    target: Seat | None


class Drop(Move, frozen=True):
    cards: tuple[str, ...]


class Splash(Move, frozen=True):
    """Two splashes, shared out among one's neighbours."""

    targets: tuple[Seat, ...]


class Wait(Move, frozen=True):
    pass


@dataclass(frozen=True)
class TooFar(Refusal):
    seat: Seat


@dataclass(frozen=True)
class WhatNow(Question):
    def moves(self, view):
        hand, near = sorted(view.state.hands[view.me]), view.state.neighbours(view.me)
        moves = [Wait(), *map(Splash, combinations_with_replacement(near, 2))]
        moves += [Drop(cards) for count in (1, 2) for cards in combinations(hand, count)]
        if "ball" in hand:
            moves += [Play("ball", seat) for seat in near]
        if "towel" in hand:
            moves.append(Play("towel", None))
        return moves

    def refusal(self, view, move):
        for seat in aimed_at(move):
            if seat not in view.state.neighbours(view.me):
                return TooFar(seat)
        return super().refusal(view, move)


def aimed_at(move):
    match move:
        case Splash(targets):
            return targets
        case Play(target=int() as target):
            return (target,)
    return ()


def rules(game):
    seats = len(game.wet)
    (first,) = yield from toss(seats)
    for seat in ((first + step) % seats for step in range(ROUNDS * seats)):
        game.turn += 1
        move = yield from ask(seat, WhatNow())
        for target in aimed_at(move):
            game.wet[target] += 1
        match move:
            case Play(card):
                game.hands[seat].remove(card)
                if card == "towel":
                    game.wet[seat] = 0
            case Drop(cards):
                game.hands[seat] = [card for card in game.hands[seat] if card not in cards]
    return Outcome(tuple(seat for seat in range(seats) if game.wet[seat] == min(game.wet)))


GAME = Game(
    name="snowballs",
    version=1,
    seats=range(3, 6),
    moves=(Play, Drop, Splash, Wait),
    setup=lambda seats, options: Snowballs([list(HAND) for _ in range(seats)], [0] * seats),
    rules=rules,
    stand_in=lambda view: Wait(),
    bot=lambda view, chance, idle: chance.choice(view.moves()),
    breaches=lambda view: (),
)
