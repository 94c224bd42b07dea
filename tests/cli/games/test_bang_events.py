"""BANG!'s events on the screen: what is typed, picked, refused, told and kept secret."""

import json
from random import Random

import pytest

from cli.catalogue import LANGUAGES, speaking
from cli.games.bang import SCREEN
from cli.games.bang.guide import GUIDE
from cli.games.bang.messages.previews import preview
from cli.games.bang.names import character_name, effect, kind_name
from cli.games.bang.speech import SPEECH
from cli.lines import wrap
from p2p_table.engine.data import as_data
from p2p_table.games.bang import GAME, events, moves
from p2p_table.games.bang.cards import DECK, Suit
from p2p_table.games.bang.rulebook import rulebook
from p2p_table.games.bang.sets import fistful, high_noon
from p2p_table.games.bang.sets.event_pile import EventQuestion
from scripts.preview import picture
from tests.cli.games.test_bang import complaint, read, scene, warning
from tests.cli.games.test_bang_dodge_city import MOMENTS as DODGE_CITY_MOMENTS
from tests.cli.test_every_board import SIZES, assert_blind_to, reachable, screen_of
from tests.cli.test_schema import validator, view_line
from tests.games.bang.event_town import DEAD, EventTown
from tests.games.bang.test_fistful import robbed_by_gringo
from tests.games.bang.town import P
from tests.picking import check_picking

EVENTS = [*high_noon.BOX.events, *fistful.BOX.events]
HEARTS = moves.NameSuit(Suit.HEARTS)


def begun(event, *players, deck="missed♣ duel♣", **more):
    return EventTown(event, *players, deck=deck, fresh=True, **more)


MOMENTS = {
    "daltons": lambda: EventTown(
        "the_daltons", P("beer", "barrel volcanic knife", who="lucky_duke")
    ),
    "ghost": lambda: EventTown("ghost_town", P(), DEAD, deck="beer bang missed").end(),
    "suit": lambda: begun("handcuffs", P("bang♥ bang♣")),
    "cuffed": lambda: begun("handcuffs", P("bang♥ bang♣ whisky", life=4)).move(HEARTS),
    "identity": lambda: begun("new_identity"),
    "mine": lambda: begun("abandoned_mine", P("beer beer", life=2)),
    "stow": lambda: MOMENTS["mine"]().move(moves.EndTurn()),
    "blood": lambda: begun("blood_brothers", P(), P(life=2)),
    "liquor": lambda: begun("hard_liquor", P(life=2)),
    "law": lambda: begun("law_of_the_west", P("bang whisky"), deck="missed bang"),
    "peyote": lambda: begun("peyote"),
    "peyote_again": lambda: begun("peyote").move(moves.Call(red=False)),
    "ranch": lambda: begun("ranch", P("beer beer")),
    "ricochet": lambda: EventTown("ricochet", P("bang beer", "scope"), P("missed", "mustang")),
    "ricochet_at_me": lambda: MOMENTS["ricochet"]().activate("ricochet", 1, "mustang", "bang"),
    "sniper": lambda: EventTown("sniper", P("bang bang beer")),
    "roulette": lambda: EventTown("russian_roulette", P("missed", life=2)),
    "fistful": lambda: begun("a_fistful_of_cards", P("missed beer")),
}


def test_every_question_of_an_event_is_among_the_moments():
    asked = {type(moment().question) for moment in MOMENTS.values()}
    assert asked >= set(EventQuestion.__subclasses__())


@pytest.mark.slow
@pytest.mark.parametrize("moment", MOMENTS)
def test_every_move_can_be_picked_typed_and_asked_for_in_two_lines(moment):
    at = scene(MOMENTS[moment]())
    for language in LANGUAGES:
        with speaking(language):
            check_picking(SCREEN, at, Random(0), sample=None if language == "en" else 2, walks=1)
            assert len(wrap(SCREEN.question(at), 80)) <= 2
            assert all(SCREEN.describe(at, m) for m in at.view.moves() if m != moves.Draw())


