"""What a person at the keyboard feels."""

import os
import select
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from harness import Party

from benchmarks import Figure


def measure(folder: Path) -> Iterator[Figure]:
    with Party(folder) as party:
        times = []
        for _ in range(15):
            began = time.monotonic()
            party.run("Ana", "--help")
            times.append(1000 * (time.monotonic() - began))
        yield Figure("p2p-table --help, median", median(times), "ms", 150)
        echoes = [echo for _ in range(5) for echo in _echoes(party)]
        yield Figure(
            f"Key echo while seven seats shuffle, worst of {len(echoes)}", max(echoes), "ms", 50
        )


def _echoes(party: Party) -> Iterator[float]:
    """Keys go in from the first shuffle of a game until its first turn."""
    if sys.platform == "win32":
        raise OSError("there are no pseudo-terminals here")
    ours, theirs = os.openpty()
    seen = bytearray()

    def read_until(text: bytes, since: int) -> None:
        while text not in seen[since:]:
            if not select.select([ours], [], [], 30)[0]:
                raise TimeoutError(text)
            seen.extend(os.read(ours, 65536))

    command = party.command("Ana", "play", "bang", "--bots", 6)
    env = party.environment("Ana") | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with subprocess.Popen(command, env=env, stdin=theirs, stdout=theirs, stderr=theirs) as game:
        try:
            read_until(b"clockwise", 0)
            while b"turn 1" not in seen:  # In the window's title, which is written whole.
                since, began = len(seen), time.monotonic()
                os.write(ours, b"^")
                read_until(b"^", since)
                yield 1000 * (time.monotonic() - began)
                time.sleep(0.03)
        finally:
            game.kill()
    os.close(ours)
    os.close(theirs)
