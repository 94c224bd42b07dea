"""Who is there, and what they say. Notes are signed and gossiped, but are no part of the log."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec
import trio

from p2p_table.engine import Seat
from p2p_table.net.link import HEARTBEAT
from p2p_table.net.timing import TokenBucket
from p2p_table.node.context import NodeContext
from p2p_table.node.events import NextTableOpened, SeatBack, SeatMissing, Spoke
from p2p_table.store.table_files import TableFiles
from p2p_table.table.notes import LONGEST_NOTE, Chat, Note, Presence, numeric
from p2p_table.text import LONGEST_CHAT, clean
from protocol.faults import MalformedError
from protocol.log import NO_HEAD, Purpose, Signed, sign
from protocol.wire import pack, unpack

MISSING_AFTER = 2.5 * HEARTBEAT
IDLE_AFTER = 10.0
CHATS_KEPT = 8


class Neighbour:
    """Another machine, known by its person's seat."""

    def __init__(self) -> None:
        self.presence: Presence | None = None
        self.latest: Signed | None = None
        self.chats: dict[int, Signed] = {}
        self.heard_at = trio.current_time()
        self.missing = False
        self.talk, self.signs = TokenBucket(2, 20), TokenBucket(10, 40)


class PresenceTracker:
    def __init__(self, node: NodeContext, files: TableFiles) -> None:
        self._node, self._files, self._peer = node, files, files.peer
        players = self._peer.charter.players
        self.person_of = {player.key: seat for seat, player in enumerate(players) if not player.bot}
        self.seat = self.person_of[node.key] if self._peer.seats else None
        self.people = {seat: Neighbour() for seat in self.person_of.values()}
        self.touched_at = trio.current_time()
        self._number = files.runs << 32

    def of(self, seat: Seat) -> Neighbour:
        return self.people[self.person_of[self._peer.charter.players[seat].key]]

    def missing(self) -> dict[Seat, float]:
        """The live seats that nobody has heard from, and for how many seconds."""
        now, live = trio.current_time(), sorted(self._peer.replica.live)
        return {seat: now - self.of(seat).heard_at for seat in live if self.of(seat).missing}

    def idle(self) -> frozenset[Seat]:
        presences = {seat: person.presence for seat, person in self.people.items()}
        return frozenset(seat for seat, p in presences.items() if p and p.idle and not p.program)

    def programs(self) -> frozenset[Seat]:
        players = enumerate(self._peer.charter.players)
        return frozenset(
            seat for seat, p in players if p.bot or ((at := self.of(seat).presence) and at.program)
        )

    def loose(self) -> Iterator[Signed]:
        for person in self.people.values():
            yield from person.chats.values()
            if person.latest and not person.missing:
                yield person.latest

    def call_the_roll(self) -> None:
        for seat, person in self.people.items():
            silent = trio.current_time() - person.heard_at > MISSING_AFTER
            if silent and not person.missing and seat != self.seat:
                person.missing = True
                if seat in self._peer.replica.live and not self._peer.over:
                    self._node.tell(SeatMissing(seat))

    def write(self, note: Note) -> Signed | None:
        """Sign a note of our own. None if we are saying more than the others would listen to."""
        assert self.seat is not None
        self._number += 1
        table, at = self._peer.charter.table, (self._number, NO_HEAD)
        message = sign(self._node.identity, table, Purpose.NOTE, self.seat, at, pack(note))
        return message if self._take(message, note) else None

    def receive(self, message: Signed) -> bool:
        """Returns whether the note is new, and so worth passing on."""
        person = self.people.get(message.seat)
        if person is None or len(message.body) > LONGEST_NOTE:
            return False
        with suppress(MalformedError):
            note: Note = unpack(message.body, Note)
            if _is_new(person, message, note) and message.is_genuine(self._peer.charter):
                return self._take(message, note)
        return False

    def _take(self, message: Signed, note: Note) -> bool:
        seat, person = message.seat, self.people[message.seat]
        if not (person.talk if isinstance(note, Chat) else person.signs).allows():
            return False
        if isinstance(note, Chat):
            person.chats[message.number] = message
            person.chats = dict(sorted(person.chats.items())[-CHATS_KEPT:])
            self._node.tell(Spoke(self._peer.charter.names[seat], clean(note.text, LONGEST_CHAT)))
            return True
        note = msgspec.structs.replace(
            note,
            addresses=numeric(note.addresses),
            next_table=numeric(note.next_table),
        )
        old, person.presence, person.latest = person.presence, note, message
        person.heard_at = trio.current_time()
        if seat != self.seat:
            self._files.note_addresses(self._peer.charter.players[seat].key, note.addresses)
            if note.next_table and not (old and old.next_table):
                self._node.tell(NextTableOpened(seat))
        if person.missing and seat in self._peer.replica.live:
            self._node.tell(SeatBack(seat))
        person.missing = False
        if note != old:
            self._node.changed.notify()
        return True


def _is_new(person: Neighbour, message: Signed, note: Note) -> bool:
    if isinstance(note, Presence):
        return person.latest is None or message.number > person.latest.number
    recent = len(person.chats) < CHATS_KEPT or message.number > min(person.chats)
    return recent and message.number not in person.chats
