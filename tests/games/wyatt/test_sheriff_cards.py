"""Every use of every sheriff card but the Photo."""

import pytest

from p2p_table.engine.requests import Deny
from p2p_table.games.wyatt import events
from p2p_table.games.wyatt import refusals as no
from p2p_table.games.wyatt.cards import DECK
from p2p_table.games.wyatt.moves import (
    AskFor,
    Cover,
    Decline,
    Discard,
    DrawMore,
    HandOver,
    HaveNone,
    Lay,
    Lift,
    Pin,
    Retrieve,
    Steal,
    TakeDiscard,
)
from p2p_table.games.wyatt.questions import AnswerHideout, GotOne, PlayOrDiscard
from p2p_table.games.wyatt.state import Odds
from tests.games.wyatt.positions import (
    ANA,
    BELLE,
    BEN,
    CY,
    DEE,
    FACES,
    HIT,
    JESSE,
    MISS,
    WES,
    Position,
    cards,
    faces,
)

# Robberies and the Fastest Gun


@pytest.mark.parametrize(
    ("card", "options", "points", "added"),
    [
        ("stagecoach", "", 1, 3000),
        ("stagecoach", "small-stagecoach", 1, 1000),
        ("bank", "", 2, 1000),
        ("gun", "", 3, 1000),
    ],
)
def test_a_hit_pins_the_card_and_raises_the_reward(card, options, points, added):
    table = Position(f"{card} wes", "bob", laid={ANA: "jesse*3"}, supply=HIT, options=options)
    table.do(ANA, Pin, card, JESSE)
    assert (table.points(JESSE), table.reward(JESSE)) == ((6 + points, 0), 1000 + added)
    assert table.discarded(9) == faces(HIT)


@pytest.mark.parametrize(
    "play",
    [
        (Pin, "stagecoach", JESSE),
        (Pin, "bank", JESSE),
        (Pin, "gun", JESSE),
        (Steal, "wanted", BEN, BELLE),
        (Cover, "hideout", BEN, BELLE),
        (Lift, "earp", WES),
    ],
)
def test_a_miss_discards_the_card_changes_nothing_and_uses_up_the_sheriff_card(play):
    laid = {ANA: "jesse*3, wes hideout", BEN: "belle*3"}
    table = Position(f"{play[1]} earp bob", "bob", laid=laid, supply=MISS)
    before = table.state.settlements()
    table.do(ANA, *play)
    assert table.state.settlements() == before
    assert table.discarded(9) == faces(f"{play[1]} {MISS}")
    assert table.why_not(ANA, DrawMore, "earp") == no.SecondSheriffCard()


def test_a_shot_tells_its_odds_from_the_cards_not_yet_turned_up():
    table = Position("bank bob", "bob", laid={ANA: "jesse*3"}, supply=f"{HIT} gun", left="second")
    table.do(ANA, Pin, "bank", JESSE)
    assert [shot.odds for shot in table.told(events.Shot)] == [Odds(1, 2)]
    assert table.state.odds == Odds(0, 1)


def test_a_robbery_needs_a_group_of_your_own():
    table = Position("bank wes", "bob", laid={BEN: "jesse*3"})
    assert table.why_not(ANA, Pin, "bank", JESSE) == no.NoGroup(ANA, JESSE)


@pytest.mark.parametrize(
    "play",
    [(Pin, "hideout", JESSE), (Pin, "wes", JESSE), (DrawMore, "bank"), (AskFor, "earp", WES, True)],
)
def test_a_card_cannot_do_what_another_does(play):
    table = Position("hideout bank earp wes", "bob", laid={ANA: "jesse*3"})
    assert table.why_not(ANA, *play) == no.WrongCard()


@pytest.mark.parametrize("holder", [ANA, BEN])
def test_the_fastest_gun_cannot_go_on_the_outlaw_with_the_title_in_any_area(holder):
    laid = {holder: "jesse*3 gun", 1 - holder: "jesse"}
    table = Position("gun wes", "bob", laid=laid)
    assert table.why_not(ANA, Pin, "gun", JESSE) == no.HasTheTitle(JESSE)


