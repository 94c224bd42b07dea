"""Planting, harvesting and the third field."""

import pytest

from p2p_table.games.bohnanza import events, refusals
from p2p_table.games.bohnanza.beans import DECK, Bean, beans_of
from p2p_table.games.bohnanza.moves import BuyField, DiscardCard, Done, Harvest, PlantBeans
from p2p_table.games.bohnanza.state import Phase
from tests.games.bohnanza.positions import ANA, BEN, CY, Position, beans, market

# The cards in the box, and the coins that 1, 2, 3... of them earn, up to one more than is useful.
EARNINGS = {
    "coffee": (24, "0001112223344"),
    "wax": (22, "000111223344"),
    "blue": (20, "00011223344"),
    "chili": (18, "0011122344"),
    "stink": (16, "001122344"),
    "green": (14, "00112344"),
    "soy": (12, "01122344"),
    "black_eyed": (10, "0112344"),
    "red": (8, "012344"),
    "garden": (6, "0233"),
    "cocoa": (4, "0234"),
}


@pytest.mark.parametrize("bean", EARNINGS)
def test_a_harvest_earns_what_the_bean_table_says_and_discards_the_rest(bean):
    cards, earnings = EARNINGS[bean]
    assert beans_of(DECK.cards).count(Bean[bean.upper()]) == cards
    seats = 3 if bean == "coffee" else 4
    for count, coins in enumerate(map(int, earnings), start=1):
        table = Position("big-deck", seats=seats, hands=["blue"], fields=[f"{count} {bean}"])
        table.play(ANA, table.harvest_of(ANA, 0))
        assert beans_of(table.state.farms[ANA].coins) == beans(f"{coins} {bean}")
        assert beans_of(table.state.discards) == beans(f"{count - coins} {bean}")
        assert table.fields(ANA)[0] == ()


def test_the_front_card_must_be_planted_and_no_other_may_be():
    table = Position(hands=["soy red"])
    assert table.refusal(ANA, Done()) == refusals.MustPlant()
    assert table.refusal(ANA, table.planting(0, position=1)) == refusals.OutOfOrder()
    table.play(ANA, table.planting(0))
    assert (table.fields(ANA), table.hand(ANA)) == ([beans("soy"), ()], beans("red"))


def test_a_second_card_may_be_planted_and_then_trading_begins():
    table = Position(hands=["soy red blue"])
    table.play(ANA, table.planting(0))
    table.play(ANA, table.planting(1))
    assert (table.state.phase, table.hand(ANA)) == (Phase.TRADE, beans("blue"))
    assert table.refusal(ANA, table.planting(0)) == refusals.NotNow()


def test_the_second_card_may_be_kept():
    table = Position(hands=["soy red"], deck="chili stink")
    table.play(ANA, table.planting(0))
    table.play(ANA, Done())
    assert (table.hand(ANA), table.turned_up()) == (beans("red"), beans("chili stink"))


def test_an_empty_hand_skips_planting():
    assert Position().state.phase is Phase.TRADE


def test_only_the_active_player_plants_from_the_hand_and_nobody_discards():
    table = Position(hands=["soy red", "red"])
    table.play(ANA, table.planting(0))
    assert table.refusal(BEN, Done()) == refusals.OnlyActive()
    assert table.refusal(ANA, DiscardCard(table.state.farms[ANA].hand[0])) == refusals.NotNow()


def test_a_field_holds_one_bean_and_two_fields_may_hold_the_same():
    table = Position(hands=["soy red"], fields=["soy"])
    table.play(ANA, table.planting(1))
    assert table.fields(ANA) == [beans("soy"), beans("soy")]
    table = Position(hands=["red"], fields=["soy"])
    assert table.refusal(ANA, table.planting(0)) == refusals.OtherBean(0)
    assert table.refusal(ANA, table.planting(2)) == refusals.NoSuchField()


def test_a_card_that_fits_nowhere_needs_a_harvest_or_the_third_field():
    table = Position(hands=["red"], fields=["2 soy, 2 blue"], coins=["3 chili"])
    assert table.refusal(ANA, table.planting(0)) == refusals.NoRoom(Bean.RED)
    assert set(table.view(ANA).moves()) == {
        table.harvest_of(ANA, 0),
        table.harvest_of(ANA, 1),
        BuyField(),
    }


def test_a_single_card_is_protected_by_a_larger_field_only():
    table = Position(hands=["red"], fields=["soy, 2 blue", "soy, blue"])
    assert table.refusal(ANA, table.harvest_of(ANA, 0)) == refusals.Protected()
    assert table.refusal(BEN, table.harvest_of(BEN, 0)) is None
    table.play(ANA, table.harvest_of(ANA, 1))
    assert table.refusal(ANA, table.harvest_of(ANA, 0)) is None


