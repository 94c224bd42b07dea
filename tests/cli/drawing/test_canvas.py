"""The canvas, and text measured as a terminal shows it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cli.drawing.canvas import Canvas
from cli.drawing.layout import FILL, columns, spread
from cli.drawing.picks import Thing
from cli.lines import clip, unstyled, width_of, wrap

FAMILY = "👨‍👩‍👧"
PIECES = st.lists(st.sampled_from(["a", " ", "山", FAMILY, "e\u0301", "\x1b", "\n", "\x9b", "♥"]))


def test_a_joined_emoji_is_two_cells_and_is_never_cut_apart():
    assert width_of(FAMILY) == 2
    assert unstyled(clip(FAMILY * 3, 5)) == FAMILY * 2 + "…"
    assert [unstyled(each) for each in wrap(FAMILY * 3, 4)] == [FAMILY * 2, FAMILY]


@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(-3, 9), PIECES.map("".join)), max_size=4))
def test_whatever_is_written_a_row_keeps_its_width_and_has_no_control_character(writes):
    canvas = Canvas.blank(12, 1)
    for x, text in writes:
        canvas.part(2, 0, 8, 1).write(x, 0, text)
    (row,) = canvas.text()
    assert sum(map(width_of, canvas.sheet.chars[0])) == 12
    assert row.startswith("  ") and row.endswith("  ")
    assert not set(row) & set("\x1b\n\x9b")


def test_text_keeps_the_background_that_it_is_written_on():
    canvas = Canvas.blank(4, 1)
    canvas.part(2, 0, 2, 1).fill("class:felt")
    canvas.write(2, 0, ("class:bad", "x"))
    assert canvas.sheet.styles[0][2].split() == ["class:felt", "class:bad"]


def test_a_region_is_only_what_can_be_seen_of_it():
    canvas = Canvas.blank(10, 2)
    canvas.part(6, 0, 3, 1).part(1, 0, 9, 9).mark(Thing("card"))
    canvas.write(0, 5, "below", thing=Thing("die"))
    assert [tuple(region.rect) for region in canvas.regions] == [(7, 0, 2, 1)]


def test_parts_share_what_is_left():
    parts = columns(Canvas.blank(20, 1), 5, FILL, FILL, gap=1)
    assert [(part.rect.x, part.width) for part in parts] == [(0, 5), (6, 6), (13, 7)]


@pytest.mark.parametrize("count", range(1, 9))
def test_spread_parts_neither_overlap_nor_leave_the_canvas(count):
    edges = [(part.rect.x, part.rect.right) for part in spread(Canvas.blank(40, 1), count, 12, 3)]
    flat = [0, *(edge for pair in edges for edge in pair), 40]
    assert flat == sorted(flat) and len(edges) == count
