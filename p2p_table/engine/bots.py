"""Bots, their levels, and the reasons that they give for a move."""

from abc import ABC, abstractmethod
from collections.abc import Set
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Generic

from p2p_table.engine.cards import Seat
from p2p_table.engine.prompts import Move, S, View
from p2p_table.engine.requests import Event

if TYPE_CHECKING:
    from p2p_table.engine.game import Game


class Level(StrEnum):
    """How well a bot plays."""

    EASY = "easy"
    STRONG = "strong"


@dataclass(frozen=True)
class BotReason:
    """Why a bot chose a move, as data. Games subclass it, and their screens word it."""


@dataclass(frozen=True)
class Choice:
    """A bot's move, and why it chose it."""

    move: Move
    reason: BotReason | None = None


class Bot(ABC, Generic[S]):
    """Plays one seat at one table, from that seat's view and the public history."""

    def observe(self, event: Event) -> None:
        """Hear of an event. All come in order, from the table's first, before `choose` is asked."""

    @abstractmethod
    def choose(self, view: View[S], chance: Random, idle: Set[Seat]) -> Choice | None:
        """A move for a seat that the prompt admits, or None to wait for those not in `idle`.

        A bot that the table waits for must move once every other seat is idle. A choice may be
        only a hint, and a resumed bot hears only the events: so remember nothing here.
        """


class EasyBot(Bot[S]):
    """A game's `bot` function. It has no memory and gives no reasons."""

    def __init__(self, game: "Game[S]") -> None:
        self._game = game

    def choose(self, view: View[S], chance: Random, idle: Set[Seat]) -> Choice | None:
        move = self._game.bot(view, chance, idle)
        return None if move is None else Choice(move)


def make_bot(game: "Game[S]", level: Level) -> Bot[S]:
    """A new bot for one seat. A game with no strong bot has its easy one at both levels."""
    if level == Level.STRONG and game.strong_bot is not None:
        return game.strong_bot()
    return EasyBot(game)
