"""Takes a player from screen to screen, and hands each typed line to the one that they are on."""

import os
from collections.abc import Callable
from dataclasses import replace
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
from cli.session.table_screen import TableScreen
from cli.text.errors import as_mistake
from cli.words import Mistake, first_of
from p2p_table.engine.options import OptionValueError, TooFewSeatsError
from p2p_table.net.discovery import Discovery
from p2p_table.net.frames import Reason
from p2p_table.net.handshake import TurnedAwayError
from p2p_table.net.timing import Notifier
from p2p_table.net.tls import TlsTransport, Transport
from p2p_table.node.context import Player
from p2p_table.node.interface import Node, NoTransport
from p2p_table.store.keys import KeyFile, find_key, free_key
from p2p_table.text import printable

UNREMARKED_WAIT = 3.0


class Session:
    """`typed`, `touch`, `interrupt`, `hang_up` and `end_of_input` are for the front end to call."""

    def __init__(self, context: SessionContext, key: KeyFile | None, notices: list[str]) -> None:
        self.context = context
        self._key, self._notices = key, notices
        self._lines, self._to_read = trio.open_memory_channel[str | None](inf)
        self._place: SessionScreen | None = None
        self._stays: list[NodeTask] = []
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
        if self._node and self._node.playing:
            self._node.playing.touch()

    def interrupt(self) -> None:
        """Ctrl-C: asks first in a running game, and does not ask twice."""
        if self._place is None or self.context.query or not self.context.frontend.lingers:
            self.hang_up()
        else:
            self._place.quit()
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
                await self._take_leave()
                self._tasks.cancel_scope.cancel()
        return destination.code if isinstance(destination, Quit) else 0

    async def _take_leave(self) -> None:
        for stay in self._stays:
            stay.dismiss()
        for stay in self._stays:
            with trio.move_on_after(UNREMARKED_WAIT):
                await stay.ended.wait()
            if not stay.ended.is_set() and self.context.frontend.is_person:
                self.context.warn(_("Staying until the others have everything. Ctrl-C goes now."))
            await stay.ended.wait()

    async def _go(
        self, destination: Browse | Host | Visit | Resume, *, forgiving: bool
    ) -> Destination:
        self.context.going = None
        try:
            await (
                self._browse(destination)
                if isinstance(destination, Browse)
                else self._stay(destination)
            )
        except Exception as error:
            if isinstance(destination, Visit) and (
                retry := self._ask_for_password(destination, error)
            ):
                return retry
            mistake = as_mistake(error)
            stays = forgiving and self.context.frontend.lingers
            if stays or not self.context.frontend.is_person:
                self.context.complain(str(mistake))
            if not stays:
                raise mistake from error
            return Browse()
        finally:
            self._place = self._node = None
        assert self.context.going is not None
        return self.context.going

    def _ask_for_password(self, visit: Visit, error: BaseException) -> Destination | None:
        error = first_of(error)
        if not (isinstance(error, TurnedAwayError) and error.reason is Reason.NO_PASSWORD):
            return None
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
            self._discovery = Discovery(self.context.reach)
            self._tasks.start_soon(self._discovery.run)
        return self._discovery

    async def _browse(self, destination: Browse) -> None:
        discovery = self._listening()
        start = StartScreen(self.context, discovery, destination)

        def look() -> float:
            if self._no_more_input and not destination.seeking:
                self.context.go(Quit())
            return start.look()

        self._enter(start)
        await self._attend(look, discovery.changed)

    async def _stay(self, destination: Host | Visit | Resume) -> None:
        context, stay = self.context, NodeTask()
        key, transport = self._equip(destination)
        password = None if isinstance(destination, Resume) else destination.password
        player = Player(
            context.name,
            key.identity,
            context.home,
            context.is_program,
            context.auto,
            context.pace,
            password,
            context.log_copy,
        )
        await self._tasks.start(
            stay.run, player, transport, self._listening() if transport.port else None
        )
        if isinstance(destination, Host) and self._stays:
            self._stays[-1].invite_to(transport.addresses())
        self._stays = [*(earlier for earlier in self._stays if not earlier.ended.is_set()), stay]
        node = self._node = stay.node
        notifications, context.parting_words = Notifications(context, node), []
        try:
            match destination:
                case Host():
                    node.host(destination.plan)
                case Visit():
                    node.visit(
                        destination.addresses, destination.key, watching=destination.watching
                    )
                case Resume():
                    node.resume(destination.header)
            await self._attend(lambda: self._look_at(stay, notifications), node.changed)
        finally:
            stay.dismiss(inviting=isinstance(context.going, Host))
            context.kept_seat = bool(node.playing and not node.playing.is_done)

    def _equip(self, destination: Host | Visit | Resume) -> tuple[KeyFile, Transport]:
        context = self.context
        if isinstance(destination, Resume):
            key, port = find_key(context.home, destination.header.key), destination.header.port
            if not port:
                return key, NoTransport()
            context.reach.check()
            return key, TlsTransport(context.reach, key, None, liked=port)
        key = self._key = self._key or free_key(context.home)
        if isinstance(destination, Host) and destination.alone:
            return key, NoTransport()
        context.reach.check()
        return key, TlsTransport(
            context.reach, key, destination.port if isinstance(destination, Host) else None
        )

    def _look_at(self, stay: NodeTask, notifications: Notifications) -> float:
        node, context = stay.node, self.context
        if stay.failure:
            raise stay.failure
        if node.lobby:
            if not isinstance(lobby := self._place, LobbyScreen):
                self._enter(lobby := LobbyScreen(context, node, node.lobby))
            notifications.report(node.take_news(), None)
            lobby.look()
        if not (playing := node.playing):
            return inf
        if not isinstance(table := self._place, TableScreen):
            self._enter(table := TableScreen(context, node, playing))
            notifications.begin(table, playing)
        notifications.report(node.take_news(), table)
        notifications.mind_the_fallen(table, playing)
        if playing.peer.over and not table.ending:
            notifications.end(table, playing)
        has_left = playing.signer.leaving and playing.is_done
        stranded = self._no_more_input and playing.settled and node.autoplay.is_up_to_the_person()
        if has_left and not table.ending:
            log = printable(playing.files.log)
            self._notices = [_("You have left the table."), _("Log: {path}", path=log)]
            if not context.frontend.lingers:
                context.inform(*self._notices)
            context.go(Browse() if context.frontend.lingers else Quit())
        elif stranded or (table.ending and not context.frontend.lingers):
            context.go(Quit())
        return trio.current_time() + 1 if playing.presence.missing() else inf

    def _enter(self, place: SessionScreen) -> None:
        self.context.frontend.change_screen(keeping_events=isinstance(self._place, LobbyScreen))
        self.context.inform(*self._notices)
        self._place, self._notices = place, []
        self._arrived.notify()

    async def _attend(self, look: Callable[[], float], bell: Notifier) -> None:
        """Keep the picture fresh until the player goes elsewhere."""
        context = self.context
        context.changed = bell
        while True:
            again = look()
            self._show()
            if context.going:
                return
            with trio.move_on_at(again):
                await bell.wait()

    def _show(self) -> None:
        context = self.context
        if self._place is None or (context.auto and not context.frontend.needs_copies):
            return
        view_model = self._place.view_model()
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
        while self._place is None or self.context.going or self._place.is_passing:
            await self._arrived.wait()
        query, self.context.query = self.context.query, None
        self.touch()
        try:
            if (query and query.answer(text)) or not text:
                return
            if text[0] in "/?":
                self._place.obey(text)
            else:
                await self._place.take(text)
        except (Mistake, OptionValueError, TooFewSeatsError) as error:
            self.context.complain(str(as_mistake(error)))
