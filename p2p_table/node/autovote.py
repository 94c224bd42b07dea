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
RETRY_AFTER = 10.0
"""For a wish that a signed no has ended. Each try costs one of a limited number of yeses."""
REUNION_TIME = 3 * HEARTBEAT
"""A vote commits a seat to its branch, so a table that a cheat may have split gets time to heal."""


class Autovote:
    """Forms the intent of a seat under `--auto` or `/away`."""

    def __init__(self, runner: GameRunner) -> None:
        self._runner = runner
        self._asked_since = inf
        self._condemned_at: dict[Seat, float] = {}
        self._last_wish: tuple[tuple[Seat, ...], float] = (), -inf

    def vote(self, now: float) -> float:
        """Returns when to think again."""
        runner, intents = self._runner, self._runner.signer.intents
        replica, missing = runner.peer.replica, runner.presence.missing()
        for seat, cheat in replica.cheats.items():
            grace = REUNION_TIME if cheat.fault is Fault.TWO_ENTRIES else 0
            self._condemned_at.setdefault(seat, now + grace)
        cheats = [seat for seat, at in self._condemned_at.items() if at <= now]
        faithless = intents.motion_for({*cheats, *runner.peer.seceded})
        wanted = {*faithless, *(seat for seat, gone in missing.items() if gone > PROPOSE_AFTER)}
        asked = intents.asked()
        self._asked_since = min(self._asked_since, now) if asked else inf
        for proposal in asked:
            if set(proposal.seats) <= {*faithless, *missing}:
                wanted.update(proposal.seats)
        seats = intents.motion_for(wanted)
        last_seats, last_at = self._last_wish
        is_new = seats != intents.wanted and (seats != last_seats or now >= last_at + RETRY_AFTER)
        if is_new and is_binding(replica.charter, replica.live, seats):
            self._last_wish = seats, now
            intents.want(seats)
            runner.wake()
        elif asked and now >= self._asked_since + SECOND_WITHIN:
            intents.refuse(set(asked[0].seats) - wanted or asked[0].seats)
            runner.wake()
            self._asked_since = inf
        condemnations = (at for at in self._condemned_at.values() if at > now)
        return min([self._asked_since + SECOND_WITHIN, *condemnations])
