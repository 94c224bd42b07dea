"""Colours, from the sixteen that a terminal's own theme tunes for its background."""

from prompt_toolkit.styles import Style

_SEATS = ("cyan", "magenta", "green", "blue", "red", "yellow", "brightblue", "brightmagenta")

PALETTE = Style.from_dict(
    {
        "strong": "bold",
        "faint": "dim",
        "good": "ansigreen",
        "bad": "ansired",
        "notice": "ansimagenta",
        "mine": "bold underline",
        "bar": "reverse",
        **{f"seat{seat}": f"ansi{colour}" for seat, colour in enumerate(_SEATS)},
    }
)
