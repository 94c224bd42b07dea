"""Lines of text, for screen readers, dumb terminals and pipes."""

import shutil
import sys
from collections.abc import Iterable

from cli.catalogue import _
from cli.lines import Text, unstyled, wrap
from cli.session.front import Kind, Notice, Picture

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


class PlainFront:
    is_person = True
    needs_copies = False

    def __init__(self, *, lingers: bool) -> None:
        self.lingers = lingers
        self._shown: Picture | None = None
        self._last: list[str] = []
        self._hidden = False

    def tell(self, notice: Notice) -> None:
        """The standings open with the words of the game's last event."""
        lines, last = [unstyled(each) for each in notice.lines], self._last
        self._last = lines[-1:] or last
        say(lines[1:] if notice.kind is Kind.STANDINGS and lines[:1] == last else lines)

    def show(self, picture: Picture) -> None:
        """The board is printed when it is the player's move, not each time that it changes."""
        old, self._shown = self._shown or Picture("", picture.board), picture
        if picture.asking is not None:
            say([picture.question] if picture.asking is not old.asking else [])
        elif picture.turn not in (None, old.turn) or picture.state not in (None, old.state):
            width = max(shutil.get_terminal_size().columns, 80)
            hand = [] if self._hidden else picture.hand(width, HEIGHT)
            hints = _("You can type: {forms}", forms="; ".join([*picture.hints, "/help"]))
            heading = f"\n{picture.title}" + f" ({picture.status})" * bool(picture.status)
            say([heading, *picture.board(width, HEIGHT), *hand, picture.question, hints])
        elif picture.hot_key not in (None, old.hot_key):
            say([picture.question])

    def change_screen(self, *, keeping_events: bool) -> None:
        self._shown = None

    def toggle_secrets(self) -> None:
        self._hidden = not self._hidden

    def expand(self, text: str) -> str:
        hot_key = self._shown and self._shown.hot_key
        return hot_key if hot_key and text.strip() == "!" else text
