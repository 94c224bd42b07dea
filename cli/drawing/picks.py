"""What can be pointed at, and the half-built move that a command line stands for.

Pointing types. A pick never makes a move by itself: it gives a new command line, or a command to
send, and that goes through the same parser as anything typed. The line is the only state.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from p2p_table.engine import Move


class Thing(NamedTuple):
    """Anything that can be pointed at, such as `Thing("seat", 2)` or `Thing("die", 0)`.

    The shared kinds are seat, die, card, field, offer, poster, option, table and button. A game
    may add its own. The key tells apart the things of one kind, and stays while the thing does.
    """

    kind: str
    key: Hashable = None


def seat_thing(seat: int) -> Thing:
    return Thing("seat", seat)


@dataclass(frozen=True)
class Write:
    """The command line becomes this."""

    line: str


@dataclass(frozen=True)
class Send:
    """This command is sent at once, as if typed, and the command line is emptied."""

    command: str


@dataclass(frozen=True)
class Refuse:
    """Nothing changes, for this reason. It is empty for a thing that is only there to be seen."""

    reason: str = ""


Response: TypeAlias = Write | Send | Refuse


@dataclass(frozen=True)
class Button:
    """A labelled thing in the row under the question. One that refuses is drawn dimmed."""

    label: str
    response: Response
    about: str = ""
    """Its hover text."""
    primary: bool = False
    """Whether it does what Enter does."""
    key: Hashable = None
    """Keeps the cursor on a button whose label changes."""

    @property
    def thing(self) -> Thing:
        return Thing("button", self.label if self.key is None else self.key)

    @property
    def enabled(self) -> bool:
        return not isinstance(self.response, Refuse)


@dataclass(frozen=True)
class Draft:
    """A command line as a half-built move. `NO_DRAFT` offers nothing."""

    line: str = ""
    picked: tuple[Thing, ...] = ()
    """What the line names, in order. A thing that is named twice is here twice."""
    lit: tuple[Thing, ...] = ()
    """What can be picked next on the way to a legal move. Buttons are not listed here."""
    buttons: tuple[Button, ...] = ()
    question: str = ""
    """What this stage asks, such as "Shoot whom?". If empty, the screen's own question stands."""
    enter: str | None = None
    """What Enter sends: the line once it is whole, or on an empty line a harmless default."""
    back: str | None = None
    """The line after one step back; None where there is nothing to take back."""
    move: Move | None = None
    """The legal move that the line stands for, for previews."""
    problem: str = ""
    """Why the line as it stands would be refused, unless it is merely unfinished."""
    completions: tuple[tuple[str, str], ...] = ()
    """Whole lines that go one step further, each with a few words about it."""
    on_pick: Callable[[Thing], Response] = lambda thing: Refuse()
    """Answers for everything but the buttons. Callers use `pick`."""
    on_right_click: Callable[[Thing], Response] = lambda thing: Refuse()
    """A shortcut, such as wishing for a bean. Never the only way to a move."""

    def pick(self, thing: Thing) -> Response:
        for button in self.buttons:
            if button.thing == thing:
                return button.response
        return self.on_pick(thing)

    def can_pick(self, thing: Thing) -> bool:
        """Whether a thing is lit, can be taken out again, or is a button that works."""
        if thing in self.lit or thing in self.picked:
            return True
        return any(button.thing == thing and button.enabled for button in self.buttons)

    def unreadable(self, line: str, problem: str) -> "Draft":
        """The draft of a line that goes on from this one with words that make no sense."""
        buttons = tuple(replace(button, primary=False) for button in self.buttons)
        return replace(
            self, line=line, buttons=buttons, enter=None, back=self.line, move=None, problem=problem
        )


NO_DRAFT = Draft()
