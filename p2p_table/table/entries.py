"""The entries that carry choices. Those that carry proofs are defined beside them."""

from functools import cache
from typing import Annotated, Any, TypeAlias, Union

from msgspec import Meta

from p2p_table.engine import Game, Move
from protocol.evidence import Exhibits
from protocol.log import Signed
from protocol.sealed import Unlocking
from protocol.wire import Digest, Message, SeatNumber, unpack

LONGEST_MOVE = 1024

PackedMove: TypeAlias = Annotated[bytes, Meta(max_length=LONGEST_MOVE)]


class Act(Message, tag="move", frozen=True):
    """The floor's move with the cards that it plays, which stand or fall together; or a poll's."""

    move: PackedMove
    opening: Unlocking | None


class Relay(Message, tag="relay", frozen=True):
    """A request, appended by the floor."""

    request: Signed


class Ending(Message, tag="end", frozen=True):
    winners: tuple[SeatNumber, ...]
    closing: bool
    """Whether this game is the table's last, so that a series cut short never looks whole."""
    seed: Digest
    evidence: Exhibits


LEAVE = b""
"""The body of a request to leave. Any other request's body is a move."""


def unpack_move(game: Game[Any], data: bytes) -> Move:
    move: Move = unpack(data, _any_of(game.moves))
    return move


@cache
def _any_of(moves: tuple[type[Move], ...]) -> object:
    return Union[moves]  # noqa: UP007
