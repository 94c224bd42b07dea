"""A game in progress: the sitting, joined to the disk and to the links."""

from contextlib import suppress

import trio

from p2p_table.engine import Seat
from p2p_table.net.company import IDLE_AFTER, Company
from p2p_table.net.frames import Founded, Frame, Gossip, Reason, Status
from p2p_table.net.gossip import Grapevine
from p2p_table.net.handshake import TurnedAwayError
from p2p_table.net.link import BROKEN, HEARTBEAT, Link
from p2p_table.net.premises import Premises
from p2p_table.net.timing import Bell, Ration
from p2p_table.store.papers import Papers
from p2p_table.table.charters import OtherVersionError
from p2p_table.table.duties import Duties
from p2p_table.table.notes import Address, Addresses, Chat, Presence
from p2p_table.table.pool import MOST_STEPS_AHEAD
from p2p_table.text import LONGEST_CHAT, clean
from protocol.log import Ballot, Evidence, Purpose, Signed, Step

REDIAL = 1.0
LONGEST_FAREWELL = 45.0


class Playing:
    def __init__(self, node: Premises, papers: Papers) -> None:
        self.papers, self.sitting = papers, papers.sitting
        self.table = self.sitting.charter.table
        self.duties = Duties(self.sitting, node.identity, node.entropy)
        self.company = Company(node, papers)
        self.seat = self.company.seat
        self.away = self.abandoned = False
        self.next_table: Addresses = ()
        self.settled = False
        """Whether all that has arrived has been dealt with."""
        self.released = False
        """Whether the journal is needed no more."""
        self._was_done_before = self.is_done
        self._node = node
        self._grapevine = Grapevine(node, self.sitting, self.company)
        self._work = Bell()
        self._catch_ups = Ration(4, 4)
        self._requests = [Ration(10, 40) for _ in self.sitting.charter.players]

    @property
    def is_done(self) -> bool:
        """Whether this machine has no more to sign at this table."""
        return self.sitting.over or self.abandoned or not self.sitting.live_seats

    async def run(self) -> None:
        async with trio.open_nursery() as tasks:
            tasks.start_soon(self._keep_heartbeat)
            for key in self.sitting.charter.keys:
                if key != self._node.key:
                    tasks.start_soon(self._keep_linked, key)
            await self._drive()

    async def bid_farewell(self) -> None:
        """Stay until the others have our last entry, since nobody else could give it to them.

        If they do not come, the journal is kept for one `resume`, which tries again.
        """
        replica, step = self.sitting.replica, self.sitting.replica.step
        others = [self.company.of(seat) for seat in replica.live - self.sitting.seats]
        enough = all if replica.finished and self.sitting.live_seats else any
        with trio.move_on_after(LONGEST_FAREWELL) as patience:
            while self.sitting.seats and others and not self.sitting.void:
                if enough(other.presence and other.presence.step >= step for other in others):
                    break
                await self._node.changed.wait()
        # The others wait for the same word, and may have had no link to its authors.
        for note in self.company.loose():
            self._node.broadcast(Gossip(note))
        self.released = self._was_done_before or not patience.cancelled_caught

    def stir(self) -> None:
        """Something was signed or decided here."""
        self.settled = False
        self._flush()
        self._work.ring()

    def say(self, text: str) -> bool:
        message = self.company.write(Chat(clean(text, LONGEST_CHAT)))
        if message:
            self._node.broadcast(Gossip(message))
        return message is not None

    def touch(self) -> None:
        self.company.touched_at = trio.current_time()
        if self.away or self.seat in self.company.idle():
            self.away = False
            self.show_presence()
            self._node.changed.ring()

    def show_presence(self) -> None:
        if self.seat is None:
            return
        presence = Presence(
            self.sitting.replica.step,
            idle=trio.current_time() - self.company.touched_at >= IDLE_AFTER,
            program=self._node.player.program or self.away,
            addresses=self._node.mesh.wires.addresses(),
            next_table=self.next_table,
        )
        if message := self.company.write(presence):
            self._node.broadcast(Gossip(message))

    def seats(self, key: bytes) -> bool:
        return key in self.company.person_of

    def refuses(self, key: bytes) -> Reason | None:
        return None

    def arrive(self, link: Link) -> None:
        sitting = self.sitting
        if self.seats(link.key):
            link.trust_with_more()
        known = self.papers.whereabouts | {self._node.key: self._node.mesh.wires.addresses()}
        whereabouts = tuple(known.get(key, ()) for key in sitting.charter.keys)
        link.send(Founded(sitting.minutes.founding, whereabouts))
        for evidence in sitting.minutes.exhibits.values():
            link.send(evidence)
        self._node.broadcast(self._grapevine.status())
        self._node.changed.ring()

    def hear(self, link: Link, frame: Frame) -> None:
        match frame:
            case Status():
                self._flush()
                self._grapevine.answer(link, frame)
            case _ if not self.seats(link.key):
                pass
            case Gossip(message) if message.purpose is Purpose.NOTE:
                if self.company.receive(message):
                    self._grapevine.pass_on(message, link)
            case Gossip(message):
                self._hear_message(link, message)
            case Step() | Ballot() | Evidence():
                if ours := self.sitting.offer(frame):
                    self._show_our_side(link, ours)
                self.stir()

    def depart(self, link: Link) -> None:
        self._grapevine.statuses.pop(link.key, None)
        self._node.broadcast(self._grapevine.status())
        self._node.changed.ring()

    def _hear_message(self, link: Link, message: Signed) -> None:
        far_ahead = message.number > self.sitting.replica.step + MOST_STEPS_AHEAD
        if not self.sitting.receive(message):
            if far_ahead and self._catch_ups.allows():
                link.send(self._grapevine.status())
        elif message.purpose is Purpose.REQUEST and not self._has_ration(message.seat):
            self.sitting.pool.discard(message)
        else:
            self._grapevine.pass_on(message, link)
        self.settled = False
        self._work.ring()

    def _has_ration(self, seat: Seat) -> bool:
        """Where people play, a flood of requests must not crowd the floor's own move out."""
        return self.sitting.charter.brisk or self._requests[seat].allows()

    def _show_our_side(self, link: Link, ours: Step | Ballot) -> None:
        """Rationed, since the peer will answer with its own."""
        if self._catch_ups.allows():
            link.send(ours)

    async def _drive(self) -> None:
        while True:
            was_done = self.is_done
            # Our own part goes out first, so that the others can check it while we check theirs.
            if self.duties.perform() or self.sitting.advance():
                self._flush()
                if self.is_done and not was_done:
                    self.show_presence()
                await trio.lowlevel.checkpoint()
            else:
                self.settled = True
                self._flush()
                self._node.changed.ring()
                await self._work.wait()

    def _flush(self) -> None:
        sitting = self.sitting
        self.papers.save()
        unsent, sitting.unsent = sitting.unsent, []
        for item in unsent:
            self._node.broadcast(item if isinstance(item, Evidence) else Gossip(item))
        if sitting.events:
            self._node.tell(*sitting.events)
            sitting.events.clear()

    async def _keep_heartbeat(self) -> None:
        while True:
            self.show_presence()
            self._flush()
            if self._node.mesh.links:
                self._node.broadcast(self._grapevine.status())
            self.company.call_the_roll()
            if self.company.missing():
                self._node.changed.ring()
            await trio.sleep(HEARTBEAT)

    async def _keep_linked(self, key: bytes) -> None:
        node = self._node
        while True:
            if link := node.mesh.links.get(key):
                await link.closed.wait()
            # Both sides dial, since either may be behind a firewall. One waits, so few dials cross.
            await trio.sleep(0.05 if node.key < key else 0.4)
            addresses = dict.fromkeys([*node.hints(key), *self.papers.whereabouts.get(key, ())])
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
