"""A numbered list of cards, in as much detail as its room allows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from cli.games.bang.names import card_label, effect, gist, kind_name
from cli.lines import Line, Style, Text, clip, flow, glyph, grid, joined, line, width_of
from p2p_table.engine import Options
from p2p_table.games.bang.cards import Face

NARROWEST_COLUMN = 36


class CardList:
    def __init__(
        self, faces: Sequence[Face], width: int, options: Options, *, numbers: bool = True
    ) -> None:
        self.faces, self.width, self.options, self.numbers = faces, width, options, numbers

    def explained(self, room: int) -> list[Line] | None:
        """With what each card does, if that fits in so many lines."""
        return self._first_that_fits(self._with_effects(), room)

    def plain(self, room: int) -> list[Line] | None:
        """With each card's suit and rank."""
        labels = self._labels()
        columns = [_in_columns([[label] for label in labels], n) for n in range(len(labels), 0, -1)]
        return self._first_that_fits([*columns, flow(labels, self.width)], room)

    def packed(self, room: int) -> list[Line]:
        """By kind, with names cut as short as need be."""
        for letters in (20, 8, 6, 4):
            if len(rows := flow(self._kinds(letters), self.width, " ")) <= room:
                return rows
        return cut(rows, room, self.width)

    def best(self, room: int) -> list[Line]:
        return self.explained(room) or self.plain(room) or self.packed(room)

    def _with_effects(self) -> Iterator[list[Line]]:
        cards = list(zip(self._labels(), (face.kind for face in self.faces), strict=True))
        yield grid([[label, (Style.FAINT, effect(kind, self.options))] for label, kind in cards])
        pairs = [[label, line((Style.FAINT, gist(kind, self.options)))] for label, kind in cards]
        for count in range(2, self.width // NARROWEST_COLUMN + 1):
            yield _in_columns(pairs, count)
            yield _in_columns([[joined(pair, " ")] for pair in pairs], count)

    def _kinds(self, letters: int) -> Iterator[Text]:
        for kind, group in groupby(enumerate(self.faces, 1), key=lambda item: item[1].kind):
            first, *rest = (str(number) for number, _face in group)
            numbers = "-".join([first, *rest[-1:]])
            yield line((Style.STRONG, numbers), " ", kind_name(kind)[:letters].rstrip())

    def _labels(self) -> list[Line]:
        digits = len(str(len(self.faces)))
        return [
            line((Style.STRONG, f"{number if self.numbers else '':>{digits}} "), card_label(face))
            for number, face in enumerate(self.faces, 1)
        ]

    def _first_that_fits(self, forms: Iterable[list[Line]], room: int) -> list[Line] | None:
        fitting = (
            rows
            for rows in forms
            if len(rows) <= room and all(width_of(row) <= self.width for row in rows)
        )
        return next(fitting, None)


def cut(rows: list[Line], room: int, width: int) -> list[Line]:
    """At most so many rows, ending in an ellipsis if there were more."""
    if len(rows) <= room or room < 1:
        return rows[: max(room, 0)]
    return [*rows[: room - 1], clip(line(rows[room - 1], " ", glyph("…", "~")), width)]


def _in_columns(items: Sequence[list[Line]], count: int) -> list[Line]:
    """Numbers run down each column. An item is one cell, or several side by side."""
    depth = -(-len(items) // count)
    return grid([[cell for item in items[top::depth] for cell in item] for top in range(depth)])
