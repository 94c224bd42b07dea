"""Cy has vanished. Ana and Ben refill what was lost, and learn nothing of each other's hands."""

from dataclasses import replace

import pytest

from protocol import recovery
from protocol.faults import CheatError
from protocol.linear import Equation, Statement
from protocol.sealed import Sealed
from protocol.seed import Seed
from tests.protocol.seats import ANA, BEN, DECK, HEAD, read, shuffled_by, unlocked_by

REMAINING = (ANA, BEN)
FRESH = shuffled_by(REMAINING, DECK)


def tags_of(anas, bens, head=HEAD):
    """The tags of the fresh cards, of Ana's and of Ben's."""
    cards = [*FRESH, *ANA.seal(anas), *BEN.seal(bens)]
    for seat in REMAINING:
        context = replace(seat.context, head=head)
        cards = recovery.verify_scaling(context, cards, recovery.scale(context, seat.seed, cards))
    first, second = len(FRESH), len(FRESH) + len(anas)
    parts = (REMAINING, cards[:first]), ([ANA], cards[first:second]), ([BEN], cards[second:])
    return [[card.c for card in unlocked_by(seats, part)] for seats, part in parts]


@pytest.mark.parametrize(("anas", "bens"), [(0, 0), (2, 0), (2, 3), (4, 4)])
def test_what_remains_is_exactly_the_cards_that_nobody_holds(anas, bens):
    fresh, *held = tags_of(DECK[:anas], DECK[anas : anas + bens])
    kept = recovery.not_held(FRESH, [*fresh, *held[0], *held[1]])
    assert sorted(read(kept, *REMAINING), key=bytes) == sorted(DECK[anas + bens :], key=bytes)


def test_tags_match_where_cards_match_and_nowhere_else():
    fresh, anas, bens = tags_of(DECK[:2], DECK[2:5])
    tag = dict(zip(read(FRESH, *REMAINING), fresh, strict=True))
    assert len(set(fresh)) == len(DECK)
    assert anas + bens == [tag[card] for card in DECK[:5]]


def test_a_tag_is_no_card_and_no_tag_of_another_recovery():
    fresh, *_ = tags_of(DECK[:2], DECK[2:5])
    again, *_ = tags_of(DECK[:2], DECK[2:5], head=bytes(32))
    assert not set(fresh) & {*DECK, *again}


class Zero(Seed):
    def scalars(self, count, label, about):
        return [0] * count if label == "factor" else super().scalars(count, label, about)


def test_the_factor_zero_which_makes_all_tags_equal_is_refused():
    sent = recovery.scale(ANA.context, Zero(ANA.seed.secret), FRESH)
    assert len(set(sent.cards)) == 1
    with pytest.raises(CheatError):
        recovery.verify_scaling(ANA.context, FRESH, sent)


def test_one_card_cannot_be_given_a_factor_of_its_own():
    def scaling(factors):
        cards = FRESH[: len(factors)]
        scaled = tuple(
            Sealed(card.r.times_public(f), card.c.times_public(f))
            for card, f in zip(cards, factors, strict=True)
        )
        equations = []
        for old, new in zip(cards, scaled, strict=True):
            equations += [Equation.of(new.r, (0, old.r)), Equation.of(new.c, (0, old.c))]
        proof = Statement("scale", ANA.context, equations).prove(factors[:1], ANA.seed)
        return recovery.verify_scaling(ANA.context, cards, recovery.Scaling(scaled, proof))

    assert len(scaling([5, 5, 5])) == 3
    with pytest.raises(CheatError):
        scaling([5, 5, 6])
