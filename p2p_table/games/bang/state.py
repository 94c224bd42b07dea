"""The table as everyone sees it."""

from dataclasses import dataclass, field
from typing import TypeAlias

from p2p_table.engine import Card, Options, Seat, Slot, State, View
from p2p_table.games import west
from p2p_table.games.bang.cards import DECK, WEAPONS, Face, Kind
from p2p_table.games.bang.characters import NO_TRAITS, TRAITS, Character, Traits
from p2p_table.games.bang.options import House
from p2p_table.games.west import Role, Roles

SEATS = range(3, 8)
CARDS_DRAWN = 2
CARDS_TO_HEAL = 2
REWARD = 3
BLAST = 3
SLOW_FUSE_TURNS = 3

DEPUTY_LINE_UPS = {
    4: west.line_up(deputies=1, outlaws=2, renegades=0),
    6: west.line_up(deputies=2, outlaws=2, renegades=1),
}

Hand: TypeAlias = dict[Kind, list[Slot]]


@dataclass
class Player:
    """What everyone knows of one seat."""

    character: Character | None = None
    """None until the characters are drawn."""
    life: int = 0
    cap: int = 0
    """The most life that this player can have."""
    alive: bool = True
    """Still true of a dying player, whose life is 0 or less."""
    hand: list[Slot] = field(default_factory=list)
    in_play: dict[Kind, Card[Face]] = field(default_factory=dict)
    """The blue cards that lie before this player, a Jail and Dynamite included."""

    @property
    def traits(self) -> Traits:
        return TRAITS[self.character] if self.character else NO_TRAITS

    @property
    def wounded(self) -> bool:
        return self.life < self.cap

    @property
    def excess(self) -> int:
        """The cards to discard if the turn ended now."""
        return max(len(self.hand) - self.life, 0)

    @property
    def weapon(self) -> Kind | None:
        return next((kind for kind in self.in_play if kind in WEAPONS), None)

    @property
    def barrels(self) -> int:
        return self.traits.barrels + (Kind.BARREL in self.in_play)

    @property
    def has_bang_limit(self) -> bool:
        return not (self.traits.no_bang_limit or Kind.VOLCANIC in self.in_play)

    @property
    def can_heal(self) -> bool:
        able = self.alive and self.traits.heals_with_cards
        return able and self.wounded and len(self.hand) >= CARDS_TO_HEAL

    def kinds_for(self, wanted: Kind) -> tuple[Kind, ...]:
        """The cards that this player may use as that one, itself first."""
        if self.traits.swaps_bang_and_missed and wanted in (Kind.BANG, Kind.MISSED):
            return wanted, Kind.MISSED if wanted is Kind.BANG else Kind.BANG
        return (wanted,)

    def played_as(self, kind: Kind) -> Kind:
        """What a card is when this player plays it in their own turn."""
        return Kind.BANG if kind in self.kinds_for(Kind.BANG) else kind


@dataclass
class Fuse:
    """Dynamite is not checked until play has come to this seat this many more times."""

    seat: Seat
    turns: int


@dataclass
class Bang(State):
    """A game of BANG!: the players, the piles and the turn in progress."""

    options: Options
    players: list[Player]
    roles: Roles

    deck: list[Slot] = field(default_factory=list)
    """The top card is the last."""
    discards: list[Card[Face]] = field(default_factory=list)
    """The top card is the last."""
    spread: list[Card[Face]] = field(default_factory=list)
    """Face up and nobody's: a General Store, or cards on their way to the discard pile."""
    peeked: list[Slot] = field(default_factory=list)
    """The cards that Kit Carlson is choosing from."""
    exposed: set[Slot] = field(default_factory=set)
    """The cards in hands that everyone saw go in, and can still follow."""

    active: Seat | None = None
    """Whose turn it is."""
    cards_played: int = 0
    """In this turn."""
    bangs_played: int = 0
    """In this turn."""
    fuse: Fuse | None = None
    """Set under `slow-fuse`, while the Dynamite cannot go off."""
    winning_side: Role | None = None

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def living(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player.alive]

    @property
    def beer_works(self) -> bool:
        return len(self.living) > 2

    @property
    def decided(self) -> bool:
        """Whether the game will end with the card that is being played."""
        return bool(self.winning_side or west.winning_side(self.roles, self.living))

    def others(self, seat: Seat) -> list[Seat]:
        """The living, clockwise from this seat and without it."""
        return [other for other in west.clockwise(self.living, seat) if other != seat]

    def seat_of(self, character: Character) -> Seat | None:
        """Where this character sits, while alive."""
        return next((s for s in self.living if self.players[s].character is character), None)

    def distance(self, seat: Seat, target: Seat) -> int:
        looking, seen = self.players[seat], self.players[target]
        further = seen.traits.mustangs + (Kind.MUSTANG in seen.in_play)
        scope = Kind.SCOPE in looking.in_play and House.SCOPE_IS_RANGE not in self.options
        closer = looking.traits.scopes + scope
        return max(west.steps(self.living, seat, target) + further - closer, 1)

    def reach(self, seat: Seat) -> int:
        """The greatest distance at which this seat can play a BANG!."""
        player = self.players[seat]
        scope = Kind.SCOPE in player.in_play and House.SCOPE_IS_RANGE in self.options
        return (WEAPONS[player.weapon] if player.weapon else 1) + scope

    def within(self, seat: Seat, reach: int) -> list[Seat]:
        return [other for other in self.others(seat) if self.distance(seat, other) <= reach]


def setup(seats: int, options: Options) -> Bang:
    line_ups = west.LINE_UPS | (DEPUTY_LINE_UPS if House.DEPUTY_ROLES in options else {})
    return Bang(dict(options), [Player() for _ in range(seats)], Roles.of(line_ups[seats]))


def in_order(view: View[Bang], slots: list[Slot]) -> dict[Slot, Card[Face]]:
    """Those of these cards that the view knows, in the deck's order."""
    known = ((slot, card) for slot in slots if (card := view.card(DECK, slot)))
    return dict(sorted(known, key=lambda pair: pair[1].index))


def by_kind(view: View[Bang], slots: list[Slot]) -> Hand:
    """The same, grouped by kind.

    The first card of a kind is the one to play. It is an exposed one if possible. Otherwise it
    depends on all the cards, since always playing the oldest or lowest would tell of the rest.
    """
    cards = in_order(view, slots)
    hand: Hand = {}
    for slot, card in cards.items():
        hand.setdefault(card.face.kind, []).append(slot)
    secret = sum(card.index for card in cards.values())
    for alike in hand.values():
        cut = secret % len(alike)
        alike[:] = sorted(alike[cut:] + alike[:cut], key=lambda s: s not in view.state.exposed)
    return hand


def my_hand(view: View[Bang]) -> Hand:
    return by_kind(view, view.state.players[view.me].hand)


def known_roles(view: View[Bang]) -> dict[Seat, Role]:
    return west.known_roles(view, view.state.roles, west.PLAIN_ROLES)


def traits(view: View[Bang], seat: Seat) -> dict[str, str]:
    role, character = known_roles(view)[seat], view.state.players[seat].character
    return {"role": role.name.lower(), "character": str(character)}
