"""The commands that a player can give at a table, and the status that they get back."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

import trio

from p2p_table.engine import Move, Refusal, Seat
from p2p_table.engine.bots import Choice
from p2p_table.engine.prompts import NotYourMove
from p2p_table.net.frames import Member
from p2p_table.node.autoplay import Autoplay
from p2p_table.node.context import NodeContext
from p2p_table.node.game_runner import GameRunner
from p2p_table.node.lifecycles import SeatState, TablePhase
from p2p_table.node.status import NextTable, TableResult, TableStatus, VoteStatus
from p2p_table.table.audit import verdict_on, winners_of
from p2p_table.table.notes import Chat
from p2p_table.table.voting import is_binding, whole_machines
from p2p_table.text import LONGEST_CHAT, clean

SUGGEST_AFTER = 30.0
"""How long a seat is missing, or a voter undecided, before replacing it is suggested."""
SUGGEST_UNREADY_AFTER = 90.0


@dataclass(frozen=True)
class Replacement:
    """What proposing to replace some seats would come to."""

    seats: tuple[Seat, ...]
    """With their machines' bots, and with those that the player wants replaced already."""
    binds: bool
    """Whether a majority would remain."""


class Table(Protocol):
    """All that a table's screen needs for playing. A lesson offers this much too."""

    @property
    def status(self) -> TableStatus: ...

    def refusal(self, move: Move) -> Refusal | None:
        """Why the player cannot make this move now."""

    def play(self, move: Move) -> Refusal | None:
        """Make the move, unless it is refused."""

    def hint(self) -> Choice | None:
        """What the bot would do in the player's place. None if it would wait."""

    def set_busy(self, busy: bool) -> None:
        """Whether the player is putting a move together, so that no bot closes a market on it."""

    async def wait_for_change(self) -> None: ...


