"""Takes a player from screen to screen, and hands each typed line to the one that they are on."""

import os
from collections.abc import Callable
from dataclasses import replace
from math import inf

import trio

from cli.catalogue import _
from cli.session.desk import Desk, Query
from cli.session.herald import Herald
from cli.session.intents import Browse, Host, Intent, Quit, Resume, Visit
from cli.session.lobby_screen import LobbyScreen
from cli.session.place import Place
from cli.session.start_screen import StartScreen
from cli.session.stay import Stay
from cli.session.table_screen import TableScreen
from cli.troubles import as_mistake
from cli.words import Mistake, first_of
from p2p_table.engine.options import OptionValueError, TooFewSeatsError
from p2p_table.net.discovery import Discovery
from p2p_table.net.frames import Reason
from p2p_table.net.handshake import TurnedAwayError
from p2p_table.net.node import Node, NoWires
from p2p_table.net.premises import Player
from p2p_table.net.timing import Bell
from p2p_table.net.wires import Sockets, Wires
from p2p_table.store.keys import KeyFile, find_key, free_key
from p2p_table.text import printable

UNREMARKED_WAIT = 3.0


class Session:
    """`typed`, `touch`, `interrupt`, `hang_up` and `end_of_input` are for the front end to call."""

    def __init__(self, desk: Desk, key: KeyFile | None, notices: list[str]) -> None:
        self.desk = desk
        self._key, self._notices = key, notices
        self._lines, self._to_read = trio.open_memory_channel[str | None](inf)
        self._place: Place | None = None
        self._stays: list[Stay] = []
        self._node: Node | None = None
        self._discovery: Discovery | None = None
        self._arrived = Bell()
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
        if self._place is None or self.desk.query or not self.desk.front.lingers:
            self.hang_up()
        else:
            self._place.quit()
            self.desk.changed.ring()

    def hang_up(self) -> None:
        self.desk.go(Quit(0 if self.desk.front.lingers else 130))
        self._running.deadline = trio.current_time() + 1.5

    async def run(self, intent: Intent) -> int:
        with self._running:
            async with trio.open_nursery() as self._tasks:
                self._tasks.start_soon(self._read_lines)
                browsed = False
                while not isinstance(intent, Quit):
                    browsed |= isinstance(intent, Browse) and not intent.seeking
                    intent = await self._go(intent, forgiving=browsed)
                await self._take_leave()
                self._tasks.cancel_scope.cancel()
        return intent.code if isinstance(intent, Quit) else 0

    async def _take_leave(self) -> None:
        for stay in self._stays:
            stay.dismiss()
        for stay in self._stays:
            with trio.move_on_after(UNREMARKED_WAIT):
                await stay.ended.wait()
            if not stay.ended.is_set() and self.desk.front.is_person:
                self.desk.warn(_("Staying until the others have everything. Ctrl-C goes now."))
            await stay.ended.wait()

    async def _go(self, intent: Browse | Host | Visit | Resume, *, forgiving: bool) -> Intent:
        self.desk.going = None
        try:
            await (self._browse(intent) if isinstance(intent, Browse) else self._stay(intent))
        except Exception as error:
            if isinstance(intent, Visit) and (retry := self._ask_for_password(intent, error)):
                return retry
            mistake = as_mistake(error)
            stays = forgiving and self.desk.front.lingers
            if stays or not self.desk.front.is_person:
                self.desk.complain(str(mistake))
            if not stays:
                raise mistake from error
            return Browse()
        finally:
            self._place = self._node = None
        assert self.desk.going is not None
        return self.desk.going

    def _ask_for_password(self, visit: Visit, error: BaseException) -> Intent | None:
        error = first_of(error)
        if not (isinstance(error, TurnedAwayError) and error.reason is Reason.NO_PASSWORD):
            return None
        if known := os.environ.get("P2P_TABLE_PASSWORD"):
            return replace(visit, password=known)
        if not self.desk.front.lingers:
            return None

        def answer(text: str) -> bool:
            if text:
                self.desk.go(replace(visit, password=text))
            return True

        self.desk.query = Query(_("This table has a password. Type it:"), answer, masked=True)
        return Browse()

    def _listening(self) -> Discovery:
        if self._discovery is None:
            self.desk.reach.check()
            self._discovery = Discovery(self.desk.reach)
            self._tasks.start_soon(self._discovery.run)
        return self._discovery

    async def _browse(self, intent: Browse) -> None:
        discovery = self._listening()
        start = StartScreen(self.desk, discovery, intent)

        def look() -> float:
            if self._no_more_input and not intent.seeking:
                self.desk.go(Quit())
            return start.look()

        self._enter(start)
        await self._attend(look, discovery.changed)

    async def _stay(self, intent: Host | Visit | Resume) -> None:
        desk, stay = self.desk, Stay()
        key, wires = self._equip(intent)
        password = None if isinstance(intent, Resume) else intent.password
        player = Player(
            desk.name,
            key.identity,
            desk.home,
            desk.is_program,
            desk.auto,
            desk.pace,
            password,
            desk.log_copy,
        )
        await self._tasks.start(stay.run, player, wires, self._listening() if wires.port else None)
        if isinstance(intent, Host) and self._stays:
            self._stays[-1].invite_to(wires.addresses())
        self._stays = [*(earlier for earlier in self._stays if not earlier.ended.is_set()), stay]
        node = self._node = stay.node
        herald, desk.parting_words = Herald(desk, node), []
        try:
            match intent:
                case Host():
                    node.host(intent.plan)
                case Visit():
                    node.visit(intent.addresses, intent.key, watching=intent.watching)
                case Resume():
                    node.resume(intent.cover)
            await self._attend(lambda: self._look_at(stay, herald), node.changed)
        finally:
            stay.dismiss(inviting=isinstance(desk.going, Host))
            desk.kept_seat = bool(node.playing and not node.playing.is_done)

    def _equip(self, intent: Host | Visit | Resume) -> tuple[KeyFile, Wires]:
        desk = self.desk
        if isinstance(intent, Resume):
            key, port = find_key(desk.home, intent.cover.key), intent.cover.port
            if not port:
                return key, NoWires()
            desk.reach.check()
            return key, Sockets(desk.reach, key, None, liked=port)
        key = self._key = self._key or free_key(desk.home)
        if isinstance(intent, Host) and intent.alone:
            return key, NoWires()
        desk.reach.check()
        return key, Sockets(desk.reach, key, intent.port if isinstance(intent, Host) else None)

    def _look_at(self, stay: Stay, herald: Herald) -> float:
        node, desk = stay.node, self.desk
        if stay.failure:
            raise stay.failure
        if node.lobby:
            if not isinstance(lobby := self._place, LobbyScreen):
                self._enter(lobby := LobbyScreen(desk, node, node.lobby))
            herald.report(node.take_news(), None)
            lobby.look()
        if not (playing := node.playing):
            return inf
        if not isinstance(table := self._place, TableScreen):
            self._enter(table := TableScreen(desk, node, playing))
            herald.begin(table, playing)
        herald.report(node.take_news(), table)
        herald.mind_the_fallen(table, playing)
        if playing.sitting.over and not table.ending:
            herald.end(table, playing)
        has_left = playing.duties.leaving and playing.is_done
        stranded = self._no_more_input and playing.settled and node.pilot.is_up_to_the_person()
        if has_left and not table.ending:
            log = printable(playing.papers.log)
            self._notices = [_("You have left the table."), _("Log: {path}", path=log)]
            if not desk.front.lingers:
                desk.inform(*self._notices)
            desk.go(Browse() if desk.front.lingers else Quit())
        elif stranded or (table.ending and not desk.front.lingers):
            desk.go(Quit())
        return trio.current_time() + 1 if playing.company.missing() else inf

    def _enter(self, place: Place) -> None:
        self.desk.front.change_screen(keeping_events=isinstance(self._place, LobbyScreen))
        self.desk.inform(*self._notices)
        self._place, self._notices = place, []
        self._arrived.ring()

    async def _attend(self, look: Callable[[], float], bell: Bell) -> None:
        """Keep the picture fresh until the player goes elsewhere."""
        desk = self.desk
        desk.changed = bell
        while True:
            again = look()
            self._show()
            if desk.going:
                return
            with trio.move_on_at(again):
                await bell.wait()

    def _show(self) -> None:
        desk = self.desk
        if self._place is None or (desk.auto and not desk.front.needs_copies):
            return
        picture = self._place.picture()
        if query := desk.query:
            picture = replace(
                picture,
                question=query.text,
                urgent=True,
                masked=query.masked,
                hot_key=None,
                asking=query,
            )
        desk.front.show(picture)

    async def _read_lines(self) -> None:
        async for text in self._to_read:
            if text is None:
                self._no_more_input = True
            else:
                await self._take(text.strip())
            self.desk.changed.ring()

    async def _take(self, text: str) -> None:
        # Lines that were piped in ahead are meant for the screen that the last command leads to.
        while self._place is None or self.desk.going or self._place.is_passing:
            await self._arrived.wait()
        query, self.desk.query = self.desk.query, None
        self.touch()
        try:
            if (query and query.answer(text)) or not text:
                return
            if text[0] in "/?":
                self._place.obey(text)
            else:
                await self._place.take(text)
        except (Mistake, OptionValueError, TooFewSeatsError) as error:
            self.desk.complain(str(as_mistake(error)))
