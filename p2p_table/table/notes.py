"""What is said at a table outside its log, so that it works while the table waits."""

from contextlib import suppress
from enum import IntEnum
from ipaddress import IPv4Address
from typing import Annotated, TypeAlias

from msgspec import Meta

from p2p_table.text import LONGEST_CHAT
from protocol.wire import MOST_SEATS, Count, Message, SeatNumber

MOST_ADDRESSES = 8
LONGEST_NOTE = 2048

Port: TypeAlias = Annotated[int, Meta(ge=1, le=65535)]
Talk: TypeAlias = Annotated[str, Meta(max_length=LONGEST_CHAT)]


class Address(Message, frozen=True):
    host: Annotated[str, Meta(max_length=253)]
    port: Port

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


Addresses: TypeAlias = Annotated[tuple[Address, ...], Meta(max_length=MOST_ADDRESSES)]


Seats: TypeAlias = Annotated[tuple[SeatNumber, ...], Meta(max_length=MOST_SEATS)]


class Abort(IntEnum):
    NO = 0
    WANTED = 1
    DONE = 2
    """The sender has seen everyone want it, and has given the game up."""


class Chat(Message, tag="chat", frozen=True):
    text: Talk


class Presence(Message, tag="presence", frozen=True):
    step: Count
    idle: bool
    program: bool
    """Whether a program is playing the person's seat."""
    addresses: Addresses
    next_table: Addresses
    """Where this machine has opened a lobby for another game."""


class Intent(Message, tag="intent", frozen=True):
    """What a person wants of the table. It is tied to no head, and a newer one replaces it.

    The first release sends none, and ignores those that it gets.
    """

    replace: Seats = ()
    """The seats that they want replaced."""
    seconded: bool = False
    """Whether somebody else asked for that first."""
    keep: Seats = ()
    """The seats that they have refused to replace."""
    games_ready: Count = 0
    """For how many games of the series they have said that they are ready."""
    pauses: Count = 0
    """Counts the table's pauses and their ends. The highest holds, and is odd during a pause."""
    abort: Abort = Abort.NO
    holding: bool = False
    """They have asked a poll or a market to wait."""
    busy: bool = False
    """They are putting a move together, so bots must not take them for idle."""
    mute_spectators: bool = False


Note: TypeAlias = Chat | Presence | Intent


def numeric(addresses: Addresses) -> Addresses:
    """Those that may be dialled on a peer's word. It must not be able to make us look up a name."""
    kept = []
    for address in addresses:
        with suppress(ValueError):
            if not IPv4Address(address.host).is_multicast:
                kept.append(address)
    return tuple(kept)
