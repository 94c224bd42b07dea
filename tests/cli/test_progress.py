"""While proofs come in, the screen is not built anew for each, and no news waits for that."""

from types import SimpleNamespace

import pytest
import trio

from cli.session.session import PROGRESS_INTERVAL, Session
from p2p_table.node import Notifier

SHUFFLE, DEAL = object(), object()


@pytest.mark.parametrize(
    ("jobs", "shown_after"),
    [
        ([SHUFFLE] * 4, PROGRESS_INTERVAL),
        ([SHUFFLE, SHUFFLE, DEAL, DEAL], 0.02),
        ([SHUFFLE, SHUFFLE, None, None], 0.02),
        ([None] * 4, 0.01),
    ],
    ids=["the same job", "the next job", "an event or a prompt", "no job"],
)
async def test_only_the_progress_of_one_job_waits(jobs, shown_after, autojump_clock):
    changed = Notifier()
    session = Session(SimpleNamespace(changed=changed, log_copy=None), None, [])
    node = session._node = SimpleNamespace(dealers_job=jobs[0])

    async def deal():
        for job in jobs[1:]:
            await trio.sleep(0.01)
            node.dealers_job = job
            changed.notify()

    async with trio.open_nursery() as tasks:
        tasks.start_soon(deal)
        await session._wait_for_news()
        assert trio.current_time() == pytest.approx(shown_after)
