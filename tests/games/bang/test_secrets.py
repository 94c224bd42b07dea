"""Who can know what, as cards change hands."""

from collections import Counter

import pytest

from p2p_table.engine.data import as_data
from p2p_table.games.bang import moves
from p2p_table.games.bang.cards import DECK
from p2p_table.games.bang.state import my_hand
from tests.games.bang.town import P, Town

THIEF, VICTIM, THIRD = 0, 1, 2


def known(town, viewer, slots):
    return [face.kind for slot in slots if (face := town.view(viewer).face(DECK, slot))]


def all_seen_by(town, seat):
    view = town.view(seat)
    return repr(as_data([view.state, view.known, view.prompt, town.events]))


def after_a_store(seed):
    """The victim holds a hidden Duel and Jail, and the Beer that all saw it take."""
    thief = P("general_store panic")
    town = Town(thief, P("duel jail"), seats=4, deck="beer bang bang bang", seed=seed)
    town.use("general_store").take("bang").take("beer").take("bang")
    assert known(town, THIRD, town.state.players[VICTIM].hand) == ["beer"]
    return town


@pytest.mark.parametrize("toss", range(3))
def test_a_third_seat_cannot_tell_which_card_was_stolen_though_it_saw_one_enter_face_up(toss):
    """Under one toss each card is sometimes the stolen one, and the third seat sees the same."""
    sights, stolen = set(), set()
    for seed in range(20):
        town = after_a_store(seed)
        town.load(toss)
        town.use("panic", VICTIM)
        taken = town.state.players[THIEF].hand[-1:]
        assert known(town, THIEF, taken) == known(town, VICTIM, taken) == town.faces_of(taken)
        assert known(town, THIRD, taken + town.state.players[VICTIM].hand) == []
        assert known(town, THIEF, town.state.players[VICTIM].hand) == []
        sights.add(all_seen_by(town, THIRD))
        stolen.update(town.faces_of(taken))
    assert (len(sights), stolen) == (1, {"beer", "duel", "jail"})


@pytest.mark.parametrize("pick", ["cat_balou", "jesse_jones", "el_gringo"])
def test_every_other_blind_pick_mixes_the_hand_first(pick):
    holder = P("panic bang duel jail")
    picker = P("cat_balou", "scope", who=None if pick == "cat_balou" else pick)
    town = Town(holder, picker).use("panic", 1, "scope")
    before = set(town.state.players[0].hand)
    assert known(town, THIRD, before) == ["scope"]
    if pick == "el_gringo":
        town.use("bang", 1).decline()
    elif pick == "jesse_jones":
        town.end().move(moves.Rob(0))
    else:
        town.end().use("cat_balou", 0)
    held = town.state.players[0].hand + town.state.players[1].hand
    assert before.isdisjoint(held) and known(town, THIRD, held) == []
    assert town.state.exposed == set()


def test_only_kit_knows_the_card_that_he_put_back():
    town = Town(P(who="kit_carlson"), deck="beer duel jail", fresh=True)
    peeked = list(town.state.peeked)
    town.move(moves.PutBack(peeked[1]))
    assert known(town, 0, town.state.deck) == ["duel"]
    assert known(town, 1, peeked) == known(town, None, peeked) == []
    assert known(town.end(), 0, town.state.players[1].hand) == ["duel"]


def test_sam_takes_a_hand_unshown():
    town = Town(P("bang"), P("duel jail", "scope", life=1), P(who="vulture_sam"), roles="ODSOR")
    hand = town.use("bang", 1).decline().decline().state.players[2].hand
    assert (known(town, 0, hand), known(town, 2, hand)) == (["scope"], ["duel", "jail", "scope"])


def test_of_two_cards_alike_the_one_that_all_have_seen_is_offered():
    town = Town(P("panic barrel"), P(table="barrel")).use("panic", 1, "barrel")
    assert set(my_hand(town.view(0))["barrel"][:1]) == town.state.exposed


def test_which_of_two_hidden_cards_is_offered_follows_neither_age_nor_rank():
    offered = Counter()
    for other in ("beer", "duel", "jail", "scope", "gatling", "saloon", "panic", "missed"):
        town = Town(P(f"bang bang {other}"))
        offered[town.state.players[0].hand.index(my_hand(town.view(0))["bang"][0])] += 1
    assert set(offered) == {0, 1}
