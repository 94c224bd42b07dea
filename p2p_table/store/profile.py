"""What is remembered between games: a name, settings, and the keys that names came with."""

import json
from pathlib import Path

import msgspec

from p2p_table.store.home import DamagedFileError, replace_private, using
from p2p_table.text import fold

MOST_KNOWN = 500


class Profile(msgspec.Struct):
    name: str | None = None
    language: str | None = None
    known: dict[str, list[str]] = {}
    mouse: bool = True
    motion: bool = True
    tips: bool = True
    played: list[str] = []
    """The games that the player has finished once, and so needs no tips for."""

    def has_changed_key(self, name: str, key: bytes) -> bool:
        return key.hex() not in self.known.get(fold(name), [key.hex()])

    def meet(self, name: str, key: bytes) -> None:
        keys = self.known.pop(fold(name), [])
        self.known[fold(name)] = list(dict.fromkeys([key.hex(), *keys]))[:8]
        self.known = dict(list(self.known.items())[-MOST_KNOWN:])


def load_profile(home: Path) -> Profile:
    path = home / "profile.json"
    with using(path):
        data = path.read_bytes() if path.exists() else b""
    try:
        # From bytes, `json` reads whichever Unicode encoding an editor has saved.
        return msgspec.convert(json.loads((data.strip() and data) or b"{}"), Profile)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise DamagedFileError(path) from error


def save_profile(home: Path, profile: Profile) -> None:
    replace_private(
        home / "profile.json", msgspec.json.format(msgspec.json.encode(profile)) + b"\n"
    )
