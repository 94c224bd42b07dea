"""The lobby as its host keeps it. The host only gathers players, and has no say after the start."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import trio

from p2p_table.engine import Game
from p2p_table.engine.options import resolve
from p2p_table.net.frames import (
    Answer,
    Call,
    Commitments,
    Founded,
    Frame,
    Join,
    Member,
    Proposal,
    Reason,
    Roster,
    Said,
    TurnedAway,
)
from p2p_table.net.link import Link
from p2p_table.net.timing import TokenBucket
from p2p_table.node.context import NodeContext
from p2p_table.node.events import Joined, Renamed, Spoke, StartFailed, Went
from p2p_table.node.founding import charter_for, nonce_commitment, people_in
from p2p_table.text import LONGEST_CHAT, clean, distinct_name
from protocol.log import Founding
from protocol.signing import is_signed

ANSWER_TIME = 15.0
BOT_NAMES = ("Rusty", "Dusty", "Clem", "Hattie", "Tex", "Opal", "Wade", "Nell")


@dataclass
class Plan:
    game: Game[Any]
    asked: dict[str, int] = field(default_factory=dict)
    bots: int = 0
    starts_at: int | None = None
    clock: int = 0


class SeatCountError(Exception):
    """The game cannot be played with as many seats as that would make."""


class _NoAnswerError(Exception):
    def __init__(self, keys: list[bytes]) -> None:
        self.keys = keys


class LobbyHost:
    table = None

    def __init__(self, node: NodeContext, plan: Plan, found: Callable[[Founded], None]) -> None:
        self.plan = plan
        self.members = [Member(node.join().name, node.key, bot=False)]
        self.drawn = True
        self.starting = self.closed = False
        self.host = node.key
        self._node, self._found = node, found
        self._joins = {node.key: node.join()}
        self._kicked: set[bytes] = set()
        self._answers: dict[bytes, bytes] = {}
        self._talk = TokenBucket(5, 30)

    @property
    def roster(self) -> Roster:
        plan, game = self.plan, self.plan.game
        asked, members = tuple(plan.asked.items()), tuple(self.members)
        return Roster(
            game.name, game.version, asked, members, self.drawn, plan.clock, plan.starts_at
        )

    @property
    def capacity(self) -> int:
        return self.plan.starts_at or self.plan.game.seats[-1]

    def add_bots(self, count: int) -> None:
        if len(self.members) + count > self.capacity:
            raise SeatCountError
        taken = [member.name for member in self.members]
        free = [name for name in BOT_NAMES if distinct_name(name, taken) == name]
        self.members += [Member(name, self._node.key, bot=True) for name in free[:count]]
        self.publish()

    def kick(self, member: Member) -> None:
        if member in self.members and not self.starting:
            self._unseat(member)
        if not member.bot and (link := self._node.mesh.links.get(member.key)):
            self._kicked.add(member.key)
            _turn_away(link, Reason.KICKED)

    def arrange(self, members: Sequence[Member] | None) -> None:
        """Set the order of the seats, or with None have it drawn."""
        self.members, self.drawn = list(members or self.members), members is None
        self.publish()

    def say(self, text: str, name: str | None = None) -> None:
        said = Said(name or self._member(self._node.key).name, clean(text, LONGEST_CHAT))
        self._node.broadcast(said)
        self._node.tell(Spoke(said.name, said.text))

    def introduce(self) -> None:
        """Take the name that the player has now."""
        self._rename(self._node.key, self._node.player.name)

    def start(self) -> None:
        """Raises `SeatCountError` or `TooFewSeatsError`."""
        if len(self.members) not in self.plan.game.seats:
            raise SeatCountError
        resolve(self.plan.game.options, self.plan.asked, len(self.members))
        if not self.starting:
            self.starting = True
            self._node.tasks.start_soon(self._gather_signatures, self.roster)

    def close(self) -> None:
        self.closed = True
        self._node.broadcast(TurnedAway(Reason.CLOSED))

    def publish(self) -> None:
        self._node.broadcast(self.roster)
        self._node.announce()
        if len(self.members) == self.plan.starts_at:
            self.start()

    def seats(self, key: bytes) -> bool:
        return key in people_in(self.roster)

    def refuses(self, key: bytes) -> Reason | None:
        return Reason.KICKED if key in self._kicked else None

    def arrive(self, link: Link) -> None:
        link.send(self.roster)

    def hear(self, link: Link, frame: Frame) -> None:
        match frame:
            case Join(name) if self.seats(link.key):
                if self._talk.allows():
                    self._rename(link.key, name)
            case Join() if link.key in self._kicked:
                pass
            case Join() if self.starting or len(self.members) >= self.capacity:
                _turn_away(link, Reason.FULL)
            case Join(name):
                self._joins[link.key] = frame
                taken = [member.name for member in self.members]
                self._seat(Member(distinct_name(name, taken), link.key, bot=False))
            case Said(text=text) if self.seats(link.key) and self._talk.allows():
                self.say(text, self._member(link.key).name)
            case Answer(value) if self.seats(link.key):
                self._answers[link.key] = value
                self._node.changed.notify()

    def depart(self, link: Link) -> None:
        if self.seats(link.key):
            self._unseat(self._member(link.key))

    def _member(self, key: bytes) -> Member:
        return next(member for member in self.members if member.key == key and not member.bot)

    def _seat(self, member: Member) -> None:
        self.members.append(member)
        self._node.tell(Joined(member.name))
        self.publish()

    def _rename(self, key: bytes, wanted: str) -> None:
        old = self._member(key)
        name = distinct_name(wanted, [member.name for member in self.members if member != old])
        if name != old.name and not self.starting:
            self.members[self.members.index(old)] = Member(name, key, bot=False)
            self._node.tell(Renamed(old.name, name))
            self.publish()

    def _unseat(self, member: Member) -> None:
        self.members.remove(member)
        self._node.tell(Went(member.name))
        self.publish()

    async def _gather_signatures(self, roster: Roster) -> None:
        node, keys = self._node, people_in(roster)
        nonce = node.entropy(32)
        try:
            ours = nonce_commitment(node.key, nonce)
            sealed = await self._canvass(keys, Call(roster), ours, lambda key, v: len(v) == 32)
            nonces = await self._canvass(
                keys,
                Commitments(tuple(sealed[key] for key in keys)),
                nonce,
                lambda key, value: len(value) == 32 and nonce_commitment(key, value) == sealed[key],
            )
            brisk = all(self._joins[key].program for key in keys)
            charter = charter_for(roster, nonces, brisk, int(time.time()))
            signatures = await self._canvass(
                keys,
                Proposal(charter),
                node.identity.sign("founding", charter.table),
                lambda key, value: is_signed(key, value, "founding", charter.table),
            )
        except _NoAnswerError as failure:
            self.starting = False
            silent = [m for m in roster.members if m.key in failure.keys]
            node.tell(StartFailed(tuple(member.name for member in silent)))
            for member in silent:
                if link := node.mesh.links.get(member.key):
                    link.close()
            return
        founding = Founding(charter, tuple(signatures[key] for key in charter.keys))
        self._found(Founded(founding, tuple(self._joins[key].addresses for key in charter.keys)))

    async def _canvass(
        self, keys: list[bytes], frame: Frame, ours: bytes, holds: Callable[[bytes, bytes], bool]
    ) -> dict[bytes, bytes]:
        node = self._node
        answers = self._answers = {node.key: ours}
        asked = {key: node.mesh.links.get(key) for key in keys if key != node.key}
        for link in filter(None, asked.values()):
            link.send(frame)
        with trio.move_on_after(ANSWER_TIME):
            while any(
                key not in answers and link and not link.closed.is_set()
                for key, link in asked.items()
            ):
                await node.changed.wait()
        if failed := [key for key in keys if key not in answers or not holds(key, answers[key])]:
            raise _NoAnswerError(failed)
        return dict(answers)


def _turn_away(link: Link, reason: Reason) -> None:
    link.send(TurnedAway(reason))
    link.part()
