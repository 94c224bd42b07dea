"""The second core. The curve's operations release the GIL, so two threads can share a long list."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

WORTH_A_THREAD = 128
"""Fewer multiplications would be done a millisecond sooner, for half as much work again."""
_OTHER_CORE = ThreadPoolExecutor(1)


def on_two_cores(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    """`work` of each item, in their order. It must be a pure function."""
    if len(items) < WORTH_A_THREAD:
        return [work(item) for item in items]
    odd = _OTHER_CORE.submit(lambda: [work(item) for item in items[1::2]])
    halves = [work(item) for item in items[::2]], odd.result()
    return [halves[at % 2][at // 2] for at in range(len(items))]
