"""Tables on the open dealer, for the tests that every registered game gets."""

from random import Random

from p2p_table.engine import Level, make_bot
from p2p_table.engine.open_dealer import OpenTable
from p2p_table.engine.options import house_rules, resolve
from p2p_table.games import load_game

RULE_SETS = ("published", "house", "modules", "everything")


def options_for(game, seats, rule_set):
    modules = {o.name: o.default for o in game.options if not o.house and o.min_seats <= seats}
    asked = {
        "published": {},
        "house": house_rules(game.options),
        "modules": modules,
        "everything": modules | house_rules(game.options),
    }[rule_set]
    return resolve(game.options, asked, seats)[0]


def started(name, seats, rule_set, seed, version=None):
    game = load_game(name, version)
    table = OpenTable(game, seats, options_for(game, seats, rule_set), Random(seed))
    table.start()
    return table


def strong_bots(table):
    return {seat: make_bot(table.match.game, Level.STRONG) for seat in range(table.match.seats)}


def assorted(name, count, version=None):
    """Tables across the seat counts and rule sets, each with a generator and its random seats."""
    sizes = sorted(load_game(name, version).seats, reverse=True)
    for seed in range(count):
        seats, rule_set = sizes[seed % len(sizes)], RULE_SETS[(3 - seed) % len(RULE_SETS)]
        print(f"{name}: {seats} seats, {rule_set}, seed {seed}")
        table = started(name, seats, rule_set, seed, version)
        yield table, Random(seed), set(range(0, seats, 2))
