"""From a line to a move of any game, for people who type as they would speak."""

from typing import Any

from cli.catalogue import N_, _
from cli.games.screen import Scene, Screen
from cli.words import Mistake, Unknown, Words
from p2p_table.engine import Move
from p2p_table.text import fold

_IDLE = N_("word|i, the, my, your, at, on, again, turn, card, cards, die, dice")


def read_move(screen: Screen[Any], scene: Scene[Any], text: str) -> Move:
    """As it stands if that is a move; otherwise without its idle words."""
    try:
        return _parse(screen, scene, Words(text))
    except Mistake:
        words = Words(text)
        words.drop(lambda word: _is_idle(scene, word))
        if len(words) in (0, len(Words(text))):
            raise
    return _parse(screen, scene, words)


def _parse(screen: Screen[Any], scene: Scene[Any], words: Words) -> Move:
    count = len(words)
    try:
        return screen.parse(scene, words)
    except Unknown as unknown:
        if len(words) < count:
            raise
        raise Mistake(
            _(
                "'{word}' is no move. Type one of: {commands}. To chat, start with /say.",
                word=unknown.word,
                commands=", ".join(form for form, _about in screen.commands(scene)),
            )
        ) from unknown


def _is_idle(scene: Scene[Any], word: str) -> bool:
    """Never the start of a name, since a move without its player can mean something else."""
    is_name = any(fold(name).startswith(word) for name in scene.names)
    return not is_name and word in map(fold, _.spellings(_IDLE))