@pytest.mark.parametrize(("turned", "points"), [(HIT, 6), (MISS, 9)])
def test_only_a_hit_discards_the_earlier_fastest_gun_and_its_money_stays(turned, points):
    table = Position("gun wes", "bob", laid={ANA: "belle*3", BEN: "jesse*3 gun"}, supply=turned)
    table.do(ANA, Pin, "gun", BELLE)
    assert (table.points(JESSE), table.reward(JESSE)) == ((0, points), 1000)
    assert table.state.title() == ((ANA, BELLE) if turned == HIT else (BEN, JESSE))


# Most Wanted, asking


@pytest.mark.parametrize(("clockwise", "giver"), [(True, BEN), (False, DEE)])
def test_the_first_player_that_way_hands_over_one_card_face_up(clockwise, giver):
    table = Position("wanted wes", "jesse*2", "bob", "jesse*2")
    table.do(ANA, AskFor, "wanted", JESSE, clockwise)
    table.do(giver, HandOver, "jesse")
    assert (table.hand(ANA), table.hand(giver)) == (cards("jesse wes"), cards("jesse"))
    assert table.view(CY).face(DECK, *table.slots(ANA, "jesse")) == FACES["jesse"]
    assert table.discarded(9) == faces("wanted")
    assert table.asked == (ANA, PlayOrDiscard) and not table.told(events.Shot)


def test_having_none_is_proved_of_the_whole_hand_and_shows_no_card():
    table = Position("wanted wes", "bob bank", "jesse")
    table.do(ANA, AskFor, "wanted", JESSE, True)
    table.match.play(BEN, HaveNone(), {})
    hand = tuple(table.state.players[BEN].hand)
    jesses = tuple(card for card in DECK.cards if card.face == FACES["jesse"])
    assert table.match.pending == Deny(hand, jesses)
    table.match.done()
    assert not table.view(ANA).known.keys() & hand
    assert table.asked == (CY, GotOne)


def test_a_holder_can_neither_deny_the_card_nor_give_another():
    table = Position("wanted wes", "jesse jesse-photo bob")
    table.do(ANA, AskFor, "wanted", JESSE, True)
    assert table.refusal(BEN, HaveNone()) == no.MustHandOver(JESSE)
    assert table.why_not(BEN, HandOver, "bob") == no.WrongCard()
    assert table.why_not(BEN, HandOver, "jesse-photo") == no.WrongCard()


def test_asking_never_takes_a_photo_and_may_find_nothing():
    table = Position("wanted wes", "jesse-photo", "bob")
    table.do(ANA, AskFor, "wanted", JESSE, True)
    for seat in (BEN, CY):
        view = table.view(seat)
        assert view.prompt.question.obvious(view) == HaveNone()
        table.play(seat, HaveNone())
    assert table.told(events.AskedInVain) == [events.AskedInVain(ANA, JESSE)]
    assert table.hand(ANA) == cards("wes")


def test_with_ask_left_only_clockwise_is_allowed():
    table = Position("wanted wes", "bob", "jesse", options="ask-left")
    assert table.why_not(ANA, AskFor, "wanted", JESSE, False) == no.ClockwiseOnly()
    assert table.why_not(ANA, AskFor, "wanted", JESSE, True) is None


def test_a_seat_that_vanishes_before_its_denial_answers_again_from_its_new_cards():
    table = Position("wanted wes", "bob", "belle", supply="jesse")
    table.do(ANA, AskFor, "wanted", JESSE, True)
    table.match.play(BEN, HaveNone(), {})
    (held,), top = table.state.players[BEN].hand, table.state.supply[-1]
    table.faces[held], table.faces[top] = table.faces[top], table.faces[held]
    table.match.vacate([BEN], {held: table.faces[held]}, [held, top])
    assert table.hand(ANA) == cards("wes jesse")


# Most Wanted, stealing


@pytest.mark.parametrize("cover", ["", "hideout"])
def test_stealing_takes_one_outlaw_card_into_the_hand_hidden_or_not(cover):
    table = Position("wanted wes", "bob", laid={BEN: f"jesse*3 bank {cover}"}, supply=HIT)
    table.do(ANA, Steal, "wanted", BEN, JESSE)
    assert table.hand(ANA) == cards("jesse wes")
    assert (table.state.players[BEN].groups[JESSE].points, table.reward(JESSE)) == (6, 1000)
    assert table.discarded(9) == faces(f"wanted {HIT}")


