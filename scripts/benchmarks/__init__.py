"""Each module has a `measure(folder)` that yields figures."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from math import inf
from pathlib import Path
from statistics import median
from unittest.mock import patch


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    def __str__(self) -> str:
        text = f"{self.name:<66}{self.value:>9.2f} {self.unit:<7}"
        if self.most is not None:
            return f"{text}at most {self.most:g}: {'met' if self.value <= self.most else 'MISSED'}"
        if self.least is not None:
            return (
                f"{text}at least {self.least:g}: {'met' if self.value >= self.least else 'MISSED'}"
            )
        return text.rstrip()


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def ratio(work: Callable[[], object], against: Callable[[], object], rounds: int) -> float:
    """The median of back-to-back pairs, which stays put while a shared machine's speed drifts."""
    return median(seconds(work) / seconds(against) for _ in range(rounds))


def one_core() -> AbstractContextManager[object]:
    return patch("protocol.cores.WORTH_A_THREAD", inf)


def percentile_95(samples: Sequence[float]) -> float:
    return sorted(samples)[int(0.95 * (len(samples) - 1))]


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def processor_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
