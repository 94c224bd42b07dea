import pytest

from p2p_table.engine.scenario import Scenario
from p2p_table.games.dice import GAME
from p2p_table.games.dice import refusals as no
from p2p_table.games.dice.events import Eliminated, Exploded, GatlingFired, IndiansCame
from p2p_table.games.dice.modules import MODULES
from p2p_table.games.dice.moves import Decline, Keep, Reroll
from p2p_table.games.dice.questions import WhichDice, WhomToShoot
from p2p_table.games.dice.rules import set_up
from p2p_table.games.dice.table import Table
from p2p_table.games.west import Role
from tests.games.dice.positions import DEPUTY, OUTLAW, SHERIFF, Position, aim


@pytest.mark.parametrize(
    ("seats", "counts"),
    [(4, (1, 0, 2, 1)), (5, (1, 1, 2, 1)), (6, (1, 1, 3, 1)), (7, (1, 2, 3, 1)), (8, (1, 2, 3, 2))],
)
def test_only_the_sheriff_is_known_and_he_starts_with_two_more_life(seats, counts):
    dealt = Scenario(GAME, seats)
    game, table = dealt.state, Table(dealt.state, MODULES)
    dealt.run(lambda _: set_up(table))
    roles = [
        dealt.faces.get(slot) or dealt.view(None).known[slot] for slot in game.roles.slots.values()
    ]
    assert tuple(sum(card.face.role is role for card in roles) for role in Role) == counts
    assert game.roles.shown == {game.active: Role.SHERIFF}
    assert len(dealt.view(None).known) == 1
    assert len(set(game.cast)) == seats and len(table.life_of) == 16 and len(game.pile) == 9
    for seat, player in enumerate(game.players):
        assert (
            player.life == player.cap == table.life_of[player.character] + 2 * (seat == game.active)
        )


def test_three_players_lie_face_up_and_the_deputy_starts_with_no_extra_life():
    dealt = Scenario(GAME, 3)
    game, table = dealt.state, Table(dealt.state, MODULES)
    dealt.run(lambda _: set_up(table))
    assert sorted(game.roles.shown.values()) == [Role.DEPUTY, Role.OUTLAW, Role.RENEGADE]
    assert game.roles.shown[game.active] is Role.DEPUTY
    assert [player.life for player in game.players] == [table.life_of[one] for one in game.cast]


def test_there_are_three_throws_and_a_kept_die_may_be_thrown_later():
    at = Position()
    at.start_turn(0, "1 2 B G G")
    at.reroll("a", "B")
    at.reroll("b", "B")
    assert at.asked is None
    assert [die.face for die in at.state.dice] == ["beer"] * 3 + ["gatling"] * 2


def test_an_arrow_is_taken_when_thrown_and_not_again_when_kept():
    at = Position()
    at.start_turn(0, "A A G G B")
    assert at.arrows[0] == 2
    at.reroll("a", "A")
    assert at.arrows[0] == 3 and len(at.state.pile) == 6


def test_the_last_arrow_brings_the_indians_and_those_still_owed_come_from_the_new_pile():
    at = Position(arrows={1: 5, 2: 3})
    at.start_turn(0, "A A A G G")
    assert at.lives == [7, 3, 5, 8, 8]
    assert at.arrows == [2, 0, 0, 0, 0] and len(at.told(IndiansCame)) == 1


def test_a_player_killed_by_the_indians_in_their_own_turn_uses_no_dice():
    at = Position(life={OUTLAW: 1}, arrows={0: 4, 1: 4})
    at.start_turn(OUTLAW, "A A G G G")
    assert at.asked is None and at.lives == [4, 4, 0, 8, 8] and len(at.state.pile) == 9
    assert at.told(Eliminated) == [Eliminated(OUTLAW, Role.OUTLAW, None)]


def test_dynamite_cannot_be_thrown_again():
    at = Position()
    at.start_turn(0, "1 D G G B")
    assert at.why_not(Reroll((0, 1))) == no.DieLocked(1)


def test_three_dynamite_end_the_throws_and_cost_one_life_but_the_other_dice_count():
    at = Position()
    at.start_turn(0, "D D G G 1")
    at.reroll("cd", "D D")
    assert at.told(Exploded) and isinstance(at.asked, WhomToShoot)
    at.do(aim(1))
    assert at.lives == [7, 7, 8, 8, 8]


