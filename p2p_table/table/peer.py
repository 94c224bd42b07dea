"""One machine at a table, without I/O: it takes messages in any order, and grows the log.

`receive`, `offer` and `submit` take input, and `advance` applies what is complete. `take_output`
then returns what to write to the journal and, only after that, what to send. Nothing here signs:
`Signer` does that for this machine's seats, and a spectator has none.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from p2p_table.engine import Event
from p2p_table.table.catch_up import CatchUp, recent_votes, step_despite_yes
from p2p_table.table.entries import LONGEST_MOVE
from p2p_table.table.events import (
    BranchChanged,
    GameVoid,
    MinorityPlaysOn,
    RivalBallots,
)
from p2p_table.table.forks import Course, Forks, Rival, course
from p2p_table.table.journal_records import (
    JournalRecord,
    MessageKept,
    Rewound,
    SeatGivenUp,
    SeedMade,
)
from p2p_table.table.journal_replay import JournalContents, replay, sort_out
from p2p_table.table.local_log import LocalLog
from p2p_table.table.lookahead import Lookahead
from p2p_table.table.pool import Pool
from p2p_table.table.replica import BrokenChainError, FalseMessageError, Replica
from p2p_table.table.voting import (
    Motion,
    Tally,
    VoteCounter,
    double_voters,
    motion_of,
)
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
from protocol.seating import Seating, Tenure
from protocol.seed import Seed
from protocol.wire import unpack


@dataclass
class Output:
    """What a peer has for the disk, for the other machines and for its player, in that order."""

    to_save: list[JournalRecord] = field(default_factory=list)
    to_send: list[Signed | Evidence] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)


class Peer:
    """The log of one machine, and all that it has received that is not in the log yet."""

    def __init__(
        self,
        founding: Founding,
        key: bytes | None,
        journal: Iterable[JournalRecord] = (),
        *,
        resumed: bool = False,
        salt: bytes = b"",
        progress: Callable[[float], None] = lambda share: None,
    ) -> None:
        """A `resumed` peer lets nothing be signed until `finish_catching_up` has agreed."""
        self.charter = founding.charter
        self.key = key
        self.tenures: frozenset[Tenure] = frozenset()
        """The tenures that this machine signs for, live or not."""
        self.is_newcomer = False
        """Whether it has asked for a seat, and so plays none that the charter gives its key."""
        self.seeds: dict[tuple[int, Tenure], Seed] = {}
        self.log = LocalLog(founding, key, self.seeds, salt)
        self.pool, self.votes, self.forks = Pool(), VoteCounter(), Forks()
        self.catch_up: CatchUp | None = None
        self.answers_from = 0
        """On earlier steps we may have votes that we have forgotten, and so give no more."""
        self.void = False
        self.rival_ballots: RivalBallots | None = None
        self.seceded: set[Tenure] = set()
        """Seats that play on among themselves. They are still heard, but will never answer."""
        self.farewells: dict[Tenure, Signed] = {}
        """The last thing that each leaver signed."""
        self._petitions: set[bytes] = set()
        """The nonces of those that this run has made."""
        self._output = Output()
        self._accused: dict[Tenure, Signed] = {}
        self._lookahead = Lookahead()
        self._signed: dict[bytes, dict[bytes, Signed]] = {}
        """Our entries and votes by head and id, since a branch that we leave can be returned to."""
        self._restore(sort_out(journal), key, progress)
        if resumed:
            self.begin_catching_up()

    @property
    def replica(self) -> Replica:
        return self.log.replica

    @property
    def live_tenures(self) -> frozenset[Tenure]:
        return self.tenures & self.replica.live

    @property
    def over(self) -> bool:
        return self.replica.finished or self.void

    @property
    def promise(self) -> Motion | None:
        """The ballot for which this machine stands still."""
        return self.votes.promise(self.replica.head, self.tenures)

    @property
    def entries(self) -> dict[Tenure, Signed]:
        """What has come of the next step."""
        replica = self.replica
        return {
            message.seat: message
            for message in reversed(self.pool.at(replica.step))
            if message.purpose is Purpose.ENTRY and message.head == replica.head
        }

    @property
    def awaited(self) -> list[Tenure]:
        entries = self.entries
        return [tenure for tenure in self.replica.moments[-1].due if tenure not in entries]

    def loose(self) -> Iterator[Signed]:
        """The messages that are not in the log and may yet matter."""
        yield from self.pool
        yield from recent_votes(self.log, self.votes)
        yield from self.farewells.values()

    def shown_step(self) -> int:
        """How much of the log others may see. While we catch up, its end may be withheld."""
        chain, step = self.log.chain, self.replica.step
        while step and not any(map(self.may_show, chain[step - 1].messages)):
            step -= 1
        return step

    def may_show(self, message: Signed) -> bool:
        return self.catch_up is None or message.id not in self.catch_up.withheld

    def held_of(self, machines: Iterable[bytes]) -> list[bytes]:
        """The ids of the loose messages that these machines have signed."""
        tenures = {tenure for key in machines for tenure in self.replica.seating.tenures_of(key)}
        shown = filter(self.may_show, self.loose() if tenures else ())
        return [message.id for message in shown if message.seat in tenures]

    def compare(self, machine: bytes, step: int, head: bytes, held: Iterable[bytes]) -> None:
        """Another machine is at this head, and holds loose messages with these ids."""
        if self.catch_up is not None:
            moments = self.replica.moments
            is_on_our_chain = step < len(moments) and moments[step].head == head
            logged = (message for record in self.log.chain[step:] for message in record.messages)
            lacking = set(held).difference(message.id for message in (*self.loose(), *logged))
            # Our own yes keeps us off its steps until it has answered, and it cannot while we
            # withhold that yes. We have seen those steps, with whatever we signed in them.
            is_just_ahead = self.promise is not None and head in self._lookahead.heads
            has_seceded = not self.seceded.isdisjoint(self.replica.seating.tenures_of(machine))
            is_on_a_rival = self.forks.holding(head) is not None
            has_its_head = is_on_our_chain or is_just_ahead or has_seceded or is_on_a_rival
            self.catch_up.compare(machine, has_its_head=has_its_head, lacking=lacking)

    def note_offer(self, message: Signed) -> None:
        """Another player's machine has offered this, whether or not it is worth keeping."""
        if self.catch_up is not None and self.replica.is_genuine(message):
            self.catch_up.note_offer(message.id)

    def take_output(self) -> Output:
        output, self._output = self._output, Output()
        return output

    def keep_seed(self, made: SeedMade) -> None:
        self.seeds[made.game, made.tenure] = Seed(made.secret)
        self._output.to_save.append(made)

    def become_newcomer(self, key: bytes) -> None:
        """Give up for good whatever tenures we have had, so as to ask for a seat.

        If a minority has played on without us, we go over to their log. Signing nothing more for
        those tenures, we contradict nothing that we signed on ours.
        """
        secessions = [
            (motion.step, tally.ballot)
            for motion, tally in self.votes.tallies.items()
            if tally.ballot and tally.voters <= self.seceded
            if motion.step < self.replica.step
            and self.replica.moments[motion.step].head == motion.head
        ]
        self.key = self.log.key = key
        self.is_newcomer, self.tenures, self.catch_up = True, frozenset(), None
        for forgotten in (self.seeds, self.seceded, self._signed, self._petitions):
            forgotten.clear()
        self._output.to_save.append(SeatGivenUp())
        for step, ballot in secessions:
            if ballot != self.log.chain[step] and self._switch_to(Rival(step, ballot)):
                return

    def expect_tenure(self, nonce: bytes) -> None:
        """We have signed a petition with this nonce, and will play the tenure that it may begin."""
        self._petitions.add(nonce)

    def submit(self, message: Signed) -> None:
        """Take a message that this machine has just signed. It is sent only if it is kept."""
        if message.purpose is not Purpose.VOTE:
            self._pool(message)
        elif not self._count(message):
            raise ValueError("our own vote does not count")
        self._output.to_send.append(message)

    def begin_catching_up(self) -> None:
        """This machine may have missed something, so it must hear the others out afresh."""
        if self.key is not None:
            self.catch_up = CatchUp(self.key)
            self.catch_up.arrive(self.replica)
            self.catch_up.withhold(self.log.chain, self.loose(), self.tenures)

    def finish_catching_up(self) -> bool:
        """Allow signing again, if every live machine has been heard out."""
        if self.catch_up is None:
            return False
        seating = self.replica.seating
        is_yet_to_come = any(tenure >= len(seating.holders) for _game, tenure in self.seeds)
        if self.tenures.isdisjoint(seating.active) and not is_yet_to_come:
            self.catch_up, self.answers_from = None, self.replica.step
        elif self.catch_up_but_for(()):
            self.catch_up = None
        elif (newcomer := seating.joining) is not None and (
            newcomer not in self.replica.moments[self.shown_step()].seating.active
        ):
            # They cannot answer before they are shown the step that seats them.
            self.catch_up_but_for([newcomer])
        return self.catch_up is None

    def catch_up_but_for(self, tenures: Iterable[Tenure]) -> bool:
        """Whether all machines but these seats' are heard out. If so, nothing more is withheld.

        That is enough for voting those seats out. Nothing else may be signed before they are.
        """
        assert self.catch_up is not None
        if not self.catch_up.behind() <= self.replica.seating.machines(tenures).keys():
            return False
        self.catch_up.withheld.clear()
        self.answers_from = max((self.log.last_signed.get(t, 0) for t in self.tenures), default=0)
        return True

    def receive(self, message: Signed) -> bool:
        """Take an entry, a vote or a request. Returns whether it is worth passing on."""
        replica = self.replica
        if message.seat >= len(replica.seating.holders):
            return False
        self._note_if_beyond(message)
        if message.purpose is Purpose.REQUEST:
            wanted = (
                (message.head == NO_HEAD and len(message.body) <= LONGEST_MOVE)
                and message.seat in replica.live
                and self.pool.has_room_for(message, replica.driver.next_request[message.seat])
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
            self._pool(message)
            return True
        return False

    def offer(self, record: Record) -> Chained | None:
        """Take a record from a peer's log. Returns ours, if we have another in its place."""
        if isinstance(record, Evidence):
            self._accuse(*record.messages)
            return None
        first, replica = record.messages[0], self.replica
        if self.promise:
            self._lookahead.follow(record, replica)
            for message in record.messages:
                self._note_if_beyond(message)
        if rival := self._rival_holding(first):
            if all(message.head == first.head for message in record.messages):
                self.forks.extend(rival, record, replica.moments[rival.step].seating)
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
        if self._settle_forks() or self._return_to_forgotten_yes():
            return True
        record = self._ballot() or self._step()
        return record is not None and self._append(record)

    def _step(self) -> Step | None:
        due, entries = self.replica.moments[-1].due, self.entries
        if self.promise or not all(tenure in entries for tenure in due):
            return None
        return Step(tuple(entries[tenure] for tenure in due))

    def _ballot(self) -> Ballot | None:
        standing, promise = self.votes.standing(self.replica.head), self.promise
        if promise and (ballot := standing[promise].ballot):
            return ballot
        complete = [
            tally
            for tally in standing.values()
            if tally.ballot
            and (tally.binding or self._follows_minorities(self.replica.seating))
            and not (promise and self.tenures & tally.voters)
        ]
        return min(complete, key=lambda tally: len(tally.voters)).ballot if complete else None

    def _follows_minorities(self, seating: Seating) -> bool:
        """Whether we have nothing to lose by going with a ballot that binds nobody.

        That holds for whoever asks for a seat, and once so many have gone that no log can be fair.
        """
        is_lost = bool(self.seceded) and not seating.is_binding(self.seceded)
        return is_lost or (self.is_newcomer and not self.live_tenures)

    def _pool(self, message: Signed) -> None:
        """Our own messages are journalled, also those that others remind us of."""
        self.pool.add(message)
        self._remember(message)
        if message.seat in self.tenures:
            self._output.to_save.append(MessageKept(message))

    def _remember(self, message: Signed) -> None:
        if message.seat in self.tenures and message.purpose is not Purpose.REQUEST:
            self._signed.setdefault(message.head, {})[message.id] = message

    def _note_if_beyond(self, message: Signed) -> None:
        if self._lookahead.is_beyond(message, self.replica):
            self.votes.note_beyond(self.replica.head, message.seat)

    def _sift(self) -> None:
        """Judge the messages that waited for the table to come to this step."""
        replica, first = self.replica, dict[Tenure, Signed]()
        for message in self.pool.at(replica.step):
            if message.purpose is Purpose.VOTE:
                self.pool.discard(message)
                self._count(message)
            elif message.head != replica.head:
                self.pool.discard(message)
                if rival := self._rival_holding(message):
                    rival.signers.add(message.seat)
            elif fault := replica.fault_in(message):
                if message.seat in self.tenures:
                    raise ValueError(f"our own entry does not hold: {fault.name}")
                self.pool.discard(message)
                self._accuse(message)
            elif first.setdefault(message.seat, message) is not message:
                self.pool.discard(message)
                self._accuse(first[message.seat], message)

    def _append(self, record: Record) -> bool:
        try:
            self._output.events += self.log.append(record)
        except FalseMessageError as false:
            self._accuse(false.message)
            return False
        except BrokenChainError:
            return False
        self._output.to_save.append(record)
        if not isinstance(record, Evidence):
            self._arrive()
            for tenure in list(self._accused):
                self._compare_with_log(self._accused.pop(tenure))
        return True

    def _arrive(self) -> None:
        replica = self.replica
        self.tenures = frozenset(filter(self._is_ours, range(len(replica.seating.holders))))
        self.pool.move_to(replica.step, replica.driver.next_request, replica.live)
        self._lookahead = Lookahead()
        if self.catch_up is not None:
            self.catch_up.arrive(replica)
        for message in list(self._signed.get(replica.head, {}).values()):
            self.receive(message)

    def _is_ours(self, tenure: Tenure) -> bool:
        """Our key is not enough: it may have signed things that only a lost journal held."""
        holder = self.replica.seating.holders[tenure]
        if holder.key != self.key:
            return False
        if tenure < len(self.charter.players):
            return not self.is_newcomer
        return holder.nonce in self._petitions or any(t == tenure for _game, t in self.seeds)

    def _accuse(self, *messages: Signed) -> None:
        evidence = Evidence(messages)
        if self.catch_up is not None:
            self.catch_up.check_against_copies(evidence, self.replica.seating)
        # What no vote could quote could be cut from the file, so it is refused like noise. Two
        # votes are heard at any size, since they can split the table.
        two_votes = len(messages) == 2 and messages[0].purpose is Purpose.VOTE
        if not (self.log.is_new_evidence(evidence) and (two_votes or is_quotable(evidence))):
            return
        if self._append(evidence):
            self._output.to_send.append(evidence)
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
        if message.id in self.votes.counted or not moment or not replica.is_genuine(message):
            return False
        if replica.fault_in(message):
            self._accuse(message)
            return False
        vote = unpack(message.body, Vote)
        if message.seat not in moment.live:
            return self._keep_farewell(message, vote)
        motion, voters = motion_of(message, vote), moment.live.difference(vote.seats)
        if message.seat not in voters or not moment.seating.is_motion(vote.seats):
            return False
        if vote.yes and not self.votes.has_room_for_yes(motion, message.seat):
            return False
        if not vote.yes and (vote.evidence or motion not in self.votes.tallies):
            return False
        blank = Tally(voters, moment.seating.is_binding(vote.seats))
        if earlier := self.votes.count(message, vote, blank):
            self._accuse(earlier, message)
        if message.id not in self.votes.counted:
            return False
        self._output.to_save.append(MessageKept(message))
        self._remember(message)
        tally = self.votes.tallies[motion]
        is_without_us = not (self.tenures & voters or self._follows_minorities(moment.seating))
        if vote.yes and tally.ballot and not tally.binding and is_without_us:
            self.seceded |= voters
            self._output.events.append(MinorityPlaysOn(moment.seating.seats_of(voters)))
        return True

    def _keep_farewell(self, message: Signed, vote: Vote) -> bool:
        if vote.evidence or message.seat in self.farewells:
            return False
        self.farewells[message.seat] = message
        self._output.to_save.append(MessageKept(message))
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
                self.forks.open(record, (), replica.cheats.keys())
            else:
                tenures, seating = replica.named_by(record), replica.moments[first.number].seating
                is_against_us = (self.tenures & seating.live) <= set(tenures)
                if seating.is_binding(tenures) or (
                    is_against_us and self._follows_minorities(seating)
                ):
                    self.forks.open(record, tenures, replica.cheats.keys())
                self._compare_ballots(record)
        return self.log.chain[first.number]

    def _compare_ballots(self, theirs: Ballot) -> None:
        step = theirs.messages[0].number
        ours = self.log.chain[step]
        if self.rival_ballots is None and isinstance(ours, Ballot):
            voters = double_voters(self.replica, ours, theirs)
            if voters:
                self.rival_ballots = RivalBallots(step, self.replica.seating.seats_of(voters))
                self._output.events.append(self.rival_ballots)

    def _settle_forks(self) -> bool:
        for rival in [rival for rival in self.forks.rivals.values() if not rival.settled]:
            loose = [*self.entries.values(), *self.votes.votes_on(self.replica.head)]
            match course(self.replica, self.log.chain, loose, rival, self.key):
                case Course.SWITCH if self._switch_to(rival):
                    return True
                case Course.VOID:
                    self.void = True
                    self._output.events.append(GameVoid(rival.step))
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
        self._output.to_save += [Rewound(common), rival.record]
        self._change_log(log, rival.step, events)
        return True

    def _return_to_forgotten_yes(self) -> bool:
        """An old journal may have let us take a step before we were reminded of our yes."""
        if self.catch_up is None:
            return False
        step = step_despite_yes(self.log, self.votes, self.entries.values(), self.tenures)
        if step is None:
            return False
        log = self.log.before(step)
        self._output.to_save.append(Rewound(len(log.records)))
        self._change_log(log, step, ())
        return True

    def _change_log(self, log: LocalLog, parted_at: int, events: Iterable[Event]) -> None:
        for record in self.log.chain[parted_at:]:
            for message in record.messages:
                self._remember(message)
        exhibits, self.log, self.forks = self.log.exhibits, log, Forks()
        self.pool.discard_from(len(log.replica.moments[parted_at].seating.holders))
        told = [*self._output.events, BranchChanged(parted_at), *events]
        self._arrive()
        for evidence in exhibits.values():
            self._accuse(*evidence.messages)
        self._output.events = told

    def _restore(
        self, contents: JournalContents, key: bytes | None, progress: Callable[[float], None]
    ) -> None:
        self.seeds.update({(made.game, made.tenure): Seed(made.secret) for made in contents.seeds})
        self.is_newcomer = contents.is_newcomer
        replay(contents, self.log, key, progress)
        self._arrive()
        for message in contents.kept:
            self.receive(message)
            if self.replica.moment_of(message) is None:
                self._remember(message)
        new = [saved for saved in self._output.to_save if not isinstance(saved, MessageKept)]
        self._output = Output([*new], self._output.to_send)
