from random import Random

import pytest

from p2p_table.engine import Level, make_bot
from p2p_table.engine.match import FalseClaim
from p2p_table.engine.playout import play_out
from p2p_table.engine.scenario import Scenario
from p2p_table.games.dice import GAME, characters
from p2p_table.games.dice.box import ROLE_CARDS, Face, Power
from p2p_table.games.dice.modules import MODULES
from p2p_table.games.dice.modules.special_roles import Powers, PowersDrawn, PowerUsed
from p2p_table.games.dice.moves import (
    Accept,
    Choose,
    ChooseTwo,
    Decline,
    Keep,
    SetDie,
    ShowRole,
    UsePower,
)
from p2p_table.games.dice.questions import WhichDice
from p2p_table.games.dice.refusals import NotOffered, NotYourRole
from p2p_table.games.dice.rules import set_up
from p2p_table.games.dice.table import Table
from p2p_table.games.west import Role
from tests.games.dice.positions import DEPUTY, OUTLAW, OUTLAW_2, RENEGADE, SHERIFF, Position, aim

QUIET, SHOT = "G G D D B", "1 G G D D"


def holding(seat, power, *options, **how):
    return Position("special-roles", *options, powers={seat: power}, **how)


def dealt(seats, seed):
    scenario = Scenario(GAME, seats, "special-roles", seed=seed)
    table = Table(scenario.state, MODULES)
    scenario.run(lambda _: set_up(table))
    return scenario, table


def test_the_cards_in_the_game_are_public_and_their_holders_secret():
    scenario, _ = dealt(5, 0)
    (drawn,) = scenario.told(PowersDrawn)
    every_card = scenario.view(None, all_open=True).known.values()
    assert sorted(drawn.powers) == sorted(card.face.power for card in every_card)
    assert [card.face.power for card in scenario.view(None).known.values()] == [Power.BEAR]


def test_the_bear_has_three_extra_life():
    scenario, table = dealt(4, 0)
    sheriff = scenario.state.players[scenario.state.roles.sheriff]
    assert sheriff.life == sheriff.cap == table.life_of[sheriff.character] + 3


def test_the_good_is_left_out_with_three_players():
    seen = {power for seed in range(20) for power in dealt(3, seed)[0].told(PowersDrawn)[0].powers}
    assert seen == set(Power) - {Power.GOOD, Power.BEAR}


def test_every_hidden_role_is_polled_with_passing_first_and_the_claim_second():
    at = holding(DEPUTY, Power.DOC)
    at.start_turn(SHERIFF, QUIET)
    assert at.prompt.floor is None and at.prompt.waiting == (1, 2, 3, 4)
    assert at.view(DEPUTY).moves() == [Decline(), UsePower(Power.DOC)]
    assert at.view(OUTLAW).moves() == [Decline()]
    assert all(at.asked.obvious(at.view(seat)) is None for seat in at.prompt.waiting)
    assert at.refusal(OUTLAW, UsePower(Power.DOC)) == NotYourRole()
    assert at.refusal(OUTLAW, ShowRole(at.state.roles.slots[OUTLAW])) == NotOffered()


def test_only_the_holder_is_polled_once_the_card_lies_face_up():
    at = holding(0, Power.DOC, seats=3)
    at.start_turn(1, QUIET)
    assert at.prompt.waiting == (0,)


def test_no_window_opens_for_a_power_that_is_absent_spent_or_buried():
    at = holding(OUTLAW, Power.BAD)
    at.start_turn(SHERIFF, QUIET)
    assert isinstance(at.asked, WhichDice)
    at = holding(DEPUTY, Power.DOC, life={DEPUTY: 1})
    at.start_turn(SHERIFF, SHOT)
    at.claim()
    at.do(Keep(), aim(DEPUTY))
    at.start_turn(OUTLAW, QUIET)
    assert isinstance(at.asked, WhichDice)
    at = holding(DEPUTY, Power.DOC)
    at.start_turn(SHERIFF, QUIET)
    at.claim(DEPUTY)
    at.do(SetDie(0, Face.BEER))
    at.reroll("a", "G")
    assert isinstance(at.asked, WhichDice)


