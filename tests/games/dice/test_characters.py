import pytest

from p2p_table.games.dice import characters as c
from p2p_table.games.dice import refusals as no
from p2p_table.games.dice.events import IndiansCame
from p2p_table.games.dice.modules import MODULES
from p2p_table.games.dice.moves import Choose, Count, Decline, Keep, Reroll, TakeDie
from p2p_table.games.dice.questions import WhichDice
from p2p_table.games.dice.table import characters_in
from tests.games.dice.positions import Position, aim

GATLING = "G G G D D"


def test_every_character_has_the_printed_life():
    everything = dict.fromkeys(("saloon-characters", "saloon-dice", "chiefs-arrow"), 1)
    life = characters_in(everything | dict.fromkeys(("posse", "duels", "rage"), 1), MODULES)

    def having(points):
        return {name.split("_")[-1] for name in life if life[name] == points}

    assert len(life) == 32 and set(life.values()) == {7, 8, 9}
    assert having(9) == {"jones", "regret", "doolan", "sam", "kid", "noface", "pete"}
    assert life[c.WILLY_THE_KID] == 8
    assert having(7) == {
        *("gringo", "jourdonnais", "carlson"),
        *("delgado", "joe", "fuente", "custer"),
        *("digger", "healer"),
    }


def test_bart_cassidy_takes_arrows_in_place_of_shots_and_the_gatling():
    at = Position(cast={1: c.BART_CASSIDY})
    at.turn(0, "1 1 G G G", aim(1, 1), Count(1), Count(1))
    assert at.lives[1] == 7 and at.arrows[1] == 2


def test_bart_cassidy_never_takes_the_last_arrow():
    at = Position(cast={1: c.BART_CASSIDY}, arrows={2: 7})
    at.turn(0, "1 1 G G G", aim(1, 1))
    assert at.view(1).moves() == [Decline(), Count(1)]
    at.do(Count(1))
    assert at.asked is None and at.lives[1] == 6


def test_bart_cassidy_cannot_dodge_dynamite():
    at = Position("bart-any-wound", cast={0: c.BART_CASSIDY})
    at.start_turn(0, "D D D G G")
    assert at.asked is None and at.lives[0] == 7


def test_bart_any_wound_lets_him_take_the_last_arrow():
    at = Position("bart-any-wound", cast={1: c.BART_CASSIDY}, arrows={2: 4, 3: 4})
    at.turn(0, "1 G G D D", aim(1), Count(1))
    assert at.told(IndiansCame) and at.lives == [8, 7, 4, 4, 8]


@pytest.mark.parametrize("house", [(), ("bart-any-wound",)])
def test_only_bart_any_wound_covers_bullets_and_duels(house):
    at = Position("saloon-dice", *house, cast={0: c.BART_CASSIDY})
    at.start_turn(0, "G G D D bullet")
    at.do(TakeDie("loudmouth"))
    assert isinstance(at.asked, c.HowManyArrowsInstead) == bool(house)
    at = Position("duels", *house, cast={1: c.BART_CASSIDY})
    at.turn(0, "G G D D duel A", Choose(1))
    assert isinstance(at.asked, c.HowManyArrowsInstead) == bool(house)


def test_black_jack_throws_dynamite_again_until_three_show():
    at = Position(cast={0: c.BLACK_JACK})
    at.start_turn(0, "D D G G B")
    at.reroll("abc", "D D D")
    assert not isinstance(at.asked, WhichDice) and at.lives[0] == 7


def test_jack_one_die_allows_one_dynamite_in_each_throw():
    at = Position("jack-one-die", cast={0: c.BLACK_JACK})
    at.start_turn(0, "D D G G B")
    assert at.why_not(Reroll((0, 1))) == no.TooMuchDynamite(1)
    assert at.why_not(Reroll((1, 2))) is None


def test_calamity_janet_uses_each_shot_as_the_other():
    at = Position(seats=7, cast={0: c.CALAMITY_JANET})
    at.turn(0, "1 2 G G D")
    assert at.reach == [[1, 2, 5, 6]] * 2


def test_el_gringo_gives_one_arrow_for_each_batch_after_the_gatling_has_returned_them():
    at = Position(cast={1: c.EL_GRINGO})
    at.turn(0, "1 1 G G D", aim(1, 1))
    assert at.arrows[0] == 1
    at.turn(0, GATLING)
    assert at.arrows[0] == 1


def test_el_gringo_gives_an_arrow_as_he_dies_but_none_for_the_indians():
    at = Position(cast={1: c.EL_GRINGO}, life={1: 1})
    at.turn(0, "1 G G D D", aim(1))
    assert at.arrows[0] == 1
    at = Position(cast={1: c.EL_GRINGO}, arrows={1: 4, 2: 4})
    at.start_turn(0, "A G G D D")
    assert at.lives[1] == 4 and at.arrows[0] == 0


@pytest.mark.parametrize(("life", "after"), [(4, 8), (5, 7)])
def test_jesse_jones_drinks_double_at_four_life_tested_before_any_beer(life, after):
    at = Position(cast={0: c.JESSE_JONES}, life={0: life, 1: 2})
    at.turn(0, "B B B G G", aim(0, 0, 1))
    assert at.lives[:2] == [after, 3]


