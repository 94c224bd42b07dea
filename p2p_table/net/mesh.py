"""A node's links: who may open one, how many there are, and which of two duplicates goes."""

from contextlib import suppress
from typing import Protocol

import trio

from p2p_table.net import handshake
from p2p_table.net.frames import Frame, Hello, Reason
from p2p_table.net.handshake import TurnedAwayError
from p2p_table.net.link import BROKEN, Channel, Link
from p2p_table.net.timing import TokenBucket
from p2p_table.net.tls import Transport
from p2p_table.table.notes import Address
from protocol.faults import MalformedError
from protocol.signing import Identity

HANDSHAKE_TIME = 8.0
MOST_HANDSHAKES = 32
MOST_STRANGERS = 8
CROSSING_TIME = 3.0


class LinkHandler(Protocol):
    """What the links lead to: a lobby, then a game."""

    @property
    def table(self) -> bytes | None: ...

    def seats(self, key: bytes) -> bool: ...

    def refuses(self, key: bytes) -> Reason | None: ...

    def arrive(self, link: Link) -> None: ...

    def hear(self, link: Link, frame: Frame) -> None: ...

    def depart(self, link: Link) -> None: ...


class Mesh:
    room: LinkHandler

    def __init__(
        self, transport: Transport, me: Identity, password: str | None, tasks: trio.Nursery
    ):
        self.transport, self.password = transport, password
        self.links: dict[bytes, Link] = {}
        self._me, self._tasks = me, tasks
        self._handshakes: dict[trio.CancelScope, None] = {}
        self._guesses = TokenBucket(0.5, 10)
        self._newcomers = TokenBucket(100, 100)

    def enter(self, room: LinkHandler) -> None:
        self.room = room
        for link in list(self.links.values()):
            room.arrive(link)

    async def listen(self) -> None:
        await self.transport.listen(self._answer)

    async def dial(self, address: Address, key: bytes | None = None) -> Link:
        """Raises `TurnedAwayError`, `OtherVersionError`, `trio.TooSlowError` or one of `BROKEN`."""
        with trio.fail_after(HANDSHAKE_TIME):
            stream, listener = await self.transport.connect(address)
            channel = Channel(stream)
            try:
                if listener == self._me.key or key not in (None, listener):
                    raise MalformedError("another machine than the one that was dialled")
                await handshake.introduce(
                    channel, self._me, listener, self.room.table, self.password
                )
            except BaseException:
                await trio.aclose_forcefully(stream)
                raise
        link = Link(channel, listener, dialled=True)
        link.trust_with_more()
        self._tasks.start_soon(self._keep, link, stream)
        return link

    async def part(self) -> None:
        links = list(self.links.values())
        for link in links:
            link.part()
        for link in links:
            await link.closed.wait()

    async def _answer(self, stream: trio.abc.Stream) -> None:
        channel, key = Channel(stream), None
        # The oldest makes room, so that idle connections cannot lock a player out.
        if len(self._handshakes) >= MOST_HANDSHAKES:
            oldest = next(iter(self._handshakes))
            del self._handshakes[oldest]
            oldest.cancel()
        with trio.move_on_after(HANDSHAKE_TIME) as scope, suppress(*BROKEN, TurnedAwayError):
            self._handshakes[scope] = None
            await self._newcomers.wait()
            key = await handshake.receive(channel, self._me, self._terms, self._guesses)
        self._handshakes.pop(scope, None)
        if key is None or self._is_crowded_for(key):
            await trio.aclose_forcefully(stream)
        else:
            await self._keep(Link(channel, key, dialled=False), stream)

    def _terms(self, hello: Hello) -> Reason | str | None:
        if hello.table not in (None, self.room.table):
            return Reason.OTHER_TABLE
        if self._is_crowded_for(hello.key):
            return Reason.FULL
        returning = hello.table is not None and self.room.seats(hello.key)
        return self.room.refuses(hello.key) or (None if returning else self.password)

    def _is_crowded_for(self, key: bytes) -> bool:
        strangers = sum(other != key and not self.room.seats(other) for other in self.links)
        return not self.room.seats(key) and strangers >= MOST_STRANGERS

    async def _keep(self, link: Link, stream: trio.abc.Stream) -> None:
        try:
            if old := self.links.get(link.key):
                (link if self._outlives(old, link) else old).close()
            if old is None or not self._outlives(old, link):
                self.links[link.key] = link
                self.room.arrive(link)
            await link.run(lambda link, frame: self.room.hear(link, frame))
            if self.links.get(link.key) is link:
                del self.links[link.key]
                self.room.depart(link)
        finally:
            await trio.aclose_forcefully(stream)

    def _outlives(self, old: Link, new: Link) -> bool:
        """Of two dials that cross, the lower key's wins. Otherwise the old link must be dead."""
        crossed = old.dialled != new.dialled and new.since - old.since < CROSSING_TIME
        return crossed and old.dialled == (self._me.key < old.key)
