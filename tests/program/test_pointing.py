"""From the start screen to the verdict by mouse alone, and by arrows, Space and Enter alone."""

import pytest

from p2p_table.games import MODULES
from tests.program.pointing import WAYS, Keys, Mouse
from tests.program.terminal import Terminal
from tests.tiny_game.test_recipe import WithHighCard

MOVES_WITHOUT_SOAK = {("dice", Mouse): 4, ("bang", Keys): 3}
"""A whole game takes a minute or more, since the player waits as a person would."""


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", MODULES)
def test_a_game_is_played_without_typing(game, way, terminal, soak):
    if not soak and (game, way) not in MOVES_WITHOUT_SOAK:
        pytest.skip("played with --soak")
    most = None if soak else MOVES_WITHOUT_SOAK[game, way]
    player = way(terminal("Ana", "--name", "Ana", "--pace", "0"))
    player.start(game)
    moves = player.play_to_the_end(["Stop trading"], most_moves=most)
    assert moves == most or "Verdict: fair" in player.screen.text


@pytest.mark.parametrize("way", WAYS)
def test_a_game_that_only_has_lines_of_text_is_played_to_its_end(way, tmp_path):
    with WithHighCard(tmp_path) as party:
        screen = Terminal(party, "Ana", "play", "high-card", "--bots", 1, "--pace", 0)
        try:
            assert way(screen).play_to_the_end() == 1
            assert "Verdict: fair" in screen.text
        finally:
            screen.close()
