"""What a person at the keyboard feels."""

import gc
import io
import os
import select
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from harness import Party
from preview import NAMES, state_of
from prompt_toolkit.application import create_app_session
from prompt_toolkit.application.current import set_app
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import DummyInput
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.output.vt100 import Vt100_Output

from benchmarks import Figure, percentile_95, processor_seconds, seconds
from benchmarks.start import EVERY_BOX
from cli.catalogue import LANGUAGES
from cli.frontends.display import CanvasView, application
from cli.frontends.whole_screen import draw_screen
from cli.games import MODULES
from p2p_table.engine import Options
from p2p_table.engine.open_dealer import OpenTable
from p2p_table.engine.options import resolve
from p2p_table.engine.playout import play_out
from p2p_table.games import load_game

COLUMNS, ROWS = 120, 30
LIBRARIES = (
    "import btclib_secp256k1, cryptography.x509, filelock, ifaddr, msgpack, msgspec, platformdirs,"
    "polib, prompt_toolkit, spake2, trio, wcwidth, os; os._exit(0)"
)
RIGHT, BACKSPACE = b"\x1b[C", b"\x7f"
CLICK_ON_F2 = b"\x1b[<0;105;30M\x1b[<0;105;30m"
"""In the footer. It makes a new draft and a new board, as a pick does, and can be repeated."""


def measure(folder: Path) -> Iterator[Figure]:
    for game in MODULES:
        frames = list(_frame_times(game, {}, 150))
        yield Figure(
            f"A frame of {game} at 120x30, 95th percentile", percentile_95(frames), "ms", 16
        )
    frames = list(_frame_times("bang", dict.fromkeys(EVERY_BOX.split(","), 1), None))
    yield Figure("... of a whole game of bang with every box", percentile_95(frames), "ms", 16)
    with Party(folder) as party:
        times = []
        for _ in range(15):
            began = time.monotonic()
            party.run("Ana", "--help")
            times.append(1000 * (time.monotonic() - began))
        yield Figure("p2p-table --help, median", median(times), "ms", 150)
        for language in LANGUAGES:
            yield _launch(party, language)
        echoes = [echo for _ in range(5) for echo in _echoes(party)]
        yield Figure(
            f"Key echo while seven seats shuffle, worst of {len(echoes)}", max(echoes), "ms", 50
        )
        yield from _at_a_question(party)


def _frame_times(name: str, asked: Options, moves: int | None) -> Iterator[float]:
    """From the state to the terminal's bytes, at the most seats: two frames after each move."""
    game = load_game(name)
    seats = game.seats[-1]
    table = OpenTable(game, seats, resolve(game.options, asked, seats)[0], Random(1))
    table.start()
    output = Vt100_Output(io.StringIO(), lambda: Size(ROWS, COLUMNS), enable_cpr=False)
    with create_app_session(DummyInput(), output):
        view = CanvasView(lambda x, y: draw_screen(state, x, y, age), lambda event: False)
        app = application(view, KeyBindings(), lambda: True)
    gc.freeze()  # As the full screen does, once it has imported everything.
    for _prompt in islice(play_out(table, Random(1)), moves):
        state = state_of(name, table.view(0), NAMES[:seats], table.events)
        for age in (0.2, 60):  # noqa: B007 - `view` reads it.
            began = time.thread_time()
            with set_app(app):
                app.renderer.render(app, app.layout)
            yield 1000 * (time.thread_time() - began)


class Screen:
    """The program's end of a pseudo-terminal, read as bytes."""

    def __init__(self, terminal: int, pid: int) -> None:
        self._terminal, self.pid, self.seen = terminal, pid, bytearray()

    def read_until(self, text: bytes, since: int = 0) -> None:
        while text not in self.seen[since:]:
            if not self._read(30):
                raise TimeoutError(text)

    def settle(self, seconds: float) -> None:
        while self._read(seconds):
            pass

    def delay(self, keys: bytes, answer: bytes = b"\x1b") -> float:
        """The milliseconds from a key to the frame that answers it, which is written whole."""
        since, began = len(self.seen), time.monotonic()
        os.write(self._terminal, keys)
        self.read_until(answer, since)
        return 1000 * (time.monotonic() - began)

    def _read(self, seconds: float) -> bool:
        if is_ready := bool(select.select([self._terminal], [], [], seconds)[0]):
            self.seen += os.read(self._terminal, 65536)
        return is_ready


@contextmanager
def _playing(party: Party, *arguments: object) -> Iterator[Screen]:
    if sys.platform == "win32":
        raise OSError("there are no pseudo-terminals here")
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (ROWS, COLUMNS))
    command = party.command("Ana", *arguments)
    env = party.environment("Ana") | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with subprocess.Popen(command, env=env, stdin=theirs, stdout=theirs, stderr=theirs) as game:
        try:
            yield Screen(ours, game.pid)
        finally:
            game.kill()
    os.close(ours)
    os.close(theirs)


def _launch(party: Party, language: str) -> Figure:
    """In turn with a Python that only imports our libraries."""
    command, ours, theirs = [sys.executable, "-c", LIBRARIES], [], []
    for _ in range(11):
        began = time.perf_counter()
        with _playing(party, "--lang", language) as screen:
            screen.read_until(b"Bohnanza")
            ours.append(time.perf_counter() - began)
        theirs.append(seconds(lambda: subprocess.check_call(command, env=party.environment("Ana"))))
    about = f"Start screen, {language}: {median(ours):.2f} s, the libraries {median(theirs):.2f} s"
    return Figure(about, median(ours) / median(theirs), "times", 1.5)


def _echoes(party: Party) -> Iterator[float]:
    """Keys go in for the first second of a game, in which the roles and the deck are shuffled."""
    with _playing(party, "play", "bang", "--bots", 6) as screen:
        screen.read_until(b"BANG!")  # In the window's title, which is written whole.
        until = time.monotonic() + 1
        while time.monotonic() < until:
            yield screen.delay(b"^", b"^")
            time.sleep(0.03)


def _at_a_question(party: Party) -> Iterator[Figure]:
    with _playing(party, "play", "bang", "--bots", 6, "--pace", 0) as screen:
        screen.read_until(b"Your move")
        screen.settle(1)
        screen.delay(b"/ready\r")
        screen.settle(3)
        for what, keys in (("key", (RIGHT, b"b", BACKSPACE)), ("click", (CLICK_ON_F2,))):
            delays = []
            for at in range(60):
                delays.append(screen.delay(keys[at % len(keys)]))
                screen.settle(0.05)
            yield Figure(f"A {what} shows at 120x30, worst of 60", max(delays), "ms", 50)
        before = processor_seconds(screen.pid)
        time.sleep(10)
        load = (processor_seconds(screen.pid) - before) / 10
        yield Figure("An idle full screen, share of a core", 100 * load, "%", 1)
