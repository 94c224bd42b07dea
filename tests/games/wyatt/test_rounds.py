"""The supply, every end of a round, the next deal and the end of the game."""

import pytest

from p2p_table.games.wyatt import events
from p2p_table.games.wyatt import refusals as no
from p2p_table.games.wyatt.cards import Outlaw
from p2p_table.games.wyatt.events import Ending, RoundEnded
from p2p_table.games.wyatt.moves import (
    AskFor,
    Cover,
    Discard,
    Draw,
    DrawMore,
    HandOver,
    Lay,
    Lift,
    Pin,
    Ready,
    Steal,
    TakeDiscard,
)
from p2p_table.games.wyatt.questions import NextRound, PlayOrDiscard, WhichPile
from tests.games.wyatt.positions import ANA, BELLE, BEN, CY, HIT, JESSE, WES, Position, cards


def test_the_first_supply_runs_out_mid_draw_and_the_whole_discard_pile_replaces_it():
    table = Position("wes", "bob", supply="jesse-photo", left="first", drawn=False)
    table.play(ANA, Draw())
    assert table.hand(ANA) > cards("wes jesse-photo")
    assert table.told(events.Reshuffled) == [events.Reshuffled(75)]
    assert (len(table.state.supply), table.state.discards) == (74, [])


def test_a_shot_reshuffles_too_and_leaves_out_the_card_being_played():
    table = Position("bank wes", "bob", laid={ANA: "jesse*3"}, left="first")
    table.do(ANA, Pin, "bank", JESSE)
    assert table.told(events.Reshuffled) == [events.Reshuffled(72)]
    assert len(table.told(events.Shot)) == 1


def test_the_reshuffle_waits_until_a_card_is_needed():
    table = Position("wes", "bob", supply="jesse*2", left="first", drawn=False)
    table.idle_turn(ANA, draw=True)
    table.idle_turn(BEN)
    assert not table.state.supply and not table.told(events.Reshuffled)


def test_discarding_the_last_card_ends_the_round():
    table = Position("jesse*3 wes", "bob")
    table.do(ANA, Lay, "jesse*3")
    table.do(ANA, Discard, "wes")
    assert table.told(RoundEnded) == [RoundEnded(Ending.WENT_OUT, ANA)]


def test_a_hand_emptied_by_most_wanted_ends_the_round_after_the_discard():
    table = Position("wanted wes", "jesse", "bob")
    table.do(ANA, AskFor, "wanted", JESSE, True)
    table.do(BEN, HandOver, "jesse")
    assert table.asked == (ANA, PlayOrDiscard)
    table.do(ANA, Discard, "wes")
    assert table.told(RoundEnded) == [RoundEnded(Ending.EMPTY_HAND, BEN)]


def test_a_last_card_may_answer_a_hideout_which_ends_the_round_after_the_discard():
    table = Position("hideout wes*2", "earp", laid={BEN: "jesse*3"}, supply=HIT)
    table.do(ANA, Cover, "hideout", BEN, JESSE)
    table.do(BEN, Lift, "earp", JESSE)
    table.do(ANA, Discard, "wes")
    assert table.told(RoundEnded) == [RoundEnded(Ending.EMPTY_HAND, BEN)]


@pytest.mark.parametrize("supply", ["", "jesse"])
def test_choosing_a_second_supply_of_fewer_than_two_ends_the_round_unplayed(supply):
    table = Position("wes", "bob", supply=supply, left="second", drawn=False)
    table.idle_turn(ANA)
    table.play(BEN, Draw())
    assert table.told(RoundEnded) == [RoundEnded(Ending.SUPPLY_SPENT, BEN)]
    assert table.hand(BEN) == cards("bob")


@pytest.mark.parametrize("supply", ["jesse", "jesse*2"])
def test_with_hard_supply_end_the_turn_that_empties_it_is_played_and_is_the_last(supply):
    table = Position(
        "wes", "bob", supply=supply, left="second", drawn=False, options="hard-supply-end"
    )
    table.play(ANA, Draw())
    assert table.hand(ANA) == cards(f"wes {supply}")
    table.do(ANA, Discard, "wes")
    assert table.told(RoundEnded) == [RoundEnded(Ending.SUPPLY_SPENT, ANA)]


@pytest.mark.parametrize(
    ("options", "left", "ends"),
    [
        ("", "second", False),
        ("hard-supply-end", "first", False),
        ("hard-supply-end", "second", True),
    ],
)
def test_a_shot_that_takes_the_last_card_ends_the_round_only_by_the_house_rule(options, left, ends):
    laid = {ANA: "jesse*3"}
    table = Position("bank wes*2", "bob", laid=laid, supply=HIT, left=left, options=options)
    table.do(ANA, Pin, "bank", JESSE)
    table.do(ANA, Discard, "wes")
    assert bool(table.told(RoundEnded)) == ends


def test_a_play_that_needs_more_than_the_second_supply_has_is_illegal():
    hand, laid = "earp bank hideout wanted", {ANA: "jesse*3 hideout", BEN: "belle*3"}
    shots = [
        (Pin, "bank", JESSE),
        (Cover, "hideout", BEN, BELLE),
        (Steal, "wanted", BEN, BELLE),
        (Lift, "earp", JESSE),
    ]
    one_left = Position(hand, "bob", laid=laid, supply=HIT, left="second")
    assert one_left.why_not(ANA, DrawMore, "earp") == no.SupplyTooSmall(1)
    assert [one_left.why_not(ANA, *shot) for shot in shots] == [None] * 4
    none_left = Position(hand, "bob", laid=laid, left="second")
    assert [none_left.why_not(ANA, *shot) for shot in shots] == [no.SupplyTooSmall(0)] * 4
    assert none_left.why_not(ANA, AskFor, "wanted", WES, True) is None


