import pytest

from p2p_table import games


@pytest.fixture(autouse=True)
def two_turns(monkeypatch):
    monkeypatch.setitem(games.MODULES, "two-turns", "tests.table.two_turns")
