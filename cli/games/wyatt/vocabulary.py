"""The words of the commands, in the player's language and in English."""

from collections.abc import Sequence
from enum import Enum
from typing import TypeAlias

from cli.catalogue import N_
from cli.games.vocabulary import Vocabulary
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
    PASS = N_("command|pass, no, end, done")
    READY = N_("command|ready, next, ok")
    PLAY = N_("command|play")
    LEFT = N_("command|left")
    RIGHT = N_("command|right")
    TWO = N_("command|two, 2")


Term: TypeAlias = Word | Kind | Outlaw


def _spellings(term: Term) -> Sequence[str]:
    match term:
        case Word():
            return _.spellings(term.value)
        case Kind():
            return kind_spellings(term)
        case Outlaw():
            return outlaw_spellings(term)


_VOCABULARY = Vocabulary(_spellings)
choices, said = _VOCABULARY.choices, _VOCABULARY.said
