"""Offers, bids and deals."""

import pytest

from p2p_table.engine.match import FalseClaim
from p2p_table.engine.playout import check_invariants
from p2p_table.games.bohnanza import events, refusals
from p2p_table.games.bohnanza.beans import Bean
from p2p_table.games.bohnanza.moves import (
    Accept,
    Bid,
    CancelDeal,
    ClearMarket,
    Decline,
    Deliver,
    Done,
    Propose,
    Stop,
    Wish,
    Withdraw,
)
from p2p_table.games.bohnanza.state import Mark, Phase
from tests.games.bohnanza.positions import ANA, BEN, CY, DEE, Position, beans, market

HANDS = ["green soy stink", "chili blue chili chili", "chili stink", "garden"]


@pytest.fixture
def table():
    """Soy and red are turned up."""
    table = market(hands=HANDS)
    yield table
    check_invariants(table)


def slots(table, seat, *positions):
    return tuple(table.state.farms[seat].hand[at] for at in positions)


def test_an_accepted_offer_sets_both_sides_cards_aside(table):
    table.deal(BEN, "2 chili", "red stink")
    assert (table.aside(ANA), table.aside(BEN)) == (beans("2 chili"), beans("stink red"))
    assert (table.hand(ANA), table.turned_up()) == (beans("green soy"), beans("soy"))
    assert table.told(events.Traded) == [
        events.Traded(1, ANA, BEN, beans("stink red"), beans("2 chili"))
    ]
    assert table.market() == []


def test_the_default_copies_are_the_turned_up_and_then_the_frontmost(table):
    table.deal(BEN, "2 chili", "soy")
    assert (table.hand(ANA), table.turned_up()) == (beans("green soy stink"), beans("red"))
    assert table.hand(BEN) == beans("blue chili")


def test_each_side_may_ask_to_pick_its_copies(table):
    number = table.offer(BEN, "chili", "soy", pick=True)
    table.play(ANA, Accept(number, BEN, pick=True))
    table.settle()
    assert table.prompt.waiting == (ANA, BEN)
    table.play(BEN, Deliver(number, slots(table, BEN, 2)))
    table.play(ANA, Deliver(number, slots(table, ANA, 1)))
    assert (table.hand(ANA), table.turned_up()) == (beans("green stink"), beans("soy red"))
    assert table.hand(BEN) == beans("chili blue chili")


def test_only_the_right_copies_can_be_delivered(table):
    number = table.offer(BEN, "2 chili", "red")
    table.play(ANA, Accept(number, BEN))
    wrong = [slots(table, BEN, *at) for at in ([0], [0, 0], [0, 1], [0, 2, 3])]
    for copies in (*wrong, (None, None), slots(table, BEN, 0) + slots(table, CY, 0)):
        assert table.refusal(BEN, Deliver(number, copies)) == refusals.WrongCopies()
    assert table.refusal(CY, Deliver(number, slots(table, CY, 0))) == refusals.NoDeal()


def test_a_gift_and_a_request_need_consent(table):
    gift, request = table.offer(BEN, "blue", ""), table.offer(CY, "", "red")
    assert table.aside(ANA) == table.aside(CY) == ()
    for number, seat in ((gift, BEN), (request, CY)):
        table.play(ANA, Accept(number, seat))
        table.settle()
    assert (table.aside(ANA), table.aside(CY)) == (beans("blue"), beans("red"))


def test_the_active_player_picks_among_the_bidders(table):
    number = table.offer(ANA, "soy", "chili")
    assert table.refusal(ANA, Accept(number, BEN)) == refusals.NoBid(number)
    table.play(BEN, Bid(number))
    table.play(CY, Bid(number))
    assert table.refusal(DEE, Bid(number)) == refusals.Lacking(Bean.CHILI)
    assert table.refusal(BEN, Accept(number, ANA)) == refusals.OnlyActive()
    table.play(ANA, Accept(number, CY))
    table.settle()
    assert (table.aside(BEN), table.aside(CY), table.market()) == ((), beans("soy"), [])


def test_an_offer_to_one_player_is_closed_by_their_bid(table):
    number = table.offer(ANA, "red", "", to=CY)
    assert table.refusal(BEN, Bid(number)) == refusals.MeantForAnother(number)
    table.play(CY, Bid(number))
    assert table.aside(CY) == beans("red")


def test_an_open_offer_is_answered_with_offers(table):
    mine, theirs = table.offer(ANA, "red", "?"), table.offer(CY, "stink", "?")
    assert table.refusal(BEN, Bid(mine)) == refusals.OpenOffer(mine)
    assert table.refusal(ANA, Accept(theirs, CY)) == refusals.OpenOffer(theirs)
    table.deal(BEN, "blue", "red")
    assert table.market() == [theirs]


