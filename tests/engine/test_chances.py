"""The estimates of the chance to win. scripts/tuning/chances.py checks their calibration."""

from math import exp
from random import Random
from statistics import fmean

import pytest

from p2p_table.engine.chances import Network, Side
from p2p_table.engine.open_dealer import OpenTable
from p2p_table.engine.options import resolve
from p2p_table.games import MODULES, load_game
from p2p_table.games.west import Role
from p2p_table.games.west_sides import sides_of
from scripts.tuning.games import TABLES, records

ESTIMATED = [name for name in MODULES if name in TABLES and load_game(name).estimate]


def test_a_sides_odds_are_the_exponential_of_its_score():
    network = Network(units=[(1.0, -1.0)], outputs={"seat": (0.5, 0.0, 2.0)})
    chances = network.chances([Side(0, {0: 1.0}, (3.0,)), Side(1, {1: 1.0}, (0.0,))])
    assert chances[0] / chances[1] == pytest.approx(exp(0.5 * 3 + 2 * (3 - 1)))
    assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize(
    ("lives", "sides"),
    [
        ((1, 0, 0, 1), ["law", "outlaws", "renegade"]),
        ((1, 0, 1, 0), ["law", "outlaws"]),
        ((1, 1, 0, 0), ["law"]),
        ((0, 0, 0, 1), ["renegade"]),
        ((0, 1, 0, 1), ["outlaws"]),
    ],
)
def test_only_the_sides_that_can_still_win_are_compared(lives, sides):
    assert [side.name for side in sides_of(list(Role), lives, ())] == sides


@pytest.mark.parametrize("name", ESTIMATED)
def test_it_beats_a_blind_guess_at_every_kind_of_table(name, soak):
    game, errors, blind = load_game(name), [], []
    for record in records(game, "test", len(TABLES[name]) * (10 if soak else 1), strength=0):
        turns, end, winners = record.replay(game, game.estimate.chances)
        assert game.estimate.winning_sides(end, winners)
        assert all(sum(chances.sides.values()) == pytest.approx(1) for chances in turns)
        for seat in range(record.seats):
            errors += [(each.seats.get(seat, 0) - (seat in winners)) ** 2 for each in turns[-3:]]
            blind.append((len(winners) / record.seats - (seat in winners)) ** 2)
    assert fmean(errors) < 0.8 * fmean(blind)


@pytest.mark.parametrize(
    ("seats", "boxes", "network"),
    [(7, [], "outlaws"), (8, [], "outlaws, unruly"), (5, ["fistful"], "outlaws, unruly")],
)
def test_bang_is_judged_apart_with_events_or_two_renegades(seats, boxes, network):
    game = load_game("bang")
    options, _ = resolve(game.options, dict.fromkeys(boxes, 1), seats)
    table = OpenTable(game, seats, options, Random(1))
    table.start()
    ((_, position),) = game.estimate.positions(table.view(None, all_open=True))
    assert position.network == network
    inputs = {len(unit) - 1 for unit in game.estimate.networks[network].units}
    assert inputs == {len(side.features) for side in position.sides}
