"""Everything that the table needs to know about one game."""

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass
from random import Random
from typing import Generic

from p2p_table.engine.cards import Seat
from p2p_table.engine.options import Option, Options
from p2p_table.engine.prompts import Move, S, View
from p2p_table.engine.requests import Outcome, Play


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    name: str
    aliases: tuple[str, ...] = ()

    version: int
    """Names the rules, moves, decks and stand-in together. A log replays only under its own."""

    seats: range
    options: tuple[Option, ...] = ()
    moves: tuple[type[Move], ...]

    setup: Callable[[int, Options], S]
    """The table before any toss or shuffle, for a number of seats. Screens can draw it."""

    rules: Callable[[S], Play[Outcome]]

    stand_in: Callable[[View[S]], Move]
    """The move of an empty seat that the table waits for. Pure, and part of the version."""

    bot: Callable[[View[S], Random, Set[Seat]], Move | None]
    """A move for a seat that the prompt admits, or None to wait. The set holds the idle seats.

    A bot that the table waits for must move once every other seat is idle.
    """

    breaches: Callable[[View[S]], Iterable[str]]
    """The broken invariants, at a prompt or at the end, given a view of every card."""

    traits: Callable[[View[S], Seat], Mapping[str, str]] = lambda view, seat: {}
    """What win rates are grouped by, such as role and character, given a view of every card."""
