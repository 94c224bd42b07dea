"""Where a session can be, and every way from one place to another."""

from collections.abc import Mapping, Set
from enum import Enum, auto


class Phase(Enum):
    MOVING = auto()
    """Between two screens. Typed lines wait for the next."""
    BROWSING = auto()
    LEARNING = auto()
    IN_LOBBY = auto()
    AT_TABLE = auto()
    CLOSING = auto()


TRANSITIONS: Mapping[Phase, Set[Phase]] = {
    Phase.MOVING: {Phase.BROWSING, Phase.LEARNING, Phase.IN_LOBBY, Phase.AT_TABLE, Phase.CLOSING},
    Phase.BROWSING: {Phase.MOVING},
    Phase.LEARNING: {Phase.MOVING},
    Phase.IN_LOBBY: {Phase.AT_TABLE, Phase.MOVING},
    Phase.AT_TABLE: {Phase.MOVING},
}
