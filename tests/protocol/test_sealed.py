"""Dealing, passing and denying: who can read a card, and the lies that a holder might try."""

from itertools import combinations

import pytest

from protocol import sealed
from protocol.faults import CheatError
from protocol.group import IDENTITY, G
from protocol.linear import Equation, Statement
from tests.protocol.seats import (
    ANA,
    BEN,
    CY,
    DECK,
    SEATS,
    joint_key,
    read,
    shuffled_by,
    unlocked_by,
)

PILE = shuffled_by(SEATS, DECK)


def test_every_physical_card_is_its_own_point():
    assert len({sealed.card_point(deck, i) for deck in ("a", "b") for i in range(80)}) == 160


def test_with_every_lock_off_in_any_order_the_pile_is_the_deck():
    faces = [card.c for card in unlocked_by(SEATS, PILE)]
    assert sorted(faces, key=bytes) == sorted(DECK, key=bytes) and faces != DECK
    assert [card.c for card in unlocked_by([CY, ANA, BEN], PILE)] == faces


@pytest.mark.parametrize("holder", SEATS, ids=range(3))
def test_the_keys_of_all_seats_but_one_open_none_of_its_cards(holder):
    others = [seat for seat in SEATS if seat is not holder]
    hand = unlocked_by(others, PILE)
    assert set(read(hand, holder)) == set(DECK)
    for size in range(len(others) + 1):
        for plotters in combinations(others, size):
            assert not {*read(PILE, *plotters), *read(hand, *plotters)} & set(DECK)


def unlocking(cards, shares):
    """Ana's best proof of any shares."""
    each = [Equation.of(share, (0, card.r)) for card, share in zip(cards, shares, strict=True)]
    statement = Statement("unlock", ANA.context, [Equation.of(ANA.key, (0, G)), *each])
    return sealed.Unlocking(tuple(shares), statement.prove([ANA.secret], ANA.seed))


def test_two_false_shares_that_cancel_are_refused():
    cards = ANA.seal(DECK[:2])
    true = [card.r.times_secret(ANA.secret) for card in cards]
    honest = unlocking(cards, true)
    assert sealed.verify_unlocking(ANA.context, ANA.key, cards, honest) == tuple(true)
    # Their sum is right, and they would open each card as the other.
    false = (true[0] + DECK[0] - DECK[1], true[1] + DECK[1] - DECK[0])
    assert [card.c - share for card, share in zip(cards, false, strict=True)] == DECK[1::-1]
    for sent in (unlocking(cards, false), sealed.Unlocking(false, honest.proof)):
        with pytest.raises(CheatError):
            sealed.verify_unlocking(ANA.context, ANA.key, cards, sent)


@pytest.mark.parametrize("receivers", [[BEN], SEATS], ids=["to a seat", "to the table"])
def test_a_passed_card_is_the_same_card_and_opens_to_its_receivers_alone(receivers):
    hand, key = ANA.seal(DECK[:3]), joint_key(receivers)
    sent = sealed.pass_on(ANA.context, ANA.seed, hand, key)
    passed = sealed.verify_passing(ANA.context, ANA.key, hand, key, sent)
    assert read(passed, *receivers) == DECK[:3]
    for seats in ([], [ANA], [CY], [ANA, CY]):
        assert not set(read(passed, *seats)) & set(DECK)
    assert len({card.r for card in (*hand, *passed)}) == 6


def test_passing_cannot_exchange_the_card():
    (held,), blinder = ANA.seal(DECK[:1]), 12345

    def passing(face):
        new = sealed.face_up(face).blinded(BEN.key, blinder)
        equations = [
            Equation.of(ANA.key, (0, G)),
            Equation.of(new.r, (1, G)),
            Equation.of(new.c - held.c, (1, BEN.key), (0, -held.r)),
        ]
        proof = Statement("pass", ANA.context, equations).prove([ANA.secret, blinder], ANA.seed)
        sent = sealed.Passing((new,), proof)
        return sealed.verify_passing(ANA.context, ANA.key, [held], BEN.key, sent)

    assert read(passing(DECK[0]), BEN) == DECK[:1]
    with pytest.raises(CheatError):
        passing(DECK[1])


@pytest.mark.parametrize("held", range(3))
@pytest.mark.parametrize("place", range(2))
def test_a_card_that_is_held_cannot_be_denied(held, place):
    hand, excluded = ANA.seal(DECK[:3]), [DECK[7]]
    excluded.insert(place, DECK[held])
    sent = sealed.deny(ANA.context, ANA.seed, hand, excluded)
    patched = tuple(G if point == IDENTITY else point for point in sent.differences)
    for denial in (sent, sealed.Denial(patched, sent.proof)):
        with pytest.raises(CheatError):
            sealed.verify_denial(ANA.context, ANA.key, hand, excluded, denial)


def test_a_denial_cannot_be_made_with_another_key_to_avoid_the_identity():
    (held,), z = ANA.seal(DECK[:1]), 12345

    def denying(face, w):
        difference = (held.c - face).times_secret(z) - held.r.times_secret(w)
        equations = [
            Equation.of(difference, (0, held.c - face), (1, -held.r)),
            Equation.of(IDENTITY, (0, ANA.key), (1, -G)),
        ]
        proof = Statement("deny", ANA.context, equations).prove([z, w], ANA.seed)
        sent = sealed.Denial((difference,), proof)
        sealed.verify_denial(ANA.context, ANA.key, [held], [face], sent)

    denying(DECK[1], z * ANA.secret)
    with pytest.raises(CheatError):
        denying(DECK[0], z * ANA.secret + 1)


def test_a_denials_points_match_no_guess_at_the_hand():
    """With no factor, or one for all, differences of its points would be differences of cards."""
    sent = sealed.deny(ANA.context, ANA.seed, ANA.seal(DECK[:3]), DECK[5:])
    gaps = [a - b for a, b in combinations(sent.differences, 2)]
    assert len(set(gaps)) == len(gaps)
    assert not {*sent.differences, *gaps} & {a - b for a in DECK for b in DECK}
