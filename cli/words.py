"""Reading what a player types, forgiving case, accents, commas and unambiguous prefixes."""

import re
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from typing import TypeAlias, TypeVar

from cli.catalogue import _
from p2p_table.text import clean, fold

T = TypeVar("T")
Choices: TypeAlias = Iterable[tuple[str, T]]
"""Spellings and what each means. Several may mean the same."""

MOST_LISTED = 8


class Mistake(Exception):
    """Something that a player got wrong, in one line that names the cause and the next step.

    `code` is a stable word for the kind of mistake, which `--ui json` prints for programs.
    """

    def __init__(self, *texts: object, code: str = "bad_command") -> None:
        super().__init__(*texts)
        self.code = code


class Unknown(Mistake):
    """A word that is like none of those that could stand in its place."""

    def __init__(self, word: str, choices: str) -> None:
        super().__init__(_("'{word}' is unknown. One of: {choices}.", word=word, choices=choices))
        self.word = word


class Misspelt(Mistake):
    """A word that is nearly one of those that could stand in its place."""


def first_of(error: BaseException) -> BaseException:
    """The failure itself, out of the groups that trio wraps it in."""
    return first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def nearest(word: str, spellings: Iterable[str]) -> str | None:
    by_fold = {fold(spelling): spelling for spelling in spellings}
    close = get_close_matches(fold(word), by_fold, n=1)
    return by_fold[close[0]] if close else None


def did_you_mean(word: str, close: str) -> Mistake:
    typed = clean(word, 30)
    return Misspelt(_("'{word}' is unknown. Did you mean '{close}'?", word=typed, close=close))


def seat_choices(names: Sequence[str]) -> list[tuple[str, int]]:
    """Players by name, or by seat as `@1`, `@2`."""
    return [(name, seat) for seat, name in enumerate(names)] + [
        (f"@{seat + 1}", seat) for seat in range(len(names))
    ]


class Words:
    """A command, read from left to right."""

    def __init__(self, text: str) -> None:
        self._words = [word for word in re.split(r"[\s,;]+", text) if fold(word)]

    def __len__(self) -> int:
        return len(self._words)

    def copy(self) -> "Words":
        """The words that are left, for looking ahead."""
        return Words(" ".join(self._words))

    def peek(self) -> str:
        """The next word, folded; empty at the end."""
        return fold(self._words[0]) if self._words else ""

    def drop(self, is_idle: Callable[[str], bool]) -> None:
        """Leave out some words, wherever they stand. They are tested folded."""
        self._words = [word for word in self._words if not is_idle(fold(word))]

    def skip(self) -> str:
        """Take the next word, whatever it is."""
        word = self.peek()
        del self._words[:1]
        return word

    def skip_as_typed(self) -> str:
        """Like `skip`, but not folded."""
        return self._words.pop(0) if self._words else ""

    def number(self) -> int | None:
        """Take the next word if it is a number."""
        if self._words and re.fullmatch(r"#?[0-9]{1,6}\.?", self._words[0]):
            return int(self.skip())
        return None

    def maybe(self, choices: Choices[T], *, whole: bool = False) -> T | None:
        """Take the longest run of words that spells a choice or, unless `whole`, begins one."""
        table = [(fold(spelling), spelling, meaning) for spelling, meaning in choices]
        for count in range(min(len(self._words), 8), 0, -1):
            typed = fold("".join(self._words[:count]))
            found = [row for row in table if row[0] == typed]
            # A lone letter after a whole word is the next argument, not more of this one.
            if not found and not whole and (count == 1 or len(self._words[count - 1]) > 1):
                found = [row for row in table if row[0].startswith(typed)]
            if any(meaning != found[0][2] for *_rest, meaning in found):
                raise Mistake(
                    _(
                        "'{word}' could mean: {choices}. Type more of it.",
                        word=self._quoted(count),
                        choices=_examples([row[1:] for row in found]),
                    )
                )
            if found:
                del self._words[:count]
                return found[0][2]
        return None

    def whole_of(self, choices: Choices[T]) -> T | None:
        """The choice that all the words together spell or begin, if there is one."""
        words = self.copy()
        meaning = words.maybe(choices)
        return None if words else meaning

    def take(self, choices: Choices[T], missing: str) -> T:
        """Like `maybe`, for a word that must be there. `missing` asks for it: "At whom?"."""
        choices = list(choices)
        if (meaning := self.maybe(choices)) is not None:
            return meaning
        if not self._words:
            raise Mistake(_("{ask} One of: {choices}.", ask=missing, choices=_examples(choices)))
        word = self._quoted(1)
        if close := nearest(word, (spelling for spelling, _meaning in choices)):
            raise did_you_mean(word, close)
        raise Unknown(word, _examples(choices))

    def end(self) -> None:
        if self._words:
            extra = self._quoted(len(self._words))
            raise Mistake(_("'{words}' is more than this command takes.", words=extra))

    def _quoted(self, count: int) -> str:
        return clean(" ".join(self._words[:count]), 30)


def _examples(choices: Choices[T]) -> str:
    """The first spelling of each meaning."""
    meanings: list[T] = []
    spellings = []
    for spelling, meaning in choices:
        if meaning not in meanings:
            meanings.append(meaning)
            spellings.append(spelling)
    return ", ".join(spellings[:MOST_LISTED] + [_("and so on")] * (len(spellings) > MOST_LISTED))
