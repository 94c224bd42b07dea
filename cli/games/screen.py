"""What a game must supply to be seen and typed at. All of it is pure functions."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic

from cli.catalogue import _
from cli.drawing.canvas import Canvas
from cli.drawing.frame import Frame
from cli.drawing.history import Deed, History
from cli.drawing.picks import NO_DRAFT, Draft
from cli.lines import Line, Style, clip, glyph, line, seat_style
from cli.words import Words, seat_choices
from p2p_table.engine import BotReason, Event, Move, Options, Refusal, Seat, View
from p2p_table.engine.prompts import S
from p2p_table.text import fold

SMALL_WIDTH = 80
SMALL_HEIGHT = 15
"""The lines that board and hand share on a terminal of 80x24."""

LABEL_WIDTH = 12


def marks() -> list[tuple[str, str]]:
    return [
        (glyph("○", "_"), _("a stand-in plays this seat")),
        ("!", _("out of reach")),
        (" z", _("has not touched a key for ten seconds")),
    ]


def handle_of(name: str, seat: Seat) -> str:
    """A player's name as one word, or their seat's number if the name could be misread."""
    folded = fold(name)
    return folded if folded[0].isalpha() and len(folded) > 1 else f"@{seat + 1}"


@dataclass(frozen=True)
class Scene(Generic[S]):
    """A view, the people around it, and the room to draw it in."""

    view: View[S]
    names: tuple[str, ...]
    idle: frozenset[Seat] = frozenset()
    missing: frozenset[Seat] = frozenset()
    width: int = SMALL_WIDTH
    height: int = SMALL_HEIGHT
    draft: Draft = NO_DRAFT
    """The viewer's half-built move, for a board to light."""
    hidden: bool = False
    """Whether the viewer has hidden their secrets from the room."""
    memory: Any = None
    """What `Screen.memory` made for this table, if anything."""
    closes_at: float | None = None
    """When a bot will close its market, by `time.monotonic`."""
    holders: tuple[Seat, ...] = ()
    """Those who have asked a poll or a market to wait."""

    @property
    def state(self) -> S:
        return self.view.state

    def label(self, seat: Seat, width: int = LABEL_WIDTH) -> Line:
        """A name for a board, in its colour, marked if it is mine, empty, missing or idle."""
        groups = enumerate((self.view.stand_ins, self.missing, self.idle))
        mark = next((marks()[at][0] for at, seats in groups if seat in seats), "")
        style = seat_style(seat) + (" class:mine" if seat == self.view.seat else "")
        return line(clip((style, self.names[seat]), width - len(mark)), (Style.NOTICE, mark))

    def handle(self, seat: Seat) -> str:
        """How a command names a seat."""
        return handle_of(self.names[seat], seat)

    def seats(self) -> list[tuple[str, Seat]]:
        """Choices for `Words`: everyone by name, and `me`."""
        choices = seat_choices(self.names)
        if self.view.seat is not None:
            taken = set(map(fold, self.names))
            choices += [(me, self.view.seat) for me in _.spellings("me") if fold(me) not in taken]
        return choices


@dataclass(frozen=True)
class Topic:
    """An entry of `rules GAME` and `/rules`: a card, character, bean, module or rule."""

    group: str
    title: str
    text: str
    aliases: tuple[str, ...] = ()
    changed_by: tuple[str, ...] = ()
    """The options whose help is added to the text where they are in force."""


@dataclass(frozen=True)
class Chance:
    """One try of a seat's luck: whether the thing named came up, and how likely that was."""

    seat: Seat
    name: str
    happened: bool
    odds: float


