"""`schema GAME` describes whole games exactly, and `rules GAME --json` has the game's tables."""

import json

import jsonschema_rs
import pytest

from cli.main import main
from p2p_table.engine.data import event_data, view_data
from p2p_table.engine.playout import play_out
from p2p_table.games import MODULES, load_game
from tests.schemas import validator
from tests.tables import assorted

pytestmark = pytest.mark.parametrize("name", MODULES)


def view_line(view):
    return {"type": "view", "view": view_data(view), "moves": [], "text": ""}


def event_line(event):
    return {"type": "event", **event_data(event), "text": ""}


def test_the_command_prints_a_valid_schema(name, capsys):
    assert main(["schema", name]) == 0
    schema = json.loads(capsys.readouterr().out)
    jsonschema_rs.meta.validate(schema)
    assert len(schema["$defs"]["moves"]["items"]["examples"]) > 1


def test_whole_games_fit_the_schema(name, soak):
    for table, chance, at_random in assorted(name, 60 if soak else 3):
        asked = set()
        for step, prompt in enumerate(play_out(table, chance, at_random)):
            if soak or step % 10 == 0 or type(prompt.question) not in asked:
                asked.add(type(prompt.question))
                validator(name).validate(view_line(table.view(prompt.waiting[0])))
        validator(name).validate(view_line(table.view(None, all_open=True)))
        for event in table.events:
            validator(name).validate(event_line(event))


def test_the_schema_refuses_what_is_not_printed(name):
    table, _, _ = next(assorted(name, 1))
    line = view_line(table.view(0))
    view, state = line["view"], line["view"]["state"]
    assert validator(name).is_valid(line)
    for wrong in (
        {"state": state | {"turn": "1"}},
        {"state": {key: state[key] for key in list(state)[:-1]}},
        {"question": {"kind": "riddle", "facts": {}}},
        {"known": {"0": {"id": 0, "face": "joker"}}},
    ):
        assert not validator(name).is_valid(line | {"view": view | wrong})
    assert not validator(name).is_valid({"type": "event", "kind": "spoke", "text": ""})


def test_the_rules_as_data_have_the_seats_options_and_tables(name, capsys):
    assert main(["rules", name, "--json"]) == 0
    data, game = json.loads(capsys.readouterr().out), load_game(name)
    assert (data["game"], data["rules_version"]) == (name, game.version)
    assert data["seats"] == list(game.seats)
    assert [option["name"] for option in data["options"]] == [o.name for o in game.options]
    assert game.rules_data().keys() <= data.keys()
