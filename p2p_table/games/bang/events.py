"""What happens in public."""

from dataclasses import dataclass
from enum import StrEnum, auto

from p2p_table.engine import Event, Seat
from p2p_table.games.bang.cards import Face, Kind, Suit
from p2p_table.games.bang.characters import Character
from p2p_table.games.west import Role


class Reason(StrEnum):
    """Why cards change place."""

    TURN = auto()
    CARD = auto()
    POWER = auto()
    KILL = auto()
    DEATH = auto()
    COST = auto()
    EVENT = auto()


@dataclass(frozen=True)
class GameBegan(Event):
    """The cards are dealt. `characters` has one for each seat."""

    starter: Seat
    characters: tuple[Character, ...]


@dataclass(frozen=True)
class TurnBegan(Event):
    """A seat's turn begins, with its checks for Dynamite and Jail."""

    seat: Seat


@dataclass(frozen=True)
class Drew(Event):
    """A seat drew hidden cards from the deck. The count is 0 when both piles are empty."""

    seat: Seat
    count: int
    reason: Reason


@dataclass(frozen=True)
class ShowedDraw(Event):
    """Black Jack showed the second card that he drew."""

    seat: Seat
    card: Face


@dataclass(frozen=True)
class KeptTwo(Event):
    """Kit Carlson has put one of three cards back."""

    seat: Seat


@dataclass(frozen=True)
class TookDiscard(Event):
    """Pedro Ramirez took the top discard as his first card."""

    seat: Seat
    card: Face


@dataclass(frozen=True)
class Reshuffled(Event):
    """So many discards were shuffled, and put under the deck."""

    count: int


@dataclass(frozen=True)
class Played(Event):
    """A card was played. `played_as` differs from its kind when Calamity Janet swaps them."""

    seat: Seat
    card: Face
    played_as: Kind
    target: Seat | None = None


@dataclass(frozen=True)
class Activated(Played):
    """A green card in play was used, or an ability. `card` is that card, or the last one paid."""


@dataclass(frozen=True)
class PaidLife(Event):
    """A seat gave up so much life as a cost, and has `life` left."""

    seat: Seat
    amount: int
    life: int


@dataclass(frozen=True)
class Unharmed(Event):
    """A seat is immune to the card that was played at it."""

    seat: Seat
    attack: Kind


@dataclass(frozen=True)
class Answered(Event):
    """A card given up against an attack: from the hand, or a green one from play."""

    seat: Seat
    card: Face
    attack: Kind


@dataclass(frozen=True)
class Checked(Event):
    """Cards were turned up for a Barrel, a Jail or Dynamite: one, or two for Lucky Duke.

    `matched` means that the Barrel stopped a shot, the prisoner is free, or the Dynamite went off.
    """

    seat: Seat
    checked: Kind
    cards: tuple[Face, ...]
    matched: bool


@dataclass(frozen=True)
class CheckedInSuit(Checked):
    """In place of `checked` while Blessing or Curse makes every card count as one suit."""

    suit: Suit


@dataclass(frozen=True)
class DynamitePassed(Event):
    """The Dynamite did not go off, and now lies before `receiver`."""

    seat: Seat
    receiver: Seat


@dataclass(frozen=True)
class StoreOpened(Event):
    """A General Store turned up these cards."""

    cards: tuple[Face, ...]


@dataclass(frozen=True)
class Bought(Event):
    """A seat took a card from the General Store."""

    seat: Seat
    card: Face


@dataclass(frozen=True)
class Stole(Event):
    """A seat took a card of the victim's. The card is None if it came unseen from the hand."""

    seat: Seat
    victim: Seat
    card: Face | None


@dataclass(frozen=True)
class Discarded(Event):
    """Cards of this seat's went to the discard pile, the top one last."""

    seat: Seat
    cards: tuple[Face, ...]
    reason: Reason


@dataclass(frozen=True)
class Wounded(Event):
    """A seat lost life, and has `life` left, which may be 0 or less. Dynamite has no attacker."""

    seat: Seat
    damage: int
    life: int
    attacker: Seat | None


@dataclass(frozen=True)
class Healed(Event):
    """Each of these seats, if any, has gained a life. One that gained two is named twice."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Died(Event):
    """A seat is out, and its role is shown. Nobody is the killer of a Dynamite's victim."""

    seat: Seat
    role: Role
    killer: Seat | None


@dataclass(frozen=True)
class Looted(Event):
    """Vulture Sam has taken the cards of the dead."""

    seat: Seat
    victim: Seat
    count: int


@dataclass(frozen=True)
class BountyClaimed(Event):
    """Under `outlaw-bounty`, a killer showed that they are an Outlaw."""

    seat: Seat


@dataclass(frozen=True)
class EventsLaid(Event):
    """A pile of so many events lies face up, with this one on top."""

    count: int
    next_event: Kind | None


@dataclass(frozen=True)
class EventBegan(Event):
    """An event is in force, in place of any other. None follows the last."""

    event: Kind
    next_event: Kind | None


@dataclass(frozen=True)
class Struck(Event):
    """The event in force is about to shoot at this seat, or to wound it, so many times."""

    seat: Seat
    event: Kind
    times: int = 1


@dataclass(frozen=True)
class Returned(Event):
    """An event has brought a dead seat back with so much life: 0 for a ghost."""

    seat: Seat
    event: Kind
    life: int


@dataclass(frozen=True)
class GhostLeft(Event):
    """A ghost's turn is over, and it is dead again."""

    seat: Seat


@dataclass(frozen=True)
class Won(Event):
    """The game is over. The side `sheriff` includes the Deputies; `roles` has one for each seat."""

    side: Role
    roles: tuple[Role, ...]
