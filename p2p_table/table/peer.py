"""One machine's place at a table: it takes whatever arrives, in any order, and grows the log.

Nothing here signs or does I/O. After each call the node writes `unsaved` to the journal, and only
then sends `unsent`. `Duties` signs for this machine's seats; a spectator has none.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from p2p_table.engine import Event, Seat
from p2p_table.table.entries import LONGEST_MOVE
from p2p_table.table.events import (
    BallotDeclined,
    BallotOpened,
    BranchChanged,
    GameVoid,
    MinorityPlaysOn,
)
from p2p_table.table.forks import Course, Forks, Rival, course
from p2p_table.table.journal_records import JournalRecord, MessageKept, Rewound, SeedMade
from p2p_table.table.local_log import LocalLog
from p2p_table.table.pool import Pool
from p2p_table.table.replica import BrokenChainError, FalseMessageError, Replica
from p2p_table.table.voting import Motion, Tally, VoteCounter, is_binding, is_motion, motion_of
from protocol.evidence import Vote, is_quotable
from protocol.log import (
    NO_HEAD,
    Ballot,
    Chained,
    Evidence,
    Founding,
    Purpose,
    Record,
    Signed,
    Step,
    next_head,
)
from protocol.seed import Seed
from protocol.wire import unpack


class Peer:
    def __init__(
        self, founding: Founding, key: bytes | None, memos: Iterable[JournalRecord] = ()
    ) -> None:
        self.charter = founding.charter
        self.seats = frozenset(() if key is None else self.charter.seats_of(key))
        self.seeds: dict[tuple[int, Seat], Seed] = {}
        self.log = LocalLog(founding, self.seats, self.seeds)
        self.pool, self.ballots, self.forks = Pool(), VoteCounter(), Forks()
        self.void = False
        self.seceded: set[Seat] = set()
        """Seats that play on among themselves. They are still heard, but will never answer."""
        self.unsaved: list[JournalRecord] = []
        self.unsent: list[Signed | Evidence] = []
        self.events: list[Event] = []
        self._accused: dict[Seat, Signed] = {}
        self._recall(memos)

    @property
    def replica(self) -> Replica:
        return self.log.replica

    @property
    def live_seats(self) -> frozenset[Seat]:
        return self.seats & self.replica.live

    @property
    def over(self) -> bool:
        return self.replica.finished or self.void

    @property
    def promise(self) -> Motion | None:
        """The ballot for which this machine stands still."""
        return self.ballots.promise(self.replica.head, self.seats)

    @property
    def entries(self) -> dict[Seat, Signed]:
        """What has come of the next step."""
        replica = self.replica
        return {
            message.seat: message
            for message in reversed(self.pool.at(replica.step))
            if message.purpose is Purpose.ENTRY and message.head == replica.head
        }

    @property
    def awaited(self) -> list[Seat]:
        entries = self.entries
        return [seat for seat in self.replica.moments[-1].due if seat not in entries]

    def loose(self) -> Iterator[Signed]:
        """The messages that are not in the log and may yet matter."""
        yield from self.pool
        yield from self.ballots.votes_on(self.replica.head)

    def receive(self, message: Signed) -> bool:
        """Take an entry, a vote or a request. Returns whether it is worth passing on."""
        replica = self.replica
        if message.seat >= len(self.charter.players):
            return False
        if message.purpose is Purpose.REQUEST:
            wanted = (
                (message.head == NO_HEAD and len(message.body) <= LONGEST_MOVE)
                and message.seat in replica.live
                and self.pool.has_room_for(message, replica.next_request[message.seat])
            )
        elif rival := self._rival_holding(message):
            if message.seat not in rival.signers and replica.is_genuine(message):
                rival.signers.add(message.seat)
            return False
        elif message.purpose is Purpose.VOTE and message.number <= replica.step:
            return self._count(message)
        elif message.number < replica.step:
            self._compare_with_log(message)
            return False
        else:
            wanted = self.pool.has_room_for(message, replica.step)
        if wanted and replica.is_genuine(message):
            self.pool.add(message)
            return True
        return False

    def offer(self, record: Record) -> Chained | None:
        """Take a record from a peer's log. Returns ours, if we have another in its place."""
        if isinstance(record, Evidence):
            self._accuse(*record.messages)
            return None
        first, replica = record.messages[0], self.replica
        if rival := self._rival_holding(first):
            if all(m.head == first.head and replica.is_genuine(m) for m in record.messages):
                self.forks.extend(rival, record)
            return None
        if replica.moment_of(first) is None:
            return None
        if first.number < replica.step:
            return self._consider_rival(record)
        for message in record.messages:
            self.receive(message)
        if isinstance(record, Step) and not self.promise and not self.over:
            self._append(record)
        else:
            self.advance()
        return None

    def advance(self) -> bool:
        """Extend the log by one record, if what has arrived allows it."""
        self._sift()
        if self.over:
            return False
        if self._settle_forks():
            return True
        record = self._ballot() or self._step()
        return record is not None and self._append(record)

    def _step(self) -> Step | None:
        due, entries = self.replica.moments[-1].due, self.entries
        if self.promise or not all(seat in entries for seat in due):
            return None
        return Step(tuple(entries[seat] for seat in due))

    def _ballot(self) -> Ballot | None:
        standing = self.ballots.standing(self.replica.head)
        if promise := self.promise:
            return standing[promise].ballot
        complete = [tally for tally in standing.values() if tally.binding and tally.ballot]
        return min(complete, key=lambda tally: len(tally.voters)).ballot if complete else None

    def _sift(self) -> None:
        """Judge the messages that waited for the table to come to this step."""
        replica, first = self.replica, dict[Seat, Signed]()
        for message in self.pool.at(replica.step):
            if message.purpose is Purpose.VOTE:
                self.pool.discard(message)
                self._count(message)
            elif message.head != replica.head:
                self.pool.discard(message)
                if rival := self._rival_holding(message):
                    rival.signers.add(message.seat)
            elif fault := replica.fault_in(message):
                if message.seat in self.seats:
                    raise ValueError(f"our own entry does not hold: {fault.name}")
                self.pool.discard(message)
                self._accuse(message)
            elif first.setdefault(message.seat, message) is not message:
                self.pool.discard(message)
                self._accuse(first[message.seat], message)

    def _append(self, record: Record) -> bool:
        try:
            self.events += self.log.append(record)
        except FalseMessageError as false:
            self._accuse(false.message)
            return False
        except BrokenChainError:
            return False
        self.unsaved.append(record)
        if not isinstance(record, Evidence):
            self._arrive()
            for seat in list(self._accused):
                self._compare_with_log(self._accused.pop(seat))
        return True

    def _arrive(self) -> None:
        self.pool.move_to(self.replica.step, self.replica.next_request, self.replica.live)

    def _accuse(self, *messages: Signed) -> None:
        evidence = Evidence(messages)
        # What no vote could quote could be cut from the file, so it is refused like noise. Two
        # votes are heard at any size, since they can split the table.
        two_votes = len(messages) == 2 and messages[0].purpose is Purpose.VOTE
        if not (self.log.adds_to_the_case(evidence) and (two_votes or is_quotable(evidence))):
            return
        if self._append(evidence):
            self.unsent.append(evidence)
            if len(messages) == 1:
                self._accused[messages[0].seat] = messages[0]
        elif len(messages) == 1 and messages[0].number > self.replica.step:
            self.receive(messages[0])

    def _compare_with_log(self, entry: Signed) -> None:
        logged = self.log.logged_instead_of(entry)
        if logged is not None and logged.body != entry.body:
            self._accuse(logged, entry)

    def _count(self, message: Signed) -> bool:
        replica, moment = self.replica, self.replica.moment_of(message)
        if message.id in self.ballots.counted or not moment or not replica.is_genuine(message):
            return False
        if replica.fault_in(message):
            self._accuse(message)
            return False
        vote = unpack(message.body, Vote)
        motion, voters = motion_of(message, vote), moment.live.difference(vote.seats)
        if not (
            message.seat in voters
            and is_motion(self.charter, moment.live, vote.seats)
            and (vote.yes or motion in self.ballots.tallies)
            and self.ballots.has_room_for(motion, message.seat)
        ):
            return False
        blank = Tally(voters, is_binding(self.charter, moment.live, vote.seats))
        if earlier := self.ballots.count(message, vote, blank):
            self._accuse(earlier, message)
        if message.id not in self.ballots.counted:
            return False
        self.unsaved.append(MessageKept(message))
        tally = self.ballots.tallies[motion]
        if vote.declined and not vote.yes:
            self.events.append(BallotDeclined(message.seat, vote.seats))
        elif vote.yes and tally.ballot and not tally.binding and not self.seats & voters:
            self.seceded |= voters
            self.events.append(MinorityPlaysOn(tuple(sorted(voters))))
        elif tally is blank and message.number == replica.step:
            self.events.append(BallotOpened(message.seat, vote.seats))
        return True

    def _rival_holding(self, message: Signed) -> Rival | None:
        return None if self.replica.moment_of(message) else self.forks.holding(message.head)

    def _consider_rival(self, record: Chained) -> Chained | None:
        first, replica = record.messages[0], self.replica
        if next_head(first.head, record) == replica.moments[first.number + 1].head:
            return None
        for message in record.messages:
            self.receive(message)
        with suppress(BrokenChainError, FalseMessageError):
            if isinstance(record, Step):
                replica.check_step(record)
                self.forks.open(record, ())
            else:
                seats = replica.seats_replaced_by(record)
                if is_binding(self.charter, replica.moments[first.number].live, seats):
                    self.forks.open(record, seats)
        return self.log.chain[first.number]

    def _settle_forks(self) -> bool:
        for rival in [rival for rival in self.forks.rivals.values() if not rival.settled]:
            loose = [*self.entries.values(), *self.ballots.votes_on(self.replica.head)]
            match course(self.replica, self.log.chain, loose, rival):
                case Course.SWITCH if self._switch_to(rival):
                    return True
                case Course.VOID if self.replica.cheats:
                    self.void = True
                    self.events.append(GameVoid(rival.step))
                    return True
        return False

    def _switch_to(self, rival: Rival) -> bool:
        """A replica never undoes a step, so this builds another from the part in common."""
        rival.settled = True
        log = self.log.before(rival.step)
        common = len(log.records)
        try:
            events = log.append(rival.record)
        except (BrokenChainError, FalseMessageError):
            return False
        exhibits, self.log, self.forks = self.log.exhibits, log, Forks()
        self.unsaved += [Rewound(common), rival.record]
        told = [*self.events, BranchChanged(rival.step), *events]
        self._arrive()
        for evidence in exhibits.values():
            self._accuse(*evidence.messages)
        self.events = told
        return True

    def _recall(self, memos: Iterable[JournalRecord]) -> None:
        records: list[Record] = []
        kept: list[Signed] = []
        for memo in memos:
            match memo:
                case SeedMade(game, seat, secret):
                    self.seeds[game, seat] = Seed(secret)
                case MessageKept(message):
                    kept.append(message)
                case Rewound(count):
                    del records[count:]
                case _:
                    records.append(memo)
        events = [event for record in records for event in self.log.append(record)]
        for message in kept:
            self.receive(message)
        self.events, self.unsaved = (
            events,
            [m for m in self.unsaved if not isinstance(m, MessageKept)],
        )
