"""The words of all the slash commands, whichever screen has them."""

from cli.catalogue import _
from p2p_table.text import fold

FIRST_COMMANDS = (
    "command|abandon",
    "command|again",
    "command|arm",
    "command|away",
    "command|board",
    "command|bot",
    "command|help",
    "command|hide",
    "command|hint",
    "command|host",
    "command|join",
    "command|kick",
    "command|lang",
    "command|leave",
    "command|name",
    "command|no",
    "command|option",
    "command|pace",
    "command|play",
    "command|quit",
    "command|replace",
    "command|resume",
    "command|rules",
    "command|say",
    "command|seats",
    "command|start",
    "command|watch",
    "command|yes",
)
"""Those of the first release. A prefix that meant one of them still does."""
LATER_COMMANDS = (
    "command|abort",
    "command|always",
    "command|continue",
    "command|guess",
    "command|hand",
    "command|hold",
    "command|learn",
    "command|level",
    "command|market",
    "command|motion",
    "command|mouse",
    "command|next",
    "command|pause",
    "command|player",
    "command|ready",
    "command|recap",
    "command|result",
    "command|spectators",
    "command|tips",
    "command|view",
    "command|wait",
)


def is_command(word: str) -> bool:
    """Whether some screen has a command that is spelled so, in full."""
    commands = (*FIRST_COMMANDS, *LATER_COMMANDS)
    return any(fold(word) == fold(text) for each in commands for text in _.spellings(each))