def test_anyone_may_harvest_and_buy_in_every_phase_of_another_turn():
    table = Position(hands=["red"], fields=["", "4 red, 2 soy", "3 chili"], deck="stink green")
    table.play(BEN, table.harvest_of(BEN, 0))
    table.play(ANA, table.planting(0))
    table.play(BEN, BuyField())
    table.play(BEN, table.harvest_of(BEN, 1))
    table.play(ANA, Done())
    table.play(CY, table.harvest_of(CY, 0))
    assert table.state.phase is Phase.PLANT_ASIDE
    assert (table.coins(BEN), table.fields(BEN), table.coins(CY)) == (1, [(), (), ()], 1)


def test_a_harvest_meant_for_a_field_that_has_changed_is_refused():
    table = Position(hands=["soy red"], fields=["3 soy"])
    meant = table.harvest_of(ANA, 0)
    table.play(ANA, table.planting(0))
    assert table.refusal(ANA, meant) == refusals.TooLate()
    assert table.refusal(ANA, Harvest(1, Bean.SOY, 0)) == refusals.TooLate()


def test_the_third_field_is_bought_once_with_the_top_three_coins_as_beans():
    table = Position(coins=["3 blue 2 red soy", "2 blue"])
    assert table.refusal(BEN, BuyField()) == refusals.TooPoor(3)
    table.play(ANA, BuyField())
    assert sorted(beans_of(table.state.discards)) == list(beans("soy 2 red"))
    assert (table.coins(ANA), table.fields(ANA)) == (3, [(), (), ()])
    assert table.refusal(ANA, BuyField()) == refusals.NoFieldForSale()


def test_with_coins_leave_the_price_of_a_field_leaves_the_game():
    table = Position("coins-leave", coins=["3 red"])
    table.play(ANA, BuyField())
    assert (table.state.discards, beans_of(table.state.out_of_play)) == ([], beans("3 red"))


def test_everyone_plants_what_they_set_aside_at_once_and_in_any_order():
    table = market(hands=["chili", "stink"], fields=["", "2 green"], turned_up="soy red")
    table.deal(BEN, "stink", "soy chili")
    table.play(ANA, Done())
    assert table.prompt.waiting == (ANA, BEN)
    assert set(table.aside(ANA)) == set(beans("stink red"))
    assert table.refusal(ANA, Done()) == refusals.NotNow()
    table.play(BEN, PlantBeans(1, Bean.SOY, 1, 1))
    table.play(ANA, PlantBeans(1, Bean.RED, 1, 1))
    assert table.refusal(BEN, PlantBeans(1, Bean.CHILI, 1, 0)) == refusals.NoRoom(Bean.CHILI)
    table.play(BEN, table.harvest_of(BEN, 0))
    table.play(BEN, PlantBeans(1, Bean.CHILI, 1, 0))
    assert (table.fields(BEN), table.prompt.waiting) == ([beans("chili"), beans("soy")], (ANA,))


def test_set_aside_beans_can_be_split_round_a_harvest():
    table = market(fields=[", 4 red"], turned_up="2 red")
    table.play(ANA, Done())
    assert table.refusal(ANA, PlantBeans(1, Bean.RED, 3, 1)) == refusals.NotAtHand(Bean.RED)
    assert table.refusal(ANA, PlantBeans(0, Bean.RED, 1, 1)) == refusals.TooLate()
    table.play(ANA, PlantBeans(1, Bean.RED, 1, 1))
    table.play(ANA, table.harvest_of(ANA, 1))
    table.play(ANA, PlantBeans(1, Bean.RED, 1, 1))
    assert (table.coins(ANA), table.fields(ANA)[1]) == (4, beans("red"))


@pytest.mark.parametrize(
    ("fields", "turned_up", "unasked"),
    [
        ("blue, 2 soy", "soy blue", True),
        (", red", "red blue", True),
        ("blue, 2 soy", "soy red", False),
        ("blue", "2 soy", False),
        ("blue, 4 red", "2 red", False),
        ("blue, blue", "2 blue", False),
        (", red", "2 red", False),
    ],
)
def test_beans_plant_themselves_only_when_that_takes_no_choice_away(fields, turned_up, unasked):
    table = market(fields=[fields], turned_up=turned_up)
    table.play(ANA, Done())
    table.settle()
    assert len(table.aside(ANA)) == (0 if unasked else 2)


def test_the_active_player_draws_three_to_the_back_and_the_turn_goes_left():
    table = market(hands=["green"], turned_up="2 blue soy red chili")
    table.finish_turn()
    assert table.hand(ANA) == beans("green soy red chili")
    assert table.view(BEN).known.keys().isdisjoint(table.state.farms[ANA].hand)
    assert [turn.seat for turn in table.told(events.TurnBegan)] == [ANA, BEN]


def test_a_turn_up_carries_the_odds_of_its_first_card():
    table = market(fields=[", soy"], turned_up="soy red 2 blue chili", short_deck=True)
    assert table.told(events.TurnedUp) == [events.TurnedUp(ANA, beans("soy red"), True, 3, 5)]
