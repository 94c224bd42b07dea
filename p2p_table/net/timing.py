"""Waiting for a change, and limiting how often something may happen."""

import trio


class Notifier:
    """Wakes everyone who waits. A waiter looks at the state afresh, so calls need no counting."""

    def __init__(self, also: "Notifier | None" = None) -> None:
        """`also` is notified along with this one."""
        self._also = also
        self._event = trio.Event()

    def notify(self) -> None:
        self._event.set()
        self._event = trio.Event()
        if self._also:
            self._also.notify()

    async def wait(self) -> None:
        await self._event.wait()


class TokenBucket:
    """Allows `burst` things at once, and `per_second` of them in the long run."""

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
