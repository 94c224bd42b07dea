"""Every colour can be read on every background that it lands on."""

from itertools import product

import pytest
from prompt_toolkit.styles import Style as Look

from cli.drawing import palette
from cli.drawing.palette import Hue, ink, paint
from cli.drawing.themes import Theme, theme_for
from cli.lines import Style, seat_style
from protocol.wire import MOST_SEATS

SEATS = [seat_style(seat) for seat in range(MOST_SEATS)]
TEXT = [*Style, *SEATS, *map(ink, Hue), palette.LIT]
PATCHES = [*map(paint, Hue), palette.BUTTON, palette.PRIMARY, palette.CURSOR, palette.TITLE_BAR]


def colours(theme):
    look = Look.from_dict(theme.rules())
    return lambda style: look.get_attrs_for_style_str(style)[:2]


def luminance(colour):
    """As WCAG 2 defines it."""
    parts = (part / 255 for part in bytes.fromhex(colour))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(pair):
    dark, light = sorted(map(luminance, pair))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("light", [False, True])
def test_text_stands_out_from_the_screen_the_felt_and_a_card(light):
    of = colours(Theme(light))
    assert [style for style in TEXT + PATCHES if contrast(of(style)) < 4.5] == []
    laid = [f"{ground} {style}" for ground, style in product((palette.FELT, palette.PAPER), TEXT)]
    assert [style for style in laid if contrast(of(style)) < 3.8] == []


@pytest.mark.parametrize("light", [False, True])
def test_in_sixteen_colours_no_text_has_its_background_s_colour(light):
    of = colours(Theme(light, 16))
    for ground, style in product(("", palette.FELT, palette.PAPER), TEXT + PATCHES):
        assert len(set(of(f"{ground} {style}"))) == 2, (ground, style)


@pytest.mark.parametrize("theme", [Theme(*how) for how in product((False, True), (256, 16))])
def test_every_seat_has_a_colour_of_its_own(theme):
    assert len(set(map(colours(theme), SEATS))) == len(SEATS)


@pytest.mark.parametrize(
    ("environment", "theme"),
    [
        ({}, Theme()),
        ({"COLORFGBG": "0;15"}, Theme(light=True)),
        ({"COLORFGBG": "0;15", "P2P_TABLE_THEME": "dark"}, Theme()),
        ({"P2P_TABLE_THEME": "light", "TERM": "linux"}, Theme(True, 16)),
        ({"NO_COLOR": "1"}, Theme(colours=0)),
    ],
)
def test_the_environment_chooses_the_theme(environment, theme):
    assert theme_for(environment) == theme
