"""What the lobby and the game share on a node: its player, its links and its news."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom

import trio

from p2p_table.engine import Event
from p2p_table.net.discovery import Discovery
from p2p_table.net.frames import Frame, Join
from p2p_table.net.link import framed
from p2p_table.net.mesh import Mesh
from p2p_table.net.timing import Notifier
from p2p_table.net.tls import Transport
from p2p_table.table.notes import Address
from p2p_table.text import distinct_name
from protocol.signing import Identity

PACE = 1.0


@dataclass
class Player:
    """The person at this machine, and how they want to play."""

    name: str
    identity: Identity
    home: Path
    program: bool = False
    """A program reads the output and sends the commands."""
    auto: bool = False
    pace: float = PACE
    """Seconds that this machine's bots take over a move, where people are watching."""
    password: str | None = None
    log_copy: Path | None = None
    entropy: Callable[[int], bytes] = secrets.token_bytes
    chance: Random = field(default_factory=SystemRandom)
    """For the bots' whims. No card or die depends on it."""


class NodeContext:
    def __init__(
        self, player: Player, transport: Transport, discovery: Discovery | None, tasks: trio.Nursery
    ) -> None:
        self.player, self.tasks = player, tasks
        self.identity, self.key, self.entropy = player.identity, player.identity.key, player.entropy
        self.mesh = Mesh(transport, player.identity, player.password, tasks)
        self.changed = Notifier()
        self.news: list[Event] = []
        self.discovery = discovery
        self._dialled: dict[bytes, Address] = {}

    def join(self) -> Join:
        name = distinct_name(self.player.name, [])
        return Join(name, self.player.program, self.mesh.transport.addresses())

    def tell(self, *events: Event) -> None:
        self.news += events
        self.changed.notify()

    def take_news(self) -> list[Event]:
        news, self.news = self.news, []
        return news

    def broadcast(self, frame: Frame) -> None:
        if self.mesh.links:
            data = framed(frame)
            for link in self.mesh.links.values():
                link.send(data)

    def announce(self) -> None:
        self.changed.notify()
        if self.discovery:
            self.discovery.announce()

    def note_address(self, key: bytes, address: Address) -> None:
        self._dialled[key] = address

    def hints(self, key: bytes) -> list[Address]:
        """Where a machine's beacons come from, and where it last answered."""
        sightings = self.discovery.sightings() if self.discovery else []
        heard = [at for seen in sightings if seen.beacon.key == key for at in seen.addresses]
        return [*heard, *filter(None, [self._dialled.get(key)])]
