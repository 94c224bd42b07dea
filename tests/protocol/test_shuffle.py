"""What a shuffler can prove, and what not."""

from itertools import permutations

import pytest

from protocol import shuffle
from protocol.faults import CheatError
from protocol.group import G
from protocol.sealed import Sealed, card_point, face_up
from tests.protocol.seats import ANA, BEN, DECK, read

INPUTS = ANA.seal(DECK[:3])
BLINDERS = [11, 22, 33]


def outputs_of(order, key=ANA.key):
    return [INPUTS[j].blinded(key, blinder) for j, blinder in zip(order, BLINDERS, strict=True)]


def proves(outputs, order):
    sent = shuffle.prove_shuffle(
        ANA.context, ANA.seed, ANA.key, INPUTS, tuple(outputs), order, BLINDERS
    )
    try:
        return shuffle.verify_shuffle(ANA.context, ANA.key, INPUTS, sent) == tuple(outputs)
    except CheatError:
        return False


@pytest.mark.parametrize("size", [1, 2, 5, 80])
def test_a_shuffle_keeps_the_cards_and_no_ciphertext(size):
    points = [card_point("test", index) for index in range(size)]
    for inputs in (ANA.seal(points), [face_up(point) for point in points]):
        sent = shuffle.shuffle(BEN.context, BEN.seed, ANA.key, inputs)
        outputs = shuffle.verify_shuffle(BEN.context, ANA.key, inputs, sent)
        assert len({p for card in outputs for p in (card.r, card.c)}) == 2 * size
        assert not {card.c for card in outputs} & {card.c for card in inputs}
        # The audit finds the same order from the seed.
        again, order, _ = shuffle.permute(BEN.context, BEN.seed, ANA.key, inputs)
        assert again == outputs and sorted(order) == list(range(size))
        assert read(outputs, ANA) == [points[j] for j in order]


def test_of_all_ways_to_pick_three_cards_just_the_permutations_can_be_proved():
    orders = [(a, b, c) for a in range(3) for b in range(3) for c in range(3)]
    assert [o for o in orders if proves(outputs_of(o), o)] == list(permutations(range(3)))


def test_a_doubled_card_cannot_be_proved_under_any_permutation():
    assert not any(proves(outputs_of((0, 0, 2)), order) for order in permutations(range(3)))


@pytest.mark.parametrize("at", range(3))
def test_a_card_swapped_for_another_cannot_be_proved(at):
    outputs = outputs_of((2, 0, 1))
    outputs[at] = ANA.seal(DECK)[7].blinded(ANA.key, BLINDERS[at])
    assert not proves(outputs, (2, 0, 1))


@pytest.mark.parametrize("part", ["r", "c"])
def test_two_marks_that_cancel_in_the_sum_cannot_be_proved(part):
    def marked(card, mark):
        return Sealed(card.r + mark, card.c) if part == "r" else Sealed(card.r, card.c + mark)

    first, second, third = outputs_of((2, 0, 1))
    assert not proves([marked(first, G), marked(second, -G), third], (2, 0, 1))


def test_a_shuffle_under_another_key_cannot_be_proved():
    assert not proves(outputs_of((2, 0, 1), BEN.key), (2, 0, 1))


def test_the_weights_are_not_known_until_outputs_and_columns_are_fixed():
    """Whoever knew them sooner could make two marks cancel under them. No honest run shows this."""
    outputs, columns = outputs_of((2, 0, 1)), DECK[:3]
    weights = [
        *shuffle._weights(b"inputs", outputs, columns),
        *shuffle._weights(b"others", outputs, columns),
        *shuffle._weights(b"inputs", [*outputs[:2], INPUTS[0]], columns),
        *shuffle._weights(b"inputs", outputs, [*columns[:2], G]),
    ]
    assert len(set(weights)) == 12 and min(weights) > 2**100
