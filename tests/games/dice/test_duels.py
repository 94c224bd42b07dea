"""Duels, Whiskey, Wounds and Rage, and the posse."""

import pytest

from p2p_table.engine.options import resolve
from p2p_table.games.dice import GAME, characters
from p2p_table.games.dice import refusals as no
from p2p_table.games.dice.box import Face
from p2p_table.games.dice.events import Eliminated, Exploded
from p2p_table.games.dice.modules import posse
from p2p_table.games.dice.modules.duelling import DuelThrown
from p2p_table.games.dice.modules.duels import Wounds
from p2p_table.games.dice.modules.rage import RAGE_CARDS, Rage
from p2p_table.games.dice.moves import (
    Accept,
    Choose,
    ChooseFace,
    ChooseTwo,
    Count,
    Decline,
    Keep,
    KeepCard,
    Reroll,
    SetDie,
    TakeDie,
)
from p2p_table.games.dice.questions import WhichDice
from tests.games.dice.positions import Position, aim

ONE_DUEL = "G G D D duel"
SHOT_1, SHOT_2, BEER, GATLING = (Face.SHOT_1,), (Face.SHOT_2,), (Face.BEER,), (Face.GATLING,)


def wounds(at):
    return at.state.part(Wounds).held


def rage_counts(at):
    return [len(hand) for hand in at.state.part(Rage).hands]


def cast_as(seat, character, *options, **how):
    return Position("posse", *options, cast={seat: character}, **how)


def test_duels_bring_rage_and_everyone_throws_three_base_and_two_duel_dice():
    assert resolve(GAME.options, {"duels": 1}, 5)[0] == {"duels": 1, "rage": 1}
    at = Position("duels", "saloon-dice")
    at.start_turn(0)
    at.do(TakeDie("coward"))
    assert [die.die for die in at.state.dice] == ["base", "base", "coward", "duel", "duel"]


@pytest.mark.parametrize(("throws", "loser"), [("A", 2), ("duel W", 0), ("duel duel D", 2)])
def test_the_challenged_player_throws_first_and_the_first_to_miss_loses_a_life(throws, loser):
    at = Position("duels", seats=8)
    at.turn(0, f"{ONE_DUEL} {throws}", Choose(2))
    assert at.lives == [8 - (seat == loser) for seat in range(8)]
    assert len(at.state.pile) == 9 and len(at.told(DuelThrown)) == len(throws.split())


def test_the_loser_of_a_duel_draws_a_wound_and_a_duplicate_goes_back():
    at = Position("duels")
    for _ in range(2):
        at.turn(0, ONE_DUEL + " A")
        at.load(0)
        at.do(Choose(2))
    assert wounds(at)[2] == [Face.BEER] and len(at.state.part(Wounds).bag) == 14


def test_each_duel_needs_another_opponent_and_spare_symbols_are_lost():
    at = Position("duels")
    at.turn(0, "G G D duel duel A", Choose(2))
    assert at.asked.seats == (1, 3, 4) and at.why_not(Decline()) == no.Compulsory()
    at = Position("duels").bury(1, 2, 3)
    at.turn(0, "G G D duel duel A")
    assert at.asked is None and at.lives[4] == 7


def test_duels_come_after_the_gatling_and_their_winner_is_a_killer():
    at = Position("duels", life={1: 1, 2: 2})
    at.turn(0, "G G G D duel A")
    assert at.asked.seats == (2, 3, 4)
    at.do(Choose(2))
    assert at.told(Eliminated)[-1].killer == 0 and wounds(at)[2] == []


@pytest.mark.parametrize(("throw", "life"), [("duel", 8), ("W", 7)])
def test_one_shot_duel_is_one_throw_by_the_challenged_player(throw, life):
    at = Position("duels", "one-shot-duel")
    at.turn(0, f"{ONE_DUEL} {throw}", Choose(2))
    assert at.lives == [8, 8, life, 8, 8] and len(at.told(DuelThrown)) == 1


def test_whiskey_heals_and_returns_a_wound_before_it_can_cancel_or_else_draws_rage():
    at = Position("duels", life={0: 5})
    at.give_wounds(0, Face.BEER, Face.SHOT_1)
    at.turn(0, "1 G G D W", ChooseFace(Face.SHOT_1), aim(1))
    assert at.lives[:2] == [6, 7] and rage_counts(at)[0] == 0
    at.turn(0, "G G D W W")
    assert at.lives[0] == 8 and rage_counts(at)[0] == 2


