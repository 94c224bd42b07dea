"""Being ready, pausing, holding and aborting: what people agree on outside the log.

Each person's wishes travel in their `Intent`. They only say when a node acts, never what is legal,
so no log depends on them.
"""

from collections.abc import Callable, Mapping
from math import inf

import trio

from p2p_table.engine import Event, Seat
from p2p_table.node.events import AbortProposed, Paused, Unpaused
from p2p_table.node.presence import PresenceTracker
from p2p_table.table.notes import Abort, Intent
from p2p_table.table.peer import Peer

ABORT_BINDS_FOR = 5.0
ALWAYS_READY = 2**20
MOST_PAUSES = 2**30
"""Higher counts are ignored. It is even, so that nobody can leave a table paused for good."""


class TableControls:
    """Our player's wishes about the pace of the table, and what everyone's add up to."""

    def __init__(self, peer: Peer, presence: PresenceTracker, tell: Callable[[Event], None]):
        self.games_ready = 0
        self.pauses = 0
        self.abort = Abort.NO
        self.holding = self.busy = False
        self._peer, self._presence, self._tell = peer, presence, tell
        self._aborters: tuple[Seat, ...] = ()
        self._abort_binds_until = -inf

    @property
    def paused(self) -> bool:
        return self.pauses % 2 == 1

    @property
    def is_stopped(self) -> bool:
        """Whether bots and clocks must stand still."""
        return self.paused or bool(self.not_ready())

    def set_ready(self) -> None:
        self.games_ready = self._peer.log.game_number + 1

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused and self.pauses < MOST_PAUSES and self._presence.seat is not None:
            self._count_pauses(self._presence.seat, self.pauses + 1)

    def set_abort(self, wanted: bool) -> None:
        if self.abort is Abort.WANTED and not wanted:
            self._abort_binds_until = trio.current_time() + ABORT_BINDS_FOR
        if self.abort is not Abort.DONE:
            self.abort = Abort.WANTED if wanted else Abort.NO

    def not_ready(self) -> tuple[Seat, ...]:
        """The people for whom the first move of this game waits."""
        peer = self._peer
        if peer.replica.driver.has_begun or peer.charter.brisk or peer.over:
            return ()
        return tuple(seat for seat in self._live_people() if not self._is_ready(seat))

    def holders(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, intent in self._intents().items() if intent.holding)

    def busy_people(self) -> frozenset[Seat]:
        return frozenset(
            s for s, intent in self._intents().items() if intent.busy or intent.holding
        )

    def aborters(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, intent in self._intents().items() if intent.abort)

    def review(self) -> None:
        """Take up what the others have said."""
        intents = self._intents()
        for seat, intent in intents.items():
            if self.pauses < intent.pauses <= MOST_PAUSES:
                self._count_pauses(seat, intent.pauses)
        aborters = self.aborters()
        if aborters and not self._aborters:
            self._tell(AbortProposed(aborters[0]))
        self._aborters = aborters
        # Somebody may have seen our wish, and given the game up, just before we took it back.
        is_done = any(intent.abort is Abort.DONE for intent in intents.values())
        is_bound = is_done and trio.current_time() < self._abort_binds_until
        agreed = {*aborters, self._presence.seat} if is_bound else {*aborters}
        if agreed.issuperset(self._live_people()):
            self.abort = Abort.DONE

    def _count_pauses(self, seat: Seat, pauses: int) -> None:
        was_paused, self.pauses = self.paused, pauses
        if self.paused != was_paused:
            self._tell(Paused(seat) if self.paused else Unpaused(seat))

    def _is_ready(self, seat: Seat) -> bool:
        person = self._presence.people[seat]
        if person.intent is None:
            return person.presence is not None
        return person.intent.games_ready > self._peer.log.game_number

    def _live_people(self) -> list[Seat]:
        return [seat for seat in self._presence.people if seat in self._peer.replica.live]

    def _intents(self) -> Mapping[Seat, Intent]:
        return {seat: intent for seat, intent in self._presence.intents().items() if intent}