def test_a_group_without_an_anchor_is_discarded_hideout_and_all_but_its_outlaw_stays_open():
    table = Position("wanted wes", "bob", laid={BEN: "jesse gun hideout"}, supply=HIT)
    table.do(ANA, Steal, "wanted", BEN, JESSE)
    assert table.state.players[BEN].groups == {}
    assert table.discarded(3) == faces("wanted hideout gun")
    table.do(ANA, Lay, "jesse")
    assert table.points(JESSE) == (2, 0)


def test_a_photo_keeps_a_robbed_group_on_the_table():
    table = Position("wanted wes", "bob", laid={BEN: "jesse jesse-photo bank"}, supply=HIT)
    table.do(ANA, Steal, "wanted", BEN, JESSE)
    assert table.points(JESSE) == (0, 6)


def test_stealing_needs_an_outlaw_card_in_the_group_of_another():
    table = Position("wanted wes", "bob", laid={ANA: "jesse*3", BEN: "jesse-photo"})
    assert table.why_not(ANA, Steal, "wanted", BEN, JESSE) == no.NothingToSteal(BEN, JESSE)
    assert table.why_not(ANA, Steal, "wanted", BEN, WES) == no.NoGroup(BEN, WES)
    for victim in (ANA, -1, 2):
        assert table.why_not(ANA, Steal, "wanted", victim, JESSE) == no.NotAnOpponent()


# Hideouts


def after_a_hideout(hand, then=HIT, laid="jesse*3"):
    table = Position("hideout wes*2", hand, laid={BEN: laid}, supply=f"{HIT} {then}")
    table.do(ANA, Cover, "hideout", BEN, JESSE)
    return table


def test_a_covered_group_counts_nothing_but_its_owner_may_add_to_it():
    table = after_a_hideout("jesse*2 bank bob")
    table.play(BEN, Decline())
    table.do(ANA, Discard, "wes")
    table.play(BEN, TakeDiscard())
    table.do(BEN, Lay, "jesse*2")
    table.do(BEN, Pin, "bank", JESSE)
    poster = table.state.settlement(JESSE)
    assert (poster.points, poster.covered, poster.total) == ((0, 0), (0, 12), 0)
    assert poster.reward == 3000


def test_a_group_takes_one_hideout_and_never_its_owners():
    table = Position("hideout wes", "bob", laid={ANA: "belle*3", BEN: "jesse*3 hideout"})
    assert table.why_not(ANA, Cover, "hideout", BEN, JESSE) == no.AlreadyCovered(BEN, JESSE)
    assert table.why_not(ANA, Cover, "hideout", ANA, BELLE) == no.NotAnOpponent()


@pytest.mark.parametrize("hand", ["earp bob", "bank bob"])
def test_the_victim_is_asked_whatever_they_hold_and_nobody_answers_for_them(hand):
    table = after_a_hideout(hand)
    assert table.asked == (BEN, AnswerHideout)
    assert table.prompt.question.obvious(table.view(BEN)) is None


@pytest.mark.parametrize(("turned", "points"), [(HIT, 6), (MISS, 0)])
def test_the_victim_may_answer_with_one_wyatt_earp_and_keeps_their_own_sheriff_card(turned, points):
    table = after_a_hideout("earp*2 bob", turned)
    table.do(BEN, Lift, "earp", JESSE)
    assert table.points(JESSE) == (0, points)
    assert table.asked == (ANA, PlayOrDiscard)
    table.do(ANA, Discard, "wes")
    table.play(BEN, TakeDiscard())
    assert table.why_not(BEN, DrawMore, "earp") is None


def test_the_answer_is_a_wyatt_earp_on_the_new_hideout_and_nothing_else():
    table = after_a_hideout("earp bank", laid="jesse*3, belle hideout")
    assert table.why_not(BEN, Lift, "earp", BELLE) == no.OtherHideout(JESSE)
    assert table.why_not(BEN, Lift, "bank", JESSE) == no.WrongCard()
    assert table.why_not(BEN, DrawMore, "earp") == no.NotNow()


