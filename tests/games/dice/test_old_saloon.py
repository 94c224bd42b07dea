"""The Saloon dice, the Chief's Arrow, their characters and the Ghost."""

import pytest

from p2p_table.games.dice import characters
from p2p_table.games.dice import refusals as no
from p2p_table.games.dice.box import SIDES, DieKind, Face
from p2p_table.games.dice.events import ArrowsReturned, ArrowsTaken, Exploded, IndiansCame, LifeLost
from p2p_table.games.dice.modules import MODULES
from p2p_table.games.dice.modules import saloon_characters as c
from p2p_table.games.dice.modules.ghost import Ghost
from p2p_table.games.dice.moves import (
    Accept,
    Choose,
    Count,
    Decline,
    GiveFace,
    Keep,
    Reroll,
    TakeDie,
)
from p2p_table.games.dice.questions import WhichDice
from p2p_table.games.dice.table import characters_in
from tests.games.dice.positions import DEPUTY, OUTLAW, RENEGADE, SHERIFF, Position, aim

LOUDMOUTH, COWARD = TakeDie(DieKind.LOUDMOUTH), TakeDie(DieKind.COWARD)
SHOT, GATLING = "1 G G D D", "G G G D D"


def saloon_turn(at, die, dice, *then):
    at.start_turn(0, dice)
    at.do(die, *then)


def cast_as(seat, character, *options, **how):
    return Position("saloon-characters", *options, cast={seat: character}, **how)


def test_a_saloon_die_replaces_one_base_die_if_the_player_wants():
    for move, last in ((LOUDMOUTH, "loudmouth"), (COWARD, "coward"), (Decline(), "base")):
        at = Position("saloon-dice")
        saloon_turn(at, move, "G G B B D")
        assert [die.die for die in at.state.dice] == ["base"] * 4 + [last]


def test_a_double_face_is_two_symbols_that_may_go_to_different_targets():
    at = Position("saloon-dice")
    saloon_turn(at, LOUDMOUTH, "G G D D 11", Keep(), aim(1, 4))
    saloon_turn(at, COWARD, "G G D D BB", Keep(), aim(1, 1))
    assert at.lives == [8, 8, 8, 8, 7]
    saloon_turn(at, LOUDMOUTH, "G A D D GG", Keep())
    assert at.lives == [8, 7, 7, 7, 6]


def test_a_bullet_costs_a_life_when_thrown_and_may_be_thrown_again():
    at = Position("saloon-dice")
    saloon_turn(at, LOUDMOUTH, "G G D A bullet")
    at.reroll("d", "A")
    assert at.lives[0] == 7
    at.reroll("e", "bullet")
    assert at.lives[0] == 6


def test_the_bullet_comes_after_arrows_and_before_dynamite():
    at = Position("saloon-dice")
    saloon_turn(at, LOUDMOUTH, "D D D A bullet")
    told = [type(e) for e in at.events if isinstance(e, ArrowsTaken | LifeLost | Exploded)]
    assert told == [ArrowsTaken, LifeLost, Exploded, LifeLost]


def test_a_broken_arrow_returns_anyones_arrow_after_the_throws_own_are_taken():
    at = Position("saloon-dice", arrows={3: 2})
    saloon_turn(at, COWARD, "A G G D broken")
    assert at.asked.seats == (0, 3) and at.why_not(Decline()) == no.Compulsory()
    at.do(Choose(3))
    assert at.arrows == [1, 0, 0, 1, 0] and at.why_not(Reroll((4,))) is None


def test_optional_results_lets_a_broken_arrow_be_declined():
    at = Position("saloon-dice", "optional-results", arrows={3: 2})
    saloon_turn(at, COWARD, "B G G D broken", Decline())
    assert at.arrows[3] == 2


@pytest.mark.parametrize(
    ("house", "loudmouth", "coward"),
    [
        (
            (),
            "bullet double_shot_1 double_shot_2 double_gatling",
            "broken_arrow shot_1 beer double_beer",
        ),
        (
            ("swapped-saloon-dice",),
            "bullet double_shot_1 double_beer gatling",
            "broken_arrow double_shot_2 double_gatling beer",
        ),
    ],
)
def test_swapped_saloon_dice_have_other_faces(house, loudmouth, coward):
    at = Position("saloon-dice", *house)
    at.start_turn(0)
    offered = [" ".join(SIDES[move.die]) for move in at.view(0).moves()[1:]]
    assert offered == [f"arrow dynamite {loudmouth}", f"arrow dynamite {coward}"]


def test_the_chiefs_arrow_pays_for_one_arrow_and_counts_as_two():
    at = Position("chiefs-arrow")
    at.start_turn(0, "A A G G D")
    at.do(Accept())
    assert at.arrows[0] == 3 and len(at.state.pile) == 8


