"""Encrypted streams between machines: TLS 1.3 over TCP, pinned to identity keys."""

import socket
import ssl
import sys
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from ipaddress import IPv4Address
from typing import Protocol, TypeAlias, TypeVar

import trio

from p2p_table.net.interfaces import Reach
from p2p_table.net.link import HEARTBEAT
from p2p_table.store.keys import KeyFile, certified_key
from p2p_table.table.notes import MOST_ADDRESSES, Address, Addresses
from protocol.faults import MalformedError

PORTS = range(27461, 27493)

T = TypeVar("T")
Answerer: TypeAlias = Callable[[trio.abc.Stream], Awaitable[None]]


class PortError(Exception):
    def __init__(self, port: int, reason: str) -> None:
        super().__init__(port, reason)
        self.port, self.reason = port, reason


class OutOfReachError(OSError):
    """The address lies beyond the one interface that the node may use."""


class Transport(Protocol):
    """The network as a node sees it. Fault simulations supply their own."""

    port: int

    def addresses(self) -> Addresses: ...

    async def connect(self, address: Address) -> tuple[trio.abc.Stream, bytes]:
        """A stream, and the key that the other end has proved to be its own."""

    async def listen(self, answer: Answerer) -> None: ...


async def for_each_of(
    listing: Callable[[], Iterable[T]], task: Callable[[T], Awaitable[None]]
) -> None:
    """Keep a task going for each item of a list that changes, as a machine's addresses do."""
    scopes: dict[T, trio.CancelScope] = {}

    async def run(item: T) -> None:
        with scopes[item], suppress(OSError):
            await task(item)
        del scopes[item]

    async with trio.open_nursery() as tasks:
        while True:
            items = set(listing())
            for item in scopes.keys() - items:
                scopes[item].cancel()
            for item in items - scopes.keys():
                scopes[item] = trio.CancelScope()
                tasks.start_soon(run, item)
            await trio.sleep(HEARTBEAT)


def bound_socket(ip: str, port: int) -> socket.socket:
    sock = socket.socket()
    try:
        if sys.platform != "win32":  # There it would let two programs listen on one port.
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        sock.bind((ip, port))
        sock.listen(128)
    except OSError:
        sock.close()
        raise
    return sock


class TlsTransport:
    """The real `Transport`: listens on one port, and dials within the node's reach."""

    def __init__(self, reach: Reach, key: KeyFile, port: int | None, liked: int = 0) -> None:
        """Takes `port` or fails; without one, `liked`, the first free one of ours, or any."""
        self._reach = reach
        self._server = _context(ssl.PROTOCOL_TLS_SERVER)
        self._server.load_cert_chain(key.path)
        self._server.num_tickets = 0
        self._client = _context(ssl.PROTOCOL_TLS_CLIENT)
        ip = (reach.listening_ips() or ["127.0.0.1"])[0]
        for candidate in [port] if port else [*filter(None, [liked]), *PORTS, 0]:
            try:
                self._bound = {ip: bound_socket(ip, candidate)}
                break
            except OSError as error:
                if port or not candidate:
                    raise PortError(candidate, error.strerror or "") from error
        self.port: int = self._bound[ip].getsockname()[1]

    def addresses(self) -> Addresses:
        return tuple(Address(ip, self.port) for ip in self._reach.announced_ips()[:MOST_ADDRESSES])

    async def connect(self, address: Address) -> tuple[trio.abc.Stream, bytes]:
        ip = await self._resolve(address.host)
        if (source := self._reach.source_for(ip)) is None:
            raise OutOfReachError
        local = source if self._reach.only else None
        stream = await trio.open_tcp_stream(ip, address.port, local_address=local)
        secured = trio.SSLStream(stream, self._client, https_compatible=True)
        try:
            await secured.do_handshake()
            try:
                return secured, certified_key(secured.getpeercert(binary_form=True))
            except Exception as error:
                raise MalformedError("not a certificate of ours") from error
        except BaseException:
            await trio.aclose_forcefully(stream)
            raise

    async def listen(self, answer: Answerer) -> None:
        async def secure(stream: trio.SocketStream) -> None:
            await answer(
                trio.SSLStream(stream, self._server, server_side=True, https_compatible=True)
            )

        async def accept_on(links: trio.Nursery, ip: str) -> None:
            sock = self._bound.pop(ip, None) or bound_socket(ip, self.port)
            listener = trio.SocketListener(trio.socket.from_stdlib_socket(sock))
            await trio.serve_listeners(secure, [listener], handler_nursery=links)

        async with trio.open_nursery() as links:
            await for_each_of(self._reach.listening_ips, partial(accept_on, links))

    async def _resolve(self, host: str) -> str:
        with suppress(ValueError):
            return str(IPv4Address(host))
        if host == "localhost":
            return "127.0.0.1"
        if self._reach.is_loopback:
            raise OutOfReachError
        try:
            found = await trio.socket.getaddrinfo(host, None, socket.AF_INET, socket.SOCK_STREAM)
        except UnicodeError as error:
            raise socket.gaierror(host) from error
        return str(found[0][4][0])


def _context(side: ssl._SSLMethod) -> ssl.SSLContext:
    """No authority vouches for anyone. The handshake compares keys instead."""
    context = ssl.SSLContext(side)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context
