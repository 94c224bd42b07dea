from p2p_table.games.bohnanza import events, refusals
from p2p_table.games.bohnanza.beans import Bean, beans_of
from p2p_table.games.bohnanza.moves import (
    BuyField,
    DiscardCard,
    DiscardLeftover,
    Done,
    PlantBeans,
    Wish,
)
from p2p_table.games.bohnanza.state import Mark, Phase
from tests.games.bohnanza.positions import ANA, BEN, Position, beans, market


def picking(turned_up, **how):
    return market(seats=2, turned_up=turned_up, **how)


def test_two_players_do_not_trade():
    table = picking("soy red chili", hands=["green", "wax"])
    assert table.refusal(BEN, table.proposal("wax", "soy")) == refusals.NoTrading()
    assert table.refusal(ANA, Wish(beans("soy"), Mark.WANT)) == refusals.NoTrading()


def test_a_player_harvests_only_in_their_own_turn():
    table = Position(seats=2, hands=["soy"], fields=["2 red", "2 red"])
    assert table.refusal(BEN, table.harvest_of(BEN, 0)) == refusals.OnlyActive()
    assert table.refusal(ANA, table.harvest_of(ANA, 0)) is None


def test_the_coins_for_a_third_field_leave_the_game():
    table = Position(seats=2, hands=["soy"], coins=["3 red"])
    table.play(ANA, BuyField())
    assert (table.state.discards, beans_of(table.state.out_of_play)) == ([], beans("3 red"))


def test_after_planting_one_or_two_any_one_hand_card_may_be_discarded():
    table = Position(seats=2, hands=["3 soy green wax"], deck="3 red")
    discard = DiscardCard(table.state.farms[ANA].hand[3])
    assert table.refusal(ANA, discard) == refusals.MustPlant()
    table.play(ANA, table.planting(0))
    table.play(ANA, table.planting(0))
    assert table.refusal(ANA, table.planting(0)) == refusals.PlantedTwo()
    table.play(ANA, discard)
    assert (table.hand(ANA), beans_of(table.state.discards)) == (beans("soy wax"), beans("green"))
    assert table.state.phase is Phase.PICK


def test_matching_cards_from_the_top_of_the_discards_join_the_three_turned_up():
    table = picking("soy red chili", discards="soy wax red soy")
    assert table.turned_up() == beans("soy red chili soy red")
    assert beans_of(table.state.discards) == beans("soy wax")


def test_what_is_not_planted_is_left_for_the_opponent_to_plant_or_discard():
    table = picking("2 soy red green wax", discards="red", hands=["", "blue"])
    table.play(ANA, PlantBeans(1, Bean.SOY, 1, 1))
    assert table.refusal(ANA, DiscardLeftover(Bean.RED)) == refusals.NotNow()
    table.play(ANA, Done())
    assert (table.hand(ANA), table.turned_up()) == (beans("green wax"), beans("soy 2 red"))
    table.play(BEN, DiscardLeftover(Bean.RED))
    table.play(BEN, PlantBeans(2, Bean.RED, 1, 0))
    table.play(BEN, Done())
    assert (beans_of(table.state.discards), table.turned_up()) == (beans("red soy"), ())
    assert (table.fields(BEN)[0], table.state.phase) == (beans("red"), Phase.PLANT_HAND)


def test_a_deck_that_ends_while_turning_up_is_followed_by_planting_and_the_count():
    table = picking("2 red", discards="wax red", short_deck=True)
    table.play(ANA, PlantBeans(1, Bean.RED, 3, 1))
    assert (table.outcome.winners, table.coins(ANA), table.told(events.Drew)) == ((ANA,), 2, [])


def test_a_deck_that_ends_in_the_draw_ends_the_game():
    table = picking("3 red soy", discards="5 wax", short_deck=True)
    table.play(ANA, Done())
    assert (table.state.phase, table.hand(ANA)) == (Phase.OVER, beans("soy"))
