"""The key and the transport with which a node is opened."""

from math import inf
from pathlib import Path
from typing import NamedTuple

import trio

from p2p_table.net.interfaces import Reach
from p2p_table.net.tls import Answerer, TlsTransport, Transport
from p2p_table.node.unfinished_games import SavedGame
from p2p_table.store.journal import Pledge
from p2p_table.store.keys import KeyFile, find_key
from p2p_table.table.notes import Address, Addresses


class NoTransport:
    """For a game against bots, which touches no network."""

    port = 0

    def addresses(self) -> Addresses:
        return ()

    async def connect(self, address: Address) -> tuple[trio.abc.Stream, bytes]:
        raise ConnectionRefusedError

    async def listen(self, answer: Answerer) -> None:
        await trio.sleep(inf)


class Equipment(NamedTuple):
    key: KeyFile
    transport: Transport

    @property
    def is_networked(self) -> bool:
        return bool(self.transport.port)


def equip(key: KeyFile, reach: Reach | None, port: int | None = None) -> Equipment:
    """Without a `reach` the node has no network. Without a `port` it takes a free one."""
    if reach is None:
        return Equipment(key, NoTransport())
    reach.check()
    return Equipment(key, TlsTransport(reach, key, port))


def equip_to_resume(game: SavedGame, home: Path, reach: Reach) -> Equipment:
    """The key that has the seat and, if it is free, the port at which the others knew it."""
    key, record = find_key(home, game.record.key), game.record
    if isinstance(record, Pledge):
        return equip(key, reach)
    if not record.port:
        return equip(key, None)
    reach.check()
    return Equipment(key, TlsTransport(reach, key, None, liked=record.port))
