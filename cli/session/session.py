"""Takes a player from screen to screen, and hands each typed line to the one that they are on."""

import os
from collections.abc import Callable, Mapping, Set
from dataclasses import replace
from enum import Enum, auto
from math import inf

import trio

from cli.catalogue import _
from cli.session.context import Query, SessionContext
from cli.session.destinations import Browse, Destination, Host, Quit, Resume, Visit
from cli.session.lobby_screen import LobbyScreen
from cli.session.node_task import NodeTask
from cli.session.notifications import Notifications
from cli.session.screen import SessionScreen
from cli.session.start_screen import StartScreen
from cli.session.table_commands import TableCommands
from cli.session.table_screen import TableScreen
from cli.text.errors import as_mistake
from cli.words import Mistake, first_of
from p2p_table.engine.options import OptionValueError, TooFewSeatsError
from p2p_table.node import (
    Discovery,
    Equipment,
    KeyFile,
    KeyInUseError,
    Lifecycle,
    NetworkTable,
    Node,
    Notifier,
    Player,
    Reason,
    SeatState,
    TurnedAwayError,
    awaits_us,
    equip,
    equip_to_resume,
    free_key,
    renew_key,
)
from p2p_table.text import printable

UNREMARKED_WAIT = 3.0


class Phase(Enum):
    MOVING = auto()
    """Between two screens. Typed lines wait for the next."""
    BROWSING = auto()
    IN_LOBBY = auto()
    AT_TABLE = auto()
    AFTER_GAME = auto()
    CLOSING = auto()


TRANSITIONS: Mapping[Phase, Set[Phase]] = {
    Phase.MOVING: {Phase.BROWSING, Phase.IN_LOBBY, Phase.AT_TABLE, Phase.CLOSING},
    Phase.BROWSING: {Phase.MOVING},
    Phase.IN_LOBBY: {Phase.AT_TABLE, Phase.MOVING},
    Phase.AT_TABLE: {Phase.AFTER_GAME, Phase.MOVING},
    Phase.AFTER_GAME: {Phase.MOVING},
}