@pytest.mark.slow
@pytest.mark.parametrize("moment", MOMENTS | DODGE_CITY_MOMENTS)
def test_the_board_shows_what_is_lit_and_nothing_secret_and_the_view_fits_the_schema(moment):
    town = (MOMENTS | DODGE_CITY_MOMENTS)[moment]()
    for player in town.state.players:
        player.character = player.character or "vulture_sam"
    for size in SIZES:
        state = screen_of("bang", town, town.view(town.asked))
        assert set(state.draft.lit) <= reachable(state, size)
    roles = town.state.roles
    in_town = town.faces.keys() - {roles.slots[seat] for seat in roles.shown}
    secret = sorted(in_town - town.view(None).known.keys())
    assert_blind_to(secret, "bang", town, town.asked, SIZES[1], hidden=True)
    other = town.match.seats - 1
    unseen = sorted(in_town - town.view(other).known.keys())
    assert_blind_to(unseen, "bang", town, other, SIZES[1])
    validator("bang").validate(view_line(town.view(town.asked)))


@pytest.mark.parametrize(
    ("language", "moment", "command", "move"),
    [
        ("en", "daltons", "discard gun", lambda t: moves.Pick(0, "volcanic")),
        ("en", "daltons", "barrel", lambda t: moves.Pick(0, "barrel")),
        ("en", "suit", "hearts", lambda t: HEARTS),
        ("en", "suit", "suit heart", lambda t: HEARTS),
        ("en", "suit", "♥", lambda t: HEARTS),
        ("fr", "suit", "coeur", lambda t: HEARTS),
        ("de", "suit", "farbe herz", lambda t: HEARTS),
        ("en", "identity", "become", lambda t: moves.Become(t.question.slot)),
        ("en", "identity", "no", lambda t: moves.Decline()),
        ("en", "stow", "discard duel missed", lambda t: moves.Stow(t.slots("duel missed"))),
        ("en", "blood", "give ben", lambda t: moves.Donate(1)),
        ("en", "liquor", "drink", lambda t: moves.Drink()),
        ("de", "liquor", "kippen", lambda t: moves.Drink()),
        ("fr", "peyote", "noir", lambda t: moves.Call(red=False)),
        ("en", "ranch", "swap duel", lambda t: moves.Swap(t.slots("duel"))),
        ("en", "ranch", "discard duel", lambda t: moves.Swap(t.slots("duel"))),
        (
            "en",
            "ricochet",
            "ricochet ben mustang with bang",
            lambda t: t.activating("ricochet", 1, "mustang", "bang"),
        ),
    ],
)
def test_an_answer_is_typed(language, moment, command, move):
    town = MOMENTS[moment]()
    with speaking(language):
        assert read(town, command) == move(town)


@pytest.mark.parametrize(
    ("moment", "command"), [("sniper", "sniper ben"), ("ricochet", "ricochet ben mustang")]
)
def test_a_price_that_is_only_bang_cards_need_not_be_typed(moment, command):
    town = MOMENTS[moment]()
    assert town.refusal(0, read(town, command)) is None


def test_a_name_means_the_copy_that_the_event_allows():
    town = MOMENTS["cuffed"]()
    assert town.view(0).face(DECK, read(town, "bang ben").slot).suit is Suit.HEARTS
    town = MOMENTS["law"]()
    other, _whisky, _missed, shown = town.state.players[0].hand
    assert (read(town, "bang ben").slot, read(town, "whisky with bang").cost) == (shown, (other,))


def twice_shot(event, player):
    return EventTown(event, player).use("bang", 1)