def test_a_false_claim_shows_the_liars_card_and_spends_nothing():
    at = holding(DEPUTY, Power.DOC)
    at.start_turn(SHERIFF, QUIET)
    lie = dict.fromkeys(at.prompt.waiting, Decline()) | {OUTLAW: UsePower(Power.DOC)}
    assert at.match.refusal(OUTLAW, lie[OUTLAW], {}) is None
    at.match.answer_poll(lie)
    at.vacate([], vanished=False)
    assert at.told(FalseClaim) == [FalseClaim(OUTLAW)] and not at.told(PowerUsed)
    assert at.state.roles.shown[OUTLAW] is Role.OUTLAW
    assert at.state.part(Powers).unspent == [Power.DOC]


def test_nobody_waits_twice_for_a_power_that_an_empty_seat_holds():
    at = holding(DEPUTY, Power.DOC)
    at.start_turn(SHERIFF, QUIET)
    at.vacate([DEPUTY], vanished=False)
    at.claim()
    at.reroll("a", "G")
    assert isinstance(at.asked, WhichDice) and not at.told(PowerUsed)


def test_the_good_swaps_cards_with_the_sheriff_and_both_caps_become_their_characters():
    cast = {SHERIFF: characters.JOURDONNAIS, DEPUTY: characters.PAUL_REGRET}
    at = holding(DEPUTY, Power.GOOD, cast=cast, life={SHERIFF: 8, DEPUTY: 1})
    at.start_turn(DEPUTY, "D D D G G")
    assert at.prompt.waiting == (DEPUTY,)
    at.state.players[DEPUTY].life = 2
    at.claim(DEPUTY)
    roles = at.state.roles
    assert roles.shown == {SHERIFF: Role.DEPUTY, DEPUTY: Role.SHERIFF}
    assert at.view(None).face(ROLE_CARDS, roles.slots[DEPUTY]).role is Role.SHERIFF
    assert [(one.life, one.cap) for one in at.state.players[:2]] == [(8, 7), (1, 9)]
    at.turn(OUTLAW, SHOT, aim(DEPUTY))
    assert at.winners == (OUTLAW, OUTLAW_2)


def test_the_good_and_the_ugly_share_one_poll():
    powers = {DEPUTY: Power.GOOD, OUTLAW: Power.UGLY}
    at = Position("special-roles", powers=powers, arrows={SHERIFF: 1})
    at.start_turn(OUTLAW, QUIET)
    assert at.view(OUTLAW).moves() == [Decline(), UsePower(Power.UGLY)]
    at.claim()
    assert isinstance(at.asked, WhichDice)


def test_the_doc_sets_a_die_before_the_throw_takes_effect():
    at = holding(DEPUTY, Power.DOC)
    at.start_turn(SHERIFF, "D D D G G")
    at.claim(DEPUTY)
    assert at.why_not(SetDie(0, Face.WHISKEY)) == NotOffered()
    at.do(SetDie(0, Face.ARROW))
    assert at.lives[SHERIFF] == 8 and at.arrows[SHERIFF] == 1
    assert at.state.roles.shown[DEPUTY] is Role.DEPUTY


def test_the_judge_cancels_a_power_which_is_still_spent():
    at = Position("special-roles", powers={DEPUTY: Power.JUDGE, RENEGADE: Power.RIGHT_HAND})
    at.turn(RENEGADE, QUIET)
    at.claim(RENEGADE)
    assert at.prompt.waiting == (1, 2, 3) and at.asked.rival is Power.RIGHT_HAND
    at.claim(DEPUTY)
    assert at.next_seat == SHERIFF and at.state.part(Powers).unspent == []


def test_the_gambler_has_all_dice_thrown_again_and_kept_and_earlier_effects_stand():
    at = holding(OUTLAW, Power.GAMBLER)
    at.turn(SHERIFF, "A 1 1 D D")
    at.dice("A G G G B")
    at.claim(OUTLAW)
    assert at.asked is None and at.arrows[SHERIFF] == 0 and at.lives == [8, 7, 7, 7, 7]


