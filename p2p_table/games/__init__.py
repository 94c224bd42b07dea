"""The registry of games. Each is imported when it is first wanted."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # `--help` lists the names, and must not wait for the engine to load.
    from p2p_table.engine import Game

MODULES = {
    "dice": "p2p_table.games.dice",
    "bang": "p2p_table.games.bang",
    "wyatt": "p2p_table.games.wyatt",
    "bohnanza": "p2p_table.games.bohnanza",
}


def load_game(name: str) -> "Game[Any]":
    game: Game[Any] = import_module(MODULES[name]).GAME
    return game
