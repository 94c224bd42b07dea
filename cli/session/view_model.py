"""What a session hands to a front end. Both are immutable, and may cross to another thread."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from cli.lines import Line


class Kind(StrEnum):
    """The values are the `type` of a line of `--ui json`."""

    LOBBY = "lobby"
    START = "start"
    EVENT = "event"
    INFO = "info"
    HINT = "hint"
    """For the player's eyes alone, and only for now."""
    PAGE = "page"
    STANDINGS = "standings"
    ERROR = "error"
    END = "end"


@dataclass(frozen=True)
class Notice:
    kind: Kind
    lines: Sequence[Line]
    data: Mapping[str, Any] = field(default_factory=dict)


class Entry(NamedTuple):
    """A command in a menu."""

    command: str
    about: str = ""


@dataclass(frozen=True)
class ViewModel:
    title: str
    board: Callable[[int, int], list[Line]]
    """For a width and a height."""
    hand: Callable[[int, int], list[Line]] = lambda width, height: []
    status: str = ""
    question: str = ""
    urgent: bool = False
    """Whether the question is put to this player."""
    discreet: bool = False
    """Whether the room must not learn that it is, from a bell or from the window's title."""
    hints: Sequence[str] = ()
    menu: Callable[[], Sequence[Entry]] = tuple
    commands: Sequence[Entry] = ()
    hot_key: str | None = None
    """The command that `!` stands for."""
    masked: bool = False
    deadline: float | None = None
    """By `time.monotonic`."""
    turn: object = None
    """Not None while the table waits for this player. It changes with each move and each vote."""
    asking: object = None
    """Not None while the next line answers a question, and different for each question."""
    state: object = None
    """Outside a game: changes whenever the board does."""
    data: Callable[[], Mapping[str, Any]] = dict


class Frontend(Protocol):
    is_person: bool
    """Whether to ask "are you sure?"."""
    lingers: bool
    """Whether to stay after a game, or after a failed attempt to join one."""
    needs_copies: bool
    """Whether it draws a picture later, on another thread."""

    def tell(self, notice: Notice) -> None: ...

    def show(self, view_model: ViewModel) -> None: ...

    def change_screen(self, *, keeping_events: bool) -> None: ...

    def toggle_secrets(self) -> None: ...
