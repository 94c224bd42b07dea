"""Lines of text, for screen readers, dumb terminals and pipes."""

import shutil
import sys
from collections.abc import Iterable

from cli.catalogue import _
from cli.lines import Text, unstyled, wrap
from cli.session.view_model import Kind, Notice, ViewModel

HEIGHT = 40


def say(lines: Iterable[Text]) -> None:
    if text := "".join(unstyled(each) + "\n" for each in lines):
        print(text, end="", flush=True)


def say_wrapped(lines: Iterable[Text], indent: str) -> None:
    """Broken at spaces on a terminal, and left whole in a pipe."""
    if sys.stdout.isatty():
        width = min(shutil.get_terminal_size().columns, 100)
        lines = [
            part
            for each in lines
            for part in (wrap(each, width, indent) if " " in unstyled(each) else [each])
        ]
    say(lines)


class PlainFrontend:
    is_person = True
    needs_copies = False

    def __init__(self, *, lingers: bool) -> None:
        self.lingers = lingers
        self._shown: ViewModel | None = None
        self._last: list[str] = []
        self._hidden = False

    def tell(self, notice: Notice) -> None:
        """The standings open with the words of the game's last event."""
        lines, last = [unstyled(each) for each in notice.lines], self._last
        self._last = lines[-1:] or last
        say(lines[1:] if notice.kind is Kind.STANDINGS and lines[:1] == last else lines)

    def show(self, view_model: ViewModel) -> None:
        """The board is printed when it is the player's move, not each time that it changes."""
        old, self._shown = self._shown or ViewModel("", view_model.board), view_model
        if view_model.asking is not None:
            say([view_model.question] if view_model.asking is not old.asking else [])
        elif view_model.turn not in (None, old.turn) or view_model.state not in (None, old.state):
            width = max(shutil.get_terminal_size().columns, 80)
            hand = [] if self._hidden else view_model.hand(width, HEIGHT)
            hints = _("You can type: {forms}", forms="; ".join([*view_model.hints, "/help"]))
            heading = f"\n{view_model.title}" + f" ({view_model.status})" * bool(view_model.status)
            say([heading, *view_model.board(width, HEIGHT), *hand, view_model.question, hints])
        elif view_model.hot_key not in (None, old.hot_key):
            say([view_model.question])

    def change_screen(self, *, keeping_events: bool) -> None:
        self._shown = None

    def toggle_secrets(self) -> None:
        self._hidden = not self._hidden

    def expand(self, text: str) -> str:
        hot_key = self._shown and self._shown.hot_key
        return hot_key if hot_key and text.strip() == "!" else text
