"""How a seat votes when nobody is there to ask: against cheats and the long gone, as a majority."""

from math import inf

from p2p_table.engine import Seat
from p2p_table.net.link import HEARTBEAT
from p2p_table.node.game_runner import GameRunner
from p2p_table.table.voting import is_binding
from protocol.faults import Fault

PROPOSE_AFTER = 120.0
SECOND_WITHIN = 15.0
"""How long it waits to see for itself that a ballot's seats are gone, before it says no."""
REUNION_TIME = 3 * HEARTBEAT
"""A vote commits a seat to its branch, so a table that a cheat may have split gets time to heal."""


class Autovote:
    def __init__(self, playing: GameRunner) -> None:
        self._playing = playing
        self._asked_since = inf
        self._condemned_at: dict[Seat, float] = {}

    def vote(self, now: float) -> float:
        """Returns when to think again."""
        playing, signer = self._playing, self._playing.signer
        replica, missing = playing.peer.replica, playing.presence.missing()
        for seat, cheat in replica.cheats.items():
            grace = REUNION_TIME if cheat.fault is Fault.TWO_ENTRIES else 0
            self._condemned_at.setdefault(seat, now + grace)
        cheats = [seat for seat, at in self._condemned_at.items() if at <= now]
        faithless = signer.motion_for({*cheats, *playing.peer.seceded})
        wanted = {*faithless, *(seat for seat, gone in missing.items() if gone > PROPOSE_AFTER)}
        asked = signer.asked()
        self._asked_since = min(self._asked_since, now) if asked else inf
        for motion in asked:
            if set(motion.seats) <= {*faithless, *missing}:
                wanted.update(motion.seats)
        seats = signer.motion_for(wanted)
        if seats != signer.motion_for(()) and is_binding(replica.charter, replica.live, seats):
            signer.unwanted.update(seats)
            playing.wake()
        elif asked and now >= self._asked_since + SECOND_WITHIN:
            signer.decline(asked[0])
            playing.wake()
            self._asked_since = inf
        condemnations = (at for at in self._condemned_at.values() if at > now)
        return min([self._asked_since + SECOND_WITHIN, *condemnations])
