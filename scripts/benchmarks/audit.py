"""`verify`: its overhead, and how it grows with a log."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

from harness import Party

from benchmarks import Figure, one_core, ratio
from cli.report.findings import examine
from protocol import group, log, shuffle
from protocol.group import Point

COMMAND = "import cli.main; cli.main.main()"


def measure(folder: Path) -> Iterator[Figure]:
    with Party(folder) as party:

        def played(game: str, *options: object) -> tuple[int, Path]:
            path = Path(party.start("Ana", "play", game, "--auto", *options).expect("end")["log"])
            replica = examine(path).replica
            assert replica is not None
            return replica.step, path

        for game, bots in (("dice", 4), ("bang", 6)):
            _, path = played(game, "--bots", bots)
            with one_core():
                overhead = _overhead(path)
            yield Figure(f"verify against its bare operations, {game}", overhead, "times", 1.5)
        long = max(played("dice", "--bots", 4, "-o", "legacy=9") for _ in range(2))
        short = min(
            (played("dice", "--bots", 4) for _ in range(6)),
            key=lambda log: abs(10 * log[0] - long[0]),
        )
        longer = ratio(partial(examine, long[1]), partial(examine, short[1]), rounds=9)
        peaks = [peak_of(party, COMMAND, "verify", path) for _, path in (short, long)]
        about = f"A log of {long[0]} steps against one of {short[0]}"
        yield Figure(f"{about}: time per step", longer * short[0] / long[0], "times", 1.2)
        yield Figure(f"{about}: memory", peaks[1] / peaks[0], "times", 1.5)


def _overhead(path: Path) -> float:
    """Records each outermost curve or signature call of one audit, and then makes just those."""
    calls: list[tuple[Callable[..., Any], tuple[Any, ...]]] = []
    depth = 0

    def recorded(function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            nonlocal depth
            arguments = (list(arguments[0]),) if function is total else arguments
            if not depth:
                calls.append((function, arguments))
            depth += 1
            try:
                return function(*arguments)
            finally:
                depth -= 1

        return call

    total = group.total
    targets: list[tuple[object, str]] = [(module, "total") for module in (group, shuffle)]
    targets += [
        (Point, "times_public"),
        (Point, "times_secret"),
        (Point, "decode"),
        (log, "is_signed"),
    ]
    with ExitStack() as patches:
        for owner, name in targets:
            patches.enter_context(patch.object(owner, name, recorded(getattr(owner, name))))
        examine(path)
    return ratio(lambda: examine(path), lambda: [call(*given) for call, given in calls], rounds=15)


def peak_of(party: Party, code: str, *arguments: object) -> int:
    """The most memory that a new Python takes to run this code."""
    program = f"{code}; print(open('/proc/self/status').read())"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    status = subprocess.run(
        command, env=party.environment("Ana"), capture_output=True, text=True
    ).stdout
    return int(status.partition("VmHWM:")[2].split()[0])
