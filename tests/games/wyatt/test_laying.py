"""The deck, the deal, the turn, outlaw cards and Photos."""

from collections import Counter

import pytest

from p2p_table.engine.prompts import NotYourCard, NotYourMove
from p2p_table.engine.scenario import Scenario
from p2p_table.games.wyatt import GAME, events
from p2p_table.games.wyatt import refusals as no
from p2p_table.games.wyatt.cards import DECK, Kind, Outlaw
from p2p_table.games.wyatt.moves import Discard, Draw, Lay, Pin, TakeDiscard
from p2p_table.games.wyatt.questions import PlayOrDiscard, WhichPile
from tests.games.wyatt.positions import ANA, BEN, CY, FACES, HIT, JESSE, Position, cards, faces


def test_the_deck_has_78_cards_of_which_the_49_outlaws_hit():
    kinds = Counter(card.face.kind for card in DECK.cards)
    assert [kinds[kind] for kind in Kind] == [49, 7, 2, 4, 3, 3, 3, 7]
    assert sum(card.face.hits for card in DECK.cards) == 49


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_game_starts_with_ten_cards_each_one_discard_and_a_drawn_starter(seats):
    table = Scenario(GAME, seats)
    table.load(seats - 1)
    table.start()
    game = table.state
    assert [len(player.hand) for player in game.players] == [10] * seats
    assert (len(game.discards), len(game.supply)) == (1, 77 - 10 * seats)
    assert [game.posters[outlaw].reward for outlaw in Outlaw] == [1000] * 7
    assert table.prompt.waiting == (seats - 1,)
    in_hands = [slot for player in game.players for slot in player.hand]
    assert [slot for slot in in_hands if slot in table.view(0).known] == game.players[0].hand


def test_drawing_gives_the_top_two_cards_to_their_drawer_alone():
    table = Position("wes", "bob", supply="jesse bank belle", drawn=False)
    table.play(ANA, Draw())
    assert table.hand(ANA) == cards("wes jesse bank")
    assert not table.view(BEN).known.keys() & table.state.players[ANA].hand


def test_taking_the_discard_gives_one_card_that_all_have_seen():
    table = Position("wes", "bob", discards="jesse bank", drawn=False)
    table.play(ANA, TakeDiscard())
    assert table.hand(ANA) == cards("wes jesse")
    assert table.discarded(9) == faces("bank")
    assert table.view(BEN).face(DECK, *table.slots(ANA, "jesse")) == FACES["jesse"]


def test_a_turn_is_one_draw_then_plays_then_a_discard_and_passes_clockwise():
    table = Position("jesse*3 wes", "bob", "belle", drawn=False)
    assert table.why_not(ANA, Lay, "jesse*3") == no.NotNow()
    assert table.why_not(ANA, Discard, "wes") == no.NotNow()
    assert table.refusal(BEN, Draw()) == NotYourMove()
    table.play(ANA, Draw())
    assert table.refusal(ANA, Draw()) == table.refusal(ANA, TakeDiscard()) == no.NotNow()
    table.do(ANA, Discard, "wes")
    assert table.discarded(1) == faces("wes")
    for seat in (BEN, CY, ANA):
        assert table.asked == (seat, WhichPile)
        table.idle_turn(seat)


@pytest.mark.parametrize("count", [3, 4, 7])
def test_opening_scores_two_a_card_and_adds_a_bill_for_each_but_the_first(count):
    table = Position(f"jesse*{count} wes", "bob")
    table.do(ANA, Lay, f"jesse*{count}")
    assert table.points(JESSE) == (2 * count, 0)
    assert table.reward(JESSE) == 1000 * count
    assert table.told(events.Laid) == [
        events.Laid(ANA, JESSE, count, False, True, 1000 * count - 1000)
    ]


@pytest.mark.parametrize("play", ["jesse", "jesse*2", "jesse-photo"])
def test_fewer_than_three_cards_do_not_open(play):
    table = Position("jesse*3 jesse-photo wes", "bob")
    assert table.why_not(ANA, Lay, play) == no.TooFewToOpen(JESSE)


