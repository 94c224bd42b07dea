"""Each module has a `measure(folder)` that yields figures."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path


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


def best_time(work: Callable[[], object], repeats: int = 1, rounds: int = 7) -> float:
    """Seconds of processor time for one call, in the quickest of several rounds."""
    times = []
    for _ in range(rounds):
        began = time.process_time()
        for _ in range(repeats):
            work()
        times.append((time.process_time() - began) / repeats)
    return min(times)


def percentile_95(samples: Sequence[float]) -> float:
    return sorted(samples)[int(0.95 * (len(samples) - 1))]


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def processor_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