def test_the_indians_wait_for_the_last_token_of_either_kind():
    at = Position("chiefs-arrow", arrows={1: 4, 2: 4})
    at.start_turn(0, "A G G D D")
    at.do(Decline())
    assert not at.told(IndiansCame)
    at.reroll("a", "A")
    assert at.lives == [5, 4, 4, 8, 8] and len(at.state.pile) == 10


@pytest.mark.parametrize(("rival", "life"), [(4, 8), (5, 3)])
def test_the_indians_spare_the_chief_only_with_strictly_the_highest_count(rival, life):
    at = Position("chiefs-arrow", arrows={1: 3, 2: rival, 3: 5 - rival})
    at.give_chief(1)
    at.start_turn(0, "A G G D D")
    assert at.lives[1] == life and at.lives[2] == 8 - rival


def test_the_chiefs_arrow_returns_like_any_other():
    at = Position("chiefs-arrow", cast={0: characters.KIT_CARLSON}, arrows={1: 1})
    at.give_chief(1)
    at.turn(0, "G B B D D", Choose(1), Accept())
    assert at.arrows[1] == 1
    at.give_chief(0)
    at.turn(0, GATLING)
    assert at.arrows[0] == 0


def test_a_broken_arrow_cannot_return_the_chiefs():
    at = Position("chiefs-arrow", "saloon-dice")
    at.give_chief(0)
    saloon_turn(at, COWARD, "B G G D broken")
    assert isinstance(at.asked, WhichDice) and not at.told(ArrowsReturned)


def test_characters_whose_module_is_off_are_left_out():
    def added(*options):
        return characters_in(dict.fromkeys(options, 1), MODULES).keys() - characters_in({}, MODULES)

    alone = added("saloon-characters")
    assert len(alone) == 5 and not added("saloon-dice", "chiefs-arrow")
    assert added("saloon-characters", "saloon-dice") - alone == {c.JOSE_DELGADO, c.TEQUILA_JOE}
    assert added("saloon-characters", "chiefs-arrow") - alone == {c.APACHE_KID}
    assert added("posse") == {"belle_star", "chuck_wengam"}
    assert added("posse", "rage") - added("posse") == {"pat_brennan", "pixie_pete"}


@pytest.mark.parametrize(
    ("character", "own", "other"),
    [(c.JOSE_DELGADO, LOUDMOUTH, COWARD), (c.TEQUILA_JOE, COWARD, LOUDMOUTH)],
)
def test_jose_delgado_and_tequila_joe_add_their_own_die_and_swap_the_other(character, own, other):
    for move, count in ((own, 6), (other, 5)):
        at = cast_as(0, character, "saloon-dice")
        saloon_turn(at, move, "")
        assert [die.die for die in at.state.dice] == ["base"] * (count - 1) + [move.die]


def test_apache_kid_takes_the_chiefs_arrow_from_its_holder_for_an_arrow():
    at = cast_as(0, c.APACHE_KID, "chiefs-arrow")
    at.give_chief(2)
    at.turn(0, "G G D D B")
    assert at.asked is None
    at.start_turn(0, "A A G G D")
    at.do(Accept())
    assert at.arrows == [3, 0, 0, 0, 0]


def test_apache_gatling_takes_it_with_a_final_gatling_instead():
    at = cast_as(0, c.APACHE_KID, "chiefs-arrow", "apache-gatling")
    at.give_chief(2)
    at.turn(0, "A G B D D")
    assert at.arrows == [1, 0, 2, 0, 0]
    at.do(Accept())
    assert at.arrows == [3, 0, 0, 0, 0]


def test_bill_noface_takes_only_the_arrows_that_show_in_the_end():
    at = cast_as(0, c.BILL_NOFACE)
    at.start_turn(0, "A A A G D")
    at.reroll("ab", "G B")
    assert at.arrows[0] == 0
    at.do(Keep())
    assert at.arrows[0] == 1


def test_elena_fuente_passes_on_one_arrow_in_each_throw():
    at = cast_as(0, c.ELENA_FUENTE)
    at.start_turn(0, "A A G G D")
    at.do(Choose(3))
    at.reroll("a", "A")
    at.do(Choose(2))
    assert at.arrows == [1, 0, 1, 1, 0]


def test_vera_custer_loses_one_life_less_from_each_volley_but_not_from_the_gatling():
    at = cast_as(1, c.VERA_CUSTER)
    at.turn(0, "1 1 1 G G", aim(1, 1, 1))
    assert at.lives[1] == 6
    at.turn(0, "1 G G G D", aim(1))
    assert at.lives[1] == 5


def test_doc_holyday_gains_two_life_for_three_shots():
    at = cast_as(0, c.DOC_HOLYDAY, life={0: 3})
    at.turn(0, "1 2 G G D", aim(1, 2))
    at.turn(0, "1 1 2 G G", aim(1, 1, 2))
    assert at.lives[0] == 5