@dataclass(frozen=True, kw_only=True)
class Screen(Generic[S]):
    """All that the program knows of how one game looks and is played: a bundle of functions.

    A session calls them with the viewer's `Scene`, and `replay` with a recorded one. The twelve
    fields without a default make a playable game, and each of the others adds one thing. They
    stand in six groups: the manual, what is drawn, typed, picked and told, and the standings.
    """

    # The manual

    title: Callable[[], str]

    how_to_play: Callable[[], list[str]]
    """At most ten lines of at most 78 cells, for someone who has never seen the game."""

    topics: Callable[[Options | None], list[Topic]]
    """The rules, cards and characters of a table with these options; None for all there are."""

    option_name: Callable[[str], str] = lambda name: name
    """What the lobby calls an option, in at most 19 cells."""

    option_help: Callable[[str], str] = lambda name: ""
    """One line on an option."""

    lobby_notice: Callable[[int, Options], str | None] = lambda seats, options: None
    """Something to know before starting with this many seats."""

    has_polls: Callable[[Options], bool] = lambda options: False
    """Whether hidden roles can react under these options, so that `/arm` is of use."""

    guide: Any = None
    """A `Guide`, for `guide_of`: role and goal, tips, the lesson, the ending, and speech."""

    # What is drawn

    board: Callable[[Scene[S]], list[Line]]
    """The table, with all that the view knows of other seats, and no secret of the viewer's."""

    hand: Callable[[Scene[S]], list[Line]]
    """The viewer's secrets, which one key hides. Not called for a spectator."""

    draw: Callable[[Canvas, Scene[S], Frame], None] | None = None
    """The table and the hand on the full screen. Without it, `board` and `hand` are shown."""

    # What is typed

    question: Callable[[Scene[S]], str]
    """What the table waits for from the viewer, in two lines at most and with no secret."""

    invitation: Callable[[Scene[S]], str | None] = lambda scene: None
    """What a viewer who may move, but is not waited for, can do. None says it in general words."""

    commands: Callable[[Scene[S]], list[tuple[str, str]]]
    """The commands that fit this moment for the viewer: each one's form, and what it does."""

    read: Callable[[Scene[S], Words], Move]
    """Take a move off the words, at a prompt that admits the viewer, or raise `Mistake`."""

    spell: Callable[[Scene[S], Move], str]
    """A command that `parse` reads as this legal move."""

    describe: Callable[[Scene[S], Move], str] = lambda scene, move: ""
    """A few words beside a legal move in the menu."""

    explain: Callable[[Scene[S], Refusal], str | None] = lambda scene, refusal: None
    """Word a refusal of this game's own; None for any other."""

    warning: Callable[[Scene[S], Move], str | None] = lambda scene, move: None
    """Why a legal move looks like a slip. A person is asked before it is made."""

    gives_away: Callable[[Scene[S], Move], bool] = lambda scene, move: False
    """Whether a move gives something up, as a discard does. The menu lists such moves last."""

    seat_aliases: Callable[[Scene[S], Seat], Iterable[str]] = lambda scene, seat: ()
    """What else everyone knows a seat as, such as `Sheriff` or its character's name.

    A command may name the seat so, and `/rules PLAYER` shows the topics of these names.
    """

    # What is picked

    draft: Callable[[Scene[S], str], Draft] | None = None
    """A command line as a half-built move. Without it, the words of `spell` become buttons."""

    same_move: Callable[[Move, Move], bool] = lambda one, other: one == other
    """Whether two moves are as good as one, so that picking either follows a hint."""

    memory: Callable[[], object] = lambda: None
    """Makes the private notes that every scene of one table carries. They are never stored."""

    on_move: Callable[[Scene[S], str, Move], None] = lambda scene, text, move: None
    """Called with a person's command just before its move is sent, to update `Scene.memory`."""

    automatic: Callable[[Scene[S]], Move | None] = lambda scene: None
    """A move that follows from what the person chose earlier, and is made without asking."""

    # What is told

    word_reason: Callable[[Scene[S], Move, BotReason], str | None] = lambda *_given: None
    """One line for `/hint` on why the bot would make a move, from the reason that it gave."""

    narrate: Callable[[Scene[S], Event], str | None]
    """An event in public words, or None. The scene may be from later than the event."""

    openings: tuple[type[Event], ...] = ()
    """The events that begin a turn or a round, and stand out."""

    turn_of: Callable[[Event], Seat | None] = lambda event: None
    """Whose turn an event begins."""

    deeds: Callable[[Scene[S], Event, Sequence[Event]], Iterable[Deed]] = lambda *moment: ()
    """What an event, after the earlier ones, comes to for the recap, the grid and the badges."""

    roles: Callable[[Scene[S], Seat], Sequence[str]] | None = None
    """In a game with hidden sides: the roles that a seat may be guessed to have."""

    luck: Callable[[Event], Iterable[Chance]] = lambda event: ()
    """The tries of luck in an event, for the report."""

    # Where the players stand

    is_out: Callable[[Scene[S], Seat], bool] = lambda scene, seat: False
    """Whether a seat has been eliminated, and so might think that it can close the program."""

    gauge: Callable[[Scene[S]], tuple[str, Sequence[int]]]
    """What the report charts over time, such as life, and each seat's amount of it now."""

    summary: Callable[[Scene[S]], list[Line]]
    """The final standings, roles included."""

    def draw_in(self, scene: Scene[S], canvas: Canvas, frame: Frame) -> None:
        """Call `draw` with a scene that agrees with the canvas and the frame."""
        assert self.draw is not None
        scene = replace(scene, width=canvas.width, height=canvas.height)
        self.draw(canvas, replace(scene, draft=frame.draft, hidden=frame.hidden), frame)

    def follow(
        self, history: History, scene: Scene[S], events: Iterable[Event], at: float
    ) -> History:
        """The history after more events, seen at a time by `time.monotonic`."""
        seated = replace(
            history, names=scene.names, viewer=scene.view.seat, has_sides=self.roles is not None
        )
        return seated.after(events, at, self.turn_of, partial(self.deeds, scene))

    def parse(self, scene: Scene[S], words: Words) -> Move:
        """A whole command: a word that is left over is a mistake."""
        move = self.read(scene, words)
        words.end()
        return move
