"""What the player's system speaks, and what their terminal can show."""

import codecs
import io
import json
import locale
import os
import signal
import sys
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from cli.catalogue import LANGUAGES
from cli.lines import set_unicode
from p2p_table.store.location import default_home

HANG_UPS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]

_LOOKALIKES = str.maketrans(
    {"’": "'", "«": '"', "»": '"', "„": '"', "“": '"', "–": "-", "·": "-", "ß": "s", "œ": "o"}
)


def chosen_language(argv: Sequence[str]) -> str:
    """`--lang`, else the one remembered, else the system's. Help and errors need it first."""
    words = [part for word in argv for part in word.split("=", 1)]
    wishes = [after for word, after in pairwise(words) if word == "--lang"][::-1]
    with suppress(OSError, ValueError, AttributeError, RecursionError):
        wishes.append(json.loads((default_home() / "profile.json").read_bytes()).get("language"))
    wishes += _system_languages()
    codes = (wish.strip()[:2].lower() for wish in wishes if isinstance(wish, str))
    return next((code for code in codes if code in LANGUAGES), "en")


def _system_languages() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return [*os.environ.get("LANGUAGE", "").split(":"), _locale_for("LC_MESSAGES")]


def _locale_for(category: str) -> str:
    return next(filter(None, map(os.environ.get, ("LC_ALL", category, "LANG"))), "")


def prepare_streams() -> None:
    codecs.register_error("lookalike", _lookalike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")
    set_unicode(
        "utf" in (sys.stdout.encoding or "").lower()
        and _locale_for("LC_CTYPE") not in ("C", "POSIX")
        and os.environ.get("TERM") not in ("dumb", "linux", "vt100", "vt220")
    )


def showable(text: str) -> str:
    """With a letter of the same width for each that the terminal's encoding lacks."""
    encoding = sys.stdout.encoding or "ascii"
    return text if text.isascii() else text.encode(encoding, "lookalike").decode(encoding)


def has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def has_full_screen() -> bool:
    return has_terminal() and os.environ.get("TERM") not in ("dumb", "unknown")


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    plain = unicodedata.normalize("NFKD", char.translate(_LOOKALIKES))[0]
    width = 2 if unicodedata.east_asian_width(char) in "WF" else 1
    return plain if plain.isascii() else "?" * width, error.start + 1
