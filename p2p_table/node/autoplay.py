"""The moves that a machine makes without being asked, and when it makes them.

It plays the bots, and the person's seat under `--auto` or `/away`. For a person it makes obvious
moves, the default move when the clock runs out, and the answer to a poll, which every seat sends
after the same beat so that the delay gives no role away.
"""

from math import inf
from typing import Any

import trio

from p2p_table.engine import Move, Seat, View
from p2p_table.node.autovote import Autovote
from p2p_table.node.context import NodeContext
from p2p_table.node.events import TimeRanOut
from p2p_table.node.game_runner import GameRunner

POLL_BEAT = 2.0
QUIET_FOR_PROGRAMS = 0.25
QUIET_FOR_PEOPLE = 2.5
"""Even a person who is idle gets this long to notice what a bot has just done."""


class Autoplay:
    def __init__(self, node: NodeContext, playing: GameRunner) -> None:
        self.armed = False
        """The person claims their power at the next poll that offers it."""
        self.poll_answer: Move | None = None
        self.moves_made = 0
        self._node, self._playing, self._peer = node, playing, playing.peer
        self._head, self._head_since = b"", 0.0
        self._since: dict[Seat, float] = {}
        self._passed: dict[Seat, frozenset[Seat]] = {}
        self._autovote = Autovote(playing)

    @property
    def unattended(self) -> bool:
        return self._node.player.auto or self._playing.away

    @property
    def deadline(self) -> float | None:
        """When the person's poll or clock runs out."""
        seat, charter, now = self._playing.seat, self._peer.charter, self._look_at_the_head()
        prompt = self._peer.replica.prompt
        if prompt is None or seat is None or seat not in prompt.waiting:
            return None
        if prompt.floor is None and not charter.brisk:
            return self._head_since + POLL_BEAT
        return self._since.get(seat, now) + charter.clock if charter.clock else None

    def play(self, seat: Seat, move: Move) -> None:
        self._since.pop(seat, None)
        self.moves_made += seat == self._playing.seat
        self._playing.signer.play(seat, move)
        self._playing.wake()

    def submit(self, move: Move) -> None:
        """The person's own move, which `Duties.refusal` has allowed."""
        prompt, seat = self._peer.replica.prompt, self._playing.seat
        assert prompt is not None and seat is not None
        if prompt.floor is None and not self._peer.charter.brisk:
            self.poll_answer = move
            self._node.changed.notify()
        else:
            self.play(seat, move)

    def is_up_to_the_person(self) -> bool:
        """Whether the table waits for a choice that this machine will not make by itself."""
        seat, signer = self._playing.seat, self._playing.signer
        if seat is None or self.unattended or signer.leaving or not self._is_free(seat):
            return False
        self._look_at_the_head()
        view = signer.view(seat)
        return view.awaited and self.poll_answer is None and self._obvious(view) is None

    def hint(self, seat: Seat) -> Move | None:
        everyone = frozenset(range(len(self._peer.charter.players)))
        view, game = self._playing.signer.view(seat), self._peer.replica.game
        chance = self._node.player.chance
        return game.bot(view, chance, frozenset()) or game.bot(view, chance, everyone)

    async def run(self) -> None:
        while True:
            with trio.move_on_at(self._act() if self._playing.settled else inf):
                await self._node.changed.wait()

    def _act(self) -> float:
        """Do one thing that is due. Returns when the next may be."""
        peer, now = self._peer, self._look_at_the_head()
        wake = self._autovote.vote(now) if self.unattended and not self._playing.is_done else inf
        if (prompt := peer.replica.prompt) is None:
            return wake
        for seat in sorted(peer.live_seats, key=lambda seat: seat in prompt.waiting):
            piloted = seat != self._playing.seat or self.unattended
            if not (prompt.admits(seat) if piloted else seat in prompt.waiting):
                self._since.pop(seat, None)
            elif self._is_free(seat):
                self._since.setdefault(seat, now)
                due = self._as_bot(seat, now) if piloted else self._for_person(seat, now)
                if due <= now:
                    return now
                wake = min(wake, due)
        return wake

    def _look_at_the_head(self) -> float:
        """Returns the time. The screen may ask about a new head before the pilot has woken."""
        now, head = trio.current_time(), self._peer.replica.head
        if head != self._head:
            self._head, self._head_since, self._passed, self.poll_answer = head, now, {}, None
        return now

    def _is_free(self, seat: Seat) -> bool:
        """One request at a time. A poll cannot wait for it, since only a floor appends it."""
        prompt = self._peer.replica.prompt
        busy = prompt and prompt.floor is not None and self._peer.pool.requests_of(seat)
        return self._playing.signer.can_move(seat) and not busy

    def _as_bot(self, seat: Seat, now: float) -> float:
        view, brisk = self._playing.signer.view(seat), self._peer.charter.brisk
        assert view.prompt is not None
        hasty = brisk or (seat == self._playing.seat and self._node.player.auto)
        pace = 0.0 if hasty else self._node.player.pace
        if view.prompt.floor is None:
            players = self._peer.charter.players
            only_bots = all(players[polled].bot for polled in view.prompt.waiting)
            due = self._head_since + POLL_BEAT * (not brisk and not only_bots)
        else:
            due = self._since[seat] + pace
        if now < due:
            return due
        idle, next_change = self._idle(now, polled=view.prompt.floor is None)
        if self._passed.get(seat) != idle:
            self._passed[seat] = idle
            if move := self._peer.replica.game.bot(view, self._node.player.chance, idle):
                self.play(seat, move)
                return now
        del self._since[seat]
        return next_change

    def _idle(self, now: float, *, polled: bool) -> tuple[frozenset[Seat], float]:
        """Whom a bot need not wait for, and when there will be more of them."""
        presence, peer = self._playing.presence, self._peer
        everyone = frozenset(range(len(peer.charter.players)))
        pause = 0.0 if peer.charter.brisk else 1.5 * self._node.player.pace
        groups = [
            (0.0, everyone if polled else everyone - peer.replica.live),
            (QUIET_FOR_PROGRAMS + pause, presence.programs()),
            (QUIET_FOR_PEOPLE, presence.idle().union(presence.missing())),
        ]
        idle = [seats for quiet, seats in groups if self._head_since + quiet <= now]
        later = [self._head_since + quiet for quiet, _ in groups if self._head_since + quiet > now]
        return frozenset().union(*idle), min(later, default=inf)

    def _for_person(self, seat: Seat, now: float) -> float:
        view, due = self._playing.signer.view(seat), self.deadline
        assert view.prompt is not None
        polled, obvious = view.prompt.floor is None, self._obvious(view)
        if polled and self.armed and obvious is None:
            self.armed, self.poll_answer = False, view.moves()[1]
            self._node.changed.notify()
        if polled and self._peer.charter.brisk and (obvious or self.poll_answer):
            due = now
        elif obvious and not polled:
            due = self._since[seat] + (not self._peer.charter.brisk) * self._node.player.pace / 2
        elif polled and due is None and self._playing.signer.leaving:
            due = now
        if due is None or now < due:
            return inf if due is None else due
        if not polled and not obvious:
            self._node.tell(TimeRanOut())
        self.play(seat, self.poll_answer or obvious or view.moves()[0])
        return now

    def _obvious(self, view: View[Any]) -> Move | None:
        assert view.prompt is not None
        if view.prompt.floor is None:
            return moves[0] if len(moves := view.moves()) == 1 else None
        return view.prompt.question.obvious(view)
