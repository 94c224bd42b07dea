"""What is said at a table outside its log, so that it works while the table waits."""

from contextlib import suppress
from ipaddress import IPv4Address
from typing import Annotated, TypeAlias

from msgspec import Meta

from p2p_table.text import LONGEST_CHAT
from protocol.wire import Count, Message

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


Note: TypeAlias = Chat | Presence


def numeric(addresses: Addresses) -> Addresses:
    """Those that may be dialled on a peer's word. It must not be able to make us look up a name."""
    kept = []
    for address in addresses:
        with suppress(ValueError):
            kept += [address] * (not IPv4Address(address.host).is_multicast)
    return tuple(kept)
