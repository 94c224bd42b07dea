"""What a game gets by being registered."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from typing import Union

import msgspec
import pytest

from p2p_table.engine.data import as_data, kind_of
from p2p_table.engine.playout import check_invariants, play_out
from p2p_table.games import MODULES, load_game
from p2p_table.games.wyatt.events import Shot
from tests.tables import assorted, options_for, started

pytestmark = pytest.mark.parametrize("name", MODULES)
PLAYTHROUGHS = Path(__file__).with_name("playthroughs")


def move_type(game):
    return Union[game.moves]  # noqa: UP007


@pytest.mark.parametrize("rule_set", ["published", "house"])
def test_games_of_bots_end_with_their_invariants_held(name, rule_set, soak):
    for seats in load_game(name).seats:
        for seed in range(1000 if soak else 2):
            table = started(name, seats, rule_set, seed)
            for _ in play_out(table, Random(seed)):
                if seed < 20:
                    check_invariants(table)
            check_invariants(table)
            assert table.outcome is not None, (seats, seed)


def test_random_play_always_has_a_legal_move_and_keeps_the_invariants(name, soak):
    for table, chance, at_random in assorted(name, 200 if soak else 6):
        for prompt in play_out(table, chance, at_random):
            check_invariants(table)
            for seat in prompt.waiting:
                view = table.view(seat)
                assert view.refusal(view.moves()[0]) is None
                assert view.refusal(chance.choice(view.moves())) is None
        check_invariants(table)


def test_stand_ins_finish_the_game_whoever_leaves_or_vanishes(name, soak):
    for table, chance, _ in assorted(name, 400 if soak else 10):
        going = chance.sample(range(table.match.seats), table.match.seats - 1)
        for _ in play_out(table, chance):
            if going and chance.random() < 0.1:
                table.vacate([going.pop()], vanished=chance.random() < 0.7)
            check_invariants(table)
        assert table.outcome is not None


def test_redealing_the_cards_that_a_seat_cannot_see_changes_neither_its_view_nor_its_bot(name):
    def seen(view):
        chosen = table.match.game.bot(view, Random(0), set()) if view.awaited else None
        return as_data([view.state, view.known, view.prompt, view.moves(), chosen])

    for table, chance, at_random in assorted(name, 2):
        for step, prompt in enumerate(play_out(table, chance, at_random)):
            anyone = [chance.randrange(table.match.seats)] if step % 11 == 0 else []
            for seat in (prompt.waiting[0], *anyone):
                before, faces = seen(table.view(seat)), dict(table.faces)
                known = table.view(seat).known
                table.redeal([slot for slot in table.match.ledger.places if slot not in known])
                assert seen(table.view(seat)) == before
                table.faces.update(faces)


def test_nothing_that_replicas_share_holds_a_float(name):
    def floats(data):
        items = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
        return isinstance(data, float) or any(map(floats, items))

    for table, chance, at_random in assorted(name, 1):
        list(play_out(table, chance, at_random))
        assert table.events and not floats(as_data([table.state, table.events]))
        if name == "wyatt":  # A shot carries its odds, the likeliest place for a float.
            assert any(isinstance(event, Shot) for event in table.events)


STORY = """
import sys
from p2p_table.engine.data import as_data
from p2p_table.engine.playout import play_out
from tests.tables import assorted

for table, chance, _ in assorted(sys.argv[1], 3):
    seats = set(range(table.match.seats))
    table.vacate(sorted(seats)[1::2], vanished=True)
    list(play_out(table, chance, seats))
    print(as_data([table.events, table.outcome]))
"""


def test_rules_and_stand_ins_do_not_depend_on_the_hashes_of_strings(name, request):
    def story(hashing):
        command, env = [sys.executable, "-c", STORY, name], os.environ | {"PYTHONHASHSEED": hashing}
        return subprocess.check_output(command, env=env, cwd=request.config.rootpath, timeout=120)

    first = story("1")
    assert first.count(b"winners") >= 3 and first == story("2")


def garbled(data, chance):
    if isinstance(data, list | tuple):
        items = [garbled(item, chance) for item in data]
        return chance.choice([items] * 6 + [items[:-1], items + items[-1:]])
    if type(data) is int and chance.random() < 0.5:
        return chance.choice([-1, -2, 0, 1, 2, 3, 7, 8, data + 1, data - 1, 2**40])
    return data


def test_a_garbled_move_is_refused_or_harmless(name, soak):
    """A modified client can sign any value of the right shape."""
    for table, chance, at_random in assorted(name, 60 if soak else 3):
        seen = {}
        for prompt in play_out(table, chance, at_random):
            seat = chance.choice(prompt.waiting + prompt.others)
            seen |= {type(move): move for move in table.view(seat).moves()}
            for original in seen.values():
                data = garbled(msgspec.to_builtins(original), chance)
                try:
                    move = msgspec.convert(data, move_type(table.match.game))
                except msgspec.ValidationError:
                    continue
                table.match.refusal(seat, move, {})
                legal = table.match.refusal(seat, move, table.faces) is None
                if legal and prompt.floor is not None and move != original:
                    table.play(seat, move)
                    check_invariants(table)
                    break


def test_the_stored_playthrough_still_tells_the_same_story(name, request):
    """Rules that play differently need a new version, so that old logs stay valid."""
    game = load_game(name)
    path = PLAYTHROUGHS / f"{name}-{game.version}.jsonl"
    seats = min(5, game.seats[-1])
    if request.config.getoption("--record") and not path.exists():
        record(name, seats, path)
    options, *steps = map(json.loads, path.read_text("utf-8").splitlines())
    assert options == options_for(game, seats, "published")
    table = started(name, seats, "published", 1)
    for moves, story in steps:
        answers = {seat: msgspec.convert(move, move_type(game)) for seat, move in moves}
        assert make(table, answers) == story
    assert table.outcome is not None


def make(table, answers):
    told = len(table.events)
    if table.prompt.floor is None:
        table.answer_poll(answers)
    else:
        table.play(*next(iter(answers.items())))
    return [[kind_of(event), as_data(event)] for event in table.events[told:]]


def record(name, seats, path):
    table, chance = started(name, seats, "published", 1), Random(1)
    game = table.match.game
    rows = [options_for(game, seats, "published")]
    while prompt := table.prompt:
        choices = [
            (seat, game.bot(table.view(seat), chance, idle))
            for idle in (set(), set(range(seats)))
            for seat in prompt.others + prompt.waiting
        ]
        made = [(seat, move) for seat, move in choices if move is not None]
        answers = dict(made if prompt.floor is None else made[:1])
        rows.append([msgspec.to_builtins(list(answers.items())), make(table, answers)])
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows))
