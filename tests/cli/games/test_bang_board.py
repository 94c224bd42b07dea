"""The drawn table of BANG!, and what the recap makes of events."""

import re
from dataclasses import replace
from functools import partial

import pytest

from cli.catalogue import LANGUAGES, speaking
from cli.drawing.canvas import Canvas
from cli.drawing.frame import Frame
from cli.drawing.history import History
from cli.drawing.picks import seat_thing
from cli.drawing.recap import recap_lines
from cli.drawing.sprites import draw_portrait
from cli.games.bang import SCREEN
from cli.games.bang.board.faces import card_face
from cli.games.bang.board.seat import draw_seat
from cli.games.bang.commands.card_numbering import hand_thing, in_play_thing, offer_thing
from cli.games.bang.names import _, character_name, kind_name, motto, portrait, power, tag
from cli.games.bang.names import picture as art_of
from cli.games.bang.speech import SPEECH
from cli.games.west.casting import Candidate, draw_candidates
from cli.lines import unstyled, width_of
from cli.words import Words
from p2p_table.games.bang.cards import DECK, RECORDS
from p2p_table.games.bang.characters import CHARACTERS
from p2p_table.games.bang.sets import base, high_noon
from scripts.preview import picture, state_of
from tests.cli.games.test_bang import NAMES, crowded, scene
from tests.cli.test_every_board import reachable
from tests.games.bang.dodge_town import DodgeTown
from tests.games.bang.event_town import EventTown
from tests.games.bang.town import P, Town

SIZES = [(80, 24), (120, 30), (160, 50)]


def drawn(town, size=(80, 24), seat=None, age=60, **how):
    for player in town.state.players:
        player.character = player.character or base.VULTURE_SAM
    view = town.view(town.asked if seat is None else seat)
    return picture(state_of("bang", view, NAMES[: town.match.seats], town.events, **how), size, age)


def shown(town, *where, **how):
    return "\n".join(drawn(town, *where, **how).text())


def words_in(canvas, rect):
    return " ".join(re.sub("[─-╿]", " ", " ".join(canvas.part(*rect).text())).split())


def things(canvas):
    return {region.thing for region in canvas.regions}


def history(town):
    return SCREEN.follow(History(), scene(town, 4), town.events, 0)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count", [1, 5, 8, 9, 14])
def test_every_card_of_a_large_hand_can_be_picked(size, count):
    town = crowded(" ".join((["bang", "missed"] * 7)[:count]))
    assert {*map(hand_thing, town.state.players[0].hand)} <= things(drawn(town, size))


def hand_after(town, *commands):
    """The cards as they are drawn and as they are read out, once these have been typed."""
    memory = SCREEN.memory()
    for command in commands:
        at = scene(town, memory=memory)
        move = SCREEN.parse(at, Words(command))
        SCREEN.on_move(at, command, move)
        town.move(move)
    at = scene(town, 0, memory=memory)
    state = state_of("bang", at.view, at.names)
    state.view_model = replace(state.view_model, draw=partial(SCREEN.draw_in, at))
    cards = [
        each
        for each in picture(state, (80, 24)).regions
        if each.thing and each.thing.kind == "card"
    ]
    return " ".join(town.faces_of([card.thing.key for card in cards])), SPEECH.hand(at)[0]


def test_cards_drawn_in_mid_turn_go_to_the_end_and_the_hand_is_sorted_when_the_turn_is_over():
    def town():
        return Town(P("stagecoach duel scope"), deck="beer bang")

    said = "Your cards: 1 Duel, 2 Scope, 3 BANG!, 4 Beer."
    assert hand_after(town(), "stagecoach") == ("duel scope bang beer", said)
    assert hand_after(town(), "stagecoach", "2")[0] == "duel bang beer"
    assert hand_after(town(), "stagecoach", "end")[0] == "bang beer duel scope"


def test_the_hand_keeps_its_order_when_el_gringo_has_it_mixed():
    town = Town(P("stagecoach duel jail scope"), P(who="el_gringo"), deck="beer bang")
    held, _said = hand_after(town, "stagecoach", "duel ben")
    assert held.split() == [
        kind for kind in ("jail", "scope", "bang", "beer") if kind != town.hand(1)
    ]


