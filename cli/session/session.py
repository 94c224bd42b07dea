"""Takes a player from screen to screen, and hands each typed line to the one that they are on."""

import os
from collections.abc import Callable
from dataclasses import replace
from math import inf

import trio

from cli.catalogue import _
from cli.drawing.picks import NO_DRAFT
from cli.session.context import Query, SessionContext
from cli.session.destinations import Browse, Destination, Host, Learn, Quit, Resume, Visit
from cli.session.ending.score import Score
from cli.session.learn.screen import LessonScreen
from cli.session.lobby.options import with_remembered
from cli.session.node_follower import NodeFollower
from cli.session.node_task import NodeTask
from cli.session.phases import TRANSITIONS, Phase
from cli.session.resume_progress import ResumeProgress
from cli.session.screen import SessionScreen
from cli.session.start.screen import StartScreen
from cli.session.table.picks import confirmation_draft, yes_button
from cli.text.errors import as_mistake
from cli.words import Mistake, first_of
from p2p_table.engine.options import OptionValueError, TooFewSeatsError
from p2p_table.node import (
    AlreadyBegunError,
    Discovery,
    Equipment,
    KeyFile,
    KeyInUseError,
    Lifecycle,
    LogCopies,
    Node,
    Notifier,
    Plan,
    Player,
    Reason,
    SeatState,
    TurnedAwayError,
    WrongMomentError,
    awaits_us,
    equip,
    equip_to_resume,
    free_key,
    renew_key,
)

UNREMARKED_WAIT = 3.0
PROGRESS_INTERVAL = 0.1
"""Proofs come by the dozen, and change only who is waited for. That is shown no more often."""