def test_three_circuits_without_a_draw_or_a_laid_card_end_the_round():
    table = Position("wes", "bob", "belle", drawn=False)
    for seat in [ANA, BEN, CY] * 3:
        assert not table.told(RoundEnded)
        table.idle_turn(seat)
    assert table.told(RoundEnded) == [RoundEnded(Ending.STANDSTILL, CY)]


@pytest.mark.parametrize("play", [None, (Lay, "jesse"), (Pin, "bank", JESSE)])
def test_a_draw_or_a_laid_card_starts_the_three_circuits_again(play):
    table = Position("wes", "jesse bank bob", laid={BEN: "jesse*3"}, supply=HIT, drawn=False)
    table.idle_turn(ANA)
    table.play(BEN, TakeDiscard() if play else Draw())
    if play:
        table.do(BEN, *play)
    table.do(BEN, Discard, "bob")
    for seat in [ANA, BEN] * 3:
        table.idle_turn(seat)
    assert table.told(RoundEnded) == [RoundEnded(Ending.STANDSTILL, BEN)]


def test_the_next_round_waits_for_every_reader_and_keeps_only_the_money():
    table = Position("wes", "bob", "belle", laid={BEN: "jesse*4, belle*3"})
    table.state.second_supply = True
    table.do(ANA, Discard, "wes")
    table.play(CY, Ready(1))
    assert table.asked == (ANA, BEN, NextRound)
    assert table.refusal(BEN, Ready(0)) == no.NotNow()
    table.play(BEN, Ready(1))
    table.play(ANA, Ready(1))
    game = table.state
    assert (game.round, table.money, game.second_supply) == (2, [0, 1000, 0], False)
    assert [table.reward(o) for o in Outlaw] == [1000 if o is JESSE else 2000 for o in Outlaw]
    assert not any(poster.open for poster in game.posters.values())
    assert [(len(player.hand), player.groups) for player in game.players] == [(10, {})] * 3


@pytest.mark.parametrize(("options", "starter"), [("", BEN), ("winner-deals", CY)])
def test_the_last_starter_deals_or_by_the_house_rule_the_one_who_went_out(options, starter):
    table = Position(
        "wes", "jesse", "bob", laid={CY: "jesse*4"}, discards="wes", drawn=False, options=options
    )
    table.idle_turn(ANA)
    table.play(BEN, TakeDiscard())
    table.do(BEN, Lay, "jesse")
    table.do(BEN, Discard, "wes")
    table.next_round()
    assert table.asked == (starter, WhichPile)


@pytest.mark.parametrize(
    ("laid", "starter"),
    [({CY: "jesse*4"}, ANA), ({BEN: "belle*4", CY: "jesse*4"}, CY), ({}, BEN)],
)
def test_with_winner_deals_and_nobody_out_the_first_of_the_best_paid_deals(laid, starter):
    table = Position(
        "wes", "bob", "bob", laid=laid, left="second", drawn=False, options="winner-deals"
    )
    table.state.players[ANA].money = 9000
    table.play(ANA, Draw())
    table.next_round()
    assert table.asked == (starter, WhichPile)


def paid_out(money, laid=None, **how):
    table = Position("wes", *["bob"] * (len(money) - 1), laid=laid, **how)
    for player, thousands in zip(table.state.players, money, strict=True):
        player.money = 1000 * thousands
    table.state.posters[JESSE].reward = 5000
    table.do(ANA, Discard, "wes")
    return table


@pytest.mark.parametrize(("had", "over"), [(19, False), (20, True)])
def test_the_game_ends_at_25000(had, over):
    table = paid_out([24, had], {BEN: "jesse*4"})
    assert (table.outcome and table.outcome.winners) == ((BEN,) if over else None)


@pytest.mark.parametrize(
    ("options", "money", "winner"),
    [("", [25000, 28000], BEN), ("first-to-25", [25000, 23000], ANA)],
)
def test_the_richest_wins_after_all_posters_or_by_the_house_rule_the_first(options, money, winner):
    table = paid_out([24, 23], {ANA: "belle*4", BEN: "jesse*4"}, options=options)
    assert (table.money, table.outcome.winners) == (money, (winner,))
    assert table.reward(JESSE) == (5000 if options else 0)
    assert not table.told(events.DuelBegan)


def test_in_a_duel_whoever_misses_drops_out_unless_all_miss():
    volleys = set()
    for seed in range(40):
        table = paid_out([26, 25, 26, 26], seed=seed)
        shots, rivals = table.told(events.DuelShot), [0, 2, 3]
        assert table.told(events.DuelBegan) == [events.DuelBegan((0, 2, 3), 26000)]
        assert shots[0].odds.cards == 78
        while len(rivals) > 1:
            volley, shots = shots[: len(rivals)], shots[len(rivals) :]
            assert [shot.seat for shot in volley] == rivals
            hitters = [shot.seat for shot in volley if shot.turned.hits]
            volleys.add((len(rivals), len(hitters)))
            rivals = hitters or rivals
        assert not shots and table.outcome.winners == tuple(rivals)
    assert volleys == {(3, 0), (3, 1), (3, 2), (3, 3), (2, 0), (2, 1), (2, 2)}
