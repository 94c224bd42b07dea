"""One copy of a table: log, then dealer, then rules.

`Replica.apply` is the only way in which a table's state changes. Playing, catching up, watching,
resuming and auditing all run it, and it checks our own entries like anyone's. It holds no secret.
The state alone says whose entries make the next step, and a refused record changes nothing.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from p2p_table.engine import Event, Move, Outcome, Prompt, Seat, Slot, View
from p2p_table.engine.match import FalseClaim, Match
from p2p_table.engine.requests import Deal, Deny, Pass, Show, Shuffle, Toss
from p2p_table.table.charters import game_of
from p2p_table.table.entries import LEAVE, LONGEST_MOVE, Act, Ending, Relay, unpack_move
from p2p_table.table.events import CheatFound, GameEnded, RequestLapsed, SeatLeft, SeatsReplaced
from p2p_table.table.rounds import Round, Rounds, Task, round_of
from p2p_table.table.sealed_dealer import Faces, SealedDealer
from p2p_table.table.voting import is_binding, is_motion
from protocol.evidence import contradiction, is_well_formed, verify_exhibits, verify_vote
from protocol.faults import CheatError, Fault, MalformedError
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
from protocol.seed import Context, Seed
from protocol.wire import unpack

MOST_REMEMBERED = 64
"""Signatures that were checked when their entries arrived, and need not be again in the step."""


class BrokenChainError(Exception):
    """A record that does not belong here or lacks a true signature. Nobody is to blame for it."""


class FalseMessageError(Exception):
    """A record holds a message that is false, and truly signed."""

    def __init__(self, message: Signed, fault: Fault) -> None:
        super().__init__(message.seat, fault)
        self.message, self.fault = message, fault


class Moment(NamedTuple):
    """Where the table stood before one step."""

    head: bytes
    due: tuple[Seat, ...]
    live: frozenset[Seat]
    turn: int


@dataclass(frozen=True)
class Result:
    winners: tuple[Seat, ...]
    seeds: dict[Seat, Seed]


class Replica:
    def __init__(self, founding: Founding) -> None:
        if not founding.is_genuine():
            raise BrokenChainError("the charter's signatures do not hold")
        self.charter = charter = founding.charter
        self.game = game_of(charter)
        self.match = Match(self.game, len(charter.players), dict(charter.options))
        self.dealer = SealedDealer(charter.table, len(charter.players), self.match.ledger)
        self.dealer.checked["signatures"] += len(founding.signatures)
        self.moments: list[Moment] = []
        self.results: list[Result] = []
        self.cheats: dict[Seat, CheatFound] = {}
        self.unjudged: dict[bytes, Signed] = {}
        """Entries that an exhibit calls false, on heads that the replica has left behind."""
        self.replacements: list[SeatsReplaced] = []
        self.leavers: list[Seat] = []
        self.next_request = [0] * len(charter.players)
        self.round: Round | None = None
        self._events: list[Event] = []
        self._genuine: set[Signed] = set()
        self._established: dict[bytes, Any] = {}
        self._vanished: set[Seat] = set()
        self._refilled: set[Slot] = set()
        self.match.start()
        self._rounds = self._play()
        self._arrive(charter.table, next(self._rounds))

    @property
    def step(self) -> int:
        return len(self.moments) - 1

    @property
    def head(self) -> bytes:
        return self.moments[-1].head

    @property
    def live(self) -> frozenset[Seat]:
        return self.dealer.live

    @property
    def finished(self) -> bool:
        return self.round is None

    @property
    def prompt(self) -> Prompt | None:
        """The question that the next step answers, unless the dealer is at work."""
        asking = self.round is not None and self.round.task in (Task.MOVE, Task.POLL)
        return self.match.pending if asking and isinstance(self.match.pending, Prompt) else None

    def view(self, seat: Seat | None, faces: Faces, *, all_open: bool = False) -> View[Any]:
        return replace(self.match.view(seat, faces, all_open=all_open), prompt=self.prompt)

    def context(self, seat: Seat) -> Context:
        return Context(self.charter.table, self.head, seat)

    def moment_of(self, message: Signed) -> Moment | None:
        """The point of this log at which an entry or a vote was signed, if there is one."""
        known = message.number <= self.step and self.moments[message.number].head == message.head
        return self.moments[message.number] if known else None

    def is_genuine(self, message: Signed) -> bool:
        if message not in self._genuine:
            if not message.is_genuine(self.charter):
                return False
            if message.purpose is Purpose.ENTRY and len(self._genuine) < MOST_REMEMBERED:
                self._genuine.add(message)
        return True

    def is_next_request(self, request: Signed) -> bool:
        return (
            (request.purpose, request.head) == (Purpose.REQUEST, NO_HEAD)
            and request.seat in self.live
            and request.number == self.next_request[request.seat]
            and len(request.body) <= LONGEST_MOVE
        )

    def apply(self, record: Record) -> list[Event]:
        self.dealer.changed = []
        match record:
            case Step():
                self._apply_step(record)
            case Ballot():
                self._apply_ballot(record)
            case Evidence() if not self._hear(record):
                raise BrokenChainError("evidence that proves nothing")
        events, self._events = self._events, []
        return events

    def fault_in(self, message: Signed) -> Fault | None:
        """What one genuine message proves against its signer, as far as can be told now."""
        if (moment := self.moment_of(message)) is None:
            return None
        try:
            if message.purpose is Purpose.VOTE:
                verify_vote(self.charter, message)
            elif message.purpose is Purpose.ENTRY and message.seat not in moment.due:
                return Fault.OUT_OF_TURN
            elif message.purpose is Purpose.ENTRY and message.number == self.step:
                self._establish(message)
        except CheatError as cheat:
            return cheat.fault
        return None

    def check_step(self, step: Step) -> None:
        """On an earlier head than the present one, only its signatures can be checked."""
        moment = self._check_signatures(step, Purpose.ENTRY)
        if tuple(message.seat for message in step.messages) != moment.due:
            raise BrokenChainError("a step with entries missing or out of order")

    def seats_replaced_by(self, ballot: Ballot) -> tuple[Seat, ...]:
        """Check a completed ballot, on this head or an earlier one."""
        moment = self._check_signatures(ballot, Purpose.VOTE)
        votes = [verify_vote(self.charter, message) for message in ballot.messages]
        seats, voters = votes[0].seats, [message.seat for message in ballot.messages]
        if not (
            is_motion(self.charter, moment.live, seats)
            and voters == sorted(moment.live.difference(seats))
            and all(v.yes and (v.seats, v.attempt) == (seats, votes[0].attempt) for v in votes)
        ):
            raise BrokenChainError("a ballot without a yes from every remaining seat")
        return seats

    def _apply_step(self, step: Step) -> None:
        self._check_place(step)
        self.check_step(step)
        established = {entry.seat: self._established[entry.id] for entry in step.messages}
        # Evidence in a final entry is heard on the head at which it was given.
        for ending in established.values():
            self._hear_quoted(ending.evidence if isinstance(ending, Ending) else ())
        self.dealer.checked["signatures"] += len(step.messages)
        try:
            following = self._rounds.send(established)
        except StopIteration:
            following = None
        self._arrive(next_head(self.head, step), following)

    def _apply_ballot(self, ballot: Ballot) -> None:
        self._check_place(ballot)
        seats = self.seats_replaced_by(ballot)
        for message in ballot.messages:
            self._hear_quoted(verify_vote(self.charter, message).evidence)
        assert self.round is not None
        revealing = self.round.task in (Task.TOSS, Task.UNLOCK)
        replaced = SeatsReplaced(
            seats,
            self.step,
            binding=is_binding(self.charter, self.live, seats),
            result_pending=revealing and not self._vanished,
        )
        self.replacements.append(replaced)
        self._events.append(replaced)
        self.dealer.checked["signatures"] += len(ballot.messages)
        self.dealer.live -= set(seats)
        self._vanished.update(seats)
        self._rounds = self._play()
        self._arrive(next_head(self.head, ballot), next(self._rounds))

    def _check_place(self, record: Chained) -> None:
        if self.finished or record.messages[0].number != self.step:
            raise BrokenChainError("a record out of its place")

    def _check_signatures(self, record: Chained, purpose: Purpose) -> Moment:
        first = record.messages[0]
        moment = self.moment_of(first)
        places = {(message.purpose, message.number, message.head) for message in record.messages}
        if moment is None or places != {(purpose, first.number, first.head)}:
            raise BrokenChainError("a record that does not follow the one before")
        if not all(map(self.is_genuine, record.messages)):
            raise BrokenChainError("a signature that does not hold")
        for message in record.messages:
            if fault := self.fault_in(message):
                raise FalseMessageError(message, fault)
        return moment

    def _establish(self, entry: Signed) -> None:
        assert self.round is not None
        if entry.id not in self._established:
            try:
                body = unpack(entry.body, self.round.schema)
                self._established[entry.id] = self.round.verify(self.context(entry.seat), body)
            except MalformedError as error:
                raise CheatError(Fault.MALFORMED_ENTRY) from error

    def _hear(self, evidence: Evidence) -> bool:
        if not is_well_formed(self.charter, evidence):
            return False
        first, *second = evidence.messages
        fault = contradiction(first, *second) if second else self.fault_in(first)
        if fault is not None:
            self._blame(first.seat, fault, min(first.number, self.step))
        return fault is not None

    def _hear_quoted(self, exhibits: Iterable[Evidence]) -> None:
        for evidence in exhibits:
            first = evidence.messages[0]
            if not self._hear(evidence) and self.moment_of(first):
                self.unjudged[first.id] = first

    def _blame(self, seat: Seat, fault: Fault, step: int) -> None:
        if seat not in self.cheats:
            self.cheats[seat] = CheatFound(seat, fault, step, self.moments[step].turn)
            self._events.append(self.cheats[seat])

    def _arrive(self, head: bytes, following: Round | None) -> None:
        self.round = following
        self._established.clear()
        self._genuine = {message for message in self._genuine if message.number > self.step}
        self._collect_events()
        due = following.seats if following else ()
        self.moments.append(Moment(head, due, self.live, self.match.state.turn))

    def _collect_events(self) -> None:
        for event in self.match.take_events():
            if isinstance(event, FalseClaim):
                self._blame(event.seat, Fault.FALSE_CLAIM, self.step)
            else:
                self._events.append(event)

    def _play(self) -> Rounds[None]:
        """Every round from here to the end. It keeps no state, so that a ballot can restart it."""
        match, dealer = self.match, self.dealer
        if self._vanished:
            yield from self._recover()
        while True:
            if not dealer.enrolled:
                yield from dealer.enrol()
            match job := match.pending:
                case Toss(sides):
                    match.tossed((yield from dealer.toss(sides)))
                case Show(slots):
                    match.shown((yield from dealer.show(slots)))
                case Shuffle():
                    yield from dealer.shuffle(job)
                    match.done()
                case Deal():
                    yield from dealer.deal(job)
                    match.done()
                case Pass():
                    yield from dealer.pass_on(job)
                    match.done()
                case Deny():
                    yield from dealer.deny(job)
                    match.done()
                case Prompt(floor=None):
                    answers = yield from round_of(Task.POLL, job.waiting, Act, self._verify_answer)
                    dealer.checked["moves"] += len(answers)
                    match.answer_poll(answers)
                case Prompt(floor=int(floor)):
                    yield from self._give_floor(floor)
                case Outcome():
                    yield from self._end_game(job)
                    if match.over:
                        return
                    dealer.close_game()
                    match.next_game()

    def _recover(self) -> Rounds[None]:
        match, dealer = self.match, self.dealer
        if dealer.enrolled and not isinstance(match.pending, Outcome):
            yield from dealer.commit_afresh()
            while lost := dealer.lost():
                self._refilled.update((yield from dealer.recover(match.ledger.deck_of(lost[0]))))
        match.vacate(self._vanished, {}, self._refilled)
        self._vanished, self._refilled = set(), set()

    def _give_floor(self, floor: Seat) -> Rounds[None]:
        sent = yield from round_of(Task.MOVE, [floor], Act | Relay, self._verify_floor)
        if isinstance(request := sent[floor], Signed):
            yield from self._grant(request)
        else:
            move, opened = request
            self.dealer.forget(opened)
            self.dealer.checked["moves"] += 1
            self.match.play(floor, move, opened)

    def _verify_floor(self, context: Context, sent: Act | Relay) -> Signed | tuple[Move, Faces]:
        if isinstance(sent, Relay):
            if not (self.is_next_request(sent.request) and self.is_genuine(sent.request)):
                raise CheatError(Fault.FALSE_REQUEST)
            return sent.request
        move = unpack_move(self.game, sent.move)
        slots = self.match.to_open(context.seat, move)
        if slots is None or bool(slots) != (sent.opening is not None):
            raise CheatError(Fault.ILLEGAL_MOVE)
        opened = self.dealer.verify_opening(context, slots, sent.opening) if sent.opening else {}
        if self.match.refusal(context.seat, move, opened) is not None:
            raise CheatError(Fault.ILLEGAL_MOVE)
        return move, opened

    def _verify_answer(self, context: Context, sent: Act) -> Move:
        move = unpack_move(self.game, sent.move)
        if sent.opening is not None or self.match.refusal(context.seat, move, {}) is not None:
            raise CheatError(Fault.ILLEGAL_MOVE)
        return move

    def _grant(self, request: Signed) -> Rounds[None]:
        seat = request.seat
        self.next_request[seat] += 1
        self.dealer.checked["signatures"] += 1
        if request.body == LEAVE and len(self.live) > 1:
            opened = yield from self.dealer.release(seat)
            self.leavers.append(seat)
            self._events.append(SeatLeft(seat))
            self.match.vacate([seat], opened, ())
        elif (move := self._requested_move(request)) is not None:
            self.dealer.checked["moves"] += 1
            self.match.play(seat, move, {})
        else:
            self._events.append(RequestLapsed(seat))

    def _requested_move(self, request: Signed) -> Move | None:
        try:
            move = unpack_move(self.game, request.body)
        except MalformedError:
            return None
        # A request opens nothing, so it cannot serve its sender as a move from the floor.
        needs_no_opening = self.match.to_open(request.seat, move) == ()
        legal = needs_no_opening and self.match.refusal(request.seat, move, {}) is None
        return move if legal else None

    def _end_game(self, outcome: Outcome) -> Rounds[None]:
        def verify(context: Context, sent: Ending) -> Ending:
            if (sent.winners, sent.closing) != (outcome.winners, self.match.over):
                raise CheatError(Fault.FALSE_RESULT)
            verify_exhibits(self.charter, sent.evidence)
            self.dealer.verify_seed(context.seat, Seed(sent.seed))
            return sent

        endings = yield from round_of(Task.END, self.live, Ending, verify)
        seeds = {seat: Seed(ending.seed) for seat, ending in endings.items()}
        self.results.append(Result(outcome.winners, seeds))
        self.dealer.checked["seeds"] += len(seeds)
        self._events.append(GameEnded(outcome.winners, last=self.match.over))