def test_twelve_cards_are_still_cards_at_80x24_and_the_first_stays_where_it_was():
    hand = "bang missed beer cat_balou whisky punch sombrero rag_time jail knife bible pony_express"
    places = []
    for count in (7, 8, 12):
        town = EventTown("ambush", P(" ".join(hand.split()[:count])), roles="SODORODR")
        canvas = drawn(town)
        cards = [each.rect for each in canvas.regions if each.thing and each.thing.kind == "card"]
        assert len(cards) == count and min(card.height for card in cards) >= 3
        assert "…" not in "".join(canvas.text())
        places.append(cards[0][:2])
    assert len(set(places)) == 1


@pytest.mark.parametrize("size", SIZES)
def test_a_store_for_eight_is_in_sight_whole_and_so_is_the_event(size):
    wares = "springfield indians mustang winchester stagecoach pepperbox cat_balou volcanic"
    town = EventTown("handcuffs", P("general_store"), roles="SODORODR", deck=wares)
    town.use("general_store").events.clear()
    canvas = drawn(town, size)
    assert {offer_thing(card.index) for card in town.state.spread} <= things(canvas)
    assert "Handcuffs" in "".join(canvas.text())


@pytest.mark.parametrize("size", SIZES)
def test_six_cards_in_play_can_each_be_picked_and_every_distance_shows(size):
    town = crowded("cat_balou")
    canvas = drawn(town, size, line="cat")
    assert {in_play_thing(1, kind) for kind in town.state.players[1].in_play} <= things(canvas)
    assert "".join(canvas.text()).count(" away ") == 5


def test_a_crowded_seat_names_cards_in_full_and_turns_its_page_for_the_rest():
    laden = P("bang", table="rev_carabine barrel mustang dynamite")
    town = Town(P("bang"), laden, roles="SODOROD")
    assert "Dynamite Gun 4 +2" in " ".join(shown(town).split())
    assert "Barrel Mustang +2" in " ".join(shown(town, scrolls={"holdings of 1": 1}).split())
    assert all(name in shown(town, expanded=True) for name in ("Carabine", "Mustang", "Dynamite"))


def test_a_small_seat_names_its_known_cards():
    town = Town(P(), P("stagecoach"), roles="SODOROD")
    town.vacate([1], vanished=False)
    assert "holds Stagecoach" in shown(town)


def test_two_known_cards_leave_room_for_the_power_at_eight_seats():
    town = Town(P(), P("bang missed duel duel", "barrel", who="el_gringo"), roles="SODORODR")
    for slot in town.slots("bang missed", 1):
        town.match.ledger.show(slot, town.faces[slot])
    text = shown(town, (120, 30))
    assert "▌4 BANG! Missed!" in text and motto("el_gringo") in text


def test_seven_seats_keep_their_borders_their_powers_and_the_grid_at_120x30():
    town = Town(P("bang " * 7), P("beer", "barrel scope"), roles="SODOROD")
    canvas = drawn(town, (120, 30))
    text = "\n".join(canvas.text())
    assert text.count(" cards ─") + text.count(" card ─") == 6 and "Who did what" in text
    assert text.count("Takes all the cards") + text.count("Loots the dead") == 7
    cards = [each.rect for each in canvas.regions if each.thing and each.thing.kind == "card"]
    assert len(cards) == 7
    assert all("front-" in canvas.sheet.styles[y + 2][x + 4] for x, y, _width, _height in cards)


def test_the_cursor_on_a_card_hides_neither_its_suit_nor_its_name():
    town = Town(P("heart indians beer"))
    plain = shown(town)
    for slot in town.state.players[0].hand:
        pointed = shown(town, cursor=hand_thing(slot))
        assert all(pointed.count(sign) >= plain.count(sign) for sign in "♠♥♦♣!")


