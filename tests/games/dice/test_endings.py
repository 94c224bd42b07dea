from p2p_table.games.dice.modules.fight_on import FightGoesOn, WhetherToClaimTheKill
from p2p_table.games.dice.moves import Decline, ShowRole
from p2p_table.games.dice.refusals import NotYourRole
from p2p_table.games.west import Role
from tests.games.dice.positions import DEPUTY, OUTLAW, OUTLAW_2, RENEGADE, SHERIFF, Position, aim

SHOT, GATLING = "1 G G D D", "G G G D D"


def test_the_law_wins_dead_or_alive_when_outlaws_and_renegades_are_out():
    at = Position(life={RENEGADE: 1}).bury(DEPUTY, OUTLAW, OUTLAW_2)
    at.turn(SHERIFF, SHOT)
    assert at.winners == (SHERIFF, DEPUTY)


def test_the_outlaws_win_even_dead_when_the_sheriff_falls_too_early_for_the_renegade():
    at = Position(life={SHERIFF: 1}).bury(OUTLAW, OUTLAW_2)
    at.turn(RENEGADE, SHOT, aim(SHERIFF))
    assert at.winners == (OUTLAW, OUTLAW_2) and len(at.state.roles.shown) == 5


def test_the_renegade_wins_alone_with_the_sheriff_out():
    at = Position(life={SHERIFF: 1, DEPUTY: 1}).bury(OUTLAW, OUTLAW_2)
    at.turn(RENEGADE, GATLING)
    assert at.winners == (RENEGADE,)


def test_two_renegades_are_rivals():
    at = Position(seats=8, life={0: 1}).bury(1, 2, 3, 4, 5, 6)
    at.turn(7, SHOT)
    assert at.winners == (7,)
    at = Position(seats=8, life={0: 1}).bury(1, 2, 3, 4, 5)
    at.turn(7, SHOT, aim(0))
    assert at.winners == (3, 4, 5)


def test_the_outlaws_win_when_everyone_falls_together():
    at = Position(life={SHERIFF: 1, RENEGADE: 1}, arrows={SHERIFF: 4, RENEGADE: 4})
    at.bury(DEPUTY, OUTLAW, OUTLAW_2).start_turn(SHERIFF, "A G G D D")
    assert at.winners == (OUTLAW, OUTLAW_2)


def test_victory_is_tested_after_each_batch():
    at = Position(life={SHERIFF: 1, DEPUTY: 1}).bury(OUTLAW, OUTLAW_2)
    at.turn(RENEGADE, "1 G G G D", aim(SHERIFF))
    assert at.winners == (OUTLAW, OUTLAW_2) and at.lives[DEPUTY] == 1


def test_of_three_players_whoever_kills_their_own_prey_wins_at_once():
    for hunter, prey in ((0, 2), (2, 1), (1, 0)):
        at = Position(seats=3, life={prey: 1})
        at.turn(hunter, SHOT, aim(prey))
        assert at.winners == (hunter,)


def test_of_three_players_after_any_other_death_the_last_one_alive_wins():
    at = Position(seats=3, life={0: 1, 1: 1})
    at.turn(0, SHOT, aim(1))
    assert at.winners is None
    at.turn(2, SHOT)
    assert at.winners == (2,)


def test_of_three_players_it_is_a_draw_when_the_last_ones_die_together():
    at = Position(seats=3, life={0: 1, 1: 1}, arrows={0: 4, 1: 4}).bury(2)
    at.start_turn(0, "A G G D D")
    assert at.winners == () and at.state.ending.side is None


def test_fight_on_lets_an_outlaw_claim_the_kill_by_showing_the_card():
    at = Position("fight-on", life={SHERIFF: 1})
    at.turn(OUTLAW, "2 G G D D", aim(SHERIFF))
    at.do(ShowRole(at.state.roles.slots[OUTLAW]))
    assert at.winners == (OUTLAW, OUTLAW_2)


def test_fight_on_asks_any_hidden_killer_and_goes_on_without_showing_a_role():
    at = Position("fight-on", life={SHERIFF: 1})
    at.turn(RENEGADE, SHOT, aim(SHERIFF))
    assert isinstance(at.asked, WhetherToClaimTheKill)
    assert at.asked.obvious(at.view(RENEGADE)) is None
    assert at.why_not(ShowRole(at.state.roles.slots[RENEGADE])) == NotYourRole()
    at.do(Decline())
    assert at.winners is None and at.told(FightGoesOn)
    assert at.state.roles.shown == {SHERIFF: Role.SHERIFF}


def test_fight_on_outlives_a_sheriff_who_had_no_killer():
    at = Position("fight-on", life={SHERIFF: 1})
    at.start_turn(SHERIFF, "D D D G G")
    assert at.winners is None and at.lives[SHERIFF] == 0


def test_fight_on_ends_when_the_living_are_of_one_side():
    for last, winners in (
        ((DEPUTY,), (SHERIFF, DEPUTY)),
        ((OUTLAW, OUTLAW_2), (OUTLAW, OUTLAW_2)),
        ((RENEGADE,), (RENEGADE,)),
    ):
        doomed = [seat for seat in range(1, 5) if seat not in last]
        at = Position("fight-on", life=dict.fromkeys(doomed, 1)).bury(SHERIFF)
        at.turn(last[0], GATLING)
        assert at.winners == winners


def test_fight_on_gives_the_outlaws_an_empty_table():
    at = Position("fight-on", life={DEPUTY: 1, RENEGADE: 1}, arrows={DEPUTY: 4, RENEGADE: 4})
    at.bury(SHERIFF, OUTLAW, OUTLAW_2).start_turn(DEPUTY, "A G G D D")
    assert at.winners == (OUTLAW, OUTLAW_2)
