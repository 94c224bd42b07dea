"""Following a table whose games come one after another."""

from collections.abc import Sequence
from typing import Any

from cli.drawing.history import History
from cli.games.screen import Scene, Screen
from p2p_table.engine import Event
from p2p_table.table.events import GameEnded


def follow(
    screen: Screen[Any], history: History, scene: Scene[Any], events: Sequence[Event], at: float
) -> History:
    """Like `Screen.follow`, but each game of a series has a history of its own."""
    for index in reversed(range(len(events))):
        if starts_next_game(events[index]):
            return screen.follow(History(), scene, events[index + 1 :], at)
    return screen.follow(history, scene, events, at)


def starts_next_game(event: Event) -> bool:
    return isinstance(event, GameEnded) and not event.last
