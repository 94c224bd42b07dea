"""What travels on a link: the handshake, the lobby, and gossip about a game."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta

from p2p_table.table.notes import Addresses, Talk
from p2p_table.text import LONGEST_NAME
from protocol.log import Charter, Founding, Record, Signature, Signed, Word
from protocol.wire import MOST_SEATS, Count, Digest, Message

Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Short: TypeAlias = Annotated[bytes, Meta(max_length=64)]


class Hello(Message, tag="hello", frozen=True):
    key: Digest
    signature: Signature
    table: Digest | None
    """None for whichever table is there."""


class Reason(StrEnum):
    OTHER_TABLE = "other table"
    NO_PASSWORD = "no password"
    WRONG_PASSWORD = "wrong password"
    TOO_MANY_GUESSES = "too many guesses"
    FULL = "full"
    KICKED = "kicked"
    CLOSED = "closed"


class TurnedAway(Message, tag="away", frozen=True):
    reason: Reason


class PasswordChallenge(Message, tag="riddle", frozen=True):
    spake: Short


class PasswordAnswer(Message, tag="guess", frozen=True):
    spake: Short
    confirmation: Digest


class Admitted(Message, tag="admitted", frozen=True):
    confirmation: Digest | None


class Member(Message, frozen=True):
    name: Name
    key: Digest
    bot: bool


class Roster(Message, tag="roster", frozen=True):
    game: Word
    rules_version: Count
    asked: Annotated[tuple[tuple[Word, Count], ...], Meta(max_length=64)]
    """The options as the host set them. Which are in force depends on the number of seats."""
    members: Annotated[tuple[Member, ...], Meta(min_length=1, max_length=MOST_SEATS)]
    drawn: bool
    clock: Annotated[int, Meta(ge=0, le=3600)]
    starts_at: Count | None
    """The number of seats at which the game starts by itself."""


class Join(Message, tag="join", frozen=True):
    name: Name
    program: bool
    addresses: Addresses


class Said(Message, tag="said", frozen=True):
    name: Name
    text: Talk


class Call(Message, tag="call", frozen=True):
    """Starts the founding. This and the next two messages each get an `Answer`."""

    roster: Roster


class Commitments(Message, tag="commitments", frozen=True):
    commitments: Annotated[tuple[Digest, ...], Meta(max_length=MOST_SEATS)]


class Proposal(Message, tag="proposal", frozen=True):
    charter: Charter


class Answer(Message, tag="answer", frozen=True):
    value: Short


class Founded(Message, tag="founded", frozen=True):
    founding: Founding
    known_addresses: Annotated[tuple[Addresses, ...], Meta(max_length=MOST_SEATS)]
    """For each of the charter's keys, so that the guests can find each other without the host."""


class Status(Message, tag="status", frozen=True):
    """What the sender has, so that the receiver can supply the rest."""

    step: Count
    trail: Annotated[tuple[Digest, ...], Meta(min_length=1, max_length=64)]
    """The heads 0, 1, 2, 4, 8... steps back."""
    held: tuple[Short, ...]
    linked: Annotated[tuple[Digest, ...], Meta(max_length=MOST_SEATS)]


class Beat(Message, tag="beat", frozen=True):
    pass


class Bye(Message, tag="bye", frozen=True):
    pass


LobbyFrame: TypeAlias = Roster | Join | Said | Call | Commitments | Proposal | Answer | TurnedAway


class Gossip(Message, tag="gossip", frozen=True):
    message: Signed


Frame: TypeAlias = Gossip | Record | Status | Founded | LobbyFrame | Beat | Bye
