"""The parts of voting that need a clock. `p2p_table/table/intents.py` has the rules."""

import trio

from p2p_table.engine import Seat
from p2p_table.net.link import HEARTBEAT
from p2p_table.net.timing import TokenBucket
from p2p_table.node.presence import PresenceTracker
from p2p_table.table.notes import Presence
from p2p_table.table.signer import Signer
from p2p_table.table.voting import Motion
from protocol.log import Signed

TIME_FOR_INTENTS = 2.5 * HEARTBEAT
"""How long we leave somebody's yes unanswered while we lack another voter's intent."""


class VoteTiming:
    """Says when wishes lapse, when voters count as there, and when a yes has waited too long."""

    def __init__(self, signer: Signer, presence: PresenceTracker) -> None:
        self._signer, self._intents, self._presence = signer, signer.intents, presence
        self._lapses = [TokenBucket(1 / 60, 3) for _ in signer.peer.charter.players]
        self._agreed: tuple[Seat, ...] = ()
        self._presences_at_agreement: dict[Seat, Signed | None] = {}
        self._unanswered_since: dict[Motion, float] = {}

    def seat_is_back(self, seat: Seat) -> None:
        """Limited, or a staller could undo every vote by coming back again and again."""
        if seat in self._intents.wanted and self._lapses[seat].allows():
            self._intents.seat_is_back(seat)

    def check_agreement(self) -> bool:
        """When all agree, each says once more that they are there, before anyone signs.

        Returns whether it is time for us to say so.
        """
        before, self._agreed = self._agreed, self._intents.agreed()
        if not self._agreed:
            return False
        people = self._presence.people.items()
        latest = {seat: person.latest.get(Presence) for seat, person in people}
        if is_new := self._agreed != before:
            self._presences_at_agreement = latest
        unheard = {seat for seat in latest if latest[seat] is self._presences_at_agreement[seat]}
        self._intents.await_word_from(unheard)
        return is_new

    def decline_stale_motions(self) -> bool:
        """Free a voter who is frozen for a ballot that we want too, but that cannot pass yet."""
        now, wanted = trio.current_time(), set(self._intents.wanted)
        waiting = [] if self._signer.peer.promise else self._signer.unanswered()
        self._unanswered_since = {
            motion: self._unanswered_since.get(motion, now)
            for motion in waiting
            if wanted.issuperset(motion.seats)
        }
        stale = [
            m for m, since in self._unanswered_since.items() if now - since >= TIME_FOR_INTENTS
        ]
        for motion in stale:
            self._signer.decline(motion)
        return bool(stale)