def test_the_gamblers_moment_also_comes_with_no_throw_left_but_never_in_his_own_turn():
    at = holding(OUTLAW, Power.GAMBLER)
    at.start_turn(SHERIFF, "D D D A G")
    at.dice("A G G D D")
    at.claim(OUTLAW)
    assert at.lives[SHERIFF] == 7 and at.arrows[SHERIFF] == 2
    at = holding(OUTLAW, Power.GAMBLER)
    at.turn(OUTLAW, QUIET)
    assert OUTLAW not in at.prompt.waiting


def test_the_bad_cancels_one_other_players_gain():
    at = holding(OUTLAW, Power.BAD, life={0: 3, 1: 3})
    at.turn(SHERIFF, "B B B G G", aim(0, 0, 1))
    at.claim(OUTLAW)
    at.do(Choose(SHERIFF))
    assert at.lives[:2] == [3, 4]


def test_the_bad_is_not_asked_about_his_own_gain():
    at = holding(OUTLAW, Power.BAD, life={OUTLAW: 3})
    at.turn(OUTLAW, QUIET, aim(OUTLAW))
    assert OUTLAW not in at.prompt.waiting


def test_the_ugly_makes_two_players_swap_all_their_arrows():
    at = holding(OUTLAW, Power.UGLY, "chiefs-arrow", arrows={SHERIFF: 1, OUTLAW: 4})
    at.give_chief(OUTLAW)
    at.start_turn(OUTLAW, QUIET)
    at.claim(OUTLAW)
    at.do(ChooseTwo(SHERIFF, OUTLAW))
    assert at.arrows == [6, 0, 1, 0, 0]


@pytest.mark.parametrize(("claims", "next_seat"), [((RENEGADE,), RENEGADE), ((), SHERIFF)])
def test_the_right_hand_of_the_devil_takes_another_turn(claims, next_seat):
    at = holding(RENEGADE, Power.RIGHT_HAND)
    at.turn(RENEGADE, QUIET)
    at.claim(*claims)
    assert at.next_seat == next_seat


def test_the_left_hand_of_the_devil_keeps_a_player_in_on_two_life_who_may_return_arrows():
    at = holding(RENEGADE, Power.LEFT_HAND, life={SHERIFF: 1}, arrows={SHERIFF: 3})
    at.turn(DEPUTY, SHOT, aim(SHERIFF))
    at.claim(RENEGADE)
    assert at.prompt.floor == SHERIFF
    at.do(Accept())
    assert at.winners is None and at.lives[SHERIFF] == 2 and at.arrows[SHERIFF] == 0


def test_the_left_hand_of_the_devil_saves_one_of_several_himself_included():
    at = holding(RENEGADE, Power.LEFT_HAND, life={DEPUTY: 1, RENEGADE: 1})
    at.turn(SHERIFF, "G G G D D")
    at.claim(RENEGADE)
    at.do(Choose(RENEGADE))
    assert at.lives == [8, 0, 7, 7, 2]


@pytest.mark.parametrize("seats", [5, 8])
def test_windows_add_at_most_two_seconds_to_an_average_turn(seats, soak):
    """Every beat counts in full here, as at a table with no bot's pause to overlap."""
    seconds, turns = 0.0, 0
    level, games = (Level.STRONG, 40) if soak else (Level.EASY, 3)
    for seed in range(games):
        table = Scenario(GAME, seats, "old-saloon", "undead-or-alive", seed=seed)
        table.start()
        bots = {seat: make_bot(GAME, level) for seat in range(seats)}
        polls = (p for p in play_out(table, Random(seed), bots=bots) if p.floor is None)
        seconds += sum(poll.question.beat() or 0 for poll in polls)
        turns += table.state.turn
    print(f"{seconds / turns:.2f} s a turn")
    assert 0 < seconds / turns <= 2
