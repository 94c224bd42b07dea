"""Drawing from a face-down pile, whose top is the end of its list."""

from typing import TypeVar

from p2p_table.engine.cards import Card, Slot
from p2p_table.engine.requests import Play, shuffle

F = TypeVar("F")


def restock(pile: list[Slot], discards: list[Card[F]], needed: int) -> Play[list[Card[F]] | None]:
    """If the pile has fewer cards than needed, shuffle the discards and put them under it.

    Both lists change in place. Returns the cards that were shuffled, which may be none, or None
    if the pile had enough.
    """
    if len(pile) >= needed:
        return None
    cards = list(discards)
    pile[:0] = yield from shuffle(cards)
    discards.clear()
    return cards


def take_top(pile: list[Slot], count: int) -> list[Slot]:
    """Take this many cards off a pile, or as many as it has."""
    return [pile.pop() for _ in range(min(count, len(pile)))]
