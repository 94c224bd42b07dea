"""Tosses and shuffles are uniform with one honest seat. Each test also fails on a biased source."""

from collections import Counter
from dataclasses import replace
from itertools import permutations, product

import pytest

from protocol import shuffle, toss
from protocol.faults import CheatError, Fault
from protocol.hashing import uniform
from protocol.sealed import face_up
from protocol.seed import Seed
from tests.protocol.seats import ANA, BEN, DECK, SEATS, TABLE, joint_key, read, seed_of

CHI_SQUARE_AT_ONE_IN_1000 = {2: 13.816, 5: 20.515, 23: 49.728, 35: 66.619}
"""By degrees of freedom."""


def looks_uniform(samples, outcomes):
    counts, outcomes = Counter(samples), list(outcomes)
    assert counts.keys() <= set(outcomes)
    expected = counts.total() / len(outcomes)
    chi_square = sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    return chi_square < CHI_SQUARE_AT_ONE_IN_1000[len(outcomes) - 1]


def test_a_reveal_opens_its_commitment_and_makes_the_next():
    commitment = toss.commit(ANA.context, ANA.seed, 0)
    for counter in range(3):
        later = replace(ANA.context, head=bytes([counter]) * 32)
        sent = toss.verify_reveal(later, counter, commitment, toss.reveal(later, ANA.seed, counter))
        assert sent.value == toss.value_of(ANA.seed, TABLE, counter)
        assert sent.value not in (commitment, toss.value_of(ANA.seed, TABLE, counter + 1))
        commitment = sent.next_commitment


@pytest.mark.parametrize(
    ("context", "counter", "seed"),
    [
        pytest.param(BEN.context, 4, ANA.seed, id="copied by another seat"),
        pytest.param(replace(ANA.context, table=bytes(32)), 4, ANA.seed, id="at another table"),
        pytest.param(ANA.context, 5, ANA.seed, id="for another toss"),
        pytest.param(ANA.context, 4, BEN.seed, id="as another value"),
    ],
)
def test_a_commitment_cannot_be_opened(context, counter, seed):
    commitment, sent = toss.commit(ANA.context, ANA.seed, 4), toss.reveal(ANA.context, seed, 4)
    with pytest.raises(CheatError) as refused:
        toss.verify_reveal(context, counter, commitment, sent)
    assert refused.value.fault is Fault.FALSE_TOSS


def two_dice(honest, trial, constant=bytes(32)):
    """The counter stays the same, so that all chance comes from the honest seat."""
    values = [constant] * 3
    values[honest] = toss.value_of(seed_of("toss", trial), TABLE, 0)
    return tuple(toss.throw(TABLE, 0, values, (6, 6)))


PAIRS = list(product(range(6), repeat=2))


@pytest.mark.parametrize("honest", range(3))
def test_dice_are_uniform_and_independent_when_all_seats_but_one_send_constants(honest):
    assert looks_uniform((two_dice(honest, trial) for trial in range(3600)), PAIRS)


def test_one_seed_gives_uniform_dice_from_toss_to_toss():
    values = (toss.value_of(ANA.seed, TABLE, counter) for counter in range(3600))
    assert looks_uniform((tuple(toss.throw(TABLE, 0, [value], (6, 6))) for value in values), PAIRS)


def test_dice_are_seen_to_be_biased_if_a_seat_may_choose_again_after_a_double():
    throws = [two_dice(0, trial) for trial in range(3600)]
    again = [two_dice(0, n, b"x" * 32) if a == b else (a, b) for n, (a, b) in enumerate(throws)]
    assert not looks_uniform(again, PAIRS)


def test_there_is_no_modulo_bias_even_where_it_would_be_half():
    third = 2**254
    fair = uniform(bytes(32), [3 * third] * 900)
    reduced = (word % (3 * third) for word in uniform(bytes(32), [2**256] * 900))
    assert looks_uniform((number // third for number in fair), range(3))
    assert not looks_uniform((number // third for number in reduced), range(3))


class SwapsWithAny(Seed):
    """The classic mistake: each card changes places with any card."""

    def permutation(self, count, about):
        order = list(range(count))
        for i, j in enumerate(uniform(self.derive("swaps", about)[:32], [count] * count)):
            order[i], order[j] = order[j], order[i]
        return order


class AlwaysKeepsTheTop(Seed):
    def permutation(self, count, about):
        return [0, *(1 + i for i in super().permutation(count - 1, about))]


@pytest.mark.parametrize(("source", "fair"), [(Seed, True), (SwapsWithAny, False)])
def test_a_seed_gives_every_order_of_four_alike(source, fair):
    orders = (tuple(source(ANA.seed.secret).permutation(4, n.to_bytes(4))) for n in range(4800))
    assert looks_uniform(orders, permutations(range(4))) == fair


@pytest.mark.parametrize(
    ("honest", "source", "fair"),
    [(0, Seed, True), (1, Seed, True), (2, Seed, True), (1, AlwaysKeepsTheTop, False)],
)
def test_a_pile_is_uniform_when_all_seats_but_one_shuffle_in_a_fixed_way(honest, source, fair):
    key = joint_key(SEATS)

    def pile(trial):
        cards, seed = [face_up(point) for point in DECK[:3]], seed_of("pile", honest, trial)
        for seat in SEATS:
            if seat.number == honest:
                cards, *_ = shuffle.permute(seat.context, source(seed.secret), key, cards)
            else:
                cards = [cards[j].blinded(key, 1) for j in (1, 2, 0)]
        return tuple(read(cards, *SEATS))

    assert looks_uniform(map(pile, range(360)), permutations(DECK[:3])) == fair
