"""What lies on the table."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeAlias

from p2p_table.engine import Options, Seat, Slot, State, View
from p2p_table.games.bohnanza.beans import DECK, Bean, Beans, Pile
from p2p_table.games.bohnanza.variants import Variant, variant_for

MOST_OFFERS = {1: 3, 2: 8}
"""By rules version, the offers that one seat can have in the market at a time."""


class Phase(Enum):
    """The part of a turn that the table is in."""

    DEALING = auto()
    LEFTOVERS = auto()  # Two players: the cards that the opponent left.
    PLANT_HAND = auto()
    TRADE = auto()
    PLANT_ASIDE = auto()
    PICK = auto()  # Two players: the three cards turned up.
    DRAW = auto()
    OVER = auto()


class Mark(Enum):
    """A wish: a bean that a player is looking for, or would give away."""

    WANT = 1
    SPARE = 2


@dataclass
class Farm:
    """All that belongs to one seat."""

    fields: list[Pile]
    """Two or three. A field's cards are all of one bean."""

    hand: list[Slot] = field(default_factory=list)
    """The front card first."""

    aside: Pile = field(default_factory=list)
    """Got by trade, to be planted when the trading ends."""

    coins: Pile = field(default_factory=list)
    """Each card is one coin."""

    wishes: dict[Bean, Mark] = field(default_factory=dict)
    stopped: bool = False
    """Whether the seat has said that it trades no more in this turn."""

    offers_made: list[int] = field(default_factory=list)
    """The numbers of its last few offers in this turn."""


@dataclass
class Offer:
    """An offer names beans and never slots, so it does not tell where in a hand they are."""

    number: int
    seat: Seat
    """Its author, who would hand over `give` and receive `want`."""

    give: Beans
    want: Beans | None
    """None asks what anyone would give."""

    to: Seat | None
    """None when the active player speaks to everyone."""

    picking: list[Seat] = field(default_factory=list)
    """Who wants to be asked which copies to give."""

    bidders: list[Seat] = field(default_factory=list)
    """Who has said yes to this offer of the active player's."""

    declined_by: list[Seat] = field(default_factory=list)

    def is_open_to(self, seat: Seat) -> bool:
        return seat != self.seat and self.to in (None, seat)

    def owed_by(self, seat: Seat) -> Beans:
        return self.give if seat == self.seat else self.want or ()

    def owed_to(self, seat: Seat) -> Beans:
        return self.want or () if seat == self.seat else self.give


Copies: TypeAlias = tuple[Slot | None, ...]
"""For each bean owed, in order, a card in the hand, or None for one that is turned up."""


@dataclass
class Deal:
    """An accepted offer, until its cards have moved. `partner` is not the active player."""

    offer: Offer
    partner: Seat
    delivered: dict[Seat, Copies] = field(default_factory=dict)


@dataclass
class Bohnanza(State):
    """Everything that lies on the table."""

    variant: Variant
    farms: list[Farm]
    """By seat."""

    active: Seat = 0
    """Whose turn it is."""

    phase: Phase = Phase.DEALING
    planted: int = 0
    """The cards that the active player has planted from the hand in this turn."""

    deck: list[Slot] = field(default_factory=list)
    shuffled: tuple[int, ...] = ()
    """The ids of the cards that went into the latest shuffle."""

    discards: Pile = field(default_factory=list)
    turned_up: Pile = field(default_factory=list)
    out_of_play: Pile = field(default_factory=list)
    """Coins that were paid for a field and have left the game."""

    passes_done: int = 0
    """How often the deck has run out."""

    offers: list[Offer] = field(default_factory=list)
    last_offer: int = 0
    """The latest offer's number. Numbers run through the game, so none means two offers."""

    deal: Deal | None = None
    """The accepted offer whose cards are being named, if there is one."""

    @property
    def seats(self) -> range:
        return range(len(self.farms))

    @property
    def deck_is_spent(self) -> bool:
        return self.passes_done >= self.variant.passes

    @property
    def most_offers(self) -> int:
        return MOST_OFFERS[self.rules_version]

    @property
    def has_plant_all(self) -> bool:
        """Whether one move can plant all the set-aside beans that fit."""
        return self.rules_version >= 2

    @property
    def allows_late_withdrawal(self) -> bool:
        """Whether an offer or bid can still be withdrawn while its deal waits for the cards."""
        return self.rules_version >= 2

    def offer(self, number: int) -> Offer | None:
        return next((offer for offer in self.offers if offer.number == number), None)

    def offers_of(self, seat: Seat) -> list[Offer]:
        return [offer for offer in self.offers if offer.seat == seat]

    def public_cards(self) -> Pile:
        piles = [self.discards, self.turned_up, self.out_of_play]
        for farm in self.farms:
            piles += [*farm.fields, farm.aside, farm.coins]
        return [card for pile in piles for card in pile]

    def at_hand(self, seat: Seat) -> Pile:
        """The public cards that a seat may plant now."""
        if self.phase is Phase.PLANT_ASIDE:
            return self.farms[seat].aside
        if self.phase in (Phase.LEFTOVERS, Phase.PICK) and seat == self.active:
            return self.turned_up
        return []


def hand_of(view: View[Bohnanza], seat: Seat) -> list[Bean | None]:
    """A hand from the front, as far as the view knows it."""
    return [view.face(DECK, slot) for slot in view.state.farms[seat].hand]


def front_bean(view: View[Bohnanza]) -> Bean | None:
    hand = view.state.farms[view.me].hand
    return view.face(DECK, hand[0]) if hand else None


def setup(seats: int, options: Options) -> Bohnanza:
    variant = variant_for(seats, options)
    return Bohnanza(variant, [Farm([[] for _ in range(variant.fields)]) for _ in range(seats)])
