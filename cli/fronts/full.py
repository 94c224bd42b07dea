"""The full screen. prompt-toolkit has the main thread, so keys echo while trio computes."""

import asyncio
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

import trio
from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer, CompletionState
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput, ConditionalProcessor, PasswordProcessor

from cli.catalogue import _
from cli.fronts import layout
from cli.fronts.completion import Choices
from cli.fronts.palette import PALETTE
from cli.lines import Line, Style, line, unstyled
from cli.session.front import Entry, Kind, Notice, Picture
from cli.session.intents import Intent
from cli.session.session import Session
from cli.surroundings import HANG_UPS

LONGEST_FEED = 2000
TIME_TO_READ = 3.0


class FullFront:
    is_person = needs_copies = True

    def __init__(self, *, lingers: bool) -> None:
        self.lingers = lingers
        self._sheet = layout.Sheet(Picture("p2p-table", lambda width, height: []))
        self._choices = Choices(self._sheet)
        self._buffer = Buffer(multiline=False)
        self._entered_at = self._remarked_at = 0.0
        control = BufferControl(
            self._buffer,
            input_processors=[
                ConditionalProcessor(
                    PasswordProcessor(), Condition(lambda: self._sheet.picture.masked)
                ),
                BeforeInput("> ", style="class:strong"),
            ],
        )
        parts = [
            Window(FormattedTextControl(self._upper_part)),
            Window(control, height=1),
            Window(FormattedTextControl(self._lower_part), dont_extend_height=True),
        ]
        self._app: Application[None] = Application(
            Layout(HSplit(parts)), style=PALETTE, key_bindings=self._keys(), full_screen=True
        )
        self._app.ttimeoutlen = self._app.timeoutlen = 0.05
        self._app.key_processor.before_key_press += lambda _sender: self._call(self._session.touch)

    def tell(self, notice: Notice) -> None:
        self._later(self._add, notice)

    def show(self, picture: Picture) -> None:
        self._later(self._replace, picture)

    def change_screen(self, *, keeping_events: bool) -> None:
        def clear() -> None:
            sheet = self._sheet
            sheet.page, sheet.scroll, sheet.feed = (), 0, sheet.feed * keeping_events

        self._later(clear)

    def toggle_secrets(self) -> None:
        def toggle() -> None:
            sheet = self._sheet
            sheet.hidden, sheet.remark, sheet.page = not sheet.hidden, [], ()

        self._later(toggle)

    def run(self, session: Session, intent: Intent) -> int:
        self._session = session
        return asyncio.run(self._run(intent))

    async def _run(self, intent: Intent) -> int:
        self._loop = asyncio.get_running_loop()
        result, ready = Future[int](), threading.Event()

        async def in_trio() -> int:
            self._token = trio.lowlevel.current_trio_token()
            ready.set()
            return await self._session.run(intent)

        def work() -> None:
            try:
                result.set_result(trio.run(in_trio))
            except BaseException as error:
                result.set_exception(error)
            self._later(lambda: self._app.is_running and not self._app.is_done and self._app.exit())

        def start() -> None:
            threading.Thread(target=work, daemon=True).start()
            ready.wait()

        def fail(loop: object, context: dict[str, object]) -> None:
            error = context.get("exception")
            if isinstance(error, BaseException) and not self._app.is_done:
                self._app.exit(exception=error)

        self._loop.set_exception_handler(fail)
        for number in HANG_UPS:
            signal.signal(number, lambda *_: self._call(self._session.hang_up))
        try:
            with suppress(EOFError, OSError):  # The terminal has gone.
                await self._app.run_async(pre_run=start, set_exception_handler=False)
        finally:
            with suppress(OSError):
                self._app.output.clear_title()
                self._app.output.flush()
            if ready.is_set() and not result.done():
                self._call(self._session.hang_up)
                result.exception()
        return result.result()

    def _call(self, action: Callable[..., object], *arguments: object) -> None:
        with suppress(trio.RunFinishedError, AttributeError):
            self._token.run_sync_soon(action, *arguments)

    def _later(self, action: Callable[..., object], *arguments: object) -> None:
        def act() -> None:
            action(*arguments)
            self._app.invalidate()

        with suppress(RuntimeError):  # The screen has closed.
            self._loop.call_soon_threadsafe(act)

    def _add(self, notice: Notice) -> None:
        sheet = self._sheet
        match notice.kind:
            case Kind.PAGE:
                sheet.page, sheet.scroll = notice.lines, 0
            case Kind.ERROR | Kind.HINT:
                style = Style.BAD if notice.kind is Kind.ERROR else Style.GOOD
                sheet.remark = line((style, unstyled(notice.lines[0])))
                self._remarked_at = self._loop.time()
            case Kind.STANDINGS:
                pass  # The board shows them.
            case _:
                sheet.feed += notice.lines
                del sheet.feed[:-LONGEST_FEED]
                sheet.scroll += len(notice.lines) if sheet.scroll and not sheet.page else 0

    def _replace(self, picture: Picture) -> None:
        old, self._sheet.picture, output = self._sheet.picture, picture, self._app.output
        calls, called = (each.urgent and not each.discreet for each in (picture, old))
        is_read = self._loop.time() - self._remarked_at > TIME_TO_READ
        if is_read and picture.turn != old.turn:
            self._sheet.remark = []
        if calls and not called and self._was_waiting():
            output.bell()
        if (picture.title, calls) != (old.title, called):
            title = picture.title
            output.set_title(_("Your move! {title}", title=title) if calls else title)
        if picture.deadline is not None and old.deadline is None:
            self._tick()

    def _was_waiting(self) -> bool:
        """No bell for a question that follows straight on from the player's own command."""
        return self._loop.time() - self._entered_at > 0.8

    def _tick(self) -> None:
        self._app.invalidate()
        if self._sheet.picture.deadline is not None:
            self._loop.call_later(0.25, self._tick)

    def _menu(self, width: int) -> list[Line]:
        if not (state := self._buffer.complete_state) or not state.completions:
            return []
        entries = [Entry(each.text, each.display_meta_text) for each in state.completions]
        return layout.menu(entries, state.complete_index, width)

    def _upper_part(self) -> StyleAndTextTuples:
        rows, width = self._app.output.get_size()
        height = max(rows - 2 - len(self._menu(width)), 1)
        return layout.as_fragments(layout.upper_part(self._sheet, width, height), width)

    def _lower_part(self) -> StyleAndTextTuples:
        width = self._app.output.get_size().columns
        return layout.as_fragments([*self._menu(width), layout.toolbar(self._sheet, width)], width)

    def _send(self, text: str) -> None:
        sheet = self._sheet
        sheet.page, sheet.remark, sheet.scroll = (), [], 0
        self._entered_at = self._loop.time()
        if not self._session.desk.auto:
            self._call(self._session.typed, text)

    def _keys(self) -> KeyBindings:
        keys, sheet, buffer = KeyBindings(), self._sheet, self._buffer
        can_take_hot_key = Condition(lambda: bool(sheet.picture.hot_key) and not buffer.text)

        @keys.add("enter")
        def enter(event: KeyPressEvent) -> None:
            if (
                not (buffer.text or sheet.page)
                and sheet.picture.asking is None
                and sheet.picture.urgent
            ):
                choose(event)
                return
            self._send(buffer.text)
            buffer.reset(append_to_history=sheet.picture.asking is None)

        @keys.add("down")
        @keys.add("tab")
        def choose(event: KeyPressEvent) -> None:
            recalling = buffer.working_index < len(buffer.history.get_strings())
            if event.key_sequence[0].key == "down" and recalling and not buffer.complete_state:
                buffer.history_forward()
                return
            if not buffer.complete_state:
                found = list(self._choices.get_completions(buffer.document, CompleteEvent()))
                buffer.complete_state = CompletionState(buffer.document, found) if found else None
            sheet.remark = []  # The list needs its lines.
            buffer.complete_next()

        @keys.add("!", filter=can_take_hot_key)
        def hot_key(event: KeyPressEvent) -> None:
            self._send(sheet.picture.hot_key or "")

        @keys.add("escape")
        def cancel(event: KeyPressEvent) -> None:
            buffer.reset()
            self._send("")

        @keys.add("pageup")
        @keys.add("pagedown")
        def scroll(event: KeyPressEvent) -> None:
            further = (event.key_sequence[0].key == "pagedown") == bool(sheet.page)
            leap = max(self._app.output.get_size().rows - 10, 1)
            sheet.scroll = (
                (sheet.scroll + leap if sheet.scroll or sheet.page else 1)
                if further
                else max(sheet.scroll - leap, 0)
            )

        keys.add("f1")(lambda event: self._send("/help"))
        keys.add("f2")(lambda event: self.toggle_secrets())
        for key in ("c-c", "<sigint>"):
            keys.add(key)(lambda event: self._call(self._session.interrupt))
        keys.add("c-d", filter=Condition(lambda: not buffer.text))(
            lambda event: self._call(self._session.interrupt)
        )
        return keys
