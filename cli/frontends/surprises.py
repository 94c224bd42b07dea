"""Tells a key or click that was meant for what the screen showed a moment ago."""

from collections import deque
from collections.abc import Sequence
from math import inf

from cli.drawing.canvas import Region
from cli.frontends.whole_screen import is_clickable, region_at

REACTION = 0.3
"""Nobody answers a change on the screen in fewer seconds than this."""


class Surprises:
    """Remembers when the question last changed, and what lay where until just now."""

    def __init__(self) -> None:
        self._changed_at = -inf
        self._earlier: deque[tuple[float, Sequence[Region]]] = deque()
        self._regions: Sequence[Region] = ()
        self.is_own_doing = False
        self._click: tuple[float, tuple[int, int], object] = (-inf, (0, 0), None)

    def question_changed(self, now: float) -> None:
        self._changed_at = now

    def is_too_soon(self, now: float) -> bool:
        return now - self._changed_at < REACTION

    def player_acted(self) -> None:
        """The next picture will differ because of the player, who expects it to."""
        self.is_own_doing = True
        self._earlier.clear()

    def drawn(self, regions: Sequence[Region], now: float) -> None:
        if not self.is_own_doing:
            self._earlier.append((now, self._regions))
        while self._earlier and now - self._earlier[0][0] >= REACTION:
            self._earlier.popleft()
        self._regions, self.is_own_doing = regions, False

    def has_moved(self, cell: tuple[int, int], now: float) -> bool:
        """Note a click. Whether something else lay under it a moment ago."""
        meaning = _meaning(self._regions, cell)
        (clicked_at, clicked, meant), self._click = self._click, (now, cell, meaning)
        if clicked == cell and now - clicked_at < REACTION and meant != meaning:
            return True
        recent = (regions for until, regions in self._earlier if now - until < REACTION)
        return any(_meaning(regions, cell) != meaning for regions in recent)


def _meaning(regions: Sequence[Region], cell: tuple[int, int]) -> object:
    region = region_at(regions, cell, is_clickable)
    return region and (region.thing, region.send)