class Session:
    """`typed`, `touch`, `interrupt`, `hang_up` and `end_of_input` are for the front end to call."""

    def __init__(self, context: SessionContext, key: KeyFile | None, notices: list[str]) -> None:
        self.context = context
        self._key, self._notices = key, notices
        self._lines, self._to_read = trio.open_memory_channel[str | None](inf)
        self._phase = Lifecycle(TRANSITIONS, Phase.MOVING)
        self._screen: SessionScreen | None = None
        self._node_tasks: list[NodeTask] = []
        self._node: Node | None = None
        self._discovery: Discovery | None = None
        self._arrived = Notifier()
        self._no_more_input = False
        self._running = trio.CancelScope()

    def typed(self, text: str) -> None:
        self._lines.send_nowait(text)

    def end_of_input(self) -> None:
        self._lines.send_nowait(None)

    def touch(self) -> None:
        if self._node and self._node.table:
            self._node.table.touch()

    def interrupt(self) -> None:
        """Ctrl-C: asks first in a running game, and does not ask twice."""
        if self._screen is None or self.context.query or not self.context.frontend.lingers:
            self.hang_up()
        else:
            self._screen.refresh()
            self._screen.quit()
            self.context.changed.notify()

    def hang_up(self) -> None:
        self.context.go(Quit(0 if self.context.frontend.lingers else 130))
        self._running.deadline = trio.current_time() + 1.5

    async def run(self, destination: Destination) -> int:
        with self._running:
            async with trio.open_nursery() as self._tasks:
                self._tasks.start_soon(self._read_lines)
                browsed = False
                while not isinstance(destination, Quit):
                    browsed |= isinstance(destination, Browse) and not destination.seeking
                    destination = await self._go(destination, forgiving=browsed)
                await self._close()
                self._tasks.cancel_scope.cancel()
        return destination.code if isinstance(destination, Quit) else 0

    async def _close(self) -> None:
        self._phase.move_to(Phase.CLOSING)
        for task in self._node_tasks:
            task.dismiss()
        for task in self._node_tasks:
            with trio.move_on_after(UNREMARKED_WAIT):
                await task.ended.wait()
            if not task.ended.is_set() and self.context.frontend.is_person:
                self.context.warn(_("Staying until the others have everything. Ctrl-C goes now."))
            await task.ended.wait()

    async def _go(self, to: Browse | Host | Visit | Resume, *, forgiving: bool) -> Destination:
        self.context.going = None
        try:
            await (self._browse(to) if isinstance(to, Browse) else self._attend_node(to))
        except Exception as error:
            if isinstance(to, Visit) and (retry := self._try_again(to, first_of(error))):
                return retry
            mistake = as_mistake(error)
            stays = forgiving and self.context.frontend.lingers
            if stays or not self.context.frontend.is_person:
                self.context.complain(mistake)
            if not stays:
                raise mistake from error
            return Browse()
        finally:
            self._phase.move_to(Phase.MOVING)
            self._screen = self._node = None
        assert self.context.going is not None
        return self.context.going

    def _try_again(self, visit: Visit, error: BaseException) -> Destination | None:
        if isinstance(error, KeyInUseError):
            return self._take_new_key(visit, error)
        if isinstance(error, TurnedAwayError) and error.reason is Reason.NO_PASSWORD:
            return self._ask_for_password(visit)
        return None

    def _take_new_key(self, visit: Visit, error: KeyInUseError) -> Destination | None:
        """Unless we came for a seat of our own, which the other copy is then playing."""
        table = error.claim and error.claim.table
        if self._key is None or (
            table and not visit.watching and awaits_us(self.context.home, table)
        ):
            return None
        self._key = renew_key(self._key)
        self._notices.append(
            _("Another machine has your key, as a copied laptop would. You now have a new one.")
        )
        return visit

    def _ask_for_password(self, visit: Visit) -> Destination | None:
        if known := os.environ.get("P2P_TABLE_PASSWORD"):
            return replace(visit, password=known)
        if not self.context.frontend.lingers:
            return None

        def answer(text: str) -> bool:
            if text:
                self.context.go(replace(visit, password=text))
            return True

        self.context.query = Query(_("This table has a password. Type it:"), answer, masked=True)
        return Browse()

    def _listening(self) -> Discovery:
        if self._discovery is None:
            self.context.reach.check()
            self._discovery = Discovery(self.context.reach, self.context.changed)
            self._tasks.start_soon(self._discovery.run)
        return self._discovery

    async def _browse(self, destination: Browse) -> None:
        start = StartScreen(self.context, self._listening(), destination)

        def look() -> float:
            if self._no_more_input and not destination.seeking:
                self.context.go(Quit())
            return start.look()

        self._enter(Phase.BROWSING, start)
        await self._keep_showing(look)

    async def _attend_node(self, to: Host | Visit | Resume) -> None:
        context, task, equipment = self.context, NodeTask(self.context.changed), self._equip(to)
        player = Player(
            context.name,
            equipment.key.identity,
            context.home,
            program=context.is_program,
            auto=context.auto,
            pace=context.pace,
            level=context.level,
            password=None if isinstance(to, Resume) else to.password,
            log_copy=context.log_copy,
        )
        discovery = self._listening() if equipment.is_networked else None
        await self._tasks.start(task.run, player, equipment, discovery)
        if isinstance(to, Host) and self._node_tasks:
            self._node_tasks[-1].node.invite_to(equipment.transport.addresses())
        self._node_tasks = [*(old for old in self._node_tasks if not old.ended.is_set()), task]
        node = self._node = task.node
        notifications, context.parting_words = Notifications(context), []
        try:
            match to:
                case Host():
                    node.host(to.plan)
                case Visit():
                    node.visit(to.addresses, to.key, watching=to.watching)
                case Resume():
                    node.resume(to.game)
            await self._keep_showing(lambda: self._look_at(task, notifications))
        finally:
            task.dismiss(inviting=isinstance(context.going, Host))
            context.kept_seat = bool(node.table and not node.table.status.is_done)

    def _equip(self, to: Host | Visit | Resume) -> Equipment:
        context = self.context
        if isinstance(to, Resume):
            return equip_to_resume(to.game, context.home, context.reach)
        key = self._key = self._key or free_key(context.home)
        if isinstance(to, Visit):
            return equip(key, context.reach)
        return equip(key, None if to.alone else context.reach, to.port)

    def _look_at(self, task: NodeTask, notifications: Notifications) -> float:
        """Pass on what the node has to tell. Returns when to look again, if nothing changes."""
        node = task.node
        if task.failure:
            raise task.failure
        if node.table:
            return self._look_at_table(node, node.table, notifications)
        assert node.lobby is not None
        if not isinstance(screen := self._screen, LobbyScreen):
            self._enter(Phase.IN_LOBBY, screen := LobbyScreen(self.context, node.lobby))
        notifications.report(node.take_events(), None)
        screen.look()
        return inf

    def _look_at_table(
        self, node: Node, table: NetworkTable, notifications: Notifications
    ) -> float:
        context, events = self.context, node.take_events()
        if not isinstance(screen := self._screen, TableScreen):
            screen = TableScreen(context, table, lambda screen: TableCommands(screen, table))
            self._enter(Phase.AT_TABLE, screen)
            notifications.begin(screen, events)
        status = screen.refresh()
        notifications.report(events, screen)
        notifications.warn_if_out(screen)
        if status.result and self._phase.move_to(Phase.AFTER_GAME):
            notifications.end(screen, status.result)
        stranded = self._no_more_input and status.settled and status.my_turn
        if self._phase.state is Phase.AFTER_GAME:
            if not context.frontend.lingers:
                context.go(Quit())
        elif status.seat_state is SeatState.LEFT:
            log = printable(status.log)
            self._notices = [_("You have left the table."), _("Log: {path}", path=log)]
            if not context.frontend.lingers:
                context.inform(*self._notices)
            context.go(Browse() if context.frontend.lingers else Quit())
        elif stranded:
            context.go(Quit())
        is_timed = status.missing or status.vote.wanted or status.not_ready
        return trio.current_time() + 1 if is_timed else inf

    def _enter(self, phase: Phase, screen: SessionScreen) -> None:
        self.context.frontend.change_screen(keeping_events=self._phase.state is Phase.IN_LOBBY)
        self._phase.move_to(phase)
        self.context.inform(*self._notices)
        self._screen, self._notices = screen, []
        self._arrived.notify()

    async def _keep_showing(self, look: Callable[[], float]) -> None:
        """Keep the screen fresh until the player goes elsewhere."""
        while True:
            again = look()
            self._show()
            if self.context.going:
                return
            with trio.move_on_at(again):
                await self.context.changed.wait()

    def _show(self) -> None:
        context = self.context
        if self._screen is None or (context.auto and not context.frontend.needs_copies):
            return
        view_model = self._screen.view_model()
        if query := context.query:
            view_model = replace(
                view_model,
                question=query.text,
                urgent=True,
                masked=query.masked,
                hot_key=None,
                asking=query,
            )
        context.frontend.show(view_model)

    async def _read_lines(self) -> None:
        async for text in self._to_read:
            if text is None:
                self._no_more_input = True
            else:
                await self._take(text.strip())
            self.context.changed.notify()

    async def _take(self, text: str) -> None:
        # Lines that were piped in ahead are meant for the screen that the last command leads to.
        while self._screen is None or self.context.going or self._screen.is_passing:
            await self._arrived.wait()
        query, self.context.query = self.context.query, None
        self.touch()
        self._screen.refresh()
        try:
            if (query and query.answer(text)) or not text:
                return
            if text[0] in "/?":
                self._screen.obey(text)
            else:
                await self._screen.take(text)
        except (Mistake, OptionValueError, TooFewSeatsError) as error:
            self.context.complain(as_mistake(error))