class NetworkTable:
    """A real table. Each command returns at once, and its effects show in events and `status`."""

    def __init__(self, node: NodeContext, runner: GameRunner) -> None:
        self.autoplay = Autoplay(node, runner)
        self._node, self._runner, self._peer = node, runner, runner.peer
        self._intents, self._controls = runner.signer.intents, runner.controls
        self._players = tuple(Member(p.name, p.key, p.bot) for p in runner.peer.charter.players)
        self._wanted_since = self._ready_since = trio.current_time()

    @property
    def status(self) -> TableStatus:
        runner, peer, controls, autoplay = self._runner, self._peer, self._controls, self.autoplay
        replica, charter, my_turn = peer.replica, peer.charter, autoplay.is_up_to_the_person()
        return TableStatus(
            game=replica.game,
            options=dict(charter.options),
            players=self._players,
            view=peer.log.view(runner.seat),
            live=replica.live,
            own_seats=peer.seats,
            table=charter.table,
            head=replica.head,
            step=replica.step,
            clock=charter.clock,
            brisk=charter.brisk,
            networked=bool(self._node.mesh.transport.port),
            password=self._node.mesh.password,
            log=runner.files.log,
            history=tuple(peer.log.history),
            phase=runner.phase.state,
            seat_state=runner.seat_state.state,
            settled=runner.settled,
            task=replica.round.task if replica.round else None,
            awaited=self._awaited(),
            may_move=self._may_move(),
            my_turn=my_turn,
            turn=(autoplay.moves_made, len(replica.replacements)),
            deadline=autoplay.deadline if my_turn else None,
            closes_at=autoplay.closes_at,
            armed=autoplay.armed,
            repeating=autoplay.repeating,
            idle=runner.presence.idle() - {runner.seat},
            missing=runner.presence.missing(),
            not_ready=controls.not_ready(),
            games_played=peer.log.game_number,
            last_game=peer.log.final_views.get(runner.seat),
            paused=controls.paused,
            holders=controls.holders(),
            abort_wanted_by=controls.aborters(),
            spectators_may_chat=not self._node.spectator_chat.muted,
            vote=self._vote_status(),
            cheats=tuple(replica.cheats.values()),
            rival_ballots=peer.rival_ballots,
            result=self._result(),
            next_table=self._next_table(),
        )

    async def wait_for_change(self) -> None:
        await self._node.changed.wait()

    def refusal(self, move: Move) -> Refusal | None:
        seat = self._runner.seat
        if seat is None or not self._may_move():
            return NotYourMove()
        return self._runner.signer.refusal(seat, move)

    def play(self, move: Move) -> Refusal | None:
        if (refusal := self.refusal(move)) is None:
            self.autoplay.submit(move)
        return refusal

    def hint(self) -> Choice | None:
        seat = self._runner.seat
        return self.autoplay.hint(seat) if seat is not None and self._may_move() else None

    def say(self, text: str) -> bool:
        """Returns whether the line was sent."""
        if self._runner.seat is None:
            names = self._peer.charter.names
            return self._node.spectator_chat.say(self._node.player.name, text, names)
        return self._runner.send_note(Chat(clean(text, LONGEST_CHAT)))

    def touch(self) -> None:
        """The player has pressed a key, which also takes the seat back from their bot."""
        self._runner.touch()
        if self._runner.seat_state.state is SeatState.AWAY:
            self._become(SeatState.PLAYING)

    def set_away(self) -> None:
        self._controls.set_ready()
        self._become(SeatState.AWAY)

    def leave(self) -> None:
        """Hand the seat to a stand-in or, if no other machine is left, give the game up."""
        if self._peer.replica.live <= self._peer.seats:
            self._become(SeatState.ABANDONED)
        else:
            self._runner.signer.leave()
            self._become(SeatState.LEAVING)

    def replacement(self, seats: Iterable[Seat]) -> Replacement:
        replica, motion = self._peer.replica, self._intents.motion_for(seats)
        return Replacement(motion, is_binding(replica.charter, replica.live, motion))

    def propose_replacement(self, seats: Iterable[Seat]) -> None:
        self._intents.want(seats)
        self._wanted_since = trio.current_time()
        self._runner.wake()

    def vote(self, *, yes: bool) -> bool:
        """Answer the proposal that is asked about. Without one, a no takes our own wish back.

        Returns whether there was anything to answer.
        """
        asked, wanted = self._intents.asked(), self._intents.wanted
        if asked and yes:
            self.propose_replacement(asked[0].seats)
        elif asked:
            self._intents.refuse(set(asked[0].seats).difference(wanted))
        elif wanted and not yes:
            self._intents.refuse(wanted)
        else:
            return False
        self._runner.wake()
        return True

    def set_ready(self) -> None:
        self._controls.set_ready()
        self._ready_since = trio.current_time()
        self._runner.wake()

    def set_paused(self, paused: bool) -> None:
        self._controls.set_paused(paused)
        self._runner.wake()

    def set_abort(self, wanted: bool) -> None:
        """The game is given up when all the people want that."""
        self._controls.set_abort(wanted)
        self._runner.wake()

    def set_holding(self, holding: bool) -> None:
        """Keep the open or the next poll or market waiting, until it is over or this is undone."""
        self._controls.holding = holding
        self._runner.wake()

    def set_busy(self, busy: bool) -> None:
        if busy != self._controls.busy:
            self._controls.busy = busy
            self._runner.wake()

    def set_armed(self, armed: bool) -> None:
        self.autoplay.armed = armed
        self._runner.wake()

    def set_repeating(self, repeating: bool) -> None:
        self.autoplay.repeating = repeating
        self._runner.wake()

    def set_pace(self, seconds: float) -> None:
        self._node.player.pace = seconds
        self._runner.wake()

    def _become(self, state: SeatState) -> None:
        self._runner.seat_state.move_to(state)
        self._runner.show_presence()
        self._runner.wake()

    def _may_move(self) -> bool:
        runner = self._runner
        if runner.seat is None or runner.is_done or self._controls.not_ready():
            return False
        return runner.signer.can_move(runner.seat)

    def _awaited(self) -> tuple[Seat, ...]:
        if (catch_up := self._peer.catch_up) and not self._peer.over:
            return tuple(sorted(self._runner.presence.person_of[key] for key in catch_up.behind()))
        return tuple(self._peer.awaited)

    def _vote_status(self) -> VoteStatus:
        if self._runner.is_done:
            return VoteStatus()
        replica, intents = self._peer.replica, self._intents
        asked = next((proposal.seats for proposal in intents.asked()), ())
        return VoteStatus(
            asked=asked,
            asked_binds=is_binding(replica.charter, replica.live, asked),
            wanted=intents.wanted,
            undecided=tuple(intents.undecided()),
            objectors=tuple(intents.objectors()),
            signed=self._peer.promise is not None,
            suggested=self._suggested(),
        )

    def _suggested(self) -> tuple[Seat, ...]:
        peer, intents, now = self._peer, self._intents, trio.current_time()
        missing = self._runner.presence.missing()
        seats = {*peer.replica.cheats, *peer.seceded, *intents.objectors()}
        seats.update(seat for seat, seconds in missing.items() if seconds >= SUGGEST_AFTER)
        is_overdue = now >= self._wanted_since + SUGGEST_AFTER
        seats.update(voter for voter in intents.undecided() if is_overdue or voter in missing)
        not_ready = self._controls.not_ready()
        if self._runner.seat not in not_ready and now >= self._ready_since + SUGGEST_UNREADY_AFTER:
            seats.update(not_ready)
        return whole_machines(
            peer.charter, peer.replica.live, seats - {*intents.wanted, *peer.seats}
        )

    def _result(self) -> TableResult | None:
        if self._runner.phase.state not in (TablePhase.FINISHED, TablePhase.VOID):
            return None
        replica = self._peer.replica
        ousted = [seat for each in replica.replacements if not each.binding for seat in each.seats]
        absent = tuple(seat for seat in ousted if not self._players[seat].bot)
        return TableResult(verdict=verdict_on(replica), winners=winners_of(replica), absent=absent)

    def _next_table(self) -> NextTable | None:
        for seat, person in self._runner.presence.people.items():
            if person.presence and person.presence.next_table and not person.missing:
                return NextTable(person.presence.next_table, self._players[seat].key)
        return None
