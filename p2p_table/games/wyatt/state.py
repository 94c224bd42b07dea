"""The table as everyone sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from p2p_table.engine import Card, Options, Seat, Slot, State, View
from p2p_table.engine.copies import in_secret_order
from p2p_table.games.wyatt.cards import BILL, BOUNTIES, DECK, POINTS, Face, Kind, Outlaw
from p2p_table.games.wyatt.options import House
from p2p_table.games.wyatt.payout import Settlement, Verdict, divide, judge

GOAL = 25 * BILL
FIRST_HAND = 10
CARDS_DRAWN = 2
CARDS_TO_OPEN = 3

Hand: TypeAlias = dict[Face, list[Slot]]


@dataclass
class Group:
    """One player's cards for one outlaw. It lasts while it has an outlaw card or the Photo."""

    cards: list[Card[Face]] = field(default_factory=list)
    hideout: Card[Face] | None = None

    @property
    def points(self) -> int:
        """What the cards are worth, covered or not."""
        return sum(POINTS[card.face.kind] for card in self.cards)

    @property
    def anchored(self) -> bool:
        return any(card.face.outlaw for card in self.cards)

    def find(self, kind: Kind) -> Card[Face] | None:
        return next((card for card in self.cards if card.face.kind is kind), None)


@dataclass
class Player:
    """One seat's cards and money."""

    hand: list[Slot] = field(default_factory=list)
    """The cards that came face up, newest first, and then the others, oldest first."""
    face_up: list[Slot] = field(default_factory=list)
    """Those of the hand that everyone saw it take."""
    groups: dict[Outlaw, Group] = field(default_factory=dict)
    money: int = 0


@dataclass
class Poster:
    """An outlaw's reward in dollars, and whether anyone may lay single cards for it."""

    reward: int = 0
    open: bool = False


@dataclass(frozen=True)
class Odds:
    """The cards shuffled into the supply, less those turned up from it.

    Cards that players have shown are not deducted. Players choose what to show, so that would
    count what they keep back as if it were likelier to be in the supply.
    """

    outlaws: int = 0
    cards: int = 0

    def after(self, turned: Face) -> "Odds":
        # Refilling a vanished seat's cards can bring other cards than were counted.
        cards = max(self.cards - 1, 0)
        return Odds(min(max(self.outlaws - turned.hits, 0), cards), cards)

    @property
    def of_a_hit(self) -> Fraction:
        return Fraction(self.outlaws, self.cards or 1)