@pytest.mark.parametrize(
    ("town", "command"),
    [
        (lambda: EventTown("the_reverend", P("beer")), "beer"),
        (lambda: EventTown("the_sermon", P("bang")), "bang ben"),
        (lambda: EventTown("the_judge", P("jail")), "jail ben"),
        (lambda: twice_shot("shootout", P("bang bang bang")).use("bang", 1), "bang ben"),
        (lambda: twice_shot("lasso", P("bang bang", "volcanic")), "bang ben"),
        (lambda: twice_shot("hangover", P("bang bang", who="willy_the_kid")), "bang ben"),
        (lambda: EventTown("lasso", P("bang", "winchester")), "bang cy"),
        (lambda: EventTown("lasso", P(table="knife")), "knife ben"),
        (lambda: EventTown("lasso", P("bang"), P("beer", "barrel")).use("bang", 1), "barrel"),
        (lambda: EventTown("lasso", P("bang"), P("beer", "bible")).use("bang", 1), "bible"),
        (lambda: EventTown("hangover", P(who="chuck_wengam")), "chuck"),
        (lambda: EventTown("hangover", P("beer duel", life=2, who="sid_ketchum")), "heal 1 2"),
        (lambda: EventTown("hangover", P("missed", who="calamity_janet")), "missed"),
        (
            lambda: EventTown("hangover", P("bang"), P("bang", who="calamity_janet")).use(
                "bang", 1
            ),
            "bang",
        ),
        (MOMENTS["daltons"], "knife"),
        (MOMENTS["cuffed"], "duel ben"),
        (MOMENTS["mine"], "discard beer"),
        (MOMENTS["blood"], "give cy"),
        (MOMENTS["law"], "end"),
        (MOMENTS["ricochet"], "ricochet ben with bang"),
    ],
)
def test_a_refusal_names_the_event(town, command):
    town = town()
    assert kind_name(town.state.event) in complaint(town, command)


def test_an_event_is_not_blamed_for_what_would_be_refused_without_it():
    assert "Lasso" not in complaint(EventTown("lasso", P("bang")), "bang cy")
    assert "Hangover" not in complaint(twice_shot("hangover", P("bang bang")), "bang ben")
    assert complaint(MOMENTS["sniper"](), "ricochet") == "Ricochet is not in force."


@pytest.mark.parametrize(
    ("moment", "words"),
    [
        (
            "ricochet_at_me",
            "Ana shoots at your Mustang. Answer 'missed', 'dodge', or 'pass' and lose that card.",
        ),
        ("roulette", "'pass' and lose 2 lives"),
        ("law", "one of them must be BANG!"),
        ("cuffed", "play only hearts"),
        ("ghost", "as a ghost"),
    ],
)
def test_a_question_says_what_the_event_makes_of_it(moment, words):
    assert words in SCREEN.question(scene(MOMENTS[moment]()))


@pytest.mark.parametrize(
    ("moment", "command", "words"),
    [
        ("ricochet", "ricochet ben mustang", "Ben must dodge, or lose Mustang."),
        ("sniper", "sniper ben", "A hit leaves Ben 3 life."),
        ("blood", "give ben", "Ben 3"),
        ("suit", "clubs", "BANG!, Missed!, Duel"),
        ("identity", "become", "from 5 to 2"),
    ],
)
def test_a_move_is_previewed(moment, command, words):
    town = MOMENTS[moment]()
    assert words in preview(scene(town), read(town, command))


def test_a_slip_under_an_event_asks_first():
    assert "from 5 to 2" in warning(MOMENTS["identity"](), "become")
    assert warning(begun("new_identity", P(life=1)), "become") is None
    assert "ghost" in warning(MOMENTS["ghost"](), "beer")
    assert "last life" in warning(MOMENTS["roulette"](), "pass")
    town = EventTown("ricochet", P("bang"), P("missed", "scope", life=1))
    assert warning(town.activate("ricochet", 1, "scope", "bang"), "pass") is None


@pytest.mark.parametrize("event", EVENTS)
def test_each_event_is_told_spoken_and_in_the_manual(event):
    town = begun(event, P("missed", "barrel scope", life=4), P(life=2), DEAD, first_dead=2)
    at, board = scene(town), " ".join(SPEECH.board(scene(town)))
    assert effect(event, {}) in board and "Next event, Blessing" in board
    assert effect(event, {}) in SCREEN.narrate(at, town.told(events.EventBegan)[0])
    town.until_turn_of(3)
    silent = {type(told) for told in town.events if not SCREEN.narrate(at, told)}
    assert silent <= {events.Drew}
    assert kind_name(event) in {topic.title for topic in SCREEN.topics(town.state.options)}


def test_a_spare_character_is_shown_and_spoken_but_is_not_in_the_question():
    town = MOMENTS["identity"]()
    name = character_name(town.faces[town.question.slot].face.character)
    assert name in SPEECH.before_question(scene(town))[0]
    assert name not in SCREEN.question(scene(town))
    for size in SIZES:
        assert name in "".join(picture(screen_of("bang", town, town.view(0)), size).text())


