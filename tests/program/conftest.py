import pytest

from scripts.harness import Party
from tests.program.terminal import Terminal


@pytest.fixture
def party(tmp_path):
    with Party(tmp_path) as party:
        yield party


@pytest.fixture
def terminal(party):
    opened = []

    def open_one(name, *arguments, **how):
        opened.append(Terminal(party, name, *arguments, **how))
        return opened[-1]

    yield open_one
    for each in opened:
        each.close()
