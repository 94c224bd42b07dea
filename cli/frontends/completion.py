"""Completing a line to a legal move or a command."""

from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from cli.frontends.layout import ScreenState
from p2p_table.text import fold


def continues(typed: str, command: str) -> bool:
    """Each typed word begins the command's word in the same place."""
    begun, words = typed.split(), command.split()
    pairs = zip(begun, words, strict=False)
    return len(begun) <= len(words) and all(fold(word).startswith(fold(a)) for a, word in pairs)


class Choices(Completer):
    def __init__(self, state: ScreenState) -> None:
        self._state = state

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed, view_model = document.text_before_cursor, self._state.view_model
        if view_model.asking is not None:
            return
        slashed = typed.startswith("/")
        entries = view_model.commands if slashed and " " not in typed else view_model.menu()
        for entry in entries:
            if continues(typed, entry.command) and (not slashed or entry.command.startswith("/")):
                yield Completion(entry.command, -len(typed), display_meta=entry.about)
