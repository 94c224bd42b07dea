"""A game in progress: the peer and its signer, joined to the disk, the links and the clock."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

import trio
from msgspec.structs import replace

from p2p_table.engine import Seat
from p2p_table.net.frames import (
    Founded,
    Frame,
    Gossip,
    KeyClaim,
    Reason,
    SeatWanted,
    SpectatorChat,
    Status,
)
from p2p_table.net.key_claims import KeyInUseError, must_give_way
from p2p_table.net.link import HEARTBEAT, Link
from p2p_table.net.timing import Notifier, TokenBucket
from p2p_table.node.context import NodeContext
from p2p_table.node.lifecycles import SEAT, TABLE, Lifecycle, SeatState, TablePhase
from p2p_table.node.notes import Notes
from p2p_table.node.reconnect import Reconnector
from p2p_table.node.sync import LogSync
from p2p_table.node.wishes.attendance import Attendance
from p2p_table.node.wishes.wishes import Wishes
from p2p_table.store.table_files import TableFiles
from p2p_table.table.catch_up import CopyHasMovedError
from p2p_table.table.notes import Addresses, Note, Presence
from p2p_table.table.pool import MOST_STEPS_AHEAD
from p2p_table.table.rounds import Task
from p2p_table.table.signer import Signer
from protocol.log import Ballot, Evidence, Purpose, Signed, Step
from protocol.seating import Tenure
from protocol.succession import SignedPetition

LONGEST_FAREWELL = 45.0
IDLE_AFTER = 10.0


class GameRunner:
    """Feeds the peer, saves and sends its output, and tells the others how things stand here."""

    free_seats = 0

    def __init__(self, node: NodeContext, files: TableFiles) -> None:
        self.files, self.peer = files, files.peer
        self.table = self.peer.charter.table
        # Where no other machine would check our proofs, we do.
        is_alone = len(self.peer.charter.keys) == 1
        self.signer = Signer(self.peer, node.identity, node.entropy, recheck=is_alone)
        now, wall = trio.current_time(), node.player.wall_clock()
        self.attendance = Attendance(self.peer, node.local.run, now, wall, node.tell)
        self.wishes = Wishes(self.signer, node.identity, self.attendance, files.wishes, node.tell)
        self.controls = self.wishes.controls
        self.controls.reads_first = node.player.reads_first and not node.player.auto
        self.notes = Notes(node, files, self.wishes)
        self.phase = Lifecycle(TABLE, TablePhase.CATCHING_UP)
        self.seat_state = Lifecycle(
            SEAT, SeatState.SPECTATING if self.seat is None else SeatState.PLAYING
        )
        self.settled = False
        """Whether all that has arrived has been dealt with."""
        self.touched_at = trio.current_time()
        self._node = node
        self._sync = LogSync(node, self.peer, self.notes)
        self._work = Notifier()
        self._addresses = node.mesh.transport.addresses()
        self._catch_ups = TokenBucket(4, 4)
        self._requests: dict[Tenure, TokenBucket] = defaultdict(lambda: TokenBucket(10, 40))
        self._seating = self.peer.replica.seating, self.peer.tenures
        self._petition: SignedPetition | None = None
        """What the others were last sent."""
        self._links_have_changed = False
        """Links come by the handful at a start, and one status tells of them all."""
        self._has_played = False
        """Whether this run has ever been free to sign."""
        self._follow_the_log()
        self._needs_journal = True

    @property
    def seat(self) -> Seat | None:
        """Our player's, also when a stand-in has it, but not once another person does."""
        seating, tenure = self.peer.replica.seating, self.attendance.tenure
        return seating.present.index(tenure) if tenure in seating.present else None

    @property
    def is_joining(self) -> bool:
        return self.peer.replica.seating.joining in self.peer.tenures

    @property
    def is_done(self) -> bool:
        """Whether this machine has no more to sign at this table."""
        return self.phase.state.is_over or not self.seat_state.state.is_seated

    @property
    def is_unattended(self) -> bool:
        return self._node.player.auto or self.seat_state.state is SeatState.AWAY

    @property
    def is_program(self) -> bool:
        return self._node.player.program or self.seat_state.state is SeatState.AWAY

    @property
    def is_idle(self) -> bool:
        return trio.current_time() - self.touched_at >= IDLE_AFTER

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
        """Stay until the others have it all. If they do not come, `resume` tries again."""
        with trio.move_on_after(LONGEST_FAREWELL) as patience:
            step = self.peer.replica.step
            while not self.wishes.farewell.may_go(step):
                await self._node.changed.wait()
        # The others wait for the same word, and may have had no link to its authors.
        for note in self.notes.loose():
            self._node.mesh.broadcast(Gossip(note))
        self._needs_journal = self.is_joining or patience.cancelled_caught

    def close(self) -> None:
        self.files.close(for_good=not self._needs_journal)

    def look_at_the_clock(self) -> None:
        """Comes before all that is heard or signed, since we may have slept until just now."""
        catch_up = self.peer.catch_up
        if self.wishes.set_time(trio.current_time(), self._node.player.wall_clock()):
            # What has lain in a buffer is unknown to all the rest, and may be to its own author.
            for link in self._node.mesh.links.values():
                link.close()
        if self.peer.catch_up is not catch_up:
            self._follow_the_log()
            self.settled = False
            self._work.notify()

    def wake(self) -> None:
        """Something was signed or decided here."""
        self.settled = False
        self._flush()
        self._work.notify()

    def touch(self) -> None:
        """The player has pressed a key, or has something new to look at."""
        was_idle, self.touched_at = self.is_idle, trio.current_time()
        if was_idle:
            self.show_presence()

    def become_newcomer(self) -> None:
        """Give up whatever seat we have had here, and follow the table that plays on."""
        self.files.become_newcomer(self._node.identity)
        self.wake()
        self._node.mesh.broadcast(self._sync.status())

    def invite_to(self, addresses: Addresses) -> None:
        self.wishes.next_game.addresses = addresses
        self.show_presence()

    def send_note(self, note: Note) -> bool:
        """False if we are saying more than the others would listen to."""
        if message := self.notes.write(note):
            self._node.mesh.broadcast(Gossip(message))
        return message is not None

    def review(self) -> None:
        """Bring the wishes of the people up to date, and tell the others what is new here."""
        self.look_at_the_clock()
        node, is_playing = self._node, self.seat_state.state is SeatState.PLAYING
        heard = self.attendance.intents().values()
        node.spectator_chat.muted |= any(intent.mute_spectators for intent in heard)
        self.controls.reads_first = node.player.reads_first and is_playing and not node.player.auto
        self.wishes.review(self._runs(), unattended=self.is_unattended)
        self._follow_the_log()
        self.show_presence(unchanged_too=False)
        if self.wishes.asking.signed != self._petition:
            self._send_petition()

    def show_presence(self, *, unchanged_too: bool = True) -> None:
        if self.attendance.tenure is None:
            return
        attendance = self.attendance
        presence = Presence(
            self.wishes.intent(mute_spectators=self._node.spectator_chat.muted),
            self.is_idle,
            self.is_program,
            self._addresses,
            self.wishes.next_game.addresses,
            attendance.challenge,
            attendance.answers(self._runs()),
        )
        if unchanged_too or not self.notes.has_shown(presence):
            self.files.keep_wishes(self.wishes.kept)
            self.send_note(replace(presence, position=attendance.position()))

    def seats(self, key: bytes) -> bool:
        return key in self.attendance.person_of

    def refuses(self, key: bytes) -> Reason | None:
        return None

    def arrive(self, link: Link) -> None:
        self.look_at_the_clock()
        peer, mesh = self.peer, self._node.mesh
        known = self.files.known_addresses | {self._node.key: mesh.transport.addresses()}
        link.send(Founded(peer.log.founding, tuple(known.get(k, ()) for k in peer.charter.keys)))
        if self.seats(link.key):
            link.trust_with_more()
            if theirs := self.notes.author(self.attendance.person_of[link.key]).presence:
                link.send(Gossip(theirs))
        for evidence in peer.log.exhibits.values():
            link.send(evidence)
        self._note_change_of_links()

    def hear(self, link: Link, frame: Frame) -> None:
        self.look_at_the_clock()
        if link.is_open:
            with self._giving_way_to_a_copy():
                self._hear(link, frame)

    def depart(self, link: Link) -> None:
        self._sync.forget(link)
        self._note_change_of_links()

    def _note_change_of_links(self) -> None:
        self._links_have_changed = True
        self._work.notify()
        self._node.changed.notify()

    def _runs(self) -> dict[bytes, bytes]:
        return {key: link.run_id for key, link in self._node.mesh.links.items()}

    def _hear(self, link: Link, frame: Frame) -> None:
        if isinstance(frame, Gossip) and self.seats(link.key):
            self.peer.note_offer(frame.message)
        match frame:
            case Status():
                self._flush()
                self._sync.answer(link, frame)
            case SpectatorChat():
                self._node.spectator_chat.receive(frame, link, self.peer.replica.seating.names)
            case SeatWanted(signed):
                self.wishes.admitting.hear(link.key, signed)
                self._work.notify()
            # Whom we have dialled may be a newcomer that our log has yet to come to.
            case _ if not (self.seats(link.key) or link.dialled):
                pass
            case Gossip(message) if message.purpose is Purpose.NOTE:
                if self.notes.receive(message):
                    self._sync.pass_on(message, link)
                self._work.notify()
            case Gossip(message):
                self._hear_message(link, message)
            case Step() | Ballot() | Evidence() if self.phase.state is not TablePhase.ABORTED:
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

    def _may_request(self, tenure: Tenure) -> bool:
        """Where people play, a flood of requests must not crowd the floor's own move out."""
        return (
            self.peer.charter.brisk
            or tenure in self.peer.tenures
            or self._requests[tenure].allows()
        )

    @contextmanager
    def _giving_way_to_a_copy(self) -> Iterator[None]:
        try:
            yield
        except CopyHasMovedError:
            self.files.forget_all_but_seeds()
            raise

    def _hear_claim(self, claim: KeyClaim) -> None:
        if must_give_way(self._node.local.run, self.is_active, claim):
            if self._has_played:
                self.files.forget_all_but_seeds()
            raise KeyInUseError(claim)

    async def _drive(self) -> None:
        shown_phase, was_done = self.phase.state, self.is_done
        while True:
            was_shuffling = self._is_shuffling
            self.review()
            if self._links_have_changed:
                self._links_have_changed = False
                self._node.mesh.broadcast(self._sync.status())
            # Our own part goes out first, so that the others can check it while we check theirs.
            is_aborted = self.phase.state is TablePhase.ABORTED
            worked = not is_aborted and (self.signer.perform() or self.peer.advance())
            self._flush()
            if self.is_done and not was_done:
                self.show_presence()
            was_done = self.is_done
            if self._is_shuffling and not was_shuffling:
                # The player can read meanwhile, if the screen has its turn before our shuffle.
                self._node.changed.notify()
                await trio.lowlevel.checkpoint()
            if worked or self.peer.finish_catching_up():
                self.settled = False
                await trio.lowlevel.checkpoint()
                continue
            phase = self.phase.state
            if not self.settled or phase is TablePhase.CATCHING_UP or phase is not shown_phase:
                self.settled, shown_phase = True, phase
                self._node.changed.notify()
            await self._work.wait()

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
        if self._seating[0] is not peer.replica.seating or self._seating[1] != peer.tenures:
            self._follow_the_seating()
        if self.wishes.abort.is_done:
            self.phase.move_to(TablePhase.ABORTED)
        elif peer.over:
            self.phase.move_to(TablePhase.VOID if peer.void else TablePhase.FINISHED)
        else:
            self.phase.move_to(TablePhase.CATCHING_UP if peer.catch_up else TablePhase.RUNNING)
            self._has_played |= peer.catch_up is None
        if state.state is SeatState.ABANDONED:
            return
        is_alone = peer.replica.live <= peer.tenures
        if self.seat is None:
            state.move_to(SeatState.SPECTATING)
        elif not peer.live_tenures:
            has_left = self.attendance.tenure in peer.replica.leavers
            state.move_to(SeatState.LEFT if has_left else SeatState.REPLACED)
        elif state.state is SeatState.LEAVING and is_alone and not peer.over:
            state.move_to(SeatState.ABANDONED)  # All the others have left first.
        elif not state.state.is_seated:
            state.move_to(SeatState.LEAVING if state.state is SeatState.LEFT else SeatState.PLAYING)

    def _follow_the_seating(self) -> None:
        before, tenure, mesh = self._seating[0], self.attendance.tenure, self._node.mesh
        self._seating = self.peer.replica.seating, self.peer.tenures
        self.attendance.follow_seating()
        if before.holders != self.peer.replica.seating.holders:
            for key in filter(self.seats, mesh.links):
                mesh.links[key].trust_with_more()
            # What the newcomer sent before we knew of them was dropped. This asks for it again.
            mesh.broadcast(self._sync.status())
        if self.attendance.tenure != tenure:
            self.show_presence()
        self._node.changed.notify()

    def _send_petition(self) -> None:
        self._petition = self.wishes.asking.signed
        self._node.mesh.broadcast(SeatWanted(self._petition))
        self._node.changed.notify()

    async def _keep_heartbeat(self) -> None:
        while True:
            await trio.sleep(HEARTBEAT)
            self.look_at_the_clock()
            self._addresses = self._node.mesh.transport.addresses()
            self.show_presence()
            if self._petition:
                self._send_petition()
            self._flush()
            if self._node.mesh.links:
                self._node.mesh.broadcast(self._sync.status())
            if self.attendance.missing():
                self._node.changed.notify()
            self._work.notify()
