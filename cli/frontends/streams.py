"""Runs a session whose front end reads and prints lines."""

import io
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import trio

from cli.session.destinations import Destination
from cli.session.session import Session
from cli.text.terminal import HANG_UPS

LONGEST_LINE = 4096


def run_on_streams(session: Session, destination: Destination, expand: Callable[[str], str]) -> int:
    async def main() -> int:
        token = trio.lowlevel.current_trio_token()
        signal.signal(signal.SIGINT, lambda *_: token.run_sync_soon(session.interrupt))
        for number in HANG_UPS:
            signal.signal(number, lambda *_: token.run_sync_soon(session.hang_up))
        if not session.context.auto:
            threading.Thread(target=read, args=[token], daemon=True).start()
        return await session.run(destination)

    def read(token: trio.lowlevel.TrioToken) -> None:
        with suppress(trio.RunFinishedError):
            with suppress(OSError, ValueError, AttributeError):
                # Not `sys.stdin` itself, whose lock Python wants back when it exits.
                source = io.BufferedReader(sys.stdin.buffer.raw)  # type: ignore[union-attr]
                while data := source.readline(LONGEST_LINE):
                    text = data.decode(sys.stdin.encoding, "replace").lstrip("\ufeff")
                    while len(data) == LONGEST_LINE and not data.endswith(b"\n"):
                        data = source.readline(LONGEST_LINE)
                    trio.from_thread.run_sync(take, text, trio_token=token)
            token.run_sync_soon(
                session.hang_up if session.context.frontend.lingers else session.end_of_input
            )

    def take(text: str) -> None:
        session.typed(expand(text))

    return trio.run(main)
