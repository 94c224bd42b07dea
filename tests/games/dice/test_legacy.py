from copy import deepcopy
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from p2p_table.engine.playout import play_out
from p2p_table.engine.scenario import Scenario
from p2p_table.games.dice import GAME
from p2p_table.games.dice.events import Eliminated, GameBegan, GameWon
from p2p_table.games.dice.modules.legacy import Series, SeriesWon, WhetherToChangeCharacter
from p2p_table.games.dice.moves import Accept, Decline
from p2p_table.games.west import Role


@cache
def series(option, seed):
    """A series at random, and its events split into games."""
    table = Scenario(GAME, 5, option, seed=seed)
    table.start()
    list(play_out(table, Random(seed), set(range(5))))
    starts = [at for at, event in enumerate(table.events) if isinstance(event, GameBegan)]
    return table, [table.events[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)]


@pytest.mark.parametrize(("option", "count"), [("legacy", 3), ("legacy=2", 2), ("legacy=5", 5)])
def test_most_wins_takes_the_series(option, count):
    table, games = series(option, 0)
    wins = [sum(seat in won.winners for won in table.told(GameWon)) for seat in range(5)]
    best = tuple(seat for seat in range(5) if wins[seat] == max(wins))
    assert len(games) == count and table.state.part(Series).wins == wins
    assert table.outcome.winners == best and table.told(SeriesWon) == [SeriesWon(best, max(wins))]


def test_the_sheriffs_killer_takes_the_star_and_otherwise_it_is_drawn():
    heirs, drawn = 0, set()
    for seed in range(6):
        _, games = series("legacy=5", seed)
        for game, following in pairwise(games):
            deaths = (e for e in game if isinstance(e, Eliminated) and e.role is Role.SHERIFF)
            killer = next((death.killer for death in deaths), None)
            if killer is None:
                drawn.add(following[0].first)
            else:
                heirs += 1
                assert following[0].first == killer
    assert heirs > 3 and len(drawn) > 2


@pytest.mark.parametrize("answer", [Accept(), Decline()])
def test_survivors_choose_their_character_and_the_eliminated_get_a_new_one(answer):
    table = Scenario(GAME, 5, "legacy")
    table.start()
    for prompt in play_out(table, Random(0)):
        if isinstance(prompt.question, WhetherToChangeCharacter):
            break
    old, out = table.told(GameBegan)[0].characters, {e.seat for e in table.told(Eliminated)}
    fresh, asked = deepcopy(table.state), {}
    while isinstance(table.prompt.question, WhetherToChangeCharacter):
        asked[table.prompt.floor] = table.prompt.question
        table.play(table.prompt.floor, answer)
    assert asked.keys() == set(range(5)) - out and len(set(table.state.cast)) == 5
    assert len(fresh.pile) == 9 and len(fresh.roles.shown) == 1 and fresh.ending is None
    for seat, character in enumerate(table.state.cast):
        if seat in asked:
            assert character == (asked[seat].new if answer == Accept() else old[seat])
        else:
            assert character not in old
