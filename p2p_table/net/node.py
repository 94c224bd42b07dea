"""One machine's stay at one table, from the lobby to the last entry."""

import os
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from math import inf

import trio
from msgspec.structs import replace

from p2p_table.engine import Event
from p2p_table.net.discovery import Beacon, Discovery
from p2p_table.net.frames import Founded
from p2p_table.net.hosting import Hosting, Plan
from p2p_table.net.pilot import Pilot
from p2p_table.net.playing import Playing
from p2p_table.net.premises import Player, Premises
from p2p_table.net.visiting import DishonestHostError, Visiting
from p2p_table.net.wires import Answerer, Wires
from p2p_table.store.journal import Cover, has_seat
from p2p_table.store.papers import Papers
from p2p_table.table.charters import game_of
from p2p_table.table.notes import Address, Addresses, numeric
from protocol.faults import MalformedError
from protocol.log import FORMAT


class AlreadyBegunError(Exception):
    """The game has begun, and this machine has no seat that it could take."""


class NoWires:
    """For a game against bots, which touches no network."""

    port = 0

    def addresses(self) -> Addresses:
        return ()

    async def connect(self, address: Address) -> tuple[trio.abc.Stream, bytes]:
        raise ConnectionRefusedError

    async def listen(self, answer: Answerer) -> None:
        await trio.sleep(inf)


class Node(Premises):
    lobby: Hosting | Visiting | None = None
    playing: Playing | None = None
    pilot: Pilot
    recalled: Sequence[Event] = ()
    """What had happened in a game before it was resumed."""

    def host(self, plan: Plan) -> Hosting:
        self.lobby = Hosting(self, plan, lambda founded: self._sit(founded, seated=True))
        self._open(self.lobby)
        self.lobby.add_bots(plan.bots)
        return self.lobby

    def visit(self, addresses: Sequence[Address], host: bytes | None, *, watching: bool) -> None:
        self.lobby = Visiting(self, self._come_to, watching=watching)
        self._open(self.lobby)
        self.tasks.start_soon(self.lobby.call_on, addresses, host)

    def resume(self, cover: Cover) -> None:
        self.mesh.password = cover.password
        self._play(Papers(self.player.home, self._with_log_copy(cover), seated=True))
        self.tasks.start_soon(self.mesh.listen)

    def beacon(self) -> Beacon | None:
        if self.playing and not self.playing.is_done:
            charter = self.playing.sitting.charter
            table, names, capacity = charter.table, charter.names, len(charter.names)
            game = self.playing.sitting.replica.game
        elif isinstance(self.lobby, Hosting) and not self.lobby.closed:
            members = sorted(self.lobby.members, key=lambda m: m.bot or m.key != self.key)
            table, names, capacity = None, tuple(m.name for m in members), self.lobby.capacity
            game = self.lobby.plan.game
        else:
            return None
        port, locked = self.mesh.wires.port, self.mesh.password is not None
        return Beacon(
            FORMAT, self.key, port, table, game.name, game.version, names, capacity, locked
        )

    def _open(self, lobby: Hosting | Visiting) -> None:
        self.mesh.enter(lobby)
        self.tasks.start_soon(self.mesh.listen)

    def _come_to(self, founded: Founded) -> None:
        assert isinstance(self.lobby, Visiting)
        charter = founded.founding.charter
        try:
            game_of(charter)
        except MalformedError as error:
            raise DishonestHostError from error
        if not founded.founding.is_genuine():
            raise DishonestHostError
        if not (self.lobby.watching or has_seat(self.player.home, charter.table, self.key)):
            raise AlreadyBegunError
        self._sit(founded, seated=not self.lobby.watching)

    def _sit(self, founded: Founded, *, seated: bool) -> None:
        cover = Cover(founded.founding, self.key, self.mesh.wires.port, self.mesh.password, None)
        papers = Papers(self.player.home, self._with_log_copy(cover), seated=seated)
        for key, addresses in zip(cover.founding.charter.keys, founded.whereabouts, strict=False):
            if addresses and key != self.key:
                papers.note_whereabouts(key, numeric(addresses))
        self._play(papers)

    def _with_log_copy(self, cover: Cover) -> Cover:
        copy = self.player.log_copy
        return replace(cover, log_copy=os.fsencode(copy.absolute())) if copy else cover

    def _play(self, papers: Papers) -> None:
        self.lobby, self.playing = None, Playing(self, papers)
        self.pilot = Pilot(self, self.playing)
        self.recalled, papers.sitting.events = papers.sitting.events, []
        self.mesh.enter(self.playing)
        self.tasks.start_soon(self.playing.run)
        self.tasks.start_soon(self.pilot.run)
        self.announce()


@asynccontextmanager
async def open_node(
    player: Player, wires: Wires, discovery: Discovery | None
) -> AsyncIterator[Node]:
    node = None
    try:
        async with trio.open_nursery() as tasks:
            node = Node(player, wires, discovery, tasks)
            if discovery:
                discovery.beacon = node.beacon
            yield node
            if isinstance(node.lobby, Hosting):
                node.lobby.close()
            await node.mesh.part()
            tasks.cancel_scope.cancel()
    finally:
        if node and node.playing:
            node.playing.papers.close(for_good=node.playing.released)
        if node and discovery and discovery.beacon == node.beacon:
            discovery.beacon = lambda: None
        if node and discovery and node.lobby and node.lobby.host:
            discovery.forget(node.lobby.host)
