"""The deal at each table size, the deck running out, and the count."""

import pytest

from p2p_table.engine.data import as_data
from p2p_table.engine.playout import check_invariants
from p2p_table.engine.scenario import Scenario
from p2p_table.games.bohnanza import GAME, events, refusals
from p2p_table.games.bohnanza.beans import Bean, beans_of
from p2p_table.games.bohnanza.moves import BuyField
from p2p_table.games.bohnanza.state import Phase
from tests.games.bohnanza.positions import ANA, BEN, CY, Position, beans, market


@pytest.mark.parametrize(
    ("seats", "options", "left_out", "cards", "hands", "fields"),
    [
        (3, (), "coffee wax cocoa", 104, [5] * 3, 2),
        (5, (), "coffee wax cocoa", 104, [5] * 5, 2),
        (2, (), "garden cocoa", 144, [5] * 2, 2),
        (3, ("big-deck",), "cocoa", 150, [5] * 3, 3),
        (4, ("big-deck",), "coffee", 130, [5] * 4, 2),
        (5, ("big-deck",), "coffee", 130, [5] * 5, 2),
        (6, (), "garden cocoa", 144, [3, 4, 5, 6, 6, 6], 2),
        (7, (), "garden cocoa", 144, [3, 4, 5, 6, 6, 6, 6], 2),
    ],
)
def test_the_deal_from_the_tossed_starter(seats, options, left_out, cards, hands, fields):
    table = Scenario(GAME, seats, *options)
    table.load(1)
    table.start()
    farms = table.state.farms[1:] + table.state.farms[:1]
    assert (table.state.active, len(table.faces)) == (1, cards)
    assert set(Bean) - set(beans_of(table.faces.values())) == set(beans(left_out))
    assert [(len(farm.hand), len(farm.fields)) for farm in farms] == [(n, fields) for n in hands]


@pytest.mark.parametrize(("seats", "price", "draws"), [(4, 3, 3), (5, 3, 3), (6, 2, 4), (7, 2, 4)])
def test_the_price_of_a_field_and_the_draw_with_the_big_deck(seats, price, draws):
    table = market("big-deck", seats=seats, coins=["5 red"])
    table.play(ANA, BuyField())
    table.finish_turn()
    assert (table.coins(ANA), len(table.hand(ANA))) == (5 - price, draws)


def test_three_players_with_the_big_deck_have_no_field_to_buy():
    table = Position("big-deck", seats=3, coins=["5 red"])
    assert table.refusal(ANA, BuyField()) == refusals.NoFieldForSale()


def running_out(deck, *options, discards="9 stink", **how):
    return market(*options, turned_up=deck, discards=discards, short_deck=True, **how)


def test_the_discards_are_shuffled_as_the_last_card_is_taken_and_coins_stay_out():
    table = running_out("soy red", coins=["2 chili"])
    assert table.told(events.DeckRanOut) == [events.DeckRanOut(1, 3)]
    assert beans_of(table.faces[slot] for slot in table.state.deck) == beans("9 stink")
    assert (table.state.discards, table.coins(ANA)) == ([], 2)
    check_invariants(table)


def test_the_second_turned_up_card_comes_from_the_new_deck():
    assert running_out("soy").turned_up() == beans("soy stink")


def test_a_draw_goes_on_from_the_new_deck():
    table = running_out("2 blue red", hands=["", "soy"], passes_done=1)
    table.finish_turn()
    assert (table.hand(ANA), table.state.passes_done) == (beans("red 2 stink"), 2)
    assert table.state.active == BEN


@pytest.mark.parametrize("deck", ["soy red", "soy"])
def test_the_last_pass_ending_in_phase_two_still_has_its_trading_and_planting(deck):
    table = running_out(deck, hands=["", "blue"], fields=["", "soy"], passes_done=2)
    assert (table.state.phase, table.turned_up()) == (Phase.TRADE, beans(deck))
    table.deal(BEN, "blue", "soy")
    table.finish_turn()
    assert (table.outcome.winners, table.coins(BEN)) == ((BEN,), 1)
    assert table.told(events.Drew) == []
    check_invariants(table)


@pytest.mark.parametrize("left", [1, 2, 3])
def test_the_last_pass_ending_in_phase_four_ends_the_game_at_once(left):
    table = running_out(f"2 blue {left} red", hands=["", "soy"], passes_done=2)
    table.finish_turn()
    assert (table.state.phase, table.hand(ANA)) == (Phase.OVER, beans(f"{left} red"))
    assert table.hand(BEN) == beans("soy")
    check_invariants(table)


def test_one_card_left_after_the_draw_gives_another_turn():
    table = running_out("2 blue 3 red soy", passes_done=2)
    table.finish_turn()
    assert (table.state.active, table.turned_up()) == (BEN, beans("soy"))


def test_an_empty_discard_pile_counts_as_running_out_again():
    table = running_out("soy", discards="")
    assert [event.passes_done for event in table.told(events.DeckRanOut)] == [1, 2, 3]
    table.finish_turn()
    assert table.outcome is not None


def test_three_players_with_the_big_deck_end_on_the_second_pass():
    table = running_out("2 blue", "big-deck", seats=3, passes_done=1)
    table.finish_turn()
    assert table.outcome is not None


def ended(*options, **how):
    table = running_out("2 blue", *options, passes_done=2, **how)
    table.finish_turn()
    return table


def test_every_field_is_harvested_at_the_end_and_hands_earn_nothing():
    table = ended(hands=["", "", "5 red"], fields=["blue, 2 soy", "garden, 3 red"], coins=["chili"])
    assert [table.coins(seat) for seat in (ANA, BEN, CY)] == [3, 2, 0]
    assert (table.outcome.winners, table.fields(BEN)) == ((ANA,), [(), ()])


@pytest.mark.parametrize(
    ("options", "hands", "winners"),
    [
        ((), ["", "soy", "2 soy", "3 soy"], (CY,)),
        ((), ["", "soy", "soy", "3 soy"], (BEN, CY)),
        (("shared-win",), ["", "soy", "2 soy", "3 soy"], (BEN, CY)),
    ],
)
def test_a_tie_goes_to_the_larger_hand_unless_wins_are_shared(options, hands, winners):
    table = ended(*options, hands=hands, coins=["", "2 red", "2 red", "red"])
    assert table.outcome.winners == winners


def test_the_bean_table_for_programs_pays_what_a_harvest_does():
    data = as_data(GAME.rules_data())
    assert sum(row["cards"] for row in data["beans"]) == 154
    for row in data["beans"]:
        for payout in row["payouts"] if row["bean"] != "coffee" else ():
            table = Position(
                "big-deck", hands=["blue"], fields=[f"{payout['beans']} {row['bean']}"]
            )
            table.play(ANA, table.harvest_of(ANA, 0))
            assert table.coins(ANA) == payout["coins"]