@dataclass
class Wyatt(State):
    """The whole table. Hands and the supply are slots, whose faces a view may not know."""

    options: Options
    players: list[Player]
    posters: dict[Outlaw, Poster]
    round: int = 0
    starter: Seat | None = None
    active: Seat | None = None

    supply: list[Slot] = field(default_factory=list)
    discards: list[Card[Face]] = field(default_factory=list)
    """In both piles the top card is the last."""
    second_supply: bool = False
    odds: Odds = field(default_factory=Odds)

    drawn: list[Slot] = field(default_factory=list)
    """The slots that came from the supply this turn."""
    resolving: Card[Face] | None = None
    """The sheriff card that has left a hand and not yet come to rest."""
    sheriff_played: bool = False
    retrieved: Slot | None = None
    """The sheriff card that Wyatt Earp took, while it may be played as the turn's second."""
    quiet_turns: int = 0
    """Turns in a row, this one included, with no draw from the supply and no card laid."""
    payout: list[Settlement] = field(default_factory=list)
    """Empty while a round is being played."""
    winner: Seat | None = None

    @property
    def seats(self) -> range:
        return range(len(self.players))

    def others(self, seat: Seat, *, clockwise: bool = True) -> list[Seat]:
        step = 1 if clockwise else -1
        return [(seat + step * away) % len(self.players) for away in self.seats[1:]]

    def groups(self) -> Iterator[tuple[Seat, Outlaw, Group]]:
        for seat, player in enumerate(self.players):
            for outlaw, group in player.groups.items():
                yield seat, outlaw, group

    def title(self) -> tuple[Seat, Outlaw] | None:
        """Where the one Fastest Gun on the table lies."""
        places = ((seat, o) for seat, o, group in self.groups() if group.find(Kind.FASTEST_GUN))
        return next(places, None)

    def added_by(self, faces: Sequence[Face]) -> int:
        """What the cards of one play add to a poster."""
        bounties = [bounty(f.kind, self.options) for f in faces if f.kind is not Kind.OUTLAW]
        return BILL * max(len(faces) - len(bounties) - 1, 0) + sum(bounties)

    def may_lay(self, outlaw: Outlaw, count: int, photo: bool) -> bool:
        """Whether the outlaw is open, or this many outlaw cards, and maybe the Photo, open it."""
        counted = count + (photo and House.PHOTO_OPENS in self.options)
        return self.posters[outlaw].open or counted >= CARDS_TO_OPEN

    @property
    def second_card_waits(self) -> bool:
        """Whether outlaw cards may be laid before the second sheriff card, as in version 1."""
        return self.rules_version == 1

    def allows_sheriff_card(self, slot: Slot) -> bool:
        return not self.sheriff_played or slot == self.retrieved

    def can_supply(self, count: int) -> bool:
        return len(self.supply) + (0 if self.second_supply else len(self.discards)) >= count

    @property
    def drawing_ends_round(self) -> bool:
        return not self.can_supply(1 if House.HARD_SUPPLY_END in self.options else CARDS_DRAWN)

    def settlement(self, outlaw: Outlaw) -> Settlement:
        """What a poster would pay as the table stands."""
        groups = [player.groups.get(outlaw) for player in self.players]
        points = tuple(g.points if g and not g.hideout else 0 for g in groups)
        covered = tuple(g.points if g and g.hideout else 0 for g in groups)
        total = sum(points) + (sum(covered) if House.HIDEOUTS_COUNT in self.options else 0)
        reward, verdict = self.posters[outlaw].reward, judge(points, total)
        paid = divide(0 if verdict is Verdict.AT_LARGE else reward, points)
        return Settlement(outlaw, reward, points, covered, total, verdict, paid)

    def settlements(self) -> list[Settlement]:
        """The payout if the round ended now."""
        settled: list[Settlement] = []
        for outlaw in Outlaw:
            settled.append(self.settlement(outlaw))
            if House.FIRST_TO_25 in self.options and max(self.money_after(settled)) >= GOAL:
                break
        return settled

    def money_after(self, settlements: list[Settlement]) -> list[int]:
        return [
            player.money + sum(settlement.paid[seat] for settlement in settlements)
            for seat, player in enumerate(self.players)
        ]


def bounty(kind: Kind, options: Options) -> int:
    """What a sheriff card adds to a poster."""
    small = kind is Kind.STAGECOACH_ROBBERY and House.SMALL_STAGECOACH in options
    return BILL if small else BOUNTIES[kind]


def setup(seats: int, options: Options) -> Wyatt:
    players = [Player() for _ in range(seats)]
    return Wyatt(dict(options), players, {outlaw: Poster() for outlaw in Outlaw})


def known_hand(view: View[Wyatt], seat: Seat) -> Hand:
    """The cards of a hand that this view knows, by face. Play the first copies of a face.

    A copy that everyone has seen comes first, since playing it shows nothing new. The viewer's
    hidden cards follow in a secret order. A stand-in hides nothing, and its order is a rule.
    """
    player = view.state.players[seat]
    slots = player.hand
    if seat == view.seat and seat not in view.stand_ins:
        hidden = [slot for slot in slots if slot not in player.face_up and slot in view.known]
        slots = player.face_up + in_secret_order(view, hidden)
    hand: Hand = {}
    for slot in slots:
        if face := view.face(DECK, slot):
            hand.setdefault(face, []).append(slot)
    return hand
