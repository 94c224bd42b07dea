"""A line for each player over the turns of a game or a series, as SVG."""

from collections.abc import Iterator, Mapping, Sequence
from xml.etree.ElementTree import Element

from cli.catalogue import _
from cli.report.html_tags import tag

WIDTH, HEIGHT = 760, 300
LEFT, RIGHT, TOP, BOTTOM = 56, 140, 14, 42
LABEL_HEIGHT = 15
DASHES = ("none", "7 3", "2 3", "9 3 2 3")
GAP = 2
"""The room between two games of a series, in turns."""


def chart(
    title: str, names: Sequence[str], games: Sequence[Mapping[int, Sequence[int]]]
) -> Element:
    """Each game gives every seat's amount by turn. No line joins one game to the next."""
    svg = tag("svg", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=title)
    plot = _Plot(games)
    svg.extend([*plot.amount_axis(), *plot.time_axis(), *plot.players(names)])
    return svg


class _Plot:
    """Places turns and amounts in the drawing, with the games of a series side by side."""

    def __init__(self, games: Sequence[Mapping[int, Sequence[int]]]) -> None:
        self._games = games
        self._starts = [0]
        for by_turn in games[:-1]:
            self._starts.append(self._starts[-1] + max(by_turn) + GAP)
        self._last = max(self._starts[-1] + max(games[-1]), 1)
        self._top = max(1, *(max(row) for by_turn in games for row in by_turn.values()))

    def amount_axis(self) -> Iterator[Element]:
        for amount in _ticks(self._top):
            y = self._y(amount)
            yield tag("line", x1=LEFT, x2=WIDTH - RIGHT, y1=y, y2=y)
            yield tag("text", str(amount), x=LEFT - 8, y=y + 4, text_anchor="end")

    def time_axis(self) -> Iterator[Element]:
        """Turns are numbered for one game, and games for a series."""
        if len(self._games) == 1:
            caption, marks = _("Turn"), [(turn, self._x(turn)) for turn in _ticks(self._last)]
        else:
            caption, marks = _("Game"), []
            for index, (start, by_turn) in enumerate(zip(self._starts, self._games, strict=True)):
                marks.append((index + 1, self._x(start + max(by_turn) / 2)))
            for x in (self._x(start - GAP / 2) for start in self._starts[1:]):
                yield tag("line", x1=x, x2=x, y1=TOP, y2=HEIGHT - BOTTOM)
        for number, x in marks:
            yield tag("text", str(number), x=x, y=HEIGHT - BOTTOM + 18, text_anchor="middle")
        yield tag("text", caption, x=self._x(self._last / 2), y=HEIGHT - 4, text_anchor="middle")

    def players(self, names: Sequence[str]) -> Iterator[Element]:
        """Each player's lines, with the name beside their end, where it covers no other."""
        final, free = self._games[-1][max(self._games[-1])], HEIGHT - BOTTOM + 4.0
        for seat in sorted(range(len(names)), key=lambda seat: final[seat]):
            above = sum(amount >= final[seat] for amount in final)
            free = min(free, max(self._y(final[seat]) + 4, above * LABEL_HEIGHT))
            label = tag("text", names[seat], x=WIDTH - RIGHT + 8, y=free)
            yield tag("g", *self._lines(seat, len(names)), label, class_=f"seat{seat}")
            free -= LABEL_HEIGHT

    def _lines(self, seat: int, seats: int) -> Iterator[Element]:
        # A hair apart, so that equal amounts do not hide each other.
        shift = (seat - seats / 2) * 0.9
        for start, by_turn in zip(self._starts, self._games, strict=True):
            points = " ".join(
                f"{self._x(start + turn)},{self._y(row[seat]) + shift:.1f}"
                for turn, row in by_turn.items()
            )
            yield tag("polyline", points=points, stroke_dasharray=DASHES[seat % len(DASHES)])

    def _x(self, turn: float) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * turn / self._last, 1)

    def _y(self, amount: int) -> float:
        return round(HEIGHT - BOTTOM - (HEIGHT - TOP - BOTTOM) * max(amount, 0) / self._top, 1)


def _ticks(most: int) -> range:
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    return range(0, most + 1, next(step for step in steps if most / step <= 8))