def test_jesse_jones_gains_only_one_from_another_players_beer():
    at = Position(cast={1: c.JESSE_JONES}, life={1: 2})
    at.turn(0, "B G G D D", aim(1))
    assert at.lives[1] == 3


def test_jourdonnais_loses_one_life_at_most_to_the_indians():
    at = Position(cast={1: c.JOURDONNAIS}, arrows={1: 8})
    at.start_turn(0, "A G G D D")
    assert at.lives[1] == 7


def test_kit_carlson_returns_anyones_arrow_for_each_gatling_besides_its_own_effect():
    at = Position(cast={0: c.KIT_CARLSON}, arrows={0: 2, 1: 3, 2: 2})
    at.turn(0, GATLING, Choose(1), Choose(1), Choose(2))
    assert at.asked is None and at.arrows == [0, 1, 1, 0, 0] and at.lives[1] == 7
    at.turn(0, "G G D D 1", aim(1), Choose(1), Decline())
    assert at.arrows == [0, 0, 1, 0, 0]


def test_lucky_duke_has_four_throws():
    at = Position(cast={0: c.LUCKY_DUKE})
    at.start_turn(0, "B G G D D")
    for _ in range(3):
        at.reroll("a", "B")
    assert at.asked is None and at.state.throws == 4


def test_paul_regret_takes_no_damage_from_the_gatling():
    at = Position(cast={1: c.PAUL_REGRET})
    at.turn(0, "1 G G G D", aim(1))
    assert at.lives == [8, 7, 7, 7, 7]


def test_pedro_ramirez_returns_an_arrow_for_each_life_lost():
    at = Position(cast={1: c.PEDRO_RAMIREZ}, arrows={1: 3})
    at.turn(0, "1 1 G G D", aim(1, 1))
    assert at.view(1).moves() == [Count(2), Count(1), Decline()]
    at.do(Count(2))
    assert at.arrows[1] == 1 and at.lives[1] == 6


def test_pedro_ramirez_pays_the_indians_in_full():
    at = Position(cast={1: c.PEDRO_RAMIREZ}, arrows={1: 4, 2: 4})
    at.start_turn(0, "A G G D D")
    assert at.lives[1] == 4 and isinstance(at.asked, WhichDice)


def test_rose_doolan_reaches_one_seat_further_and_anyone_among_three():
    at = Position(seats=8, cast={0: c.ROSE_DOOLAN})
    at.turn(0, "1 2 G G D")
    assert at.reach == [[1, 2, 6, 7], [2, 3, 5, 6]]
    at = Position(cast={0: c.ROSE_DOOLAN}).bury(1, 2)
    at.turn(0, "2 G G D D")
    assert at.reach == [[3, 4]]


@pytest.mark.parametrize("house", [(), ("optional-results",)])
def test_sid_ketchum_must_give_a_life_at_his_turns_start_unless_results_are_optional(house):
    at = Position(*house, cast={0: c.SID_KETCHUM}, life={3: 2})
    at.start_turn(0)
    assert (at.why_not(Decline()) is None) == bool(house) and at.state.throws == 0
    at.do(Choose(3))
    assert at.lives[3] == 3


def test_slab_the_killer_spends_one_beer_to_double_one_shot():
    at = Position(cast={0: c.SLAB_THE_KILLER}, life={0: 4})
    at.turn(0, "1 1 B B G", aim(1, 4), Choose(4), aim(0))
    assert at.asked is None and at.lives == [5, 7, 8, 8, 6]


def test_suzy_lafayette_gains_two_life_for_a_turn_without_shots():
    at = Position(cast={0: c.SUZY_LAFAYETTE}, life={0: 3})
    at.turn(0, GATLING)
    at.turn(0, "2 G G D D", aim(2))
    assert at.lives[0] == 5


def test_a_declined_shot_still_counts_against_suzy_lafayette():
    at = Position("optional-results", cast={0: c.SUZY_LAFAYETTE}, life={0: 3})
    at.turn(0, "1 G G D D", Decline())
    assert at.asked is None and at.lives[0] == 3


def test_vulture_sam_gains_two_life_for_each_other_player_eliminated():
    at = Position(cast={4: c.VULTURE_SAM}, life={1: 1, 2: 1, 4: 3})
    at.turn(0, GATLING)
    assert at.lives[4] == 6


def test_vulture_sam_gains_nothing_when_he_falls_in_the_same_batch():
    at = Position(cast={4: c.VULTURE_SAM}, life={1: 1, 4: 1})
    at.turn(0, GATLING)
    assert at.state.players[4].out and at.lives[4] == 0


def test_willy_the_kid_fires_the_gatling_once_on_two_symbols():
    at = Position(cast={0: c.WILLY_THE_KID})
    at.start_turn(0, "G G D D B")
    at.do(Keep())
    at.turn(0, "G G G G D")
    assert at.lives == [8, 6, 6, 6, 6]
