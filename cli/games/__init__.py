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


def load_screen(name: str, version: int | None = None) -> Screen[Any]:
    """A game's screen for one version of its rules, by default the newest.

    A module's `SCREEN` serves every version that its optional `OLDER_SCREENS` does not list.
    """
    module = import_module(MODULES[name])
    screen: Screen[Any] = getattr(module, "OLDER_SCREENS", {}).get(version, module.SCREEN)
    return screen
