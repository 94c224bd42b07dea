"""When a poll is answered. Every seat answers at the same moment, so no delay gives a role away."""

from math import inf

from p2p_table.engine import Prompt
from p2p_table.node.game_runner import GameRunner


class PollTiming:
    """The beat of the open poll, and how much of the time since the last move polls have taken."""

    def __init__(self, runner: GameRunner) -> None:
        self._runner = runner
        self._opened_at: float | None = None
        self.spent = 0.0
        """Bots take this off their pause, so that the two overlap."""

    def arrive(self, prompt: Prompt | None, now: float) -> None:
        """The table has come to another head."""
        if self._opened_at is not None:
            self.spent += now - self._opened_at
            self._runner.controls.holding = False
        self._opened_at = now if prompt and prompt.floor is None else None

    def restart(self, now: float) -> None:
        if self._opened_at is not None:
            self._opened_at = now

    def due(self, prompt: Prompt) -> float | None:
        """When this machine sends its answers. None if each person does when they have chosen."""
        assert self._opened_at is not None
        charter = self._runner.peer.charter
        if charter.brisk:
            return None
        if self._runner.controls.holders():
            return inf
        if all(charter.players[seat].bot for seat in prompt.waiting):
            return self._opened_at
        beat = prompt.question.beat()
        return None if beat is None else self._opened_at + beat