def test_molly_stark_loses_life_in_anothers_place_up_to_her_own():
    at = cast_as(3, c.MOLLY_STARK, life={3: 2})
    at.turn(0, "1 1 1 G G", aim(1, 1, 1), Choose(1))
    assert at.asked.most == 2
    at.do(Count(2))
    assert at.lives == [8, 7, 8, 0, 8]


def test_molly_stark_may_cover_several_players_in_one_batch_besides_her_own_loss():
    at = cast_as(3, c.MOLLY_STARK, life={3: 3})
    at.turn(0, GATLING, Choose(1), Choose(4))
    assert at.asked is None and at.lives == [8, 8, 7, 0, 8]


def test_molly_stark_comes_after_reductions_and_before_bart_cassidy():
    cast = {1: characters.BART_CASSIDY, 2: characters.PAUL_REGRET, 3: c.MOLLY_STARK}
    at = Position("saloon-characters", cast=cast)
    at.turn(0, GATLING)
    assert at.asked.seats == (1, 4)
    at.do(Choose(1), Decline())
    assert at.asked is None and at.lives == [8, 8, 8, 6, 7]


def haunted(*options, ghost=DEPUTY, seats=5, **how):
    at = Position("ghost", *options, seats=seats, **how)
    at.state.players[ghost].life = 1
    at.turn(ghost - 1, SHOT, aim(ghost))
    return at


def test_the_first_player_out_is_the_only_ghost_and_has_no_place_in_distances():
    at = haunted(life={OUTLAW: 1})
    at.turn(0, SHOT)
    assert at.reach == [[OUTLAW, RENEGADE]]
    at.do(aim(OUTLAW))
    assert at.state.part(Ghost).seat == DEPUTY


def test_of_several_who_fall_together_the_ghost_is_the_first_clockwise():
    at = Position("ghost", life={1: 1, 4: 1})
    at.turn(3, GATLING)
    assert at.state.part(Ghost).seat == 4


def test_the_sheriff_is_never_the_ghost():
    at = Position("ghost", "fight-on", life={SHERIFF: 1})
    at.start_turn(SHERIFF, "D D D G G")
    assert at.state.part(Ghost).seat is None


def test_the_ghost_throws_two_dice_three_times_with_no_effect():
    at = haunted()
    at.start_turn(DEPUTY, "A D")
    assert at.why_not(Reroll((1,))) == no.DieLocked(1)
    at.reroll("a", "A")
    at.reroll("a", "1")
    assert at.asked.faces == (Face.SHOT_1, Face.DYNAMITE) and len(at.state.pile) == 9
    assert isinstance(at.why_not(GiveFace(Face.SHOT_1, DEPUTY)), no.NotEligible)


def test_a_gift_counts_as_thrown_may_be_thrown_again_and_is_given_once():
    at = haunted()
    at.turn(DEPUTY, "A A", GiveFace(Face.ARROW, 3))
    at.start_turn(3, "G G B")
    assert at.arrows[3] == 2 and at.why_not(Reroll((0, 1))) is None
    at.do(Keep())
    at.turn(3, "G G B B D")
    assert at.arrows[3] == 2


def test_a_gift_of_dynamite_is_locked():
    at = haunted()
    at.turn(DEPUTY, "D B", GiveFace(Face.DYNAMITE, 3))
    at.start_turn(3, "G G B B")
    assert at.asked.loose == (1, 2, 3, 4)


def test_lost_ghost_sets_one_die_even_on_a_pair_and_it_cannot_be_thrown_again():
    at = haunted("lost-ghost")
    at.turn(DEPUTY, "A A", GiveFace(Face.ARROW, 3))
    at.start_turn(3, "G G B B")
    assert at.arrows[3] == 1 and at.why_not(Reroll((0,))) == no.DieLocked(0)


@pytest.mark.parametrize("house", [(), ("lost-ghost",)])
def test_the_ghost_wins_with_its_side_unless_it_is_lost(house):
    at = haunted(*house, ghost=OUTLAW, life={SHERIFF: 1})
    at.turn(RENEGADE, SHOT, aim(SHERIFF))
    assert at.winners == ((3,) if house else (2, 3))


@pytest.mark.parametrize(("seats", "outlaw"), [(5, True), (6, False), (7, True), (8, False)])
def test_a_renegade_ghost_joins_the_outlaws_at_odd_tables_and_the_law_at_even(seats, outlaw):
    ghost = seats - 1
    at = haunted(ghost=ghost, seats=seats, life={SHERIFF: 1})
    at.turn(1, SHOT, aim(SHERIFF))
    assert (ghost in at.winners) == outlaw
    at = haunted(ghost=ghost, seats=seats, life=dict.fromkeys(range(1, seats), 1))
    at.turn(SHERIFF, GATLING)
    assert SHERIFF in at.winners and (ghost in at.winners) != outlaw