@pytest.mark.parametrize(("count", "reward"), [(1, 1000), (2, 2000)])
def test_anyone_may_lay_an_open_outlaw_in_their_own_area(count, reward):
    table = Position("jesse*2 wes", "bob", laid={BEN: "jesse*3"})
    table.do(ANA, Lay, f"jesse*{count}")
    assert (table.points(JESSE), table.reward(JESSE)) == ((2 * count, 6), reward)


def test_several_outlaws_may_be_laid_in_a_turn_but_not_in_one_play():
    table = Position("jesse*3 belle*3 bank wes", "bob")
    for play in ("jesse*2 belle", "jesse*3 bank", "bank", ""):
        assert table.why_not(ANA, Lay, play) == no.WrongCard()
    table.do(ANA, Lay, "jesse*3")
    table.do(ANA, Lay, "belle*3")
    assert table.hand(ANA) == cards("bank wes")
    assert table.asked == (ANA, PlayOrDiscard)


def test_a_card_named_twice_or_held_by_another_cannot_be_laid():
    table = Position("jesse*2 wes", "jesse")
    mine = table.slots(ANA, "jesse*2")
    assert table.refusal(ANA, Lay(mine + mine[:1])) == NotYourCard()
    assert table.refusal(ANA, Lay(mine + table.slots(BEN, "jesse"))) == NotYourCard()


def test_one_card_must_remain_for_the_discard():
    assert Position("jesse*3", "bob").why_not(ANA, Lay, "jesse*3") == no.LastCard()
    laid = {ANA: "jesse*3"}
    assert (
        Position("jesse-photo", "bob", laid=laid).why_not(ANA, Lay, "jesse-photo") == no.LastCard()
    )
    assert Position("bank", "bob", laid=laid).why_not(ANA, Pin, "bank", JESSE) == no.LastCard()


def test_a_photo_scores_four_without_a_shot_and_may_stand_alone_and_anchor():
    table = Position("jesse-photo bank wes*2", "bob", laid={BEN: "jesse*3"}, supply=HIT)
    table.do(ANA, Lay, "jesse-photo")
    assert (table.points(JESSE), table.reward(JESSE)) == ((4, 6), 2000)
    assert not table.told(events.Shot)
    table.do(ANA, Discard, "wes")
    table.idle_turn(BEN)
    table.play(ANA, TakeDiscard())
    table.do(ANA, Pin, "bank", JESSE)
    assert table.points(JESSE) == (6, 6)


@pytest.mark.parametrize("photo_first", [True, False])
def test_a_photo_is_the_turns_one_sheriff_card(photo_first):
    table = Position("jesse-photo bank jesse wes", "bob", laid={ANA: "jesse*3"})
    plays = [(Lay, "jesse-photo"), (Pin, "bank", JESSE)]
    first, second = plays if photo_first else plays[::-1]
    table.do(ANA, *first)
    assert table.why_not(ANA, *second) == no.SecondSheriffCard()
    assert table.why_not(ANA, Lay, "jesse") is None


def test_a_photo_may_go_with_the_three_cards_that_open():
    table = Position("jesse*3 jesse-photo wes", "bob")
    table.do(ANA, Lay, "jesse*3 jesse-photo")
    assert (table.points(JESSE), table.reward(JESSE)) == ((10, 0), 4000)


def test_a_photo_does_not_count_toward_opening():
    table = Position("jesse*2 jesse-photo wes", "bob")
    assert table.why_not(ANA, Lay, "jesse*2 jesse-photo") == no.TooFewToOpen(JESSE)


def test_with_photo_opens_it_counts_as_one_of_three_and_is_the_sheriff_card():
    table = Position("jesse*2 jesse-photo bank wes", "bob", options="photo-opens")
    assert table.why_not(ANA, Lay, "jesse jesse-photo") == no.TooFewToOpen(JESSE)
    assert table.move(ANA, Lay, "jesse*2 jesse-photo") in table.view(ANA).moves()
    table.do(ANA, Lay, "jesse*2 jesse-photo")
    assert (table.points(JESSE), table.reward(JESSE)) == ((8, 0), 3000)
    assert table.why_not(ANA, Pin, "bank", JESSE) == no.SecondSheriffCard()