def test_the_question_does_not_tell_whether_el_gringo_took_the_card_that_was_shown():
    said = {SCREEN.question(scene(robbed_by_gringo(taken))) for taken in (True, False)}
    assert len(said) == 1 and "if you still hold it" in said.pop()


def test_the_event_is_said_again_before_ones_turn():
    assert "Sniper is in force" in SPEECH.before_question(scene(MOMENTS["sniper"]()))[-1]


@pytest.mark.parametrize(
    ("moment", "facts"),
    [
        ("blood", "Ana: Life 5 of 5. Ben: Life 2 of 4."),
        ("liquor", "Life 2 of 5."),
        ("pat", "Ana: Scope. Ben: Knife."),
        ("vera", "Ben: Two tries at a check. Cy: Two"),
    ],
)
def test_what_a_choice_depends_on_is_said_before_the_question(moment, facts):
    town = (MOMENTS | DODGE_CITY_MOMENTS)[moment]()
    assert SPEECH.before_question(scene(town))[-1].startswith(facts)


def test_under_handcuffs_a_hand_is_read_with_its_suits():
    said = SPEECH.before_question(scene(MOMENTS["suit"]()))
    assert said == ["Your cards: 1 BANG!, hearts; 2 BANG!, clubs; 3 Missed!, clubs; 4 Duel, clubs."]


def test_the_manual_has_a_tables_own_events_and_marks_what_is_known_at_second_hand():
    def titles(*options, marked=False):
        topics = SCREEN.topics(dict.fromkeys(options, 1))
        return {t.title for t in topics if not marked or "second hand" in t.text}

    assert titles("high-noon", "bullet") - titles("high-noon") >= {"Handcuffs", "New Identity"}
    assert not {"Events", "Handcuffs", "Thirst"} & titles("bullet")
    assert titles("high-noon", marked=True) == {"Events", "Ghost Town", "The Sermon", "Thirst"}
    assert titles("fistful") - titles() - titles("fistful", marked=True) == {
        "Abandoned Mine",
        "Hard Liquor",
        "The Judge",
        "Ranch",
    }


def test_a_tip_comes_with_the_first_event_and_the_first_turn_as_a_ghost():
    town = MOMENTS["ghost"]()
    assert "event" in dict(GUIDE.tips(scene(town), town.told(events.EventBegan)[0]))
    assert "ghost" in dict(GUIDE.tips(scene(town), None))


@pytest.mark.parametrize(
    ("event", "then", "words"),
    [
        ("ghost_town", "lasso", "Ghost Town brings you back at your turn"),
        ("lasso", "dead_man", "Dead Man brings you back next round"),
        ("lasso", "ambush ghost_town", "may yet bring you back (Ghost Town)"),
        ("lasso", "ambush", "you can no longer win"),
    ],
)
def test_a_dead_player_is_told_whether_they_may_come_back(event, then, words):
    town = EventTown(event, *[P()] * 4, DEAD, then=then, first_dead=4)
    assert words in GUIDE.prospects(scene(town, 4))


def test_the_rules_as_data_list_the_events_only_for_a_table_that_has_them():
    def data(*options):
        return json.loads(json.dumps(as_data(GAME.rules_data_under(dict.fromkeys(options, 1)))))

    assert "events" not in data("bullet")
    assert [len(data(*o)["events"]) for o in (["high-noon"], ["high-noon", "bullet"])] == [13, 15]
    tables = data("fistful")
    assert {"event": "dead_man", "last": False, "at_three_seats": False} in tables["events"]
    assert [each["kind"] for each in tables["abilities"]] == ["ricochet", "sniper"]


def test_luck_is_judged_by_the_suit_that_an_event_gives_every_card():
    def odds(town):
        (checked,) = town.told(events.Checked)
        return [tried.odds for tried in SCREEN.luck(checked)]

    for event, expected in [("blessing", []), ("curse", []), ("thirst", [20 / 80])]:
        town = EventTown(event, P("bang"), P(table="barrel"), deck="club")
        assert odds(town.use("bang", 1).barrel()) == expected
    cursed = EventTown("curse", P(table="dynamite"), deck="high_spade", fresh=True)
    high_cards = [card for card in rulebook({}).cards if card.face.rank > 9]
    assert odds(cursed) == [pytest.approx(len(high_cards) / 80)]
