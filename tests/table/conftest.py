import pytest

from p2p_table import games


@pytest.fixture(autouse=True)
def small_games(monkeypatch):
    monkeypatch.setitem(games.MODULES, "two-turns", "tests.table.two_turns")
    monkeypatch.setitem(games.MODULES, "high-card", "tests.tiny_game.rules")
