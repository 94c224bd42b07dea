"""A game in progress: the peer and its signer, joined to the disk, the links and the clock."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

import trio

from p2p_table.engine import Seat
from p2p_table.net.frames import Founded, Frame, Gossip, KeyClaim, Reason, SpectatorChat, Status
from p2p_table.net.key_claims import KeyInUseError, must_give_way
from p2p_table.net.link import HEARTBEAT, Link
from p2p_table.net.timing import Notifier, TokenBucket
from p2p_table.node.context import NodeContext
from p2p_table.node.lifecycles import SEAT, TABLE, Lifecycle, SeatState, TablePhase
from p2p_table.node.presence import IDLE_AFTER, PresenceTracker
from p2p_table.node.reconnect import Reconnector
from p2p_table.node.resume_wait import ResumeWait
from p2p_table.node.sync import LogSync
from p2p_table.node.table_controls import ALWAYS_READY, TableControls
from p2p_table.node.vote_timing import VoteTiming
from p2p_table.store.table_files import TableFiles
from p2p_table.table.catch_up import CopyHasMovedError
from p2p_table.table.notes import Abort, Addresses, Intent, Note, Presence
from p2p_table.table.pool import MOST_STEPS_AHEAD
from p2p_table.table.rounds import Task
from p2p_table.table.signer import Signer
from protocol.log import Ballot, Evidence, Purpose, Signed, Step

LONGEST_FAREWELL = 45.0


class GameRunner:
    """Feeds the peer, saves and sends its output, and tells the others how things stand here."""

    free_seats = 0

    def __init__(self, node: NodeContext, files: TableFiles) -> None:
        self.files, self.peer = files, files.peer
        self.table = self.peer.charter.table
        # Where no other machine would check our proofs, we do.
        is_alone = len(self.peer.charter.keys) == 1
        self.signer = Signer(self.peer, node.identity, node.entropy, recheck=is_alone)
        self.presence = PresenceTracker(node, files, lambda seat: self._votes.seat_is_back(seat))
        self._votes: VoteTiming = VoteTiming(self.signer, self.presence)
        self._resume_wait = ResumeWait(self.peer, node.mesh)
        self.controls = TableControls(self.peer, self.presence, node.tell)
        self.seat = self.presence.seat
        self.phase = Lifecycle(TABLE, TablePhase.CATCHING_UP)
        self.seat_state = Lifecycle(
            SEAT, SeatState.SPECTATING if self.seat is None else SeatState.PLAYING
        )
        self.settled = False
        """Whether all that has arrived has been dealt with."""
        self.touched_at = trio.current_time()
        self._node = node
        self._sync = LogSync(node, self.peer, self.presence)
        self._work = Notifier()
        self._next_table: Addresses = ()
        self._catch_ups = TokenBucket(4, 4)
        self._requests = [TokenBucket(10, 40) for _ in self.peer.charter.players]
        self._follow_the_log()
        self._was_done_before = self.is_done
        self._needs_journal = True

    @property
    def is_done(self) -> bool:
        """Whether this machine has no more to sign at this table."""
        return self.phase.state.is_over or not self.seat_state.state.is_seated

    @property
    def is_unattended(self) -> bool:
        return self._node.player.auto or self.seat_state.state is SeatState.AWAY

    @property
    def is_active(self) -> bool:
        is_linked = any(map(self.seats, self._node.mesh.links))
        return is_linked and self.phase.state is not TablePhase.CATCHING_UP

    @property
    def _is_shuffling(self) -> bool:
        due = self.peer.replica.round
        return due is not None and due.task is Task.SHUFFLE

    async def run(self) -> None:
        async with trio.open_nursery() as tasks:
            tasks.start_soon(self._keep_heartbeat)
            tasks.start_soon(Reconnector(self._node, self.files, self._hear_claim).run)
            with self._giving_way_to_a_copy():
                await self._drive()

    async def bid_farewell(self) -> None:
        """Stay until the others have our last entry, since nobody else could give it to them.

        If they do not come, the journal is kept for one `resume`, which tries again.
        """
        with trio.move_on_after(LONGEST_FAREWELL) as patience:
            step = self.peer.replica.step
            while not self._have_others_reached(step):
                await self._node.changed.wait()
        # The others wait for the same word, and may have had no link to its authors.
        for note in self.presence.loose():
            self._node.mesh.broadcast(Gossip(note))
        is_aborted = self.phase.state is TablePhase.ABORTED
        self._needs_journal = patience.cancelled_caught and not (
            self._was_done_before or is_aborted
        )

    def close(self) -> None:
        self.files.close(for_good=not self._needs_journal)

    def wake(self) -> None:
        """Something was signed or decided here."""
        self.settled = False
        self._flush()
        self._work.notify()

    def touch(self) -> None:
        """The player has pressed a key, or has something new to look at."""
        self.touched_at = trio.current_time()
        if self.seat in self.presence.idle():
            self.show_presence()

    def invite_to(self, addresses: Addresses) -> None:
        self._next_table = addresses
        self.show_presence()

    def send_note(self, note: Note) -> bool:
        """False if we are saying more than the others would listen to."""
        if message := self.presence.write(note):
            self._node.mesh.broadcast(Gossip(message))
        return message is not None

    def show_presence(self) -> None:
        if self.seat is None:
            return
        self._show_intent()
        presence = Presence(
            self.peer.replica.step,
            idle=trio.current_time() - self.touched_at >= IDLE_AFTER,
            program=self._node.player.program or self.seat_state.state is SeatState.AWAY,
            addresses=self._node.mesh.transport.addresses(),
            next_table=self._next_table,
        )
        self.send_note(presence)

    def seats(self, key: bytes) -> bool:
        return key in self.presence.person_of

    def refuses(self, key: bytes) -> Reason | None:
        return None

    def arrive(self, link: Link) -> None:
        peer, mesh = self.peer, self._node.mesh
        known = self.files.known_addresses | {self._node.key: mesh.transport.addresses()}
        link.send(Founded(peer.log.founding, tuple(known.get(k, ()) for k in peer.charter.keys)))
        if self.seats(link.key):
            link.trust_with_more()
            for note in self.presence.latest_of(
                self.presence.of(self.presence.person_of[link.key])
            ):
                link.send(Gossip(note))
        for evidence in peer.log.exhibits.values():
            link.send(evidence)
        mesh.broadcast(self._sync.status())
        self._node.changed.notify()

    def hear(self, link: Link, frame: Frame) -> None:
        with self._giving_way_to_a_copy():
            self._hear(link, frame)

    def depart(self, link: Link) -> None:
        self._sync.forget(link)
        self._node.mesh.broadcast(self._sync.status())
        self._node.changed.notify()

    def _hear(self, link: Link, frame: Frame) -> None:
        if isinstance(frame, Gossip) and self.seats(link.key):
            self.peer.note_offer(frame.message)
        match frame:
            case Status():
                self._flush()
                self._sync.answer(link, frame)
            case SpectatorChat():
                self._node.spectator_chat.receive(frame, link, self.peer.charter.names)
            case _ if not self.seats(link.key):
                pass
            case Gossip(message) if message.purpose is Purpose.NOTE:
                if self.presence.receive(message):
                    self._sync.pass_on(message, link)
                    self._work.notify()
            case Gossip(message):
                self._hear_message(link, message)
            case Step() | Ballot() | Evidence():
                # Limited, since the other side will answer with its own record.
                ours = self.peer.offer(frame)
                if (
                    ours
                    and all(map(self.peer.may_show, ours.messages))
                    and self._catch_ups.allows()
                ):
                    link.send(ours)
                self.wake()
        if self.peer.catch_up:
            self._work.notify()

    def _hear_message(self, link: Link, message: Signed) -> None:
        far_ahead = message.number > self.peer.replica.step + MOST_STEPS_AHEAD
        if not self.peer.receive(message):
            if far_ahead and self._catch_ups.allows():
                link.send(self._sync.status())
        elif message.purpose is Purpose.REQUEST and not self._may_request(message.seat):
            self.peer.pool.discard(message)
        else:
            self._sync.pass_on(message, link)
        self.settled = False
        self._work.notify()

    def _may_request(self, seat: Seat) -> bool:
        """Where people play, a flood of requests must not crowd the floor's own move out."""
        return self.peer.charter.brisk or seat in self.peer.seats or self._requests[seat].allows()

    @contextmanager
    def _giving_way_to_a_copy(self) -> Iterator[None]:
        try:
            yield
        except CopyHasMovedError:
            self.files.forget_all_but_seeds()
            raise

    def _hear_claim(self, machine: bytes, claim: KeyClaim) -> None:
        self._resume_wait.note_in_reach(machine)
        if must_give_way(self._node.local.run, self.is_active, claim):
            if self.phase.state is TablePhase.RUNNING:
                self.files.forget_all_but_seeds()
            raise KeyInUseError(claim)

    async def _drive(self) -> None:
        while True:
            was_done, was_shuffling, phase = self.is_done, self._is_shuffling, self.phase.state
            self._review()
            # Our own part goes out first, so that the others can check it while we check theirs.
            is_aborted = self.phase.state is TablePhase.ABORTED
            worked = not is_aborted and (self.signer.perform() or self.peer.advance())
            self._flush()
            if self.is_done and not was_done:
                self.show_presence()
            if self._is_shuffling and not was_shuffling:  # The player can read meanwhile.
                self._node.changed.notify()
            if worked or self.peer.finish_catching_up(self._resume_wait.excused()):
                self.settled = False
                await trio.lowlevel.checkpoint()
                continue
            is_waiting = self.phase.state is TablePhase.CATCHING_UP
            if not self.settled or is_waiting or self.phase.state is not phase:
                self.settled = True
                self._node.changed.notify()
            with trio.move_on_after(0.25 if is_waiting else inf):
                await self._work.wait()

    def _review(self) -> None:
        """Bring the wishes of the people, ours and the others', up to date."""
        intents, heard = self.signer.intents, self.presence.intents()
        self._node.spectator_chat.muted |= any(i and i.mute_spectators for i in heard.values())
        intents.hear({seat: intent for seat, intent in heard.items() if seat != self.seat})
        if not self.peer.over and (events := intents.review(self.presence.missing().keys())):
            self._node.tell(*events)
        self._show_intent()
        if self._votes.check_agreement():
            self.show_presence()
        if self.phase.state is TablePhase.RUNNING:
            self.controls.review()
            self._show_intent()

    def _show_intent(self) -> None:
        if self.seat is None:
            return
        intents, controls, player = self.signer.intents, self.controls, self._node.player
        reads = player.reads_first and self.seat_state.state is SeatState.PLAYING
        intent = Intent(
            intents.wanted,
            intents.seconded,
            intents.refused,
            controls.games_ready if reads and not player.auto else ALWAYS_READY,
            controls.pauses,
            controls.abort,
            controls.holding,
            controls.busy,
            self._node.spectator_chat.muted,
        )
        if not self.presence.is_current(intent):
            self.send_note(intent)

    def _flush(self) -> None:
        output = self.peer.take_output()
        self.files.save(output)
        for item in output.to_send:
            self._node.mesh.broadcast(item if isinstance(item, Evidence) else Gossip(item))
        self._follow_the_log()
        if output.events:
            self._node.tell(*output.events)

    def _follow_the_log(self) -> None:
        peer, state = self.peer, self.seat_state
        if peer.over:
            self.phase.move_to(TablePhase.VOID if peer.void else TablePhase.FINISHED)
        elif self.controls.abort is Abort.DONE:
            self.phase.move_to(TablePhase.ABORTED)
        elif peer.catch_up is None:
            self.phase.move_to(TablePhase.RUNNING)
        if not peer.live_seats:
            state.move_to(
                SeatState.LEFT if self.seat in peer.replica.leavers else SeatState.REPLACED
            )
        elif state.state in (SeatState.LEFT, SeatState.REPLACED):
            state.move_to(SeatState.LEAVING if state.state is SeatState.LEFT else SeatState.PLAYING)

    def _have_others_reached(self, step: int) -> bool:
        peer = self.peer
        others = [self.presence.of(seat) for seat in peer.replica.live - peer.seats]
        if not peer.seats or not others or peer.void:
            return True
        if self.phase.state is TablePhase.ABORTED:
            return all(other.intent and other.intent.abort is Abort.DONE for other in others)
        enough = all if peer.replica.finished and peer.live_seats else any
        return enough(other.presence and other.presence.step >= step for other in others)

    async def _keep_heartbeat(self) -> None:
        while True:
            self.show_presence()
            if self._votes.decline_stale_motions():
                self.wake()
            self._flush()
            if self._node.mesh.links:
                self._node.mesh.broadcast(self._sync.status())
            self.presence.find_missing()
            if self.presence.missing():
                self._node.changed.notify()
            self._work.notify()
            await trio.sleep(HEARTBEAT)
