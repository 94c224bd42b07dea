"""Completing a line to a legal move or a command."""

from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from cli.fronts.layout import Sheet
from p2p_table.text import fold


def continues(typed: str, command: str) -> bool:
    """Each typed word begins the command's word in the same place."""
    begun, words = typed.split(), command.split()
    pairs = zip(begun, words, strict=False)
    return len(begun) <= len(words) and all(fold(word).startswith(fold(a)) for a, word in pairs)


class Choices(Completer):
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed, picture = document.text_before_cursor, self._sheet.picture
        if picture.asking is not None:
            return
        slashed = typed.startswith("/")
        entries = picture.commands if slashed and " " not in typed else picture.menu()
        for entry in entries:
            if continues(typed, entry.command) and (not slashed or entry.command.startswith("/")):
                yield Completion(entry.command, -len(typed), display_meta=entry.about)
