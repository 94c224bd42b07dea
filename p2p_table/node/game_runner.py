"""A game in progress: the sitting, joined to the disk and to the links."""

from contextlib import suppress

import trio

from p2p_table.engine import Seat
from p2p_table.net.frames import Founded, Frame, Gossip, Reason, Status
from p2p_table.net.handshake import TurnedAwayError
from p2p_table.net.link import BROKEN, HEARTBEAT, Link
from p2p_table.net.timing import Notifier, TokenBucket
from p2p_table.node.context import NodeContext
from p2p_table.node.presence import IDLE_AFTER, PresenceTracker
from p2p_table.node.sync import LogSync
from p2p_table.store.table_files import TableFiles
from p2p_table.table.charters import OtherVersionError
from p2p_table.table.notes import Address, Addresses, Chat, Presence
from p2p_table.table.pool import MOST_STEPS_AHEAD
from p2p_table.table.signer import Signer
from p2p_table.text import LONGEST_CHAT, clean
from protocol.log import Ballot, Evidence, Purpose, Signed, Step

REDIAL = 1.0
LONGEST_FAREWELL = 45.0


class GameRunner:
    def __init__(self, node: NodeContext, files: TableFiles) -> None:
        self.files, self.peer = files, files.peer
        self.table = self.peer.charter.table
        self.signer = Signer(self.peer, node.identity, node.entropy)
        self.presence = PresenceTracker(node, files)
        self.seat = self.presence.seat
        self.away = self.abandoned = False
        self.next_table: Addresses = ()
        self.settled = False
        """Whether all that has arrived has been dealt with."""
        self.released = False
        """Whether the journal is needed no more."""
        self._was_done_before = self.is_done
        self._node = node
        self._sync = LogSync(node, self.peer, self.presence)
        self._work = Notifier()
        self._catch_ups = TokenBucket(4, 4)
        self._requests = [TokenBucket(10, 40) for _ in self.peer.charter.players]

    @property
    def is_done(self) -> bool:
        """Whether this machine has no more to sign at this table."""
        return self.peer.over or self.abandoned or not self.peer.live_seats

    async def run(self) -> None:
        async with trio.open_nursery() as tasks:
            tasks.start_soon(self._keep_heartbeat)
            for key in self.peer.charter.keys:
                if key != self._node.key:
                    tasks.start_soon(self._keep_linked, key)
            await self._drive()

    async def bid_farewell(self) -> None:
        """Stay until the others have our last entry, since nobody else could give it to them.

        If they do not come, the journal is kept for one `resume`, which tries again.
        """
        replica, step = self.peer.replica, self.peer.replica.step
        others = [self.presence.of(seat) for seat in replica.live - self.peer.seats]
        enough = all if replica.finished and self.peer.live_seats else any
        with trio.move_on_after(LONGEST_FAREWELL) as patience:
            while self.peer.seats and others and not self.peer.void:
                if enough(other.presence and other.presence.step >= step for other in others):
                    break
                await self._node.changed.wait()
        # The others wait for the same word, and may have had no link to its authors.
        for note in self.presence.loose():
            self._node.broadcast(Gossip(note))
        self.released = self._was_done_before or not patience.cancelled_caught

    def wake(self) -> None:
        """Something was signed or decided here."""
        self.settled = False
        self._flush()
        self._work.notify()

    def say(self, text: str) -> bool:
        message = self.presence.write(Chat(clean(text, LONGEST_CHAT)))
        if message:
            self._node.broadcast(Gossip(message))
        return message is not None

    def touch(self) -> None:
        self.presence.touched_at = trio.current_time()
        if self.away or self.seat in self.presence.idle():
            self.away = False
            self.show_presence()
            self._node.changed.notify()

    def show_presence(self) -> None:
        if self.seat is None:
            return
        presence = Presence(
            self.peer.replica.step,
            idle=trio.current_time() - self.presence.touched_at >= IDLE_AFTER,
            program=self._node.player.program or self.away,
            addresses=self._node.mesh.transport.addresses(),
            next_table=self.next_table,
        )
        if message := self.presence.write(presence):
            self._node.broadcast(Gossip(message))

    def seats(self, key: bytes) -> bool:
        return key in self.presence.person_of

    def refuses(self, key: bytes) -> Reason | None:
        return None

    def arrive(self, link: Link) -> None:
        peer = self.peer
        if self.seats(link.key):
            link.trust_with_more()
        known = self.files.known_addresses | {self._node.key: self._node.mesh.transport.addresses()}
        known_addresses = tuple(known.get(key, ()) for key in peer.charter.keys)
        link.send(Founded(peer.log.founding, known_addresses))
        for evidence in peer.log.exhibits.values():
            link.send(evidence)
        self._node.broadcast(self._sync.status())
        self._node.changed.notify()

    def hear(self, link: Link, frame: Frame) -> None:
        match frame:
            case Status():
                self._flush()
                self._sync.answer(link, frame)
            case _ if not self.seats(link.key):
                pass
            case Gossip(message) if message.purpose is Purpose.NOTE:
                if self.presence.receive(message):
                    self._sync.pass_on(message, link)
            case Gossip(message):
                self._hear_message(link, message)
            case Step() | Ballot() | Evidence():
                if ours := self.peer.offer(frame):
                    self._show_our_side(link, ours)
                self.wake()

    def depart(self, link: Link) -> None:
        self._sync.statuses.pop(link.key, None)
        self._node.broadcast(self._sync.status())
        self._node.changed.notify()

    def _hear_message(self, link: Link, message: Signed) -> None:
        far_ahead = message.number > self.peer.replica.step + MOST_STEPS_AHEAD
        if not self.peer.receive(message):
            if far_ahead and self._catch_ups.allows():
                link.send(self._sync.status())
        elif message.purpose is Purpose.REQUEST and not self._has_ration(message.seat):
            self.peer.pool.discard(message)
        else:
            self._sync.pass_on(message, link)
        self.settled = False
        self._work.notify()

    def _has_ration(self, seat: Seat) -> bool:
        """Where people play, a flood of requests must not crowd the floor's own move out."""
        return self.peer.charter.brisk or self._requests[seat].allows()

    def _show_our_side(self, link: Link, ours: Step | Ballot) -> None:
        """Rationed, since the peer will answer with its own."""
        if self._catch_ups.allows():
            link.send(ours)

    async def _drive(self) -> None:
        while True:
            was_done = self.is_done
            # Our own part goes out first, so that the others can check it while we check theirs.
            if self.signer.perform() or self.peer.advance():
                self._flush()
                if self.is_done and not was_done:
                    self.show_presence()
                await trio.lowlevel.checkpoint()
            else:
                self.settled = True
                self._flush()
                self._node.changed.notify()
                await self._work.wait()

    def _flush(self) -> None:
        peer = self.peer
        self.files.save()
        unsent, peer.unsent = peer.unsent, []
        for item in unsent:
            self._node.broadcast(item if isinstance(item, Evidence) else Gossip(item))
        if peer.events:
            self._node.tell(*peer.events)
            peer.events.clear()

    async def _keep_heartbeat(self) -> None:
        while True:
            self.show_presence()
            self._flush()
            if self._node.mesh.links:
                self._node.broadcast(self._sync.status())
            self.presence.call_the_roll()
            if self.presence.missing():
                self._node.changed.notify()
            await trio.sleep(HEARTBEAT)

    async def _keep_linked(self, key: bytes) -> None:
        node = self._node
        while True:
            if link := node.mesh.links.get(key):
                await link.closed.wait()
            # Both sides dial, since either may be behind a firewall. One waits, so few dials cross.
            await trio.sleep(0.05 if node.key < key else 0.4)
            addresses = dict.fromkeys([*node.hints(key), *self.files.known_addresses.get(key, ())])
            if key not in node.mesh.links:
                async with trio.open_nursery() as dials:
                    for at, address in enumerate(addresses):
                        dials.start_soon(self._dial, key, address, 0.25 * at, dials.cancel_scope)
                await trio.sleep(REDIAL if addresses else 0.2)

    async def _dial(
        self, key: bytes, address: Address, delay: float, all_: trio.CancelScope
    ) -> None:
        await trio.sleep(delay)
        with suppress(*BROKEN, trio.TooSlowError, TurnedAwayError, OtherVersionError):
            if key not in self._node.mesh.links:
                await self._node.mesh.dial(address, key)
                self._node.note_address(key, address)
            all_.cancel()
