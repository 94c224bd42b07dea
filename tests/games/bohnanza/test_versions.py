"""What version 2 adds, and that version 1 has none of it."""

import pytest

from p2p_table.games.bohnanza import events, refusals
from p2p_table.games.bohnanza.moves import Accept, Bid, Done, PlantAll, Withdraw
from tests.games.bohnanza.positions import ANA, BEN, CY, beans, market


def planting(fields, version=2, **how):
    table = market(fields=[fields], version=version, **how)
    table.play(ANA, Done())
    return table


def test_one_move_plants_all_that_fits():
    table = planting("2 blue", turned_up="soy blue")
    assert PlantAll(1) in table.view(ANA).moves()
    table.play(ANA, PlantAll(1))
    assert table.fields(ANA) == [beans("4 blue"), beans("soy")]
    assert table.state.turn == 2


def test_it_leaves_the_beans_that_need_a_harvest_or_a_choice():
    table = planting("2 blue, 2 red", turned_up="soy red")
    table.play(ANA, PlantAll(1))
    assert table.aside(ANA) == beans("soy")
    assert table.refusal(ANA, PlantAll(1)) == refusals.NothingFits()
    assert planting("2 blue").refusal(ANA, PlantAll(1)) == refusals.NothingFits()


def test_it_is_refused_in_version_1_out_of_its_phase_and_when_stale():
    old = planting("2 blue", version=1, turned_up="soy blue")
    assert old.refusal(ANA, PlantAll(1)) == refusals.NotNow()
    assert PlantAll not in old.match.game.moves
    assert market().refusal(ANA, PlantAll(1)) == refusals.NotNow()
    assert planting("blue").refusal(ANA, PlantAll(0)) == refusals.TooLate()


@pytest.mark.parametrize("version", [1, 2])
def test_a_node_withdraws_the_offers_and_bids_whose_beans_are_gone(version):
    table = market(hands=["green", "chili blue stink"], version=version)
    stale, sound = table.offer(BEN, "chili", "soy"), table.offer(BEN, "blue", "soy")
    wanted = table.offer(ANA, "green", "chili")
    table.play(BEN, Bid(wanted))
    table.deal(BEN, "chili", "red")
    table.settle(tidy=True)
    assert table.market() == [sound, wanted]
    assert table.told(events.OfferWithdrawn) == [events.OfferWithdrawn(stale, BEN)]
    assert table.told(events.BidWithdrawn) == [events.BidWithdrawn(wanted, BEN)]


@pytest.mark.parametrize(("version", "called_off"), [(1, 1), (2, 0)])
def test_an_offer_taken_just_as_its_beans_went_is_withdrawn_and_not_called_off(version, called_off):
    table = market(hands=["", "chili blue"], version=version)
    stale = table.offer(BEN, "chili", "soy")
    table.deal(BEN, "chili", "red")
    table.play(ANA, Accept(stale, BEN))
    table.settle(tidy=True)
    assert (table.market(), table.state.deal, table.turned_up()) == ([], None, beans("soy"))
    assert len(table.told(events.DealCancelled)) == called_off


def test_only_a_side_that_still_owes_cards_can_withdraw_from_a_deal():
    table = market(hands=["", "chili", "chili"])
    number = table.offer(ANA, "soy", "chili")
    table.play(BEN, Bid(number))
    table.play(CY, Bid(number))
    table.play(ANA, Accept(number, BEN))
    for seat in (ANA, CY):
        assert table.refusal(seat, Withdraw(number)) == refusals.DealPending(number)
    table.play(BEN, Withdraw(number))
    assert (table.state.deal, table.state.offer(number).bidders) == (None, [CY])
