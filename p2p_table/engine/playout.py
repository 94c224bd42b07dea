"""Whole games on the open dealer, between bots and players who pick legal moves at random."""

from collections.abc import Iterator, Set
from random import Random

from p2p_table.engine.cards import Seat
from p2p_table.engine.open_dealer import OpenTable
from p2p_table.engine.prompts import Move, Prompt, S

MOST_MOVES = 50_000
INTERJECTION_CHANCE = 0.1


class StuckError(Exception):
    """A game stalled, ran on without end or broke an invariant: a fault in its rules or bot."""


def play_out(
    table: OpenTable[S], chance: Random, at_random: Set[Seat] = frozenset()
) -> Iterator[Prompt]:
    """Play a started table to its end, yielding each prompt before it is answered."""
    for _ in range(MOST_MOVES):
        if table.prompt is not None:
            yield table.prompt
        # The caller may have replaced a seat meanwhile.
        if (prompt := table.prompt) is None:
            return
        if prompt.floor is None:
            everyone = frozenset(range(table.match.seats))
            answers = {s: _choose(table, s, chance, at_random, everyone) for s in prompt.waiting}
            table.answer_poll({seat: move for seat, move in answers.items() if move is not None})
        else:
            table.play(*_next_move(table, prompt, chance, at_random))
    raise StuckError(f"no end after {MOST_MOVES} moves")


def check_invariants(table: OpenTable[S]) -> None:
    if breaches := list(table.match.game.breaches(table.view(None, all_open=True))):
        raise StuckError("; ".join(breaches))


def _next_move(
    table: OpenTable[S], prompt: Prompt, chance: Random, at_random: Set[Seat]
) -> tuple[Seat, Move]:
    seats = sorted({*prompt.waiting, *prompt.others})
    chance.shuffle(seats)
    for idle in (frozenset(), frozenset(range(table.match.seats))):
        for seat in seats:
            if (move := _choose(table, seat, chance, at_random, idle)) is not None:
                return seat, move
    raise StuckError(f"nobody answers {prompt}")


def _choose(
    table: OpenTable[S], seat: Seat, chance: Random, at_random: Set[Seat], idle: Set[Seat]
) -> Move | None:
    view = table.view(seat)
    if seat not in at_random:
        return table.match.game.bot(view, chance, idle)
    if not view.awaited and chance.random() >= INTERJECTION_CHANCE:
        return None
    moves = view.moves()
    return chance.choice(moves) if moves else None
