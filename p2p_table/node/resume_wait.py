"""How long a resumed node waits for machines that it has not compared logs with."""

from math import inf

import trio

from p2p_table.net.mesh import Mesh
from p2p_table.table.peer import Peer

TIME_TO_LINK = 3.0
"""Once one machine has been heard out: how long the others have to appear."""
TIME_TO_SUPPLY = 15.0
"""And how long one that has appeared may keep us waiting for what it says that it holds."""


class ResumeWait:
    """The clock for the peer's `CatchUp`."""

    def __init__(self, peer: Peer, mesh: Mesh) -> None:
        self._peer, self._mesh = peer, mesh
        self._first_heard_out = inf
        self._in_reach: set[bytes] = set()

    def note_in_reach(self, machine: bytes) -> None:
        """It answers, but gives us no link, since it has one to another copy of our key."""
        self._in_reach.add(machine)

    def excused(self) -> set[bytes]:
        """The machines for which we have waited long enough."""
        if (catch_up := self._peer.catch_up) is None or not catch_up.has_heard_anyone():
            return set()
        self._first_heard_out = min(self._first_heard_out, trio.current_time())
        waited = trio.current_time() - self._first_heard_out
        in_reach = {*self._mesh.links, *self._in_reach}
        return {
            key
            for key in catch_up.behind()
            if waited >= (TIME_TO_SUPPLY if key in in_reach else TIME_TO_LINK)
        }