def test_while_aiming_a_shot_a_click_on_a_card_in_play_picks_its_owner():
    town = Town(P("bang"), P(table="barrel"))
    marked = things(drawn(town, line="bang"))
    assert seat_thing(1) in marked and in_play_thing(1, "barrel") not in marked


@pytest.mark.parametrize("size", SIZES)
def test_a_check_turns_over_in_the_middle(size):
    town = Town(P("bang"), P("duel", "barrel"), deck="heart").use("bang", 1).barrel()
    assert "Q♥ √" in shown(town, size) and "Q♥ √" not in shown(town, size, age=0.1)


@pytest.mark.parametrize("size", SIZES)
def test_lucky_dukes_two_cards_are_shown_with_their_outcomes(size):
    town = Town(P(table="jail", who="lucky_duke"), roles="OSDOR", deck="heart club", fresh=True)
    canvas = drawn(town, size)
    offered = [each.rect for each in canvas.regions if each.thing and each.thing.kind == "on_offer"]
    free, lost = (words_in(canvas, rect) for rect in offered)
    assert "free Q♥ √" in free and "the turn is lost 2♣ ×" in lost


def test_kits_three_cards_are_face_down_to_the_others_and_under_f2():
    town = Town(P(who="kit_carlson"), deck="duel jail scope", fresh=True)
    assert "Scope" in shown(town)
    assert "Scope" not in shown(town, hidden=True) + shown(town, seat=1)


def test_a_slow_fuse_counts_down():
    town = Town(P("dynamite"), rules="slow-fuse").use("dynamite")
    assert "Dynamite ●●●" in shown(town) and "●●●" in shown(town, (160, 50))
    for _turn in range(5):
        town.end()
    assert "Dynamite ●●·" in shown(town) and "●●·" in shown(town, (160, 50))


def test_f4_opens_the_known_cards_that_a_seat_folds_away():
    town = Town(P(), P("stagecoach wells_fargo general_store"), roles="SODOROD")
    town.vacate([1], vanished=False)
    assert "General Store" not in shown(town) and "F4" in shown(town)
    assert "General Store" in shown(town, expanded=True)
    assert "Store" in shown(town, (160, 50)) and "F4" not in shown(town, (160, 50))


@pytest.mark.parametrize(
    ("line", "preview"),
    [
        ("bang ben", "A hit takes Ben's last life. It cannot be dodged."),
        ("schofield", "In range: Ben, Cy, Dee and Eve."),
        ("beer", "You are at full life."),
        ("panic eve", "Eve would lose a card from the hand"),
    ],
)
def test_what_a_move_would_do_is_shown_beforehand(line, preview):
    town = Town(P("bang schofield beer panic"), P(life=1), P(), P(), P("beer"))
    felt = 26, 1, 28, 9
    assert preview in words_in(drawn(town, line=line), felt)


@pytest.mark.parametrize("language", LANGUAGES)
def test_tags_pictures_and_short_powers_fit_their_room(language):
    with speaking(language):
        assert all(width_of(card_face(c.face, {}).lines[0]) <= 8 for c in DECK.cards)
        assert all(width_of(motto(who)) <= 22 for who in CHARACTERS)
    assert {len(row) for art in map(art_of, RECORDS) for row in (art, *art)} == {8}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_card_is_tagged_with_the_name_of_another(language):
    with speaking(language):
        for kind in RECORDS:
            assert tag(kind, {}) not in {kind_name(other) for other in RECORDS if other != kind}


