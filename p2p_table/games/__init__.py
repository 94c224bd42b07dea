"""The registry of games. Each is imported when it is first wanted.

A game's module has `GAME`, its newest rules, and may have `OLDER_VERSIONS`, a tuple of the rules
that stored logs still need.
"""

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


def versions_of(name: str) -> "dict[int, Game[Any]]":
    """Every version of a game's rules that this program can play, the newest first."""
    module = import_module(MODULES[name])
    return {game.version: game for game in (module.GAME, *getattr(module, "OLDER_VERSIONS", ()))}


def load_game(name: str, version: int | None = None) -> "Game[Any]":
    """A game under one version of its rules, by default the newest."""
    versions = versions_of(name)
    return versions[max(versions) if version is None else version]


def has_rules(name: str, version: int) -> bool:
    return name in MODULES and version in versions_of(name)
