from p2p_table.games.dice import characters
from p2p_table.games.dice.box import Power
from p2p_table.games.dice.modules import posse
from p2p_table.games.dice.modules.duels import Wounds
from p2p_table.games.dice.modules.ghost import Ghost, WhichGift
from p2p_table.games.dice.modules.rage import Rage
from p2p_table.games.dice.modules.special_roles import Powers
from p2p_table.games.dice.modules.zombies import Boneyard, BoneyardTurned, Camp, Outbreak
from p2p_table.games.dice.moves import Choose, ChooseTwo, Decline, Keep
from tests.games.dice.positions import DEPUTY, OUTLAW, OUTLAW_2, RENEGADE, SHERIFF, Position, aim

SHOT = "1 G G D D"
NO_HANDS, ONE_HAND = 0, 2
"""Places in the Boneyard's deck, which is in order of hands."""


def show_hands(at, *cards):
    yard = at.state.part(Boneyard)
    for hands in cards:
        yard.deck.remove(hands)
        yard.up.append(hands)


def kill(at, killer, victim, *cards):
    at.state.players[victim].life = 1
    at.turn(killer, SHOT)
    at.load(*cards)
    at.do(aim(victim))


def risen(*options, dead=(DEPUTY, OUTLAW), dice="G G D", **how):
    """The outbreak comes on the first dead seat's turn, which that zombie then begins."""
    at = Position("zombies", *options, **how).bury(*dead)
    for seat in dead:
        at.state.players[seat].character = None
    show_hands(at, 2, 2, 2)
    at.load(ONE_HAND)
    at.start_turn(dead[0], dice)
    return at


def test_the_eliminated_give_up_their_character_and_turn_up_a_card_then_and_every_turn():
    at = Position("zombies")
    kill(at, SHERIFF, DEPUTY, ONE_HAND)
    at.load(ONE_HAND)
    at.start_turn(DEPUTY)
    assert at.told(BoneyardTurned) == [BoneyardTurned(DEPUTY, 1, total, 4) for total in (1, 2)]
    assert at.state.players[DEPUTY].character is None


def test_as_many_hands_as_living_players_are_not_enough():
    at = Position("zombies")
    show_hands(at, 2, 1)
    kill(at, SHERIFF, DEPUTY, ONE_HAND)
    assert not at.state.part(Boneyard).stirring


def test_a_card_with_no_hands_prevents_the_outbreak_in_this_turn_and_goes_back():
    at = Position("zombies", life={DEPUTY: 1, OUTLAW: 1})
    show_hands(at, 2, 2)
    at.start_turn(SHERIFF, "G G G D D")
    at.load(ONE_HAND, NO_HANDS)
    at.do(Keep())
    yard = at.state.part(Boneyard)
    assert not yard.stirring and sum(yard.up) == 5 and yard.deck.count(0) == 2


def test_an_outbreak_at_a_turns_end_starts_with_the_next_turn():
    at = Position("zombies")
    show_hands(at, 2, 2)
    kill(at, OUTLAW, DEPUTY, ONE_HAND)
    assert not at.told(Outbreak)
    at.start_turn(OUTLAW_2, SHOT)
    assert at.told(Outbreak) == [Outbreak((DEPUTY,), 4, RENEGADE, (SHERIFF, OUTLAW, OUTLAW_2))]


def test_zombies_rise_at_once_on_a_dead_turn_with_a_life_for_each_living_player():
    at = risen(dice="1 G G")
    assert at.lives == [8, 3, 3, 8, 8] and len(at.state.roles.shown) == 5
    at.do(Keep())
    assert at.reach == [[SHERIFF, OUTLAW]]


def test_zombies_throw_three_base_dice_whatever_other_dice_are_in_play():
    at = risen("duels", "saloon-dice")
    assert [die.die for die in at.state.dice] == ["base"] * 3


def test_zombies_never_gain_life_and_get_no_wounds_or_rage():
    at = risen("duels", life={SHERIFF: 7})
    at.turn(SHERIFF, "1 B G D duel A", aim(DEPUTY), aim(DEPUTY), Choose(DEPUTY))
    assert at.lives[DEPUTY] == 1
    assert at.state.part(Wounds).held[DEPUTY] == at.state.part(Rage).hands[DEPUTY] == []


def test_pat_brennan_cannot_give_a_zombie_rage():
    at = risen("rage", "posse", cast={SHERIFF: posse.PAT_BRENNAN})
    at.give_rage(RENEGADE, ("beer",))
    at.start_turn(SHERIFF)
    assert set(at.view(SHERIFF).moves()) == {Decline(), ChooseTwo(4, 0), ChooseTwo(4, 3)}


def test_the_master_is_the_renegade_nearer_clockwise_and_keeps_life_dice_and_character():
    at = Position("zombies", seats=8, cast={7: characters.LUCKY_DUKE}).bury(1)
    at.state.part(Boneyard).stirring = True
    at.start_turn(7, SHOT)
    players = at.state.players
    assert (players[7].camp, players[6].camp) == (Camp.ZOMBIES, Camp.SURVIVORS)
    assert (players[7].life, len(at.state.dice), at.state.most_throws) == (8, 5, 4)


def test_unspent_powers_lapse_at_the_outbreak():
    at = risen("special-roles", powers={RENEGADE: Power.LEFT_HAND})
    assert at.state.part(Powers).unspent == []


def test_the_old_goals_are_void_and_elimination_is_final():
    at = risen()
    kill(at, DEPUTY + 3, SHERIFF)
    at.start_turn(SHERIFF)
    assert at.winners is None and at.asked is None and len(at.told(BoneyardTurned)) == 1


def test_zombies_and_master_win_when_no_survivor_is_left():
    at = risen(life={SHERIFF: 1, OUTLAW_2: 1}, dice="G G G")
    at.do(Keep())
    assert at.winners == (DEPUTY, OUTLAW, RENEGADE)


def test_the_survivors_win_fallen_ones_too_only_when_the_master_is_out_as_well():
    at = risen(life={OUTLAW_2: 1, RENEGADE: 4})
    for _ in range(3):
        at.turn(SHERIFF, "G G G D D")
    assert at.winners is None and at.state.living == [SHERIFF, RENEGADE]
    at.turn(SHERIFF, SHOT)
    assert at.winners == (SHERIFF, OUTLAW_2)


def test_the_zombies_win_when_everyone_falls_together():
    at = risen(dead=(DEPUTY, OUTLAW, OUTLAW_2), life={SHERIFF: 1, RENEGADE: 1})
    for seat, count in enumerate((1, 2, 2, 2, 1)):
        at.state.players[seat].arrows = [at.state.pile.pop() for _ in range(count)]
    at.reroll("a", "A")
    assert not at.state.living and at.state.ending.side is Camp.ZOMBIES


def test_the_ghost_also_turns_up_cards_and_rises_with_the_rest():
    at = Position("zombies", "ghost")
    kill(at, SHERIFF, DEPUTY, ONE_HAND)
    at.load(ONE_HAND)
    at.turn(DEPUTY, "B G")
    assert isinstance(at.asked, WhichGift) and len(at.told(BoneyardTurned)) == 2
    show_hands(at, 2)
    at.load(ONE_HAND)
    at.start_turn(DEPUTY, "G G B")
    assert at.lives[DEPUTY] == 4 and len(at.state.dice) == 3
    kill(at, SHERIFF, DEPUTY)
    assert at.state.part(Ghost).seat is None
