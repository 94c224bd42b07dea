"""The words of the commands, in the player's language and in English."""

from enum import Enum
from functools import cache
from typing import TypeAlias, TypeVar

from cli.catalogue import N_, language, speaking
from cli.games.wyatt.names import _, kind_spellings, outlaw_spellings
from p2p_table.games.wyatt.cards import Kind, Outlaw


class Word(Enum):
    DRAW = N_("command|draw")
    TAKE = N_("command|take")
    LAY = N_("command|lay")
    DISCARD = N_("command|discard")
    ASK = N_("command|ask")
    STEAL = N_("command|steal")
    LIFT = N_("command|lift")
    GIVE = N_("command|give")
    NONE = N_("command|none")
    PASS = N_("command|pass")
    READY = N_("command|ready")
    PLAY = N_("command|play")
    LEFT = N_("command|left")
    RIGHT = N_("command|right")


Term: TypeAlias = Word | Kind | Outlaw
T = TypeVar("T", bound=Term)


def choices(*terms: T) -> list[tuple[str, T]]:
    return [(spelling, term) for term in terms for spelling in _spellings(term, language())]


def said(term: Term) -> str:
    """How a command that the screen suggests spells a term."""
    return _spellings(term, language())[0]


@cache
def _spellings(term: Term, code: str) -> tuple[str, ...]:
    with speaking(code):
        match term:
            case Word():
                return _.spellings(term.value)
            case Kind():
                return tuple(kind_spellings(term))
            case Outlaw():
                return tuple(outlaw_spellings(term))
