"""What a box's file in `sets/` says: a record for each card and character, and words for the rest.

The rest of the screen reads these tables and imports no box, so that a box can import any of it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import singledispatch
from typing import NamedTuple

from cli.catalogue import N_
from cli.games.commands import Command, NotNow
from cli.games.guide import Tip
from cli.games.screen import Scene, Topic
from p2p_table.engine import Event, Move, Options, Refusal
from p2p_table.games.bang.cards import Kind
from p2p_table.games.bang.characters import Character
from p2p_table.games.bang.questions import Asked
from p2p_table.games.bang.state import Bang


class CheckWords(NamedTuple):
    """What a check comes to if it turns up the card looked for, and if not; and its lucky cases."""

    matched: str
    unmatched: str
    tries: str


@dataclass(frozen=True, kw_only=True)
class CardWords:
    """The words and the picture of a card, an ability or an event. Texts are marked with `N_`."""

    name: str
    short: str = ""
    """At most 8 cells, for a name that has a longer word in any language."""
    tag: str
    """What it does, in at most 8 cells."""
    gist: str
    """With the name, it fills half a line of 80 at most."""
    effect: str
    """At most 54 cells."""
    art: str
    """Eight rows of eight pixels. `sprites.HUES` says what the letters mean."""
    also: str = ""
    """What else may be typed: a shorter name, one from another edition, or what it does."""
    details: str = ""
    """More for the manual."""
    told: str = ""
    """What the table is told when it is used, where the usual sentence will not do."""
    second_hand: str = ""
    """The rulings on it that are known only from other programs. The manual marks them so."""
    threat: str = ""
    """What the player whom it attacks is told, where the usual sentence will not do."""
    check: CheckWords | None = None
    changed_by: tuple[str, ...] = ()
    """The house rules that the manual quotes beside it."""
    under: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For a house rule, the `tag`, `gist` or `effect` that it changes."""
    asks_for_suits: bool = False
    """Whether the suits of a hand are read out while this event is in force."""


def weapon(*, name: str, art: str, short: str = "", also: str = "") -> CardWords:
    """The words of a weapon that has only a range."""
    return CardWords(
        name=name,
        short=short,
        tag=N_("tag|Range {range}"),
        gist=N_("range {range}"),
        effect=N_("Weapon: your BANG! reaches distance {range}."),
        art=art,
        also=also,
    )


@dataclass(frozen=True)
class CharacterWords:
    """A character's name, power at three lengths, and portrait."""

    name: str
    motto: str
    """At most 22 cells, for a small seat."""
    power: str
    """At most 60 cells."""
    details: str = ""
    """More for the manual."""
    art: str = field(kw_only=True)
    """As a card's."""
    under: Mapping[str, str] = field(default_factory=dict)
    """For a house rule, the power as it changes it."""


class OptionWords(NamedTuple):
    """An option's name, in at most 19 cells, and one line on it."""

    name: str
    help: str


CARDS: dict[Kind, CardWords] = {}
CHARACTERS: dict[Character, CharacterWords] = {}
OPTIONS: dict[str, OptionWords] = {}
TOPICS: list[Callable[[Options | None], Iterable[Topic]]] = []
"""Each gives a box's rules for the manual of a table with these options; None for all."""
TIPS: list[Callable[[Scene[Bang], Event | None], Iterable[Tip]]] = []
DECLINING: dict[type[Asked], str] = {}
"""For a question of a box, what comes of passing."""


# A box registers a function here for each event, question, move and refusal that is its own.


@singledispatch
def box_narration(event: Event, scene: Scene[Bang]) -> str | None:
    return None


@singledispatch
def box_question(question: Asked, scene: Scene[Bang]) -> str | None:
    return None


@singledispatch
def box_secret(question: Asked, scene: Scene[Bang]) -> str | None:
    """What only the player who is asked may see. The question stays when secrets are hidden."""
    return None


@singledispatch
def box_speech(question: Asked, scene: Scene[Bang]) -> str | None:
    """What the board shows and the choice depends on, for a player who goes by ear."""
    return None


@singledispatch
def box_commands(question: Asked, scene: Scene[Bang]) -> Iterator[Command | NotNow]:
    return iter(())


@singledispatch
def box_description(move: Move, scene: Scene[Bang]) -> str:
    return ""


@singledispatch
def box_refusal(refusal: Refusal, scene: Scene[Bang]) -> str | None:
    return None
