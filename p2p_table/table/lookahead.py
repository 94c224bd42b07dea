"""Seeing who has gone on, from a head at which our own yes holds us."""

from collections import Counter

from p2p_table.engine import Seat
from p2p_table.table.replica import Replica
from protocol.log import Chained, Purpose, Signed, Step, next_head

MOST_HEADS_PER_SEAT = 256


class Lookahead:
    """The heads that others have reached by taking a step on ours. No record here is applied.

    A head is a hash, so whoever signs on one has taken every record that led there.
    """

    def __init__(self) -> None:
        self.heads: set[bytes] = set()
        self._by_author: Counter[Seat] = Counter()

    def follow(self, record: Chained, replica: Replica) -> None:
        first = record.messages[0]
        is_next_step = isinstance(record, Step) and first.head == replica.head
        if not (is_next_step or first.head in self.heads):
            return
        head = next_head(first.head, record)
        has_room = self._by_author[first.seat] < MOST_HEADS_PER_SEAT
        if head not in self.heads and has_room and all(map(replica.is_genuine, record.messages)):
            self._by_author[first.seat] += 1
            self.heads.add(head)

    def is_beyond(self, message: Signed, replica: Replica) -> bool:
        is_chained = message.purpose in (Purpose.ENTRY, Purpose.VOTE)
        return is_chained and message.head in self.heads and replica.is_genuine(message)