def test_each_character_has_a_portrait_of_their_own():
    portraits = set(map(portrait, CHARACTERS))
    assert len(portraits) == len(CHARACTERS)
    assert {len(row) for art in portraits for row in (art, *art)} == {8}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_portrait_on_a_tall_seat_leaves_room_for_the_whole_power(language):
    town = Town(P(), P())
    for who in CHARACTERS:
        town.state.players[1].character, seat = who, Canvas.blank(38, 11)
        with speaking(language):
            draw_seat(seat, scene(town, 0), Frame(), 1)
            said = power(who, town.state.options).split()
        face = Canvas.blank(8, 4)
        draw_portrait(face, portrait(who))
        assert seat.part(2, 1, 8, 4).text() == face.text()
        assert " ".join(seat.part(11, 2, 25, 3).text()).split() == said


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("width", "height"), [(58, 7), (64, 9), (83, 11)])
def test_a_character_on_offer_loses_their_portrait_before_their_power(language, width, height):
    for who in CHARACTERS:
        canvas = Canvas.blank(width, height)
        with speaking(language):
            text = power(who, {})
            offer = Candidate(who, character_name(who), 4, text, (), portrait(who))
            draw_candidates(canvas, Frame(), [offer, offer])
        assert " ".join(text.split()) in words_in(canvas, canvas.regions[0].rect)
        assert height < 9 or "▀" in "".join(canvas.text())


def test_the_recap_says_how_each_attack_ended_and_the_grid_counts_it_once():
    hand = "bang bang cat_balou jail"
    town = Town(P(hand, "volcanic"), P("missed"), P(table="barrel"))
    town.use("bang", 1).use("missed").use("bang", 1).use("cat_balou", 2, "barrel").use("jail", 3)
    told = history(town)
    (recap,) = recap_lines(told, 99)
    assert unstyled(recap) == "Ana BANG!×2 → Ben -1, made Cy drop Barrel, jailed Dee"
    assert [told.dealings[0, seat].harm for seat in (1, 2, 3)] == [2, 1, 1]


def test_the_recap_gives_one_result_for_a_duel_and_shots_and_one_for_each_hit_by_a_gatling():
    town = Town(P("duel bang gatling beer", life=2), P(), P("missed"), P(), P())
    town.use("duel", 1).use("bang", 1).use("gatling").use("missed").use("beer")
    (recap,) = recap_lines(history(town), 99)
    assert unstyled(recap) == "Ana Duel + BANG! → Ben -2, Gatling → Ben -1 Dee -1 Eve -1, Beer +1"


def test_the_recap_names_a_brawl_once_and_the_grid_counts_each_loss():
    town = Town(P("brawl beer"), P("bang"), P("missed"), rules="dodge-city")
    town.play(0, next(move for move in town.view(0).moves() if getattr(move, "cost", ())))
    told = history(town)
    assert unstyled(recap_lines(told, 99)[0]) == "Ana Brawl"
    assert [told.dealings[0, seat].harm for seat in (1, 2)] == [1, 1]


def test_a_turn_lost_in_jail_is_told_in_the_title_bar():
    town = Town(P(table="jail"), roles="OSDOR", deck="club", fresh=True)
    assert "F3 Ana stayed in Jail" in drawn(town, seat=0, age=2).text()[0]


@pytest.mark.parametrize("size", SIZES)
def test_a_replay_with_open_hands_names_every_card_of_seven_hands(size):
    hands = [
        "bang missed beer duel",
        "bang bang panic saloon jail",
        "indians gatling mustang scope",
        "barrel dynamite volcanic cat_balou",
        "missed beer panic cat_balou bang",
        "duel indians jail mustang",
        "bang missed beer barrel",
    ]
    town = Town(*map(P, hands), roles="SODOROD")
    drawn(town)
    view = town.view(None, all_open=True)
    text = "".join(picture(state_of("bang", view, NAMES[:7]), size).text())
    for kind in set(" ".join(hands).split()):
        assert text.count(kind_name(kind)) >= sum(kind in hand.split() for hand in hands), kind


def test_freeing_a_prisoner_is_help_and_losing_a_jail_from_the_hand_is_not():
    town = Town(P("jail cat_balou cat_balou"), P(), P("jail"))
    told = history(town.use("jail", 1).use("cat_balou", 1, "jail").use("cat_balou", 2))
    assert (told.dealings[0, 1], told.dealings[0, 2]) == ((1, 1), (1, 0))


def test_el_gringos_power_is_not_held_against_him():
    told = history(Town(P("bang duel"), P(who="el_gringo")).use("bang", 1))
    assert list(told.dealings) == [(0, 1)]


