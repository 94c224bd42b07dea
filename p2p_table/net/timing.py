"""Waiting for a change, and rationing how often something may happen."""

import trio


class Notifier:
    """Wakes everyone who waits. A waiter looks at the state afresh, so no ring needs counting."""

    def __init__(self) -> None:
        self._rung = trio.Event()

    def notify(self) -> None:
        self._rung.set()
        self._rung = trio.Event()

    async def wait(self) -> None:
        await self._rung.wait()


class TokenBucket:
    """A token bucket."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._at = float(burst), trio.current_time()

    def allows(self) -> bool:
        now = trio.current_time()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def refund(self) -> None:
        self._left += 1

    async def wait(self) -> None:
        while not self.allows():
            await trio.sleep(max(1 / self._per_second, 0.02))