def test_two_inactive_players_cannot_trade(table):
    assert table.refusal(BEN, table.proposal("blue", "", to=CY)) == refusals.NotWithActive()
    assert table.refusal(CY, Bid(table.offer(BEN, "blue", ""))) == refusals.NotWithActive()


def test_only_the_active_player_gives_turned_up_cards(table):
    assert table.refusal(BEN, table.proposal("red", "")) == refusals.Lacking(Bean.RED)


def test_a_traded_card_cannot_be_passed_on(table):
    table.deal(DEE, "garden", "red")
    refused = refusals.AlreadyTraded(Bean.GARDEN)
    assert table.refusal(ANA, table.proposal("garden", "")) == refused
    assert table.refusal(DEE, table.proposal("red", "")) == refusals.AlreadyTraded(Bean.RED)
    assert table.refusal(ANA, Accept(table.offer(BEN, "", "garden"), BEN)) == refused


@pytest.mark.parametrize(
    ("give", "want", "refusal"),
    [
        ("4 chili", "soy", refusals.Lacking(Bean.CHILI)),
        ("chili", "4 green", refusals.CannotBeMet()),
        ("chili", "coffee", refusals.NotInPlay(Bean.COFFEE)),
        ("", "", refusals.EmptyOffer()),
        ("", "?", refusals.EmptyOffer()),
    ],
)
def test_an_offer_that_cannot_be_met_is_refused(table, give, want, refusal):
    assert table.refusal(BEN, table.proposal(give, want)) == refusal


def test_an_offer_tells_nothing_of_the_other_hand(table):
    assert table.refusal(BEN, table.proposal("chili", "garden")) is None


@pytest.mark.parametrize(("version", "most"), [(1, 3), (2, 8)])
def test_a_seat_has_only_so_many_offers_and_none_twice(version, most):
    table = market(hands=["green", "chili blue"], version=version)
    wants = ("soy", "red", "?", "", "green", "stink", "garden", "soy red")
    numbers = [table.offer(BEN, "chili", want) for want in wants[:most]]
    assert table.refusal(BEN, table.proposal("chili", "red")) == refusals.AlreadyOffered(2)
    assert table.refusal(BEN, table.proposal("blue", "red")) == refusals.TooManyOffers()
    table.play(BEN, Withdraw(numbers[0]))
    assert table.refusal(BEN, table.proposal("blue", "red")) is None


def test_a_number_never_means_two_offers(table):
    first = table.offer(BEN, "2 chili", "soy")
    table.play(BEN, Withdraw(first))
    second = table.offer(BEN, "chili", "soy")
    assert table.refusal(ANA, Accept(first, BEN)) == refusals.NoSuchOffer(first)
    table.finish_turn()
    table.play(BEN, table.planting(0))
    table.play(BEN, Done())
    assert table.offer(CY, "chili", "") > second > first


def test_an_offer_or_a_stop_from_an_earlier_turn_is_refused(table):
    assert table.refusal(BEN, Propose(0, beans("chili"), ())) == refusals.TooLate()
    assert table.refusal(BEN, Stop(0)) == refusals.TooLate()


def test_there_is_no_trading_before_the_cards_are_turned_up():
    table = Position(hands=HANDS)
    assert table.refusal(BEN, table.proposal("chili", "")) == refusals.NotNow()


def test_players_withdraw_only_their_own_offers_and_bids(table):
    number = table.offer(ANA, "soy", "chili")
    assert table.refusal(BEN, Withdraw(number)) == refusals.NotYourOffer(number)
    table.play(BEN, Bid(number))
    table.play(BEN, Withdraw(number))
    assert table.refusal(ANA, Accept(number, BEN)) == refusals.NoBid(number)
    table.play(ANA, Withdraw(number))
    assert table.market() == []


def test_an_offer_goes_once_all_who_hear_it_have_declined(table):
    table.play(ANA, Decline(table.offer(BEN, "blue", "")))
    number = table.offer(ANA, "soy", "")
    for seat in (BEN, CY, DEE):
        assert table.market() == [number]
        table.play(seat, Decline(number))
    assert table.market() == []


@pytest.mark.parametrize("move", [ClearMarket(), Done()])
def test_only_the_active_player_clears_or_ends_the_market(table, move):
    number = table.offer(BEN, "blue", "")
    assert table.refusal(BEN, move) == refusals.OnlyActive()
    table.play(ANA, move)
    assert table.refusal(ANA, Accept(number, BEN)) == refusals.NoSuchOffer(number)
    assert (table.state.phase is Phase.TRADE) == (move == ClearMarket())


def test_two_offers_for_one_card_give_one_trade(table):
    first, second = table.offer(BEN, "chili", "soy"), table.offer(CY, "stink", "soy")
    other = table.offer(DEE, "garden", "red")
    table.play(ANA, Accept(first, BEN))
    assert table.refusal(ANA, Accept(second, CY)) == refusals.DealPending(first)
    table.settle()
    assert table.told(events.OfferLapsed) == [events.OfferLapsed(second)]
    assert (table.market(), table.hand(ANA)) == ([other], beans("green soy stink"))