class Session:
    """The command line calls `run`. The other public methods are for the front end."""

    def __init__(self, context: SessionContext, key: KeyFile | None, notices: list[str]) -> None:
        self.context = context
        self._key, context.notices = key, notices
        self._lines, self._to_read = trio.open_memory_channel[str | None](inf)
        self._phase = Lifecycle(TRANSITIONS, Phase.MOVING)
        self._screen: SessionScreen | None = None
        self._node_tasks: list[NodeTask] = []
        self._log_copies = LogCopies(context.log_copy)
        self._node: Node | None = None
        self._discovery: Discovery | None = None
        self._arrived = Notifier()
        self._running = trio.CancelScope()

    def typed(self, text: str) -> None:
        self._lines.send_nowait(text)

    def end_of_input(self) -> None:
        self._lines.send_nowait(None)

    def touch(self) -> None:
        if self._node and self._node.table:
            self._node.table.touch()

    def nudge(self) -> None:
        """The mouse has moved. That shows a player to be reading, but not to be back."""
        table = self._node and self._node.table
        if table and table.status.seat_state is not SeatState.AWAY:
            table.touch()

    def set_busy(self, busy: bool) -> None:
        if self._node and self._node.table:
            self._node.table.set_busy(busy)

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

    async def _go(
        self, to: Browse | Learn | Host | Visit | Resume, *, forgiving: bool
    ) -> Destination:
        self.context.going = None
        try:
            match to:
                case Browse():
                    await self._browse(to)
                case Learn():
                    await self._learn(to)
                case _:
                    await self._attend_node(to)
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
        can_choose = visit.seat is not None or not self.context.is_program
        if isinstance(error, AlreadyBegunError) and can_choose:
            return replace(visit, watching=True, late=True)
        return None

    def _take_new_key(self, visit: Visit, error: KeyInUseError) -> Destination | None:
        """Unless we came for a seat of our own, which the other copy is then playing."""
        table = error.claim.table
        if self._key is None or (
            table and not visit.watching and awaits_us(self.context.home, table)
        ):
            return None
        self._key = renew_key(self._key)
        self.context.notices.append(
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
        self.context.score = Score()
        start = StartScreen(self.context, self._listening(), destination)

        def look() -> float:
            if self.context.input_has_ended and not destination.seeking:
                self.context.go(Quit())
            return start.look()

        self._enter(Phase.BROWSING, start)
        await self._keep_showing(look)

    async def _learn(self, destination: Learn) -> None:
        lesson = LessonScreen(self.context, destination.game)
        self._enter(Phase.LEARNING, lesson)
        lesson.begin()
        await self._keep_showing(lesson.proceed)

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
            reads_first=context.frontend.lingers and not context.is_program,
            password=None if isinstance(to, Resume) else to.password,
            log_copies=self._log_copies,
            progress=ResumeProgress(context),
        )
        discovery = self._listening() if equipment.is_networked else None
        await self._tasks.start(task.run, player, equipment, discovery)
        if isinstance(to, Host) and self._node_tasks:
            self._node_tasks[-1].node.invite_to(equipment.transport.addresses())
        self._node_tasks = [*(old for old in self._node_tasks if not old.ended.is_set()), task]
        node = self._node = task.node
        came_late, context.parting_words = isinstance(to, Visit) and to.late, []
        seat = to.seat if isinstance(to, Visit) else None
        follower = NodeFollower(context, task, self._enter, came_late=came_late, wanted_seat=seat)
        try:
            match to:
                case Host():
                    node.host(self._plan_of(to))
                case Visit():
                    node.visit(to.addresses, to.key, watching=to.watching)
                case Resume():
                    node.resume(to.game)
            await self._keep_showing(follower.look)
        finally:
            task.dismiss(inviting=isinstance(context.going, Host))
            context.kept_seat = bool(node.table and not node.table.status.is_done)
        if context.kept_seat and isinstance(context.going, Browse):
            await task.ended.wait()  # The start screen lists only games that no node has open.

    def _plan_of(self, to: Host) -> Plan:
        context = self.context
        if not (to.as_last_time and context.is_at_terminal):
            return to.plan
        remembered = context.profile().options.get(to.plan.game.name, {})
        plan, remarks = with_remembered(to.plan, remembered)
        context.notices += remarks
        return plan

    def _equip(self, to: Host | Visit | Resume) -> Equipment:
        context = self.context
        if isinstance(to, Resume):
            equipment = equip_to_resume(to.game, context.home, context.reach)
            # The friends at that table know us by this key, so it is ours for the evening.
            if self._key is None or self._key.identity.key != equipment.key.identity.key:
                self._key = equipment.key
            return equipment
        key = self._key = self._key or free_key(context.home)
        if isinstance(to, Visit):
            return equip(key, context.reach)
        return equip(key, None if to.alone else context.reach, to.port)

    def _enter(self, phase: Phase, screen: SessionScreen) -> None:
        self.context.frontend.change_screen(keeping_events=self._phase.state is Phase.IN_LOBBY)
        self._phase.move_to(phase)
        # A question goes with its screen. Only a password is asked for the screen that follows.
        if self.context.query and not self.context.query.masked:
            self.context.query = None
        self.context.inform(*self.context.notices)
        self._screen, self.context.notices = screen, []
        self._arrived.notify()

    async def _keep_showing(self, look: Callable[[], float]) -> None:
        """Keep the screen fresh until the player goes elsewhere."""
        async with trio.open_nursery() as self.context.screen_tasks:
            while True:
                again = look()
                with self.context.surviving_faults():
                    self._show()
                if self.context.going:
                    break
                with trio.move_on_at(again):
                    await self._wait_for_news()
            self.context.screen_tasks.cancel_scope.cancel()

    async def _wait_for_news(self) -> None:
        node, shown_at = self._node, trio.current_time()
        job = node and node.dealers_job
        await self.context.changed.wait()
        with trio.move_on_at(shown_at + PROGRESS_INTERVAL):
            while node and job and node.dealers_job is job:
                await self.context.changed.wait()

    def _show(self) -> None:
        context = self.context
        if self._screen is None or (context.auto and not context.frontend.is_full_screen):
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
                draft=(lambda line, hidden: NO_DRAFT) if query.masked else confirmation_draft,
                suggested=(yes_button().thing,) if query.is_advised else (),
            )
        context.frontend.show(view_model)

    async def _read_lines(self) -> None:
        async for text in self._to_read:
            if text is None:
                self.context.input_has_ended = True
            else:
                with self.context.surviving_faults():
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
            if query and query.answer(text):
                return
            if not text:
                self._screen.step_back()
            elif text[0] in "/?":
                await self._screen.obey(text)
            else:
                await self._screen.take(text)
        except (Mistake, OptionValueError, TooFewSeatsError, WrongMomentError) as error:
            self.context.complain(as_mistake(error))
