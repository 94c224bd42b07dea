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
from p2p_table.net.tls import Answerer, Transport
from p2p_table.node.autoplay import Autoplay
from p2p_table.node.context import NodeContext, Player
from p2p_table.node.game_runner import GameRunner
from p2p_table.node.lobby_guest import DishonestHostError, LobbyGuest
from p2p_table.node.lobby_host import LobbyHost, Plan
from p2p_table.store.journal import JournalHeader, has_seat
from p2p_table.store.table_files import TableFiles
from p2p_table.table.charters import game_of
from p2p_table.table.notes import Address, Addresses, numeric
from protocol.faults import MalformedError
from protocol.log import FORMAT


class AlreadyBegunError(Exception):
    """The game has begun, and this machine has no seat that it could take."""


class NoTransport:
    """For a game against bots, which touches no network."""

    port = 0

    def addresses(self) -> Addresses:
        return ()

    async def connect(self, address: Address) -> tuple[trio.abc.Stream, bytes]:
        raise ConnectionRefusedError

    async def listen(self, answer: Answerer) -> None:
        await trio.sleep(inf)


class Node(NodeContext):
    lobby: LobbyHost | LobbyGuest | None = None
    playing: GameRunner | None = None
    autoplay: Autoplay
    recalled: Sequence[Event] = ()
    """What had happened in a game before it was resumed."""

    def host(self, plan: Plan) -> LobbyHost:
        self.lobby = LobbyHost(self, plan, lambda founded: self._sit(founded, seated=True))
        self._open(self.lobby)
        self.lobby.add_bots(plan.bots)
        return self.lobby

    def visit(self, addresses: Sequence[Address], host: bytes | None, *, watching: bool) -> None:
        self.lobby = LobbyGuest(self, self._come_to, watching=watching)
        self._open(self.lobby)
        self.tasks.start_soon(self.lobby.call_on, addresses, host)

    def resume(self, header: JournalHeader) -> None:
        self.mesh.password = header.password
        self._play(TableFiles(self.player.home, self._with_log_copy(header), seated=True))
        self.tasks.start_soon(self.mesh.listen)

    def beacon(self) -> Beacon | None:
        if self.playing and not self.playing.is_done:
            charter = self.playing.peer.charter
            table, names, capacity = charter.table, charter.names, len(charter.names)
            game = self.playing.peer.replica.game
        elif isinstance(self.lobby, LobbyHost) and not self.lobby.closed:
            members = sorted(self.lobby.members, key=lambda m: m.bot or m.key != self.key)
            table, names, capacity = None, tuple(m.name for m in members), self.lobby.capacity
            game = self.lobby.plan.game
        else:
            return None
        port, locked = self.mesh.transport.port, self.mesh.password is not None
        return Beacon(
            FORMAT, self.key, port, table, game.name, game.version, names, capacity, locked
        )

    def _open(self, lobby: LobbyHost | LobbyGuest) -> None:
        self.mesh.enter(lobby)
        self.tasks.start_soon(self.mesh.listen)

    def _come_to(self, founded: Founded) -> None:
        assert isinstance(self.lobby, LobbyGuest)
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
        header = JournalHeader(
            founded.founding, self.key, self.mesh.transport.port, self.mesh.password, None
        )
        files = TableFiles(self.player.home, self._with_log_copy(header), seated=seated)
        for key, addresses in zip(
            header.founding.charter.keys, founded.known_addresses, strict=False
        ):
            if addresses and key != self.key:
                files.note_addresses(key, numeric(addresses))
        self._play(files)

    def _with_log_copy(self, header: JournalHeader) -> JournalHeader:
        copy = self.player.log_copy
        return replace(header, log_copy=os.fsencode(copy.absolute())) if copy else header

    def _play(self, files: TableFiles) -> None:
        self.lobby, self.playing = None, GameRunner(self, files)
        self.autoplay = Autoplay(self, self.playing)
        self.recalled, files.peer.events = files.peer.events, []
        self.mesh.enter(self.playing)
        self.tasks.start_soon(self.playing.run)
        self.tasks.start_soon(self.autoplay.run)
        self.announce()


@asynccontextmanager
async def open_node(
    player: Player, transport: Transport, discovery: Discovery | None
) -> AsyncIterator[Node]:
    node = None
    try:
        async with trio.open_nursery() as tasks:
            node = Node(player, transport, discovery, tasks)
            if discovery:
                discovery.beacon = node.beacon
            yield node
            if isinstance(node.lobby, LobbyHost):
                node.lobby.close()
            await node.mesh.part()
            tasks.cancel_scope.cancel()
    finally:
        if node and node.playing:
            node.playing.files.close(for_good=node.playing.released)
        if node and discovery and discovery.beacon == node.beacon:
            discovery.beacon = lambda: None
        if node and discovery and node.lobby and node.lobby.host:
            discovery.forget(node.lobby.host)
