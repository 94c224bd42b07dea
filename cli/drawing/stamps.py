"""Pictures that are worked out once. Most of a frame is the same cards and fields as the last."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from cli.catalogue import language
from cli.drawing.canvas import Canvas, Sheet
from cli.drawing.palette import has_colour
from cli.lines import glyph


def stamp(canvas: Canvas, painter: Callable[..., None], *facts: Hashable) -> None:
    """`painter(canvas, *facts)`, on a canvas that is blanked first. It can mark no region."""
    looks = language(), glyph("·", "."), has_colour()
    canvas.paste(_painted(painter, (canvas.width, canvas.height, canvas.overlay), facts, looks))


@lru_cache(maxsize=512)
def _painted(
    painter: Callable[..., None],
    place: tuple[int, int, str],
    facts: tuple[Hashable, ...],
    looks: Hashable,
) -> Sheet:
    width, height, overlay = place
    canvas = Canvas.blank(width, height)
    painter(canvas.overlaid(overlay) if overlay else canvas, *facts)
    return canvas.sheet
