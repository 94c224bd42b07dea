"""Rules, a screen and a line in each registry are all that a new game takes."""

import json
import sys

from scripts.harness import Party

REGISTERED = """
import sys, cli.games, cli.main, p2p_table.games
p2p_table.games.MODULES["high-card"] = "tests.tiny_game.rules"
cli.games.MODULES["high-card"] = "tests.tiny_game.screen"
sys.exit(cli.main.main())
"""


class WithHighCard(Party):
    def command(self, name, *arguments):
        return [sys.executable, "-c", REGISTERED, *map(str, arguments)]


def test_a_new_game_is_played_over_sockets_verified_replayed_and_simulated(tmp_path):
    with WithHighCard(tmp_path) as party:
        players = party.table("high-card", 2, auto=False)
        while turn := party.next_prompt(players):
            turn[0].send(turn[1]["moves"][0])
        assert len(party.finish(players)["winners"]) == 1
        assert party.run("Ana", "replay").stdout.count(" lays ") == 2
        assert (
            json.loads(party.run("Ana", "simulate", "high-card", "--json").stdout)["finished"]
            == 100
        )
