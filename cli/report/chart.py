"""A line for each player over the turns of a game, as SVG."""

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element

from cli.catalogue import _
from cli.report.markup import tag

WIDTH, HEIGHT = 760, 300
LEFT, RIGHT, TOP, BOTTOM = 56, 140, 14, 42
LABEL_HEIGHT = 15
DASHES = ("none", "7 3", "2 3", "9 3 2 3")


def chart(title: str, names: Sequence[str], by_turn: Mapping[int, Sequence[int]]) -> Element:
    last = max(*by_turn, 1)
    top = max(1, *(amount for amounts in by_turn.values() for amount in amounts))

    def x(turn: int) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * turn / last, 1)

    def y(amount: int) -> float:
        return round(HEIGHT - BOTTOM - (HEIGHT - TOP - BOTTOM) * max(amount, 0) / top, 1)

    svg = tag("svg", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=title)
    for amount in _ticks(top):
        svg.append(tag("line", x1=LEFT, x2=x(last), y1=y(amount), y2=y(amount)))
        svg.append(tag("text", str(amount), x=LEFT - 8, y=y(amount) + 4, text_anchor="end"))
    for turn in _ticks(last):
        svg.append(tag("text", str(turn), x=x(turn), y=HEIGHT - BOTTOM + 18, text_anchor="middle"))
    svg.append(tag("text", _("Turn"), x=(LEFT + x(last)) / 2, y=HEIGHT - 4, text_anchor="middle"))
    final, free = by_turn[max(by_turn)], HEIGHT - BOTTOM + 4.0
    for seat in sorted(range(len(names)), key=lambda seat: final[seat]):
        # A hair apart, so that equal amounts do not hide each other.
        shift = (seat - len(names) / 2) * 0.9
        points = " ".join(f"{x(turn)},{y(row[seat]) + shift:.1f}" for turn, row in by_turn.items())
        above = sum(amount >= final[seat] for amount in final)
        free = min(free, max(y(final[seat]) + 4, above * LABEL_HEIGHT))
        line = tag("polyline", points=points, stroke_dasharray=DASHES[seat % len(DASHES)])
        label = tag("text", names[seat], x=x(last) + 8, y=free)
        svg.append(tag("g", line, label, class_=f"seat{seat}"))
        free -= LABEL_HEIGHT
    return svg


def _ticks(most: int) -> range:
    steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    return range(0, most + 1, next(step for step in steps if most / step <= 8))
