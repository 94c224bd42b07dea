"""A node in a task of its own, so that it can finish its duties after its player has moved on."""

import trio

from p2p_table.net.discovery import Discovery
from p2p_table.net.tls import Transport
from p2p_table.node.context import Player
from p2p_table.node.interface import Node, open_node
from p2p_table.table.notes import Addresses

INVITATION_TIME = 300.0


class NodeTask:
    node: Node

    def __init__(self) -> None:
        self.failure: Exception | None = None
        self.ended = trio.Event()
        self._dismissed = trio.Event()
        self._inviting = trio.CancelScope()

    async def run(
        self,
        player: Player,
        transport: Transport,
        discovery: Discovery | None,
        task_status: trio.TaskStatus[None] = trio.TASK_STATUS_IGNORED,
    ) -> None:
        try:
            async with open_node(player, transport, discovery) as self.node:
                task_status.started()
                await self._dismissed.wait()
                await self._wind_up()
        except Exception as failure:
            self.failure = failure
        finally:
            self.ended.set()
            self.node.changed.notify()

    def invite_to(self, addresses: Addresses) -> None:
        """Tell those who are still at this table where the next one is."""
        if playing := self.node.playing:
            playing.next_table = addresses
            playing.show_presence()

    def dismiss(self, *, inviting: bool = False) -> None:
        self._dismissed.set()
        if not inviting:
            self._inviting.cancel()

    async def _wind_up(self) -> None:
        if (playing := self.node.playing) and playing.is_done:
            await playing.bid_farewell()
            with self._inviting, trio.move_on_after(INVITATION_TIME):
                while self.node.mesh.links:
                    await self.node.changed.wait()
