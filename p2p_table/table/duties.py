"""Everything that one machine signs at a table, for its player's seat and its bots'."""

from collections.abc import Callable, Iterable
from typing import Any

from p2p_table.engine import Move, Outcome, Refusal, Seat, View
from p2p_table.engine.prompts import NotYourCard, NotYourMove
from p2p_table.table.ballots import Motion
from p2p_table.table.entries import LEAVE, Act, Ending, Relay
from p2p_table.table.majority import is_motion, whole_machines
from p2p_table.table.memory import Kept, Sown
from p2p_table.table.pool import MOST_WAITING_REQUESTS
from p2p_table.table.rounds import Task
from p2p_table.table.sitting import Sitting
from protocol.evidence import Vote, within_budget
from protocol.log import NO_HEAD, Evidence, Purpose, Signed, sign
from protocol.seed import SEED_SIZE, Seed
from protocol.signing import Identity
from protocol.wire import pack


class Duties:
    def __init__(self, sitting: Sitting, identity: Identity, entropy: Callable[[int], bytes]):
        self.sitting = sitting
        self.leaving = False
        self.unwanted: set[Seat] = set()
        """The seats that this machine's player has agreed to replace."""
        self._backed: Motion | None = None
        self._identity = identity
        self._entropy = entropy

    def perform(self) -> bool:
        """Sign whatever is owed and takes no choice. Returns whether there was anything."""
        sitting, signed = self.sitting, len(self.sitting.unsent)
        self._vote()
        if sitting.over or sitting.promise:
            return len(sitting.unsent) > signed
        if self.leaving:
            self._ask_to_leave()
        for seat in sorted(sitting.seats.intersection(sitting.awaited)):
            if (entry := self._owed_by(seat)) is not None:
                self._issue(self._entry(seat, entry))
        return len(sitting.unsent) > signed

    def view(self, seat: Seat) -> View[Any]:
        return self.sitting.minutes.view(seat)

    def can_move(self, seat: Seat) -> bool:
        sitting, prompt = self.sitting, self.sitting.replica.prompt
        if prompt is None or not prompt.admits(seat) or sitting.over or sitting.promise:
            return False
        if prompt.floor in (None, seat):
            return seat in sitting.awaited and (prompt.floor is None or not self._next_request())
        return len(sitting.pool.requests_of(seat)) < MOST_WAITING_REQUESTS

    def refusal(self, seat: Seat, move: Move) -> Refusal | None:
        if not self.can_move(seat):
            return NotYourMove()
        if self.sitting.replica.match.to_open(seat, move) is None:
            return NotYourCard()
        return self.view(seat).refusal(move)

    def play(self, seat: Seat, move: Move) -> None:
        """Make a move that `refusal` allows."""
        replica = self.sitting.replica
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
        standing = self.sitting.ballots.standing(self.sitting.replica.head)
        agreed = set(self.motion_for(()))
        waiting = [
            motion
            for motion, tally in standing.items()
            if tally.silent & self.sitting.seats and not agreed.issuperset(motion.seats)
        ]
        return sorted(waiting, key=lambda motion: -len(motion.seats))

    def decline(self, motion: Motion) -> None:
        self.unwanted.difference_update(motion.seats)
        self._answer(motion, yes=False, declined=True)

    def motion_for(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """Whom a ballot of ours would name, were these seats unwanted too."""
        sitting, promise = self.sitting, self.sitting.promise
        named = {*seats, *self.unwanted, *(promise.seats if promise else ())} - sitting.seats
        return whole_machines(sitting.charter, sitting.replica.live, named)

    def _vote(self) -> None:
        sitting, replica = self.sitting, self.sitting.replica
        for motion, tally in list(sitting.ballots.tallies.items()):
            passed = motion.step < replica.step and replica.moments[motion.step].head == motion.head
            if passed and tally.stands and tally.silent & sitting.seats:
                self._answer(motion, yes=False)
        self._reconsider()
        if seats := self.motion_for(()):
            motion = sitting.ballots.next_attempt(replica.step, replica.head, seats)
            if self._may_back(motion):
                self._answer(motion, yes=True)
                self._backed = motion

    def _may_back(self, motion: Motion) -> bool:
        sitting, promise, seats = self.sitting, self.sitting.promise, set(motion.seats)
        return (
            bool(sitting.live_seats and not sitting.over)
            and is_motion(sitting.charter, sitting.replica.live, motion.seats)
            # A step that is complete goes first, since it may have opened a card.
            and (
                promise == motion or seats > set(promise.seats)
                if promise
                else bool(sitting.awaited)
            )
            # A voter that is past this head would only say no again. Its step is on the way.
            and sitting.ballots.gone_past(motion.head) <= seats
            and all(sitting.ballots.has_room_for(motion, seat) for seat in sitting.live_seats)
        )

    def _reconsider(self) -> None:
        """A ballot that the table has merely moved past is put again, unless its seats are back."""
        sitting, backed = self.sitting, self._backed
        if backed is None or backed == sitting.promise:
            return
        if sitting.ballots.tallies[backed].against:
            self.unwanted.difference_update(backed.seats)
        back = {m.seat for record in sitting.minutes.chain[backed.step :] for m in record.messages}
        cheats = whole_machines(sitting.charter, sitting.replica.live, sitting.replica.cheats)
        self.unwanted -= {*whole_machines(sitting.charter, sitting.replica.live, back)} - {*cheats}
        self._backed = None

    def _answer(self, motion: Motion, *, yes: bool, declined: bool = False) -> None:
        sitting, tally = self.sitting, self.sitting.ballots.tallies.get(motion)
        body = pack(Vote(motion.seats, motion.attempt, yes, declined, self._exhibits() * yes))
        for seat in sorted(sitting.seats & tally.silent if tally else sitting.live_seats):
            vote = self._sign(Purpose.VOTE, seat, (motion.step, motion.head), body)
            sitting.receive(vote)
            sitting.unsent.append(vote)

    def _owed_by(self, seat: Seat) -> object:
        replica = self.sitting.replica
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
        requests = self.sitting.pool.requests.values()
        return next(filter(self.sitting.replica.is_next_request, requests), None)

    def _ask_to_leave(self) -> None:
        """Bots go first, so that they are never at a table without their person."""
        sitting = self.sitting
        if sitting.live_seats and sitting.replica.prompt and len(sitting.replica.live) > 1:
            seat = max(sitting.live_seats, key=lambda seat: sitting.charter.players[seat].bot)
            if not sitting.pool.requests_of(seat):
                self._request(seat, LEAVE)

    def _request(self, seat: Seat, body: bytes) -> None:
        number = self.sitting.replica.next_request[seat] + len(self.sitting.pool.requests_of(seat))
        self._issue(self._sign(Purpose.REQUEST, seat, (number, NO_HEAD), body))

    def _exhibits(self) -> tuple[Evidence, ...]:
        return within_budget(self.sitting.minutes.exhibits.values())

    def _seed(self, seat: Seat) -> Seed:
        sitting, game = self.sitting, self.sitting.minutes.game_number
        if (game, seat) not in sitting.seeds:
            sitting.seeds[game, seat] = seed = Seed(self._entropy(SEED_SIZE))
            sitting.unsaved.append(Sown(game, seat, seed.secret))
        return sitting.seeds[game, seat]

    def _entry(self, seat: Seat, body: object) -> Signed:
        replica = self.sitting.replica
        return self._sign(Purpose.ENTRY, seat, (replica.step, replica.head), pack(body))

    def _sign(self, purpose: Purpose, seat: Seat, at: tuple[int, bytes], body: bytes) -> Signed:
        return sign(self._identity, self.sitting.charter.table, purpose, seat, at, body)

    def _issue(self, message: Signed) -> None:
        self.sitting.pool.add(message)
        self.sitting.unsaved.append(Kept(message))
        self.sitting.unsent.append(message)
