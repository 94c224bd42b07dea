"""Everything that one machine signs at a table, for its player's seat and its bots'."""

from collections.abc import Callable, Iterable
from typing import Any

from p2p_table.engine import Move, Outcome, Refusal, Seat, View
from p2p_table.engine.prompts import NotYourCard, NotYourMove
from p2p_table.table.entries import LEAVE, Act, Ending, Relay
from p2p_table.table.journal_records import MessageKept, SeedMade
from p2p_table.table.peer import Peer
from p2p_table.table.pool import MOST_WAITING_REQUESTS
from p2p_table.table.rounds import Task
from p2p_table.table.voting import Motion, is_motion, whole_machines
from protocol.evidence import Vote, within_budget
from protocol.log import NO_HEAD, Evidence, Purpose, Signed, sign
from protocol.seed import SEED_SIZE, Seed
from protocol.signing import Identity
from protocol.wire import pack


class Signer:
    def __init__(self, peer: Peer, identity: Identity, entropy: Callable[[int], bytes]):
        self.peer = peer
        self.leaving = False
        self.unwanted: set[Seat] = set()
        """The seats that this machine's player has agreed to replace."""
        self._backed: Motion | None = None
        self._identity = identity
        self._entropy = entropy

    def perform(self) -> bool:
        """Sign whatever is owed and takes no choice. Returns whether there was anything."""
        peer, signed = self.peer, len(self.peer.unsent)
        self._vote()
        if peer.over or peer.promise:
            return len(peer.unsent) > signed
        if self.leaving:
            self._ask_to_leave()
        for seat in sorted(peer.seats.intersection(peer.awaited)):
            if (entry := self._owed_by(seat)) is not None:
                self._issue(self._entry(seat, entry))
        return len(peer.unsent) > signed

    def view(self, seat: Seat) -> View[Any]:
        return self.peer.log.view(seat)

    def can_move(self, seat: Seat) -> bool:
        peer, prompt = self.peer, self.peer.replica.prompt
        if prompt is None or not prompt.admits(seat) or peer.over or peer.promise:
            return False
        if prompt.floor in (None, seat):
            return seat in peer.awaited and (prompt.floor is None or not self._next_request())
        return len(peer.pool.requests_of(seat)) < MOST_WAITING_REQUESTS

    def refusal(self, seat: Seat, move: Move) -> Refusal | None:
        if not self.can_move(seat):
            return NotYourMove()
        if self.peer.replica.match.to_open(seat, move) is None:
            return NotYourCard()
        return self.view(seat).refusal(move)

    def play(self, seat: Seat, move: Move) -> None:
        """Make a move that `refusal` allows."""
        replica = self.peer.replica
        assert replica.prompt is not None
        if replica.prompt.floor not in (None, seat):
            self._request(seat, pack(move))
            return
        opening = None
        if slots := replica.match.to_open(seat, move):
            opening = replica.dealer.opening(replica.context(seat), self._seed(seat), slots)
        entry = self._entry(seat, Act(pack(move), opening))
        if fault := replica.fault_in(entry):
            raise ValueError(f"{move} would be refused by the table: {fault.name}")
        self._issue(entry)

    def asked(self) -> list[Motion]:
        """The motions on this head that wait for this machine's answer, the largest first."""
        standing = self.peer.ballots.standing(self.peer.replica.head)
        agreed = set(self.motion_for(()))
        waiting = [
            motion
            for motion, tally in standing.items()
            if tally.silent & self.peer.seats and not agreed.issuperset(motion.seats)
        ]
        return sorted(waiting, key=lambda motion: -len(motion.seats))

    def decline(self, motion: Motion) -> None:
        self.unwanted.difference_update(motion.seats)
        self._answer(motion, yes=False, declined=True)

    def motion_for(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """Whom a ballot of ours would name, were these seats unwanted too."""
        peer, promise = self.peer, self.peer.promise
        named = {*seats, *self.unwanted, *(promise.seats if promise else ())} - peer.seats
        return whole_machines(peer.charter, peer.replica.live, named)

    def _vote(self) -> None:
        peer, replica = self.peer, self.peer.replica
        for motion, tally in list(peer.ballots.tallies.items()):
            passed = motion.step < replica.step and replica.moments[motion.step].head == motion.head
            if passed and tally.stands and tally.silent & peer.seats:
                self._answer(motion, yes=False)
        self._reconsider()
        if seats := self.motion_for(()):
            motion = peer.ballots.next_attempt(replica.step, replica.head, seats)
            if self._may_back(motion):
                self._answer(motion, yes=True)
                self._backed = motion

    def _may_back(self, motion: Motion) -> bool:
        peer, promise, seats = self.peer, self.peer.promise, set(motion.seats)
        return (
            bool(peer.live_seats and not peer.over)
            and is_motion(peer.charter, peer.replica.live, motion.seats)
            # A step that is complete goes first, since it may have opened a card.
            and (promise == motion or seats > set(promise.seats) if promise else bool(peer.awaited))
            # A voter that is past this head would only say no again. Its step is on the way.
            and peer.ballots.gone_past(motion.head) <= seats
            and all(peer.ballots.has_room_for(motion, seat) for seat in peer.live_seats)
        )

    def _reconsider(self) -> None:
        """A ballot that the table has merely moved past is put again, unless its seats are back."""
        peer, backed = self.peer, self._backed
        if backed is None or backed == peer.promise:
            return
        if peer.ballots.tallies[backed].against:
            self.unwanted.difference_update(backed.seats)
        back = {m.seat for record in peer.log.chain[backed.step :] for m in record.messages}
        cheats = whole_machines(peer.charter, peer.replica.live, peer.replica.cheats)
        self.unwanted -= {*whole_machines(peer.charter, peer.replica.live, back)} - {*cheats}
        self._backed = None

    def _answer(self, motion: Motion, *, yes: bool, declined: bool = False) -> None:
        peer, tally = self.peer, self.peer.ballots.tallies.get(motion)
        body = pack(Vote(motion.seats, motion.attempt, yes, declined, self._exhibits() * yes))
        for seat in sorted(peer.seats & tally.silent if tally else peer.live_seats):
            vote = self._sign(Purpose.VOTE, seat, (motion.step, motion.head), body)
            peer.receive(vote)
            peer.unsent.append(vote)

    def _owed_by(self, seat: Seat) -> object:
        replica = self.peer.replica
        assert replica.round is not None
        if replica.round.make is not None:
            return replica.round.make(replica.context(seat), self._seed(seat))
        if replica.round.task is Task.MOVE and (request := self._next_request()):
            return Relay(request)
        if isinstance(outcome := replica.match.pending, Outcome):
            secret = self._seed(seat).secret
            return Ending(outcome.winners, replica.match.over, secret, self._exhibits())
        return None

    def _next_request(self) -> Signed | None:
        requests = self.peer.pool.requests.values()
        return next(filter(self.peer.replica.is_next_request, requests), None)

    def _ask_to_leave(self) -> None:
        """Bots go first, so that they are never at a table without their person."""
        peer = self.peer
        if peer.live_seats and peer.replica.prompt and len(peer.replica.live) > 1:
            seat = max(peer.live_seats, key=lambda seat: peer.charter.players[seat].bot)
            if not peer.pool.requests_of(seat):
                self._request(seat, LEAVE)

    def _request(self, seat: Seat, body: bytes) -> None:
        number = self.peer.replica.next_request[seat] + len(self.peer.pool.requests_of(seat))
        self._issue(self._sign(Purpose.REQUEST, seat, (number, NO_HEAD), body))

    def _exhibits(self) -> tuple[Evidence, ...]:
        return within_budget(self.peer.log.exhibits.values())

    def _seed(self, seat: Seat) -> Seed:
        peer, game = self.peer, self.peer.log.game_number
        if (game, seat) not in peer.seeds:
            peer.seeds[game, seat] = seed = Seed(self._entropy(SEED_SIZE))
            peer.unsaved.append(SeedMade(game, seat, seed.secret))
        return peer.seeds[game, seat]

    def _entry(self, seat: Seat, body: object) -> Signed:
        replica = self.peer.replica
        return self._sign(Purpose.ENTRY, seat, (replica.step, replica.head), pack(body))

    def _sign(self, purpose: Purpose, seat: Seat, at: tuple[int, bytes], body: bytes) -> Signed:
        return sign(self._identity, self.peer.charter.table, purpose, seat, at, body)

    def _issue(self, message: Signed) -> None:
        self.peer.pool.add(message)
        self.peer.unsaved.append(MessageKept(message))
        self.peer.unsent.append(message)
