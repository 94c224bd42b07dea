"""Where the home is. Every command asks at its start, so this imports next to nothing."""

import os
from pathlib import Path

from platformdirs import user_data_path


def default_home() -> Path:
    chosen = os.environ.get("P2P_TABLE_HOME")
    return user_path(chosen).absolute() if chosen else user_data_path("p2p-table", False)


def user_path(text: str) -> Path:
    """With `~` expanded, which not every shell does. An unknown `~name` stays, as in a shell."""
    return Path(os.path.expanduser(text))
