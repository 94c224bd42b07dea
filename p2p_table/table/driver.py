"""Runs one table's game: it turns what the rules want next into rounds of entries.

The driver knows nothing of heads, signatures or ballots. `Replica` checks those, and sends the
driver what each step has established.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from p2p_table.engine import Event, Move, Outcome, Prompt, Seat, Slot
from p2p_table.engine.match import Match
from p2p_table.engine.requests import Deal, Deny, Pass, Show, Shuffle, Toss
from p2p_table.table.charters import game_of
from p2p_table.table.entries import LEAVE, LONGEST_MOVE, Act, Ending, Relay, unpack_move
from p2p_table.table.events import GameEnded, RequestLapsed, SeatLeft
from p2p_table.table.rounds import Rounds, Task, round_of
from p2p_table.table.sealed_dealer import Faces, SealedDealer
from protocol.evidence import verify_exhibits
from protocol.faults import CheatError, Fault, MalformedError
from protocol.log import NO_HEAD, Charter, Purpose, Signed
from protocol.seed import Context, Seed


@dataclass(frozen=True)
class Result:
    """How one game of a series ended, with the seeds that were revealed."""

    winners: tuple[Seat, ...]
    seeds: dict[Seat, Seed]


class GameDriver:
    """The rules and the sealed dealer of one replica, run together."""

    def __init__(
        self, charter: Charter, is_genuine: Callable[[Signed], bool], tell: Callable[[Event], None]
    ) -> None:
        seats = len(charter.players)
        self.match = Match(game_of(charter), seats, dict(charter.options))
        self.dealer = SealedDealer(charter.table, seats, self.match.ledger)
        self.results: list[Result] = []
        self.leavers: list[Seat] = []
        self.next_request = [0] * seats
        self.has_begun = False
        """Whether any seat has moved in the present game."""
        self._charter, self._is_genuine, self._tell = charter, is_genuine, tell
        self._vanished: set[Seat] = set()
        self._refilled: set[Slot] = set()
        self.match.start()

    @property
    def is_recovering(self) -> bool:
        return bool(self._vanished)

    def remove(self, seats: Iterable[Seat]) -> None:
        """A ballot has replaced these seats. The caller must start `rounds` again."""
        self._vanished.update(seats)
        self.dealer.live -= self._vanished

    def is_next_request(self, request: Signed) -> bool:
        return (
            (request.purpose, request.head) == (Purpose.REQUEST, NO_HEAD)
            and request.seat in self.dealer.live
            and request.number == self.next_request[request.seat]
            and len(request.body) <= LONGEST_MOVE
        )

    def rounds(self) -> Rounds[None]:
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
                    self._count_moves(len(answers))
                    match.answer_poll(answers)
                case Prompt(floor=int(floor)):
                    yield from self._give_floor(floor)
                case Outcome():
                    yield from self._end_game(job)
                    if match.over:
                        return
                    dealer.close_game()
                    self.has_begun = False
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
            self._count_moves(1)
            self.match.play(floor, move, opened)

    def _verify_floor(self, context: Context, sent: Act | Relay) -> Signed | tuple[Move, Faces]:
        if isinstance(sent, Relay):
            if not (self.is_next_request(sent.request) and self._is_genuine(sent.request)):
                raise CheatError(Fault.FALSE_REQUEST)
            return sent.request
        move = unpack_move(self.match.game, sent.move)
        slots = self.match.to_open(context.seat, move)
        if slots is None or bool(slots) != (sent.opening is not None):
            raise CheatError(Fault.ILLEGAL_MOVE)
        opened = self.dealer.verify_opening(context, slots, sent.opening) if sent.opening else {}
        if self.match.refusal(context.seat, move, opened) is not None:
            raise CheatError(Fault.ILLEGAL_MOVE)
        return move, opened

    def _verify_answer(self, context: Context, sent: Act) -> Move:
        move = unpack_move(self.match.game, sent.move)
        if sent.opening is not None or self.match.refusal(context.seat, move, {}) is not None:
            raise CheatError(Fault.ILLEGAL_MOVE)
        return move

    def _grant(self, request: Signed) -> Rounds[None]:
        seat = request.seat
        self.next_request[seat] += 1
        self.dealer.checked["signatures"] += 1
        if request.body == LEAVE and len(self.dealer.live) > 1:
            opened = yield from self.dealer.release(seat)
            self.leavers.append(seat)
            self._tell(SeatLeft(seat))
            self.match.vacate([seat], opened, ())
        elif (move := self._requested_move(request)) is not None:
            self._count_moves(1)
            self.match.play(seat, move, {})
        else:
            self._tell(RequestLapsed(seat))

    def _requested_move(self, request: Signed) -> Move | None:
        try:
            move = unpack_move(self.match.game, request.body)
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
            verify_exhibits(self._charter, sent.evidence)
            self.dealer.verify_seed(context.seat, Seed(sent.seed))
            return sent

        endings = yield from round_of(Task.END, self.dealer.live, Ending, verify)
        seeds = {seat: Seed(ending.seed) for seat, ending in endings.items()}
        self.results.append(Result(outcome.winners, seeds))
        self.dealer.checked["seeds"] += len(seeds)
        self._tell(GameEnded(outcome.winners, last=self.match.over))

    def _count_moves(self, count: int) -> None:
        self.dealer.checked["moves"] += count
        self.has_begun = True
