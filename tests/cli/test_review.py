"""`review`, on stored logs."""

import json
import re
from functools import cache

import pytest

from cli import catalogue
from cli.drawing.history import Deed, Moment
from cli.lines import unstyled, width_of
from cli.main import main
from cli.report.causes import causes
from cli.report.replay import examine_for_replay
from cli.report.review import review_log
from cli.report.review_text import curve_lines
from p2p_table.table.audit import winners_of
from tests.node.world import run, shared_arithmetic
from tests.store.record import STORED

DICE = STORED / "dice.p2plog"
WHOLE = [
    "dice",
    *(pytest.param(name, marks=pytest.mark.slow) for name in ("bang", "wyatt", "bohnanza")),
]


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setattr(catalogue, "_language", "en")

    def obey(*arguments):
        with shared_arithmetic():
            code = main([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return obey


@cache
def reviewed(name):
    with shared_arithmetic(), catalogue.speaking("en"):
        return review_log(STORED / f"{name}.p2plog")


@pytest.mark.parametrize("name", WHOLE)
def test_there_is_a_row_for_each_turn_and_the_last_is_the_result(name, command):
    replica = reviewed(name)[0].replica
    code, printed, _ = command("review", STORED / f"{name}.p2plog", "--json")
    data = json.loads(printed)
    rows, seats = data["chances"], range(len(data["players"]))
    assert code == 0 and len(rows) == replica.match.state.turn
    assert all(len(row) == len(seats) and 0 <= min(row) <= max(row) <= 1 for row in rows)
    assert rows[-1] == [float(seat in winners_of(replica)) for seat in seats]
    assert len(data["turning_points"]) in (2, 3) and "estimate" in data["text"]
    for point in data["turning_points"]:
        assert re.fullmatch(rf"Turn {point['turn']}: .* from \d+% to \d+%\.", point["text"])


def test_a_turning_point_tells_what_happened_and_gives_the_numbers_of_the_curve():
    (game,) = reviewed("dice")[1].games
    last, law = game.turning_points[-1], game.curves[0].chances
    assert last.text == (
        "Turn 15: The Indians attack, and all arrows go back. Dee (Renegade) is "
        f"out. That takes the law from {law[14]:.0%} to 100%."
    )


def told(names, *moments, leans):
    """Each of the `moments` is one deed, and its event is its name."""
    return causes([Moment(n, 0, None, (d,)) for n, d in zip(names, moments, strict=True)], leans)


def test_only_what_served_the_side_that_gained_is_given_as_the_cause():
    turn = (
        Deed(0, "shot", 1, favour=-1, is_aimed=True),
        Deed(0, "", 1, -2, favour=0, is_result=True),
        Deed(0, "blew up"),
        Deed(0, "blew up", 0, -1, favour=0, is_result=True),
    )
    names = ["shot", "hit", "dynamite", "burnt"]
    assert told(names, *turn, leans={0: 1, 1: -1}) == ["shot", "hit"]
    assert told(names, *turn, leans={0: -1, 1: 1}) == ["dynamite", "burnt"]
    assert told(names[:2], *turn[:2], leans={0: -1, 1: 1}) == []


def test_of_two_wounds_that_of_the_side_which_lost_more_is_told():
    wounds = (Deed(0, "Gatling", seat, -1, is_result=True) for seat in (1, 2))
    turn, leans = (Deed(0, "Gatling"), *wounds), {0: 1, 1: -0.2, 2: -0.8}
    assert told(["Gatling", "one", "two"], *turn, leans=leans) == ["Gatling", "two"]


def test_a_purchase_and_what_befalls_the_table_outweigh_a_small_gain():
    gain, bought = Deed(0, "harvested", 0, 1), Deed(0, "bought a field", 0, -3)
    assert told(["gain", "bought"], gain, bought, leans={0: 1, 1: -1}) == ["bought"]
    assert "rose" in told(["gain", "rose"], gain, Deed(None, "the dead rose"), leans={0: 1, 1: -1})


def test_a_turn_is_told_from_its_beginning_to_its_end_and_no_further():
    with shared_arithmetic(), catalogue.speaking("en"):
        replay = examine_for_replay(DICE)[1]
        turns = [replay.turn_told(turn) for turn in range(1, 16)]
    for words in turns:
        assert [at for at, each in enumerate(words) if each.startswith("It is ")] == [0]
    assert "Ben loses 4 life (2 left)." in turns[10]


def test_allies_have_one_chance_even_when_one_of_them_is_out():
    (game,) = reviewed("dice")[1].games
    cy, ana = (seat for seat, part in enumerate(game.parts) if part.role == "Outlaw")
    assert game.parts[ana].deaths == [9]
    assert all(row[cy] == row[ana] for row in game.seat_chances) and game.seat_chances[10][ana] > 0


@pytest.mark.parametrize("width", [24, 30, 80, 200])
def test_the_curve_fits_any_width_and_shows_the_end(width):
    (game,) = reviewed("dice")[1].games
    lines = curve_lines(game, width)
    assert len(lines) == 4 and max(map(width_of, lines)) <= width
    assert unstyled(lines[0]).endswith("█  100%")


@pytest.mark.parametrize(("language", "words"), [("fr", "La loi passe"), ("de", "das Gesetz von")])
def test_it_speaks_the_players_language(language, words, command):
    assert words in command("review", DICE, "--lang", language)[1]


def test_a_log_that_is_cut_off_is_reviewed_as_far_as_it_goes_and_hides_the_roles(command, tmp_path):
    (cut := tmp_path / "cut.p2plog").write_bytes(DICE.read_bytes()[:25000])
    code, printed, _ = command("review", cut)
    assert code == 0 and "cut off" in printed and "as far as it goes" in printed
    assert "Ben: Sheriff" in printed and "Cy: ?" in printed
    data = json.loads(command("review", cut, "--json")[1])
    assert (data["finished"], len(data["chances"])) == (False, 8)


def test_a_changed_log_is_reviewed_up_to_the_change(command, tmp_path):
    changed = bytearray(DICE.read_bytes())
    changed[25000] ^= 1
    (path := tmp_path / "changed.p2plog").write_bytes(changed)
    data = json.loads(command("review", path, "--json")[1])
    assert (data["verdict"], len(data["chances"])) == ("tampered", 8)
    assert "The file was changed" in data["text"]


def test_a_log_with_no_whole_turn_says_so(command, tmp_path):
    (cut := tmp_path / "cut.p2plog").write_bytes(DICE.read_bytes()[:3000])
    assert "nothing to review" in command("review", cut)[1]


def test_a_file_that_is_no_log_is_refused(command):
    code, _, complaint = command("review", __file__)
    assert code == 2 and "is not a p2p-table log" in complaint


def test_the_replay_opens_at_a_turn(command):
    printed = command("replay", DICE, "--turn", 13)[1]
    assert re.findall(r"- turn (\d+)", printed)[0] == "13"
    code, _, complaint = command("replay", DICE, "--turn", 16)
    assert code == 2 and "ends in turn 15" in complaint


@pytest.mark.slow
def test_a_series_has_a_curve_for_each_game_and_its_turns_are_counted_on(command):
    findings, review = reviewed("dice-series")
    first, second, _ = review.games
    assert second.turns_before == first.turns
    for game, result in zip(review.games[:-1], findings.replica.results, strict=False):
        assert [seat for seat, won in enumerate(game.seat_chances[-1]) if won] == [*result.winners]
    point = second.turning_points[0]
    printed = command("replay", STORED / "dice-series.p2plog", "--turn", point.turn)[1]
    assert f"(game 2, turn {re.findall(r'- turn ([0-9]+)', printed)[0]})" in point.text


@pytest.mark.slow
def test_a_game_with_a_replaced_player_is_reviewed_and_says_whose_cards_stay_closed():
    review = reviewed("bang-replaced")[1]
    assert len(review.turning_points) >= 2 and "The cards of Dee stay closed." in review.remarks


@pytest.mark.parametrize("name", ["dice", pytest.param("bang-replaced", marks=pytest.mark.slow)])
def test_a_turning_point_in_which_someone_falls_says_so(name):
    (game,) = reviewed(name)[1].games
    told = [
        part.role in point.text.rpartition("That takes")[0]
        for point in game.turning_points
        for part in game.parts
        if point.turn in part.deaths
    ]
    assert told and all(told)


@pytest.mark.slow
def test_two_renegades_share_a_curve_that_is_named_for_both(tmp_path):
    logs = []

    async def story(world):
        (ana,) = await world.seat("dice", 1, bots=7)
        await world.finish([ana])
        logs.append(ana.status.log)

    run(story, tmp_path)
    with catalogue.speaking("en"):
        (game,) = review_log(logs[0])[1].games
    assert "The Renegades" in [curve.label for curve in game.curves]
    assert "The Renegade" in [curve.label for curve in reviewed("dice")[1].games[0].curves]
