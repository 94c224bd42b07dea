"""A node: one machine's stay at one table, from the lobby to the last entry."""

import os
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import trio
from msgspec.structs import replace

from p2p_table.engine import Event
from p2p_table.net.discovery import Beacon, Discovery
from p2p_table.net.frames import PROTOCOL, Founded
from p2p_table.net.timing import Notifier
from p2p_table.net.tls import Transport
from p2p_table.node.context import NodeContext, Player
from p2p_table.node.game_runner import GameRunner
from p2p_table.node.lobby_guest import DishonestHostError, LobbyGuest
from p2p_table.node.lobby_host import LobbyHost, Plan
from p2p_table.node.status import LobbyStatus, TableStatus
from p2p_table.node.table_commands import NetworkTable
from p2p_table.node.unfinished_games import SavedGame
from p2p_table.store.journal import JournalHeader, Pledge, has_seat
from p2p_table.store.table_files import TableFiles
from p2p_table.table.charters import game_of
from p2p_table.table.notes import Address, Addresses, numeric
from protocol.faults import MalformedError


class AlreadyBegunError(Exception):
    """The game has begun, and this machine has no seat that it could take."""


class Node:
    """Call one of `host`, `visit` and `resume`, and then give commands to `lobby` and `table`."""

    def __init__(self, context: NodeContext) -> None:
        self._context = context
        self._lobby: LobbyHost | LobbyGuest | None = None
        self._runner: GameRunner | None = None
        self._table: NetworkTable | None = None

    @property
    def lobby(self) -> LobbyHost | LobbyGuest | None:
        return self._lobby

    @property
    def table(self) -> NetworkTable | None:
        return self._table

    @property
    def status(self) -> LobbyStatus | TableStatus | None:
        part = self._table or self._lobby
        return part.status if part else None

    @property
    def dealers_job(self) -> object:
        """The toss, shuffle or deal whose proofs are awaited. None if there is an event to tell."""
        if self._runner is None or self._context.has_events:
            return None
        replica = self._runner.peer.replica
        return replica.match.pending if replica.round and replica.round.make else None

    def take_events(self) -> list[Event]:
        return self._context.take_events()

    def host(self, plan: Plan) -> None:
        lobby = LobbyHost(self._context, plan, self._sit)
        self._open(lobby)
        lobby.add_bots(plan.bots)

    def visit(self, addresses: Sequence[Address], host: bytes | None, *, watching: bool) -> None:
        self._visit(LobbyGuest(self._context, self._come_to, watching=watching), addresses, host)

    def resume(self, game: SavedGame) -> None:
        context, record = self._context, game.record
        context.mesh.password = record.password
        if isinstance(record, Pledge):
            guest = LobbyGuest(context, self._come_to, watching=False, table=record.charter.table)
            self._visit(guest, record.addresses, record.host)
        else:
            self._play(self._open_files(record, seated=True, resumed=True))
            context.tasks.start_soon(context.mesh.listen)

    def invite_to(self, addresses: Addresses) -> None:
        """Tell those who are still at this table where the next one is."""
        if self._runner:
            self._runner.invite_to(addresses)

    async def wind_up(self) -> bool:
        """If our part in a game is over, stay until the others have it all, and return True."""
        if not (self._runner and self._runner.is_done):
            return False
        await self._runner.bid_farewell()
        return True

    async def wait_until_alone(self) -> None:
        while self._context.mesh.links:
            await self._context.changed.wait()

    def _beacon(self) -> Beacon | None:
        context, runner, lobby = self._context, self._runner, self._lobby
        if runner and not (runner.is_done or runner.controls.is_closing):
            seating = runner.peer.replica.seating
            table, names, capacity = seating.table, seating.names, len(seating.names)
            game = runner.peer.replica.game
        elif isinstance(lobby, LobbyHost) and lobby.is_listed:
            members = sorted(lobby.roster.members, key=lambda m: m.bot or m.key != context.key)
            table, names, capacity = None, tuple(m.name for m in members), lobby.capacity
            game = lobby.game
        else:
            return None
        port, locked = context.mesh.transport.port, context.mesh.password is not None
        return Beacon(
            PROTOCOL, context.key, port, table, game.name, game.version, names, capacity, locked
        )

    def _open(self, lobby: LobbyHost | LobbyGuest) -> None:
        self._lobby = lobby
        self._context.mesh.enter(lobby)
        self._context.tasks.start_soon(self._context.mesh.listen)

    def _visit(self, guest: LobbyGuest, addresses: Sequence[Address], host: bytes | None) -> None:
        self._open(guest)
        self._context.tasks.start_soon(guest.keep_linked, addresses, host)

    def _come_to(self, founded: Founded) -> None:
        assert isinstance(self._lobby, LobbyGuest)
        context, charter, watching = self._context, founded.founding.charter, self._lobby.watching
        try:
            game_of(charter)
        except MalformedError as error:
            raise DishonestHostError from error
        if not founded.founding.is_genuine():
            raise DishonestHostError
        if not (watching or has_seat(context.player.home, charter.table, context.key)):
            raise AlreadyBegunError
        self._sit(founded, seated=not watching, resumed=not self._lobby.has_just_signed(charter))

    def _sit(self, founded: Founded, *, seated: bool = True, resumed: bool = False) -> None:
        context, mesh = self._context, self._context.mesh
        header = JournalHeader(
            founded.founding, context.key, mesh.transport.port, mesh.password, None
        )
        files = self._open_files(header, seated=seated, resumed=resumed)
        keys = header.founding.charter.keys
        for key, addresses in zip(keys, founded.known_addresses, strict=False):
            if addresses and key != context.key:
                files.note_addresses(key, numeric(addresses))
        self._play(files)

    def _open_files(self, header: JournalHeader, *, seated: bool, resumed: bool) -> TableFiles:
        player = self._context.player
        stored = Path(os.fsdecode(header.log_copy)) if header.log_copy else None
        if copy := player.log_copies.path_for(header.founding.charter.table, stored):
            header = replace(header, log_copy=os.fsencode(copy))
        identity = player.identity if seated else None
        return TableFiles(player.home, header, identity, resumed=resumed, progress=player.progress)

    def _play(self, files: TableFiles) -> None:
        context = self._context
        self._lobby, self._runner = None, GameRunner(context, files)
        self._table = NetworkTable(context, self._runner)
        context.mesh.enter(self._runner)
        context.tasks.start_soon(self._runner.run)
        context.tasks.start_soon(self._table.autoplay.run)
        context.announce()

    async def _part(self) -> None:
        if isinstance(self._lobby, LobbyHost):
            self._lobby.close()
        await self._context.mesh.part()

    def _close(self) -> None:
        if self._runner:
            self._runner.close()
        if discovery := self._context.discovery:
            if discovery.beacon == self._beacon:
                discovery.beacon = lambda: None
            if self._lobby and self._lobby.host:
                discovery.forget(self._lobby.host)


@asynccontextmanager
async def open_node(
    player: Player, transport: Transport, discovery: Discovery | None, changed: Notifier
) -> AsyncIterator[Node]:
    """`changed` is notified whenever there may be new events or another status."""
    node = None
    try:
        async with trio.open_nursery() as tasks:
            context = NodeContext(player, transport, discovery, tasks, Notifier(also=changed))
            node = Node(context)
            if discovery:
                discovery.beacon = node._beacon
            yield node
            await node._part()
            tasks.cancel_scope.cancel()
    finally:
        if node:
            node._close()
