"""Colours that can be read on black and on white, since a terminal does not say which it is.

They are mid-tones from the fixed part of the 256 colours. The sixteen named ones will not do: on
white, xterm's yellow and cyan all but vanish, and on black its blue does.
"""

from prompt_toolkit.styles import Style

TEAL, MAGENTA, GREEN, BLUE = "#008787", "#d700af", "#008700", "#5f5fff"
RED, OCHRE, VIOLET, ROSE = "#ff0000", "#af5f00", "#875faf", "#af5f5f"
_SEATS = (TEAL, MAGENTA, GREEN, BLUE, OCHRE, RED, VIOLET, ROSE)

PALETTE = Style.from_dict(
    {
        "strong": "bold",
        "faint": "dim",
        "good": GREEN,
        "bad": RED,
        "notice": MAGENTA,
        "mine": "bold underline",
        "bar": "reverse",
        **{f"seat{seat}": colour for seat, colour in enumerate(_SEATS)},
    }
)
