"""The registry of screens, one for each game. Each is imported when it is first wanted."""

from importlib import import_module
from typing import Any

from cli.games.screen import Screen

MODULES = {
    "dice": "cli.games.dice",
    "bang": "cli.games.bang",
    "wyatt": "cli.games.wyatt",
    "bohnanza": "cli.games.bohnanza",
}


def load_screen(name: str) -> Screen[Any]:
    screen: Screen[Any] = import_module(MODULES[name]).SCREEN
    return screen
