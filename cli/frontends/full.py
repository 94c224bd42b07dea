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
from cli.frontends import layout
from cli.frontends.completion import Choices
from cli.frontends.palette import PALETTE
from cli.lines import Line, Style, line, unstyled
from cli.session.destinations import Destination
from cli.session.session import Session
from cli.session.view_model import Entry, Kind, Notice, ViewModel
from cli.text.terminal import HANG_UPS

LONGEST_FEED = 2000
TIME_TO_READ = 3.0


class FullFrontend:
    is_person = needs_copies = True

    def __init__(self, *, lingers: bool) -> None:
        self.lingers = lingers
        self._state = layout.ScreenState(ViewModel("p2p-table", lambda width, height: []))
        self._choices = Choices(self._state)
        self._buffer = Buffer(multiline=False)
        self._entered_at = self._remarked_at = 0.0
        control = BufferControl(
            self._buffer,
            input_processors=[
                ConditionalProcessor(
                    PasswordProcessor(), Condition(lambda: self._state.view_model.masked)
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

    def show(self, view_model: ViewModel) -> None:
        self._later(self._replace, view_model)

    def change_screen(self, *, keeping_events: bool) -> None:
        def clear() -> None:
            state = self._state
            state.page, state.scroll, state.feed = (), 0, state.feed * keeping_events

        self._later(clear)

    def toggle_secrets(self) -> None:
        def toggle() -> None:
            state = self._state
            state.hidden, state.remark, state.page = not state.hidden, [], ()

        self._later(toggle)

    def run(self, session: Session, destination: Destination) -> int:
        self._session = session
        return asyncio.run(self._run(destination))

    async def _run(self, destination: Destination) -> int:
        self._loop = asyncio.get_running_loop()
        result, ready = Future[int](), threading.Event()

        async def in_trio() -> int:
            self._token = trio.lowlevel.current_trio_token()
            ready.set()
            return await self._session.run(destination)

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
        state = self._state
        match notice.kind:
            case Kind.PAGE:
                state.page, state.scroll = notice.lines, 0
            case Kind.ERROR | Kind.HINT:
                style = Style.BAD if notice.kind is Kind.ERROR else Style.GOOD
                state.remark = line((style, unstyled(notice.lines[0])))
                self._remarked_at = self._loop.time()
            case Kind.STANDINGS:
                pass  # The board shows them.
            case _:
                state.feed += notice.lines
                del state.feed[:-LONGEST_FEED]
                state.scroll += len(notice.lines) if state.scroll and not state.page else 0

    def _replace(self, view_model: ViewModel) -> None:
        old, self._state.view_model, output = self._state.view_model, view_model, self._app.output
        calls, called = (each.urgent and not each.discreet for each in (view_model, old))
        is_read = self._loop.time() - self._remarked_at > TIME_TO_READ
        if is_read and view_model.turn != old.turn:
            self._state.remark = []
        if calls and not called and self._was_waiting():
            output.bell()
        if (view_model.title, calls) != (old.title, called):
            title = view_model.title
            output.set_title(_("Your move! {title}", title=title) if calls else title)
        if view_model.deadline is not None and old.deadline is None:
            self._tick()

    def _was_waiting(self) -> bool:
        """No bell for a question that follows straight on from the player's own command."""
        return self._loop.time() - self._entered_at > 0.8

    def _tick(self) -> None:
        self._app.invalidate()
        if self._state.view_model.deadline is not None:
            self._loop.call_later(0.25, self._tick)

    def _menu(self, width: int) -> list[Line]:
        if not (state := self._buffer.complete_state) or not state.completions:
            return []
        entries = [Entry(each.text, each.display_meta_text) for each in state.completions]
        return layout.menu(entries, state.complete_index, width)

    def _upper_part(self) -> StyleAndTextTuples:
        rows, width = self._app.output.get_size()
        height = max(rows - 2 - len(self._menu(width)), 1)
        return layout.as_fragments(layout.upper_part(self._state, width, height), width)

    def _lower_part(self) -> StyleAndTextTuples:
        width = self._app.output.get_size().columns
        return layout.as_fragments([*self._menu(width), layout.toolbar(self._state, width)], width)

    def _send(self, text: str) -> None:
        state = self._state
        state.page, state.remark, state.scroll = (), [], 0
        self._entered_at = self._loop.time()
        if not self._session.context.auto:
            self._call(self._session.typed, text)

    def _keys(self) -> KeyBindings:
        keys, state, buffer = KeyBindings(), self._state, self._buffer
        can_take_hot_key = Condition(lambda: bool(state.view_model.hot_key) and not buffer.text)

        @keys.add("enter")
        def enter(event: KeyPressEvent) -> None:
            if (
                not (buffer.text or state.page)
                and state.view_model.asking is None
                and state.view_model.urgent
            ):
                choose(event)
                return
            self._send(buffer.text)
            buffer.reset(append_to_history=state.view_model.asking is None)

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
            state.remark = []  # The list needs its lines.
            buffer.complete_next()

        @keys.add("!", filter=can_take_hot_key)
        def hot_key(event: KeyPressEvent) -> None:
            self._send(state.view_model.hot_key or "")

        @keys.add("escape")
        def cancel(event: KeyPressEvent) -> None:
            buffer.reset()
            self._send("")

        @keys.add("pageup")
        @keys.add("pagedown")
        def scroll(event: KeyPressEvent) -> None:
            further = (event.key_sequence[0].key == "pagedown") == bool(state.page)
            leap = max(self._app.output.get_size().rows - 10, 1)
            state.scroll = (
                (state.scroll + leap if state.scroll or state.page else 1)
                if further
                else max(state.scroll - leap, 0)
            )

        keys.add("f1")(lambda event: self._send("/help"))
        keys.add("f2")(lambda event: self.toggle_secrets())
        for key in ("c-c", "<sigint>"):
            keys.add(key)(lambda event: self._call(self._session.interrupt))
        keys.add("c-d", filter=Condition(lambda: not buffer.text))(
            lambda event: self._call(self._session.interrupt)
        )
        return keys