# Wyatt Earp


def test_wyatt_earp_draws_two_without_a_shot_and_allows_no_second_sheriff_card():
    table = Position("earp wes", "bob", laid={ANA: "jesse*3"}, supply="bank jesse")
    table.do(ANA, DrawMore, "earp")
    assert table.hand(ANA) == cards("wes bank jesse")
    assert table.discarded(9) == faces("earp")
    assert table.why_not(ANA, Pin, "bank", JESSE) == no.SecondSheriffCard()


def test_wyatt_earp_takes_any_discard_face_up_but_not_another_wyatt_earp():
    table = Position("earp wes", "bob", discards="earp belle jesse bob")
    other_earp, jesse = table.in_discards("earp"), table.in_discards("jesse")
    assert table.why_not(ANA, Retrieve, "earp", other_earp) == no.EarpStaysDiscarded()
    for index in (jesse + 1, -1, 78):
        assert table.why_not(ANA, Retrieve, "earp", index) == no.NotInDiscards()
    table.do(ANA, Retrieve, "earp", jesse)
    assert table.view(BEN).face(DECK, *table.slots(ANA, "jesse")) == FACES["jesse"]
    assert table.discarded(9) == faces("earp earp belle bob")


@pytest.mark.parametrize("play", [(Pin, "bank", JESSE), (Lay, "jesse-photo")])
def test_only_the_sheriff_card_taken_may_be_played_as_a_second(play):
    table = Position("earp gun wes", "bob", laid={ANA: "jesse*3"}, discards=play[1], supply=HIT)
    table.do(ANA, Retrieve, "earp", table.in_discards(play[1]))
    assert table.why_not(ANA, Pin, "gun", JESSE) == no.SecondSheriffCard()
    table.do(ANA, *play)
    assert table.points(JESSE)[ANA] > 6
    assert table.why_not(ANA, Pin, "gun", JESSE) == no.SecondSheriffCard()


@pytest.mark.parametrize("play", [(Pin, "bank", JESSE), (Lay, "jesse-photo")])
@pytest.mark.parametrize(("version", "refusal"), [(1, None), (2, no.SecondSheriffCard())])
def test_since_version_2_the_second_sheriff_card_must_be_the_very_next_move(play, version, refusal):
    table = Position("earp jesse*3 wes bob", "bob", discards=play[1], version=version)
    table.do(ANA, Retrieve, "earp", table.in_discards(play[1]))
    table.do(ANA, Lay, "jesse*3")
    assert table.why_not(ANA, *play) == refusal
    assert (table.move(ANA, *play) in table.view(ANA).moves()) == (refusal is None)


def test_a_photo_taken_with_wyatt_earp_may_be_laid_with_the_cards_that_open_its_outlaw():
    table = Position("earp jesse*3 wes", "bob", discards="jesse-photo")
    table.do(ANA, Retrieve, "earp", table.in_discards("jesse-photo"))
    table.do(ANA, Lay, "jesse*3 jesse-photo")
    assert table.points(JESSE) == (10, 0)


def test_a_copy_that_all_have_seen_is_played_before_a_hidden_one():
    table = Position("jesse*4 wes jesse", "bob", laid={BEN: "jesse"})
    (seen,) = table.state.players[ANA].face_up
    assert Lay((seen,)) in table.view(ANA).moves() and Discard(seen) in table.view(ANA).moves()


def test_wyatt_earp_lifts_a_hideout_of_your_own_and_both_are_discarded():
    laid = {ANA: "jesse*3 hideout, wes", BEN: "belle*3 hideout"}
    table = Position("earp bob", "bob", laid=laid, supply=HIT)
    assert table.why_not(ANA, Lift, "earp", BELLE) == no.NotCovered(BELLE)
    assert table.why_not(ANA, Lift, "earp", WES) == no.NotCovered(WES)
    table.do(ANA, Lift, "earp", JESSE)
    assert table.points(JESSE) == (6, 0)
    assert table.discarded(9) == faces(f"earp hideout {HIT}")
