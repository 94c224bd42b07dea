"""From the start screen to the verdict by mouse alone, and by arrows, Space and Enter alone."""

import pytest

from p2p_table.games import MODULES
from tests.program.pointing import WAYS, Mouse
from tests.program.terminal import Terminal
from tests.tiny_game.test_recipe import WithHighCard

SHORT_GAMES = ("dice",)
"""The others are played for a few moves, and to their end with `--soak`."""


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", MODULES)
def test_a_game_is_played_without_typing(game, way, terminal, soak):
    player = way(terminal("Ana", "--name", "Ana", "--pace", "0"))
    player.start(game)
    is_whole = soak or game in SHORT_GAMES
    moves = player.play_to_the_end(["Stop trading"], most_moves=None if is_whole else 3)
    assert "Verdict: fair" in player.screen.text if is_whole else moves == 3


def test_a_game_that_only_has_lines_of_text_is_played_by_mouse(tmp_path):
    with WithHighCard(tmp_path) as party:
        screen = Terminal(party, "Ana", "play", "high-card", "--bots", 1, "--pace", 0)
        try:
            assert Mouse(screen).play_to_the_end() == 1
            assert "Verdict: fair" in screen.text
        finally:
            screen.close()
