"""What a peer has its machine write to the journal, so as never to contradict itself."""

from typing import TypeAlias

from protocol.log import Record, Signed
from protocol.wire import Count, Digest, Message, SeatNumber


class SeedMade(Message, tag="seed", frozen=True):
    game: Count
    """Counted from 0 through a series."""
    seat: SeatNumber
    secret: Digest


class MessageKept(Message, tag="kept", frozen=True):
    """An entry or a request of our own, or anyone's vote."""

    message: Signed


class Rewound(Message, tag="rewound", frozen=True):
    """The log keeps only this many records, and takes another branch from there."""

    records: Count


JournalRecord: TypeAlias = SeedMade | MessageKept | Rewound | Record