def test_arrows_come_before_dynamite():
    at = Position(life={OUTLAW: 1}, arrows={0: 4, 1: 4})
    at.start_turn(OUTLAW, "D D D A B")
    assert at.told(IndiansCame) and not at.told(Exploded)


def test_shots_reach_exactly_one_or_two_living_seats_either_way():
    at = Position(seats=7).bury(1)
    at.turn(0, "1 2 G G D")
    assert at.reach == [[2, 6], [3, 5]]
    assert at.why_not(aim(2, 4)) == no.NotEligible(4, (2, 6, 3, 5))
    assert at.why_not(aim(2, 6)) == no.OutOfReach((2, 6), 1)
    assert at.why_not(aim(2)) == no.WrongCount(2)


def test_with_three_alive_shot_2_acts_as_shot_1():
    at = Position().bury(1, 2)
    at.turn(0, "2 G G D D")
    assert at.reach == [[3, 4]]


def test_a_shot_with_one_possible_target_is_fired_without_a_question():
    at = Position(seats=4)
    at.turn(0, "2 2 G G D")
    assert at.asked is None and at.lives == [8, 8, 6, 8]


def test_shots_are_all_aimed_first_and_overkill_is_wasted():
    at = Position(life={DEPUTY: 1})
    at.turn(0, "1 1 2 G G", aim(1, 1, 2))
    assert at.lives == [8, 0, 7, 8, 8]
    assert at.told(Eliminated) == [Eliminated(DEPUTY, Role.DEPUTY, SHERIFF)]


def test_the_eliminated_show_their_role_return_their_arrows_and_lose_their_turns():
    at = Position(life={DEPUTY: 1}, arrows={DEPUTY: 3})
    at.turn(0, "1 G G D D", aim(1))
    assert at.state.roles.shown[DEPUTY] is Role.DEPUTY and len(at.state.pile) == 9
    at.start_turn(DEPUTY)
    assert at.asked is None and at.next_seat == 2 and at.state.turn == 1


def test_beer_goes_to_anyone_alive_up_to_their_cap():
    at = Position(life={0: 5, 3: 7}).bury(DEPUTY)
    at.turn(0, "B B B G G")
    assert isinstance(at.why_not(aim(0, 0, DEPUTY)), no.NotEligible)
    at.do(aim(0, 3, 3))
    assert at.lives == [6, 0, 8, 8, 8]


def test_shots_come_before_beer_and_beer_before_the_gatling():
    at = Position(life={1: 1, 2: 1})
    at.turn(0, "1 B G G G", aim(1))
    assert isinstance(at.why_not(aim(1)), no.NotEligible)
    at.do(aim(2))
    assert at.lives == [8, 0, 1, 7, 7]


@pytest.mark.parametrize(("dice", "loss"), [("G G D D B", 0), ("G G G D D", 1), ("G G G G G", 1)])
def test_the_gatling_fires_once_on_three_or_more_and_returns_the_arrows(dice, loss):
    at = Position(arrows={0: 2, 1: 1})
    at.turn(0, dice)
    assert at.lives == [8] + [8 - loss] * 4 and len(at.told(GatlingFired)) == loss
    assert at.arrows[:2] == [0 if loss else 2, 1]


def test_results_are_compulsory():
    at = Position(life={0: 7})
    at.turn(0, "1 B G G D")
    assert at.why_not(Decline()) == no.Compulsory()
    at.do(aim(1))
    assert at.why_not(Decline()) == no.Compulsory()


def test_optional_results_lets_shots_beer_and_the_return_of_arrows_be_declined():
    at = Position("optional-results", life={0: 7}, arrows={0: 2})
    at.turn(0, "1 B G G G", Decline(), Decline(), Decline())
    assert at.asked is None and at.lives == [7] * 5 and at.arrows[0] == 2
    at.turn(0, "1 1 G G D", aim(1))
    assert at.lives == [7, 6, 7, 7, 7]


def test_keeping_is_the_default_and_every_set_of_free_dice_is_listed():
    at = Position()
    at.start_turn(0, "1 2 B G D")
    listed = at.view(0).moves()
    assert isinstance(at.asked, WhichDice) and listed[0] == Keep() and len(set(listed)) == 16
