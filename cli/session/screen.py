"""A screen of the session, and the commands that every one of them has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from inspect import isawaitable
from typing import Any

from cli.catalogue import _
from cli.games.screen import marks
from cli.lines import Line, Style, Text, grid, line
from cli.session.context import SessionContext
from cli.session.destinations import Quit
from cli.session.settings import setting_commands
from cli.session.slash import Slash, SlashCommand
from cli.session.view_model import Entry, ViewModel
from cli.text.game_choice import take_game
from cli.text.not_offered import what_to_do_instead
from cli.text.rules_pages import rules_page
from cli.words import Mistake, Words, did_you_mean, nearest
from p2p_table.engine import Game, Options
from p2p_table.text import clean, fold


class SessionScreen(ABC):
    """The start screen, a lobby or a table: what it shows, and what it does with a typed line."""

    moves_apply = False
    """Whether a game is being played here."""

    def __init__(self, context: SessionContext) -> None:
        self.context = context

    @abstractmethod
    def view_model(self) -> ViewModel: ...

    @abstractmethod
    def own_commands(self) -> list[SlashCommand]: ...

    @abstractmethod
    async def take(self, text: str) -> None:
        """A line that does not start with a slash."""

    @property
    def is_passing(self) -> bool:
        """Whether another screen is about to take this one's place."""
        return False

    def refresh(self) -> object:
        """Read the node's status anew. The session calls this before it shows or asks anything."""
        return None

    def step_back(self) -> None:
        """The player has pressed Esc, or sent an empty line."""
        return

    def game(self) -> tuple[Game[Any], Options] | None:
        return None

    def moves_help(self) -> Sequence[tuple[str, str]]:
        return ()

    def rules(self, wanted: str) -> list[Line]:
        """The page for `/rules`. Away from a table, it starts with the name of a game."""
        if playing := self.game():
            return rules_page(*playing, wanted)
        name, _space, topic = wanted.partition(" ")
        return rules_page(take_game(Words(name)), None, topic)

    def quit(self, rest: str = "") -> None:
        self.context.go(Quit())

    def commands(self) -> list[SlashCommand]:
        playing = self.game()
        return [
            *self.own_commands(),
            SlashCommand(Slash.RULES, lambda rest: self.context.page(self.rules(rest))),
            *setting_commands(self.context, playing[0].name if playing else None),
            SlashCommand(Slash.HELP, self._help),
            SlashCommand(Slash.QUIT, self.quit),
        ]

    def offered(self) -> list[SlashCommand]:
        return [command for command in self.commands() if command.fits]

    def entries(self) -> list[Entry]:
        return [command.entry for command in self.offered()]

    def names_command(self, text: str) -> bool:
        word = fold(text.partition(" ")[0])
        return any(fold(name) == word and command.fits for name, command in self._spellings())

    async def obey(self, text: str) -> None:
        word, _space, rest = text.lstrip("/ ").partition(" ")
        choices = self._spellings()
        if fold(word) in ("", "?"):
            self._help("")
        elif command := Words(word).maybe(choices):
            if isawaitable(work := command.run(rest.strip())):
                await work
        elif answer := what_to_do_instead(word):
            raise answer
        elif any(fold(word) in map(fold, each.spellings) for each in Slash):
            text = _(
                "/{word} does not work at this point. /help lists what does.", word=clean(word, 30)
            )
            raise Mistake(text)
        elif close := nearest(word, (spelling for spelling, _command in choices)):
            raise did_you_mean(f"/{word}", f"/{close}")
        else:
            raise Mistake(
                _("There is no /{word} here. /help lists what there is.", word=clean(word, 30))
            )

    def _spellings(self) -> list[tuple[str, SlashCommand]]:
        return [(word, command) for command in self.commands() for word in command.slash.spellings]

    def _help(self, rest: str) -> None:
        def section(title: str, rows: Sequence[tuple[str, str]]) -> list[Line]:
            cells: list[list[Text]] = [[(Style.STRONG, f" {form}"), about] for form, about in rows]
            return [line((Style.NOTICE, title)), *grid(cells)] if rows else []

        keys = [
            (_("Arrows, Space"), _("move the cursor, and pick; or click")),
            (_("Enter, Esc"), _("do it, or step back")),
            ("Tab", _("list what you can do")),
            (_("key|Ctrl-P"), _("earlier commands")),
            (_("Page Up, wheel"), _("earlier events")),
            ("F2", _("hide or show your hand and role")),
            ("F3", _("since your last turn, who did what, and the chat")),
            ("F4", _("show what the board has folded away")),
            ("F5", _("as a right-click, at the cursor")),
        ]
        self.context.page(
            [
                *section(_("Moves"), self.moves_help()),
                *section(_("Commands"), [(c.slash.form, c.help) for c in self.offered()]),
                *section(_("Marks beside a name"), marks() if self.moves_apply else []),
                *section(_("Keys"), keys if self.context.frontend.is_full_screen else []),
            ]
        )
