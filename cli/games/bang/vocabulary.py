"""The words of the commands, in the player's language and in English."""

import re
from enum import Enum
from functools import cache
from typing import TypeVar

from cli.catalogue import N_, language, speaking
from cli.games.bang.names import CARDS, OTHER_NAMES, _
from p2p_table.games.bang.cards import Kind


class Word(Enum):
    """Each with its spellings, the usual one first."""

    PLAY = N_("command|play")
    END = N_("command|end done")
    DISCARD = N_("command|discard")
    PASS = N_("command|pass no")
    HEAL = N_("command|heal")
    DRAW = N_("command|draw")
    STEAL = N_("command|steal")
    TAKE = N_("command|take choose")
    RETURN = N_("command|return")
    TOP = N_("command|top")
    CLAIM = N_("command|claim")
    HAND = N_("command|hand")
    WEAPON = N_("command|weapon gun")


T = TypeVar("T", bound=Word | Kind)


def choices(*terms: T) -> list[tuple[str, T]]:
    return [(spelling, term) for term in terms for spelling in spellings(term, language())]


def said(term: Word | Kind) -> str:
    """How a command that the screen suggests spells a term."""
    return spellings(term, language())[0]


@cache
def spellings(term: Word | Kind, code: str) -> tuple[str, ...]:
    with speaking(code):
        if isinstance(term, Word):
            return tuple(" ".join(_.spellings(term.value)).split())
        names = [
            "-".join(re.findall(r"\w+", name.lower())) for name in _.spellings(CARDS[term].name)
        ]
        return (*names, *(_.spellings(OTHER_NAMES[term]) if term in OTHER_NAMES else ()))
