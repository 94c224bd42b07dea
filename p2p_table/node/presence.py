"""Who is there, and what they say. Notes are signed and gossiped, but are no part of the log."""

from collections.abc import Callable, Iterator
from contextlib import suppress

import msgspec
import trio

from p2p_table.engine import Seat
from p2p_table.net.link import HEARTBEAT
from p2p_table.net.timing import TokenBucket
from p2p_table.node.context import NodeContext
from p2p_table.node.events import NextTableOpened, SeatBack, SeatMissing, Spoke
from p2p_table.store.table_files import TableFiles
from p2p_table.table.notes import LONGEST_NOTE, Chat, Intent, Note, Presence, numeric
from p2p_table.text import LONGEST_CHAT, clean
from protocol.faults import MalformedError
from protocol.log import NO_HEAD, Purpose, Signed, sign
from protocol.wire import pack, unpack

MISSING_AFTER = 2.5 * HEARTBEAT
IDLE_AFTER = 10.0
CHATS_KEPT = 8
RUN_BITS = 32
"""A note's number counts the node's runs above these bits, and the notes of one run in them."""


class Neighbour:
    """The latest that a person's machine has said."""

    def __init__(self) -> None:
        self.presence: Presence | None = None
        self.intent: Intent | None = None
        self.latest: dict[type[Presence | Intent], Signed] = {}
        self.chats: dict[int, Signed] = {}
        self.heard_at = trio.current_time()
        self.missing = False
        self.limits = {
            Chat: TokenBucket(2, 20),
            Presence: TokenBucket(10, 40),
            Intent: TokenBucket(10, 40),
        }


class PresenceTracker:
    """Signs our notes, checks everyone's, and knows who is out of reach."""

    def __init__(
        self, node: NodeContext, files: TableFiles, on_return: Callable[[Seat], None]
    ) -> None:
        """`on_return` is called for a seat that was missing, or whose program has started anew."""
        self._node, self._files, self._peer = node, files, files.peer
        self._on_return = on_return
        players = self._peer.charter.players
        self.person_of = {player.key: seat for seat, player in enumerate(players) if not player.bot}
        self.seat = self.person_of[node.key] if self._peer.seats else None
        self.people = {seat: Neighbour() for seat in self.person_of.values()}
        self._number = files.runs << RUN_BITS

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

    def intents(self) -> dict[Seat, Intent | None]:
        """Of the live people in reach, ours included. None is from the first release."""
        return {
            seat: person.intent
            for seat, person in self.people.items()
            if seat in self._peer.replica.live and person.presence and not person.missing
        }

    def is_current(self, intent: Intent) -> bool:
        """Whether we have said just that, under a number that the others will take for new."""
        assert self.seat is not None
        me = self.people[self.seat]
        return (
            me.intent == intent and me.latest[Intent].number >> RUN_BITS == self._number >> RUN_BITS
        )

    def loose(self) -> Iterator[Signed]:
        for person in self.people.values():
            yield from person.chats.values()
            if not person.missing:
                yield from self.latest_of(person)

    def latest_of(self, person: Neighbour) -> list[Signed]:
        """The intent first: a presence that comes without one is taken for the first release's."""
        return [person.latest[kind] for kind in (Intent, Presence) if kind in person.latest]

    def find_missing(self) -> None:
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
            if not _is_new(person, message, note) or not message.is_genuine(self._peer.charter):
                return False
            if message.seat == self.seat:
                # An old copy of the journal counts too few runs, and our notes would be ignored.
                self._number = max(self._number, (message.number >> RUN_BITS) + 1 << RUN_BITS)
                if not isinstance(note, Chat):
                    return False
            return self._take(message, note)
        return False

    def _take(self, message: Signed, note: Note) -> bool:
        seat, person = message.seat, self.people[message.seat]
        if not person.limits[type(note)].allows():
            return False
        match note:
            case Chat(text):
                person.chats[message.number] = message
                person.chats = dict(sorted(person.chats.items())[-CHATS_KEPT:])
                self._node.tell(Spoke(self._peer.charter.names[seat], clean(text, LONGEST_CHAT)))
            case Intent():
                person.intent, person.latest[Intent] = note, message
                self._node.changed.notify()
            case Presence():
                self._take_presence(message, note)
        return True

    def _take_presence(self, message: Signed, note: Presence) -> None:
        seat, person = message.seat, self.people[message.seat]
        addresses, next_table = numeric(note.addresses), numeric(note.next_table)
        note = msgspec.structs.replace(note, addresses=addresses, next_table=next_table)
        old, before = person.presence, person.latest.get(Presence, message)
        person.presence, person.latest[Presence] = note, message
        person.heard_at = trio.current_time()
        if seat != self.seat:
            self._files.note_addresses(self._peer.charter.players[seat].key, addresses)
            if next_table and not (old and old.next_table):
                self._node.tell(NextTableOpened(seat))
        if person.missing or before.number >> RUN_BITS != message.number >> RUN_BITS:
            self._on_return(seat)
        if person.missing and seat in self._peer.replica.live:
            self._node.tell(SeatBack(seat))
        person.missing = False
        if old and seat == self.seat:  # Our own step is no news here.
            old = msgspec.structs.replace(old, step=note.step)
        if note != old:
            self._node.changed.notify()


def _is_new(person: Neighbour, message: Signed, note: Note) -> bool:
    if not isinstance(note, Chat):
        latest = person.latest.get(type(note))
        return latest is None or message.number > latest.number
    recent = len(person.chats) < CHATS_KEPT or message.number > min(person.chats)
    return recent and message.number not in person.chats
