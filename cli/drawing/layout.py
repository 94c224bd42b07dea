"""Cutting a canvas into parts."""

from collections.abc import Iterator, Sequence

from cli.drawing.canvas import Canvas

FILL = -1
"""In place of a size: an equal share of what the fixed sizes leave."""


def rows(canvas: Canvas, *heights: int, gap: int = 0) -> list[Canvas]:
    return [canvas.part(0, y, canvas.width, n) for y, n in _cut(canvas.height, heights, gap)]


def columns(canvas: Canvas, *widths: int, gap: int = 0) -> list[Canvas]:
    return [canvas.part(x, 0, n, canvas.height) for x, n in _cut(canvas.width, widths, gap)]


def spread(
    canvas: Canvas, count: int, width: int, gap: int = 1, *, centred: bool = True
) -> list[Canvas]:
    """Equal parts side by side. To fit, the gap shrinks to one cell, and then the width."""
    if count <= 0:
        return []
    if count > 1:
        gap = max(min(gap, (canvas.width - count * width) // (count - 1)), min(gap, 1))
    width = min(width, (canvas.width - gap * (count - 1)) // count)
    left = (canvas.width - count * (width + gap) + gap) // 2 if centred else 0
    return [canvas.part(left + at * (width + gap), 0, width, canvas.height) for at in range(count)]


def centred(canvas: Canvas, width: int, height: int) -> Canvas:
    width, height = min(width, canvas.width), min(height, canvas.height)
    return canvas.part((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)


def _cut(total: int, sizes: Sequence[int], gap: int) -> Iterator[tuple[int, int]]:
    spare = max(total - sum(size for size in sizes if size != FILL) - gap * (len(sizes) - 1), 0)
    at, fills = 0, sizes.count(FILL)
    for size in sizes:
        if size == FILL:
            size = spare // fills
            spare, fills = spare - size, fills - 1
        yield at, max(min(size, total - at), 0)
        at += size + gap