def test_an_offer_and_a_bid_lapse_with_the_last_card_of_a_hand(table):
    sale = table.offer(ANA, "green", "garden")
    table.play(DEE, Bid(sale))
    table.offer(DEE, "garden", "soy")
    table.deal(DEE, "garden", "red")
    assert (table.market(), table.state.offer(sale).bidders) == ([sale], [])


def test_a_side_that_cannot_deliver_cancels_and_nothing_moves(table):
    stale = table.offer(BEN, "blue", "stink")
    table.deal(BEN, "blue", "red")
    table.play(ANA, Accept(stale, BEN))
    table.settle()
    assert table.told(events.DealCancelled) == [events.DealCancelled(stale, BEN)]
    assert (table.hand(ANA), table.aside(BEN)) == (beans("green soy stink"), beans("red"))
    assert table.view(BEN).known.keys().isdisjoint(table.state.farms[ANA].hand)
    assert not table.told(FalseClaim)


@pytest.mark.parametrize("version", [1, 2])
def test_a_deal_that_waits_can_be_called_off_while_the_market_goes_on(table, version):
    table.state.rules_version = version
    number = table.offer(BEN, "chili", "red", pick=True)
    table.play(ANA, Accept(number, BEN))
    later = table.offer(CY, "stink", "red")
    assert table.refusal(ANA, Done()) == refusals.DealPending(number)
    late = refusals.DealPending(number) if version == 1 else None
    assert table.refusal(BEN, Withdraw(number)) == late
    assert table.refusal(CY, CancelDeal(number)) == refusals.NoDeal()
    table.play(ANA, CancelDeal(number))
    assert (table.market(), table.turned_up()) == ([later], beans("soy red"))


def test_a_bid_that_closes_an_offer_waits_for_the_deal_before_it(table):
    gift, number = table.offer(ANA, "soy", "", to=CY), table.offer(BEN, "chili", "red")
    table.play(ANA, Accept(number, BEN))
    table.play(CY, Bid(gift))
    assert table.aside(CY) == ()
    table.settle()
    assert [trade.offer for trade in table.told(events.Traded)] == [number, gift]


def test_a_late_delivery_is_not_taken_for_another_deal(table):
    first, second = table.offer(BEN, "chili", "red"), table.offer(BEN, "blue", "red")
    table.play(ANA, Accept(first, BEN))
    late = table.view(BEN).moves()[0]
    table.play(ANA, CancelDeal(first))
    table.play(ANA, Accept(second, BEN))
    assert table.match.refusal(BEN, late, {}) == refusals.NoSuchOffer(first)


def test_a_false_delivery_is_blamed_and_nothing_moves(table):
    number = table.offer(BEN, "chili", "red")
    table.play(ANA, Accept(number, BEN))
    lie = Deliver(number, slots(table, BEN, 1))
    assert table.match.refusal(BEN, lie, {}) is None
    table.match.play(BEN, lie, {})
    table.vacate([], vanished=False)
    assert table.told(FalseClaim) == [FalseClaim(BEN)]
    assert (table.hand(BEN), table.turned_up()) == (beans(HANDS[BEN]), beans("soy red"))


def test_a_seat_that_vanishes_after_delivering_is_not_blamed(table):
    number = table.offer(BEN, "3 chili", "stink")
    table.play(ANA, Accept(number, BEN))
    table.play(BEN, table.view(BEN).moves()[0])
    table.vacate([BEN], vanished=True)
    table.settle()
    assert table.told(events.DealCancelled) == [events.DealCancelled(number, None)]
    assert (table.told(FalseClaim), table.hand(ANA)) == ([], beans(HANDS[ANA]))


def test_wishes_are_made_at_any_time_and_outlast_the_turn():
    table = Position(hands=HANDS)
    table.play(CY, Wish(beans("blue red"), Mark.WANT))
    table.play(CY, Wish(beans("red soy"), Mark.SPARE))
    table.play(CY, Wish(beans("soy"), None))
    assert table.refusal(CY, Wish(beans("blue"), Mark.WANT)) == refusals.NoChange()
    assert table.refusal(CY, Wish(beans("wax"), Mark.WANT)) == refusals.NotInPlay(Bean.WAX)
    table.finish_turn()
    assert table.state.farms[CY].wishes == {Bean.BLUE: Mark.WANT, Bean.RED: Mark.SPARE}


def test_a_stop_is_lifted_by_resuming_by_an_offer_and_by_the_next_turn(table):
    for seat in (BEN, CY, DEE):
        table.play(seat, Stop(1))
    table.play(BEN, Stop(1, stopped=False))
    table.offer(CY, "stink", "")
    assert [farm.stopped for farm in table.state.farms] == [False, False, False, True]
    table.finish_turn()
    assert not table.state.farms[DEE].stopped