def test_a_wound_cancels_one_symbol_or_half_a_double_and_goes_back_with_the_turn():
    at = Position("duels", "saloon-dice", life={0: 5})
    at.give_wounds(0, Face.BEER, Face.SHOT_1)
    at.start_turn(0, "B G 11 D D")
    at.do(TakeDie("loudmouth"), Keep(), aim(1))
    assert at.asked is None and at.lives[:2] == [5, 7] and wounds(at)[0] == []


def test_a_wound_does_not_cancel_a_rage_card():
    at = Position("duels")
    at.give_wounds(0, Face.SHOT_1)
    at.give_rage(0, SHOT_1)
    at.turn(0, "G G A D D", aim(1))
    assert at.lives[1] == 7


def test_a_dynamite_wound_counts_as_one_more_dynamite():
    at = Position("duels")
    at.give_wounds(0, Face.DYNAMITE)
    at.start_turn(0, "G G A D D")
    assert at.told(Exploded) and at.lives[0] == 7


def test_suzy_lafayette_rests_when_a_wound_has_cancelled_her_shot():
    at = Position("duels", cast={0: characters.SUZY_LAFAYETTE}, life={0: 3})
    at.give_wounds(0, Face.SHOT_1)
    at.turn(0, "1 G G D D")
    assert at.lives[0] == 5


def test_losing_two_life_in_a_turn_draws_one_secret_rage_card_whatever_was_healed():
    at = Position("rage")
    at.turn(0, "1 1 1 1 B", aim(1, 1, 1, 4), aim(1))
    at.turn(0, "1 1 B B G", aim(4, 4), aim(4, 4))
    assert rage_counts(at) == [0, 1, 0, 0, 1]
    assert at.rage_of(1, seen_by=1) != [None] and at.rage_of(1, seen_by=4) == [None]


def test_rage_joins_the_dice_with_arrows_at_once_and_is_discarded_after_the_turn():
    at = Position("rage")
    at.give_rage(0, (Face.SHOT_2, Face.GATLING, Face.ARROW), GATLING)
    at.start_turn(0, "G 2 2 D D")
    assert at.arrows[0] == 1 and at.asked.loose == (0, 1, 2)
    at.do(Keep(), aim(2, 2, 2))
    assert at.lives == [8, 7, 4, 7, 7] and at.state.part(Rage).shown == []
    assert rage_counts(at)[0] == 0


def test_the_dynamite_on_a_rage_card_counts_toward_three():
    at = Position("rage")
    at.give_rage(0, (Face.SHOT_1, Face.BEER, Face.DYNAMITE))
    at.start_turn(0, "G G A D D")
    assert at.told(Exploded)


def test_a_rage_duel_is_fought_without_the_duels_module():
    at = Position("rage")
    at.give_rage(0, (Face.DUEL,))
    at.turn(0, "G G A D D duel A", Choose(3))
    assert at.lives[0] == 7 and at.state.find(Wounds) is None


def test_an_empty_rage_deck_is_rebuilt_from_the_discards_and_with_none_nothing_is_drawn():
    at = Position("rage")
    at.give_rage(0, BEER)
    at.give_rage(2, *(card.face for card in at.state.part(Rage).discards))
    at.turn(0, "1 1 1 1 G", aim(1, 1, 4, 4), aim(0))
    assert at.rage_of(1, seen_by=1) == [BEER] and rage_counts(at)[4] == 0


def test_the_eliminated_give_up_their_rage_and_wounds():
    at = Position("duels", life={1: 1})
    at.give_rage(1, BEER)
    at.give_wounds(1, Face.BEER)
    at.turn(0, "1 G G D D", aim(1))
    assert len(at.state.part(Rage).discards) == 18 and len(at.state.part(Wounds).bag) == 15


def test_belle_star_turns_one_dynamite_into_a_gatling_after_each_throw_unless_three_show():
    at = cast_as(0, posse.BELLE_STAR)
    at.start_turn(0, "D D G B B")
    at.do(Accept())
    assert at.state.showing().count(Face.GATLING) == 2
    at.reroll("de", "D D")
    assert at.told(Exploded)


