"""Seats with fixed seeds, and the honest dealing that tests start from."""

from dataclasses import dataclass
from hashlib import sha256

from protocol import sealed, shuffle
from protocol.group import total
from protocol.seed import Context, Seed

TABLE, HEAD = b"t" * 32, b"h" * 32
DECK = [sealed.card_point("test", index) for index in range(8)]


def seed_of(*name):
    return Seed(sha256(repr(name).encode()).digest())


@dataclass
class Seat:
    number: int

    def __post_init__(self):
        self.seed, self.context = seed_of(self.number), Context(TABLE, HEAD, self.number)
        self.secret, self.key = sealed.key_pair(self.context, self.seed)

    def seal(self, points):
        """These cards, in order, with this seat's lock alone."""
        blinders = self.seed.scalars(len(points), "test", b"")
        return [
            sealed.face_up(p).blinded(self.key, b) for p, b in zip(points, blinders, strict=True)
        ]

    def unlock(self, cards):
        sent = sealed.unlock(self.context, self.seed, cards)
        shares = sealed.verify_unlocking(self.context, self.key, cards, sent)
        return [card.without(share) for card, share in zip(cards, shares, strict=True)]


SEATS = ANA, BEN, CY = [Seat(number) for number in range(3)]


def joint_key(seats):
    return total(seat.key for seat in seats)


def shuffled_by(seats, points):
    cards, key = [sealed.face_up(point) for point in points], joint_key(seats)
    for seat in seats:
        sent = shuffle.shuffle(seat.context, seat.seed, key, cards)
        cards = shuffle.verify_shuffle(seat.context, key, cards, sent)
    return list(cards)


def unlocked_by(seats, cards):
    for seat in seats:
        cards = seat.unlock(cards)
    return cards


def read(cards, *seats):
    """What these seats' secret keys make of the cards."""
    secret = sum(seat.secret for seat in seats)
    return [card.c - card.r.times_secret(secret) for card in cards]
