"""Trying out what discovery and links need from this machine."""

import secrets
from contextlib import suppress
from dataclasses import dataclass

import trio

from p2p_table.net.adapters import Interface
from p2p_table.net.discovery import beacon_port, hearing_ip, sending_socket, shared_socket
from p2p_table.net.interfaces import Reach
from p2p_table.net.tls import PORTS, bound_socket
from p2p_table.table.notes import Address

PATIENCE = 0.5


@dataclass(frozen=True)
class Echo:
    """What became of a broadcast of our own."""

    cannot_listen: str | None = None
    cannot_send: str | None = None
    heard: bool = False


async def try_broadcast(reach: Reach, interface: Interface, broadcast: str) -> Echo:
    token = secrets.token_bytes(16)
    try:
        listener = trio.socket.from_stdlib_socket(shared_socket(hearing_ip(reach, interface)))
    except OSError as error:
        return Echo(cannot_listen=error.strerror)
    with listener:
        try:
            with sending_socket(interface) as sender:
                sender.sendto(token, (broadcast, beacon_port()))
        except OSError as error:
            return Echo(cannot_send=error.strerror)
        with trio.move_on_after(PATIENCE):
            while True:
                with suppress(OSError):
                    if await listener.recv(2048) == token:
                        return Echo(heard=True)
    return Echo()


def free_ports(reach: Reach) -> list[int]:
    free = []
    for port in PORTS:
        with suppress(OSError), bound_socket(reach.listening_ips()[0], port):
            free.append(port)
    return free


async def accepts_connections(reach: Reach, address: Address) -> bool:
    if source := reach.source_for(address.host):
        with suppress(OSError), trio.move_on_after(4 * PATIENCE):
            async with await trio.open_tcp_stream(address.host, address.port, local_address=source):
                return True
    return False