def test_chuck_wengam_pays_a_life_once_a_turn_to_set_a_die():
    at = cast_as(0, posse.CHUCK_WENGAM)
    at.start_turn(0, "A G G D B")
    at.do(SetDie(0, Face.GATLING))
    at.reroll("e", "D")
    assert isinstance(at.asked, WhichDice) and at.lives[0] == 7 and at.arrows[0] == 0


def test_chuck_wengam_cannot_change_one_of_three_dynamite_or_pay_his_last_life():
    at = cast_as(0, posse.CHUCK_WENGAM)
    at.start_turn(0, "D D D G G")
    assert at.asked.dice == (3, 4)
    at = cast_as(0, posse.CHUCK_WENGAM, life={0: 1})
    at.start_turn(0, "G G D D B")
    assert isinstance(at.asked, WhichDice)


def test_greg_digger_may_use_each_whiskey_twice():
    at = cast_as(0, posse.GREG_DIGGER, "duels", life={0: 2})
    at.turn(0, "G G D W W", Count(2))
    assert at.lives[0] == 6 and rage_counts(at)[0] == 4


def test_herb_hunter_wounds_whoever_loses_two_life_in_his_turn():
    at = cast_as(0, posse.HERB_HUNTER, "duels")
    at.turn(0, "1 1 2 D D", aim(1, 1, 2))
    at.turn(4, "1 1 G D D", aim(3, 3))
    assert [len(held) for held in wounds(at)] == [0, 1, 0, 0, 0]


def test_pat_brennan_moves_a_rage_card_that_only_its_two_holders_see():
    at = cast_as(0, posse.PAT_BRENNAN, "rage")
    at.give_rage(2, BEER, SHOT_2)
    before = list(at.state.part(Rage).hands[2])
    at.start_turn(0)
    assert isinstance(at.why_not(ChooseTwo(1, 2)), no.NotOffered)
    at.do(ChooseTwo(2, 3))
    assert sorted(at.rage_of(2, seen_by=2) + at.rage_of(3, seen_by=3)) == [BEER, SHOT_2]
    assert at.rage_of(3, seen_by=0) == at.rage_of(2, seen_by=3) == [None]
    assert at.state.part(Rage).hands[3][0] not in before


def test_pat_brennan_plays_a_card_that_he_moves_to_himself_in_the_same_turn():
    at = cast_as(0, posse.PAT_BRENNAN, "rage")
    at.give_rage(2, BEER)
    at.start_turn(0)
    at.do(ChooseTwo(2, 0))
    assert at.state.extras == [Face.BEER]


def test_pixie_pete_keeps_one_of_two_cards_and_the_other_is_shuffled_back_unseen():
    at = cast_as(1, posse.PIXIE_PETE, "rage")
    at.give_rage(None, BEER, GATLING, SHOT_1)
    at.turn(0, "1 1 G G D", aim(1, 1))
    at.do(KeepCard(at.asked.slots[1]))
    deck = at.state.part(Rage).deck
    assert at.rage_of(1, seen_by=1) == [GATLING]
    assert sorted(at.faces[slot].face for slot in deck) == [BEER, SHOT_1]
    assert not any(at.view(seat).face(RAGE_CARDS, slot) for seat in range(5) for slot in deck)


def test_sam_the_healer_gives_a_life_for_each_duel_that_he_starts():
    at = cast_as(0, posse.SAM_THE_HEALER, "duels", life={4: 2})
    at.turn(0, ONE_DUEL + " A", Choose(2), Choose(4))
    at.turn(1, ONE_DUEL + " A", Choose(0))
    assert at.asked is None and at.lives == [7, 8, 7, 8, 3]


def test_sean_mallory_throws_a_duel_die_again_once_in_his_turn_before_it_counts():
    at = cast_as(0, posse.SEAN_MALLORY, "duels")
    at.start_turn(0, "G G D D D duel duel A")
    assert isinstance(at.why_not(Reroll((2,))), no.NotOffered)
    at.do(Reroll((4,)), Keep(), Choose(2))
    assert at.asked is None and not at.told(Exploded) and at.lives[0] == 7


def test_sean_mallory_may_use_it_on_a_miss_but_only_in_his_own_turn():
    at = cast_as(0, posse.SEAN_MALLORY, "duels")
    at.start_turn(0, ONE_DUEL + " duel A duel A")
    at.do(Decline(), Keep(), Choose(2), Accept())
    assert at.lives == [8, 8, 7, 8, 8]
    at.turn(1, ONE_DUEL + " A", Choose(0))
    assert at.asked is None and at.lives[0] == 7
