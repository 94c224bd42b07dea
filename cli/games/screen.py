"""What a game must supply to be seen and typed at. Every method is a pure function of a scene."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from cli.catalogue import _
from cli.lines import Line, Style, clip, glyph, line, seat_style
from cli.words import Words, seat_choices
from p2p_table.engine import Event, Move, Options, Refusal, Seat, View
from p2p_table.engine.prompts import S
from p2p_table.text import fold

SMALL_WIDTH = 80
SMALL_HEIGHT = 15
"""The lines that board and hand share on a terminal of 80x24."""

LABEL_WIDTH = 12


def marks() -> list[tuple[str, str]]:
    return [
        (glyph("◌", "_"), _("a stand-in plays this seat")),
        ("!", _("out of reach")),
        (glyph("⧗", "z"), _("has not touched a key for ten seconds")),
    ]


@dataclass(frozen=True)
class Scene(Generic[S]):
    """A view, the people around it, and the room to draw it in."""

    view: View[S]
    names: tuple[str, ...]
    idle: frozenset[Seat] = frozenset()
    missing: frozenset[Seat] = frozenset()
    width: int = SMALL_WIDTH
    height: int = SMALL_HEIGHT

    @property
    def state(self) -> S:
        return self.view.state

    def label(self, seat: Seat, width: int = LABEL_WIDTH) -> Line:
        """A name for a board, in its colour, marked if it is mine, empty, missing or idle."""
        groups = zip(marks(), (self.view.stand_ins, self.missing, self.idle), strict=True)
        mark = next((mark for (mark, _about), seats in groups if seat in seats), "")
        style = seat_style(seat) + (" class:mine" if seat == self.view.seat else "")
        return line(clip((style, self.names[seat]), width - len(mark)), (Style.NOTICE, mark))

    def handle(self, seat: Seat) -> str:
        """How a command names a seat."""
        folded = fold(self.names[seat])
        return folded if folded[0].isalpha() and len(folded) > 1 else f"@{seat + 1}"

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


@dataclass(frozen=True)
class Chance:
    """One try of a seat's luck: whether the thing named came up, and how likely that was."""

    seat: Seat
    name: str
    happened: bool
    odds: float


class Screen(ABC, Generic[S]):
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def how_to_play(self) -> list[str]:
        """At most ten lines of at most 78 cells, for someone who has never seen the game."""

    @abstractmethod
    def topics(self, options: Options | None) -> list[Topic]:
        """Rules, cards and characters as a table with these options plays them; None for all."""

    def option_help(self, name: str) -> str:
        """One line on an option, for a game that has any."""
        raise KeyError(name)

    def lobby_notice(self, seats: int, options: Options) -> str | None:
        """Something to know before starting with this many seats."""
        return None

    @abstractmethod
    def board(self, scene: Scene[S]) -> list[Line]:
        """The table, with every hidden card and role that the view knows of other seats.

        It shows no secret of the viewer's own: those belong in `hand`.
        """

    @abstractmethod
    def hand(self, scene: Scene[S]) -> list[Line]:
        """The viewer's secrets, which one key hides. Not called for a spectator."""

    @abstractmethod
    def question(self, scene: Scene[S]) -> str:
        """What the table waits for from the viewer, in two lines at most and with no secret."""

    @abstractmethod
    def commands(self, scene: Scene[S]) -> list[tuple[str, str]]:
        """The commands that fit this moment for the viewer: each one's form, and what it does."""

    @abstractmethod
    def parse(self, scene: Scene[S], words: Words) -> Move:
        """Read a command at a prompt that admits the viewer, or raise `Mistake`."""

    @abstractmethod
    def spell(self, scene: Scene[S], move: Move) -> str:
        """A command that `parse` reads as this legal move."""

    def describe(self, scene: Scene[S], move: Move) -> str:
        """A few words beside a legal move in the menu."""
        return ""

    @abstractmethod
    def explain(self, scene: Scene[S], refusal: Refusal) -> str | None:
        """Word a refusal of this game's own; None for any other."""

    def warning(self, scene: Scene[S], move: Move) -> str | None:
        """Why a legal move looks like a slip. A person is asked before it is made."""
        return None

    @abstractmethod
    def narrate(self, scene: Scene[S], event: Event) -> str | None:
        """An event in public words, or None. The scene may be from later than the event."""

    def has_polls(self, options: Options) -> bool:
        """Whether hidden roles can react under these options, so that `/arm` is of use."""
        return False

    def is_out(self, scene: Scene[S], seat: Seat) -> bool:
        """Whether a seat has been eliminated, and so might think that it can close the program."""
        return False

    @abstractmethod
    def summary(self, scene: Scene[S]) -> list[Line]:
        """The final standings, roles included."""

    @abstractmethod
    def gauge(self, scene: Scene[S]) -> tuple[str, Sequence[int]]:
        """What the report charts over time, such as life, and each seat's amount of it now."""

    @abstractmethod
    def luck(self, event: Event) -> Iterable[Chance]:
        """The tries of luck in an event, for the report."""
