import pytest

from cli.frontends.palette import PALETTE
from cli.lines import Style, seat_style
from protocol.wire import MOST_SEATS

SEATS = [seat_style(seat) for seat in range(MOST_SEATS)]


def colour_of(style):
    return PALETTE.get_attrs_for_style_str(style).color


def luminance(colour):
    """As WCAG 2 defines it."""
    parts = (part / 255 for part in bytes.fromhex(colour))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("style", [*SEATS, Style.GOOD, Style.BAD, Style.NOTICE])
def test_every_colour_stands_out_from_black_and_from_white(style):
    """No colour has a contrast above 4.58 with both."""
    light = luminance(colour_of(style)) + 0.05
    assert min(light / 0.05, 1.05 / light) > 3.8


def test_every_seat_has_a_colour_of_its_own():
    assert len(set(map(colour_of, SEATS))) == len(SEATS)
