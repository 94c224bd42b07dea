"""Where the arrow keys take the cursor."""

from collections.abc import Sequence

from cli.drawing.canvas import Rect, Region
from cli.drawing.picks import Draft, Send, Thing, Write
from cli.frontends.screen_state import Target, target_of

ALWAYS_OPEN = ("button", "more")
"""The kinds of thing that Left and Right visit, lit or not."""


def stops(regions: Sequence[Region]) -> list[Region]:
    """Each place where the cursor can rest, once. What a key does anyway is not one of them."""
    found: dict[Target, Region] = {}
    for region in regions:
        if not region.scroll and not (region.thing and region.thing.kind == "key"):
            found.setdefault(target_of(region), region)
    return list(found.values())


def home(regions: Sequence[Region], draft: Draft) -> Thing | None:
    """The first lit thing, or else the first button that works."""
    drawn = {region.thing for region in regions}
    buttons = sorted(draft.buttons, key=lambda button: not button.primary)
    fresh = (thing for thing in draft.lit if thing not in draft.picked)
    choices = (*fresh, *(button.thing for button in buttons if button.enabled), *draft.lit)
    return next((thing for thing in choices if thing in drawn), None)


def first_move_button(regions: Sequence[Region], draft: Draft) -> Thing | None:
    """The first button that works and is the game's own, as opposed to one like Hint."""
    drawn = {region.thing for region in regions}
    for button in draft.buttons:
        match button.response:
            case Send(text) | Write(text) if button.thing in drawn and not text.startswith("/"):
                return button.thing
    return None


def first_within(regions: Sequence[Region], draft: Draft, outer: Region) -> Region | None:
    """The first lit thing that is drawn inside a region."""
    lit = (each for each in stops(regions) if each.thing in draft.lit)
    return next((each for each in lit if each.rect.within(outer.rect) == each.rect), None)


def sideways(regions: Sequence[Region], draft: Draft, start: Region, step: int) -> Region:
    """Round the things in play and their kin, in the order drawn. From any other, round all."""
    kinds = {thing.kind for thing in (*draft.lit, *draft.picked)}.union(ALWAYS_OPEN)
    everything = stops(regions)
    in_play = [each for each in everything if each.thing and each.thing.kind in kinds]
    ring = in_play if start in in_play else everything
    return ring[(ring.index(start) + step) % len(ring)]


def upright(regions: Sequence[Region], start: Region, step: int) -> Region:
    """The nearest stop that begins further down, or further up. If none, where it is."""

    def distance(other: Region) -> tuple[int, int]:
        rows = abs(other.rect.y - start.rect.y)
        return 3 * rows + _gap(start.rect, other.rect), abs(other.rect.x - start.rect.x)

    beyond = (each for each in stops(regions) if (each.rect.y - start.rect.y) * step > 0)
    return min(beyond, key=distance, default=start)


def _gap(one: Rect, other: Rect) -> int:
    """The columns between two boxes."""
    return max(one.x - other.right + 1, other.x - one.right + 1, 0)