def test_role_goal_and_power_can_be_read_while_the_deck_is_shuffled():
    town = Town(P(who="lucky_duke"), roles="OSDOR")
    town.state.turn = 0
    text, covered = shown(town, (120, 30)), shown(town, (120, 30), hidden=True)
    assert "Outlaw" in text and "Goal: Eliminate the Sheriff." in text and "being shuffled" in text
    assert "Lucky Duke: Turns up 2 cards" in text
    assert "Outlaw" not in covered and "Eliminate" not in covered


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_event_in_force_and_the_next_are_named_at_eight_seats(size, language):
    town = Town(P(), roles="SODORODR", rules="dodge-city high-noon fistful bullet")
    with speaking(language):
        by_length = sorted(town.state.rulebook.events, key=lambda kind: len(kind_name(kind)))
        for now, coming in (by_length[:2], by_length[-2:], by_length[:: len(by_length) - 1]):
            town.state.event, town.state.next_event = now, coming
            text = shown(town, size)
            assert kind_name(now) in text and kind_name(coming) in text and "…" not in text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("event", "seats_without"), [("hangover", 8), ("curse", 0)])
def test_under_hangover_no_seat_claims_a_power(language, event, seats_without):
    town = EventTown(event, P(), roles="SODORODR")
    with speaking(language):
        off = _("No power for now.")
        assert shown(town, (120, 30)).count(off) == seats_without
        assert sum(off in str(SPEECH.player(scene(town, 0), s)) for s in range(8)) == seats_without


@pytest.mark.parametrize("event", ["lasso", "curse"])
def test_by_ear_cards_that_are_switched_off_are_said_to_be(event):
    said = SPEECH.player(scene(EventTown(event, P(), P(table="barrel")), 0), 1)
    assert ("do nothing for now" in said[-1]) == (event == "lasso")


def test_without_unicode_jose_delgado_and_his_deeds_have_no_accent(monkeypatch):
    monkeypatch.setattr("cli.lines._unicode", False)
    town = DodgeTown(P("scope", who="jose_delgado")).activate("joses_draw", cost="scope")
    text = shown(town, (120, 30))
    assert "Ana uses Jose's power." in text and text.isascii()


def test_a_ghost_and_the_dead_who_may_come_back_are_marked():
    town = Town(P(), P(life=0), P(), roles="SODOR", rules="high-noon")
    town.state.next_event = high_noon.GHOST_TOWN
    town.state.players[2].ghost = True
    assert "may come back" in shown(town)
    assert " Ghost " in words_in(drawn(town), (0, 1, 26, 3)) + " "


@pytest.mark.parametrize("size", SIZES)
def test_a_green_card_that_was_just_laid_says_that_it_must_wait(size):
    town = Town(P("knife", "canteen"), rules="dodge-city").use("knife")
    abouts = {region.thing: unstyled(region.about) for region in drawn(town, size).regions}
    assert "Not in this turn." in abouts[in_play_thing(0, "knife")]
    assert "Not in this turn." not in abouts[in_play_thing(0, "canteen")]
    assert ("not now" if size == SIZES[-1] else "(Knife)") in shown(town, size)


@pytest.mark.parametrize("size", SIZES)
def test_each_of_twelve_cards_in_play_can_be_picked_at_eight_seats(size):
    blue = "winchester barrel mustang hideout scope binocular dynamite jail"
    table = f"{blue} bible knife canteen can_can"
    town = Town(P("cat_balou"), P(table=table), roles="SODORODR", rules="dodge-city")
    drawn(town)
    state = state_of("bang", town.view(0), NAMES, town.events, line="cat")
    assert {in_play_thing(1, kind) for kind in table.split()} <= reachable(state, size)


def test_the_felt_says_whom_a_card_attacks_rather_than_what_it_cost():
    town = DodgeTown(P("springfield whisky"), *[P("missed")] * 7, seats=8)
    town.pay("springfield", "whisky", 2)
    felt = " ".join(drawn(town, (120, 30)).part(28, 6, 30, 10).text())
    assert "Ana attacks Cy" in felt and "pays" not in felt
