"""Keeping every machine's copy of a game complete, over any connected graph of links.

A message goes at once to every neighbour, and is passed on to those whom it would otherwise miss.
That is the quick path, and nothing depends on it: at each heartbeat neighbours tell each other what
they hold, and supply what the other lacks. Sleep, a restart and a lost frame are thus all the same
thing.
"""

from collections.abc import Iterator
from itertools import chain, islice

from p2p_table.net.frames import Gossip, Status
from p2p_table.net.link import Link, framed
from p2p_table.net.timing import TokenBucket
from p2p_table.node.context import NodeContext
from p2p_table.node.notes import Notes
from p2p_table.table.peer import Peer
from protocol.log import Signed
from protocol.wire import LONGEST_ARRAY

RECORDS_AT_ONCE = 128
BYTES_AT_ONCE = 1024 * 1024


def steps_back(step: int) -> Iterator[int]:
    """The steps whose heads make a trail."""
    yield step
    distance = 1
    while distance <= step:
        yield step - distance
        distance *= 2


class LogSync:
    """Compares what we hold with what a neighbour holds, and supplies the difference."""

    def __init__(self, node: NodeContext, peer: Peer, notes: Notes) -> None:
        self._node, self._peer, self._notes = node, peer, notes
        self._comparisons = TokenBucket(0.1, 16)
        self._statuses: dict[bytes, Status] = {}

    def status(self) -> Status:
        moments, shown = self._peer.replica.moments, self._peer.shown_step()
        return Status(
            shown,
            tuple(moments[step].head for step in steps_back(shown)),
            tuple(message.id for message in islice(self._loose(), LONGEST_ARRAY)),
            tuple(key for key in self._peer.replica.seating.keys if key in self._node.mesh.links),
        )

    def pass_on(self, message: Signed, source: Link) -> None:
        """To those who have a link neither to its author nor to the neighbour that we had it from.

        Whoever has yet to send a status will get it in answer to that.
        """
        senders = {self._peer.replica.seating.holders[message.seat].key, source.key}
        for key, link in self._node.mesh.links.items():
            if (theirs := self._statuses.get(key)) and senders.isdisjoint((key, *theirs.linked)):
                link.send(Gossip(message))

    def forget(self, link: Link) -> None:
        self._statuses.pop(link.key, None)

    def answer(self, link: Link, theirs: Status) -> None:
        before, self._statuses[link.key] = self._statuses.get(link.key), theirs
        # A status that only tells of a new link crosses with what is on its way, at the start of a
        # game by the dozen. The new link has its own exchange.
        if link.busy or (before and set(before.linked) < set(theirs.linked)):
            return
        peer, moments = self._peer, self._peer.replica.moments[: self._peer.shown_step() + 1]
        trail = zip(steps_back(theirs.step), theirs.trail, strict=False)
        common = next((s for s, head in trail if s < len(moments) and moments[s].head == head), 0)
        # Whoever has found the game void shows their branch, even to those who are further on.
        ahead = theirs.step >= len(moments) and not peer.void
        # Notes and votes go first: a change of mind must not be overtaken by the steps after it,
        # and a seat that stands still for a ballot needs the no before the steps.
        held = set(theirs.held)
        for message in chain(self._notes.loose(), peer.votes.votes_on(theirs.trail[0])):
            if message.id not in held and peer.may_show(message):
                link.send(Gossip(message))
                held.add(message.id)
        # Two logs that have parted for good need not be compared at every heartbeat.
        futile = common < theirs.step and not ahead and not self._comparisons.allows()
        reached = common if ahead or futile else self._send_records(link, common)
        # Our status makes them ask for more. One who stands still for a ballot would never stop.
        is_moving = before is None or before.step != theirs.step
        if ahead or (theirs.step == common < reached and is_moving):
            link.send(self.status())
        for message in self._loose():
            if message.id not in held:
                link.send(Gossip(message))

    def _send_records(self, link: Link, step: int) -> int:
        room = BYTES_AT_ONCE
        for record in self._peer.log.chain[
            step : min(step + RECORDS_AT_ONCE, self._peer.shown_step())
        ]:
            # Votes go first: a machine that has lost its own must still keep to them.
            votes = self._peer.votes.votes_on(record.messages[0].head)
            for vote in filter(self._peer.may_show, votes):
                link.send(Gossip(vote))
            link.send(data := framed(record))
            step, room = step + 1, room - len(data)
            if room < 0:
                break
        return step

    def _loose(self) -> Iterator[Signed]:
        return chain(self._notes.loose(), filter(self._peer.may_show, self._peer.loose()))
