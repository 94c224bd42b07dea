"""Rules, a screen and a line in each registry are all that a new game takes.

rules.py and screen.py are as the first release had them. They are never edited, so that they show
that a game written against it still works.
"""

import json
import re
import sys
from importlib import import_module
from pathlib import Path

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


def test_every_name_that_a_game_is_promised_can_be_imported():
    page = (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text("utf-8")
    table = page.partition("## What a game may import")[2].splitlines()
    rows = [re.findall(r"`([\w.]+)`", row) for row in table if row.startswith("| `")]
    assert len(rows) > 10
    for module, *names in rows:
        assert [name for name in names if not hasattr(import_module(module), name)] == []
