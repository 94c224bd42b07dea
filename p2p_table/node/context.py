"""What the lobby and the game share on a node: its player, its links and its events."""

import secrets
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

import trio

from p2p_table.engine import Event
from p2p_table.engine.bots import Level
from p2p_table.net.discovery import Discovery
from p2p_table.net.frames import RUN_SIZE, Join
from p2p_table.net.handshake import Local
from p2p_table.net.mesh import Mesh
from p2p_table.net.timing import Notifier
from p2p_table.net.tls import Transport
from p2p_table.node.spectator_chat import SpectatorChats
from p2p_table.store.log_copies import LogCopies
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
    level: Level = Level.STRONG
    """Of this machine's bots, and of the hints."""
    reads_first: bool = False
    """The first move of each game waits until this player has said that they are ready."""
    password: str | None = None
    log_copies: LogCopies = field(default_factory=LogCopies)
    progress: Callable[[float], None] = lambda share: None
    """Told what share of a journal has been read, while the node does nothing else."""
    entropy: Callable[[int], bytes] = secrets.token_bytes
    wall_clock: Callable[[], float] = time.time
    """Only its jumps are of use: they show that the machine has slept."""
    chance: Random = field(default_factory=SystemRandom)
    """For the bots' whims. No card or die depends on it."""
    aside: Callable[[Callable[[], Any]], Awaitable[Any]] = trio.to_thread.run_sync
    """Does a bot's thinking where it holds up neither the node nor the keys."""


class NodeContext:
    """The parts of a node that outlast the lobby. Each later part is handed this."""

    def __init__(
        self,
        player: Player,
        transport: Transport,
        discovery: Discovery | None,
        tasks: trio.Nursery,
        changed: Notifier,
    ) -> None:
        self.player, self.tasks, self.discovery, self.changed = player, tasks, discovery, changed
        self.identity, self.key, self.entropy = player.identity, player.identity.key, player.entropy
        self.local = Local(player.identity, player.entropy(RUN_SIZE))
        self.mesh = Mesh(transport, self.local, player.password, tasks)
        self.spectator_chat = SpectatorChats(self.local, self.mesh, self.tell)
        self._events: list[Event] = []
        self._dialled: dict[bytes, Address] = {}

    def join(self) -> Join:
        name = distinct_name(self.player.name, [])
        return Join(name, self.player.program, self.mesh.transport.addresses())

    def tell(self, *events: Event) -> None:
        self._events += events
        self.changed.notify()

    @property
    def has_events(self) -> bool:
        return bool(self._events)

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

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
