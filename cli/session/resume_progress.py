"""Saying how far a long journal has been read, in any front end."""

import time

from cli.catalogue import _
from cli.session.context import SessionContext

INTERVAL = 0.5


class ResumeProgress:
    """A node calls this for each record. A short game is read before there is anything to say."""

    def __init__(self, context: SessionContext) -> None:
        self._context = context
        self._due: float | None = None

    def __call__(self, share: float) -> None:
        now = time.monotonic()
        if self._due is not None and now < self._due:
            return
        if self._due is not None:
            self._context.inform(_("Reading your game: {percent}%", percent=int(100 * share)))
        self._due = now + INTERVAL
