"""Giving a game up, which takes every live person.

Proposals are numbered, and to agree is to sign that number. A no, a change of mind or an emptied
seat moves the number on, and so ends everyone's agreement at once. A node that holds all the
signatures has given the game up. It shows them from then on, as a fact that the others can check.

Those can cross with a change of mind, and the node that showed them will never play again. So a
lapsed agreement still binds us until the others have shown that they play on: each has signed a
step after one that we signed since. Nobody can keep it longer, to use when the game goes badly.
"""

from collections.abc import Callable

from p2p_table.engine import Event
from p2p_table.node.events import AbortLapsed, AbortProposed
from p2p_table.node.wishes.attendance import Attendance
from p2p_table.table.journal_records import WishesKept
from p2p_table.table.notes import Abort
from p2p_table.table.peer import Peer
from p2p_table.table.rounds import Task
from protocol.seating import Tenure
from protocol.signing import Identity, is_signed

MOST_PROPOSALS = 2**30

_LABEL = "give up"


class Aborting:
    """Our player's wish to give the game up, and what has come of everyone's."""

    def __init__(
        self,
        peer: Peer,
        attendance: Attendance,
        identity: Identity,
        kept: WishesKept,
        tell: Callable[[Event], None],
    ) -> None:
        self.state, self.withdrawn = kept.abort, kept.withdrawn
        self._peer, self._attendance, self._identity, self._tell = peer, attendance, identity, tell
        self._people = attendance.live_people()
        self._is_announced = False
        self._is_behind = False
        """Whether we are catching up, and have signed no step since `withdrawn`."""
        self._date_withdrawal()

    @property
    def is_done(self) -> bool:
        return self.state.done

    def wanted_by(self) -> tuple[Tenure, ...]:
        return tuple(sorted(self._signatures()))

    def agree(self) -> None:
        tenure, proposal = self._attendance.tenure, self.state.proposal
        assert tenure is not None and not self.is_done
        signature = self._identity.sign(_LABEL, self._peer.charter.table, proposal)
        self.state = Abort(proposal, ((tenure, signature),))

    def decline(self) -> None:
        """End the proposal for everyone, whether or not we had agreed to it."""
        if not self.is_done:
            self._move_on_to(min(self.state.proposal + 1, MOST_PROPOSALS))

    def review(self) -> None:
        if self.is_done or self._peer.over:
            return
        self._date_withdrawal()
        for presence in self._attendance.present().values():
            if presence.intent.abort.done and self._binds_us(presence.intent.abort):
                self.state = presence.intent.abort
                return
        for intent in self._attendance.intents().values():
            if self.state.proposal < intent.abort.proposal <= MOST_PROPOSALS:
                self._move_on_to(intent.abort.proposal)
        before, self._people = self._people, self._attendance.live_people()
        if self._people != before and self.state.signatures:
            self.decline()
        signatures = self._signatures()
        if bool(signatures) != self._is_announced:
            self._is_announced = bool(signatures)
            self._tell(
                AbortProposed(self._attendance.seat_of(min(signatures)))
                if signatures
                else AbortLapsed()
            )
        if signatures and self._may_give_up():
            complete = Abort(self.state.proposal, tuple(sorted(signatures.items())), done=True)
            if self._is_signed_by_all(complete):
                self.state = complete

    def _signatures(self) -> dict[Tenure, bytes]:
        """Each live person's own for the open proposal, unchecked. Ours is among them."""
        wishes = {tenure: intent.abort for tenure, intent in self._attendance.intents().items()}
        if self._attendance.tenure is not None and self._peer.live_tenures:
            wishes[self._attendance.tenure] = self.state
        return {
            tenure: signature
            for tenure, wish in wishes.items()
            for signer, signature in wish.signatures
            if signer == tenure and wish.proposal == self.state.proposal
        }

    def _may_give_up(self) -> bool:
        """Not on words that are older than a sleep, nor once the result is being signed."""
        peer, due = self._peer, self._peer.replica.round
        is_fresh = self._attendance.fresh_intents().keys() == self._attendance.intents().keys()
        is_ending = due is not None and due.task is Task.END and peer.replica.match.over
        return bool(peer.live_tenures) and is_fresh and not is_ending

    def _move_on_to(self, proposal: int) -> None:
        if self.state.signatures:
            self.withdrawn = self.state.proposal, self._peer.replica.step
        self.state = Abort(proposal)
        self._date_withdrawal()

    def _date_withdrawal(self) -> None:
        """Steps that we catch up on may be a copy's or an earlier run's, and none signed since."""
        if self.withdrawn is None:
            return
        if self._is_behind:
            self.withdrawn = self.withdrawn[0], self._peer.replica.step
        is_catching_up = self._peer.catch_up is not None
        self._is_behind = is_catching_up and self._first_signed_after(self.withdrawn[1]) is None

    def _binds_us(self, shown: Abort) -> bool:
        if shown.proposal < self.state.proposal and self._peer.live_tenures:
            proposal, step = self.withdrawn or (-1, 0)
            if shown.proposal > proposal or self._has_played_on_since(step):
                return False
        return self._is_signed_by_all(shown)

    def _has_played_on_since(self, step: int) -> bool:
        log, ours = self._peer.log, self._first_signed_after(step)
        others = [person for person in self._people if person != self._attendance.tenure]
        return ours is not None and all(log.last_signed.get(each, 0) > ours for each in others)

    def _first_signed_after(self, step: int) -> int | None:
        records, tenure = self._peer.log.chain[step + 1 :], self._attendance.tenure
        later = (message for record in records for message in record.messages)
        return next((message.number for message in later if message.seat == tenure), None)

    def _is_signed_by_all(self, shown: Abort) -> bool:
        seating, signatures = self._peer.replica.seating, dict(shown.signatures)
        people = self._attendance.live_people()
        return signatures.keys() >= set(people) and all(
            is_signed(
                seating.holders[tenure].key,
                signatures[tenure],
                _LABEL,
                seating.table,
                shown.proposal,
            )
            for tenure in people
        )
