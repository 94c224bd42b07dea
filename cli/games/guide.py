"""What a game may add for the evening around it: learning, the ending, and playing by ear.

A `Screen` reaches all of it through its optional `guide`. Every part is a pure function that
returns sentences in the player's language, and every part may be left out.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from cli.games.screen import Scene, Screen
from cli.lesson.script import Lesson
from cli.lines import Line, wrap
from p2p_table.engine import Event, Options, Seat
from p2p_table.engine.prompts import S


class Fact(NamedTuple):
    """One thing that a player should know before the first move, such as their role."""

    label: str
    """`Role`, `Goal`, `Character`."""
    name: str
    """`Outlaw`, `Black Jack`. Empty where the text says it all."""
    text: str = ""
    secret: bool = False
    """Whether it is hidden along with the hand."""
    art: tuple[str, ...] = ()
    """A sprite that is no secret, to stand beside the facts."""


class Tip(NamedTuple):
    """A sentence or two for a first-time player. Each `key` is shown once."""

    key: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Speech(Generic[S]):
    """The table in whole sentences, with no grid and no symbol, for a screen reader."""

    hand: Callable[[Scene[S]], list[str]]
    """The viewer's cards and role, in at most six lines. Not called for a spectator."""

    player: Callable[[Scene[S], Seat], list[str]]
    """All that the view knows of one seat, in at most six lines."""

    board: Callable[[Scene[S]], list[str]]
    """The whole table: what lies in the middle, and a line for each seat."""

    market: Callable[[Scene[S]], list[str]] = lambda scene: []
    """The cards and offers that can be traded for. Empty exactly when no market is open."""

    before_question: Callable[[Scene[S]], list[str]] = lambda scene: []
    """What the viewer needs in order to answer, in at most two lines. Said when it changes."""

    event: Callable[[Scene[S], Event], str | None] = lambda scene, event: None
    """Other words for an event than `Screen.narrate` has. None keeps those; empty says nothing."""


@dataclass(frozen=True, kw_only=True)
class Guide(Generic[S]):
    """A game's part in what comes before, around and after its moves."""

    primer: Callable[[Options], list[str]] | None = None
    """`Screen.how_to_play` for a table with these options, its modules included."""

    primer_opening: Callable[[int], list[str]] = lambda seats: []
    """Where this many seats change the goal: lines in place of as many at the primer's start."""

    briefing: Callable[[Scene[S]], list[Fact]] = lambda scene: []
    """The viewer's role, goal and power; empty until all are known. Not called for a spectator.

    It is asked from the first step on, so that people can read while the deck is shuffled.
    """

    tips: Callable[[Scene[S], Event | None], Iterable[Tip]] = lambda scene, event: ()
    """The tips that fit an event or, given None, the question that the viewer is being asked."""

    lesson: Callable[[], Lesson[S]] | None = None
    """The guided first game, worded in the present language."""

    stage: Callable[[Scene[S]], Sequence[Line]] = lambda scene: ()
    """How far the turn and the game have come, for the title bar: ever terser forms."""

    prospects: Callable[[Scene[S]], str] = lambda scene: ""
    """For a viewer who is out: whether their side can still win, and how, in one sentence."""

    role_of: Callable[[Scene[S], Seat], str | None] = lambda scene, seat: None
    """A seat's role as a word of `Screen.roles`, if the view knows it. At the end it knows all."""

    role_name: Callable[[str], str] = str.capitalize
    """Such a word in the player's language."""

    character_name: Callable[[Any], str] = str
    """A `character` of the game's `traits`, as the record writes it."""

    victory: Callable[[Scene[S]], str] | None = None
    """How the game was won, in a sentence. Without it, the ending repeats the last event."""

    amount: Callable[[int], str] = str
    """A number of `Screen.gauge`, as the ending writes it."""

    part: Callable[[Scene[S], Seat], str] = lambda scene, seat: ""
    """Who a seat was, for the ending: `Outlaw, Black Jack`."""

    deeds: Callable[[Scene[S], Sequence[Event], Seat], list[str]] = lambda scene, events, seat: []
    """A seat's feats over a whole game, for the ending: up to three phrases, such as `2 kills`."""

    speech: Speech[S] | None = None


def as_lines(say: Callable[[Scene[S]], list[str]]) -> Callable[[Scene[S]], list[Line]]:
    """Sentences of `Speech` as the `board` or `hand` of a screen that has a drawn board too."""
    return lambda scene: [row for text in say(scene) for row in wrap(text, scene.width)]


def guide_of(screen: Screen[S]) -> Guide[S]:
    """A screen's guide, or one that has nothing to add."""
    return screen.guide or Guide()


def primer(screen: Screen[S], options: Options | None, seats: int | None = None) -> list[str]:
    """How to play at a table with these options; for None, the game as it comes."""
    guide = guide_of(screen)
    lines = guide.primer(options) if guide.primer and options is not None else screen.how_to_play()
    opening = [] if seats is None else guide.primer_opening(seats)
    return [*opening, *lines[len(opening) :]]
