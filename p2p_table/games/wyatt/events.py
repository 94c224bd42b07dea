"""What happens in public."""

from dataclasses import dataclass
from enum import StrEnum, auto

from p2p_table.engine import Event, Seat
from p2p_table.games.wyatt.cards import Face, Kind, Outlaw
from p2p_table.games.wyatt.payout import Settlement
from p2p_table.games.wyatt.state import Odds


@dataclass(frozen=True)
class RoundBegan(Event):
    """Hands are dealt, every poster has gained $1,000, and one card starts the discard pile."""

    round: int
    starter: Seat
    discard: Face


@dataclass(frozen=True)
class Drew(Event):
    """A turn begins with cards from the supply."""

    seat: Seat
    count: int


@dataclass(frozen=True)
class TookDiscard(Event):
    """A turn begins with the top discard, which everyone sees."""

    seat: Seat
    card: Face


@dataclass(frozen=True)
class Reshuffled(Event):
    """The discard pile, of this many cards, has become the round's last supply."""

    count: int


@dataclass(frozen=True)
class Laid(Event):
    """Cards go from a hand to that seat's group, and `added` dollars onto the poster."""

    seat: Seat
    outlaw: Outlaw
    count: int
    """Outlaw cards, without the Photo."""
    photo: bool
    opened: bool
    added: int


@dataclass(frozen=True)
class Shot(Event):
    """`seat` played a card on the group that `owner` has for `outlaw`, and shot for it."""

    seat: Seat
    played: Kind
    owner: Seat
    outlaw: Outlaw
    turned: Face
    hit: bool
    odds: Odds


@dataclass(frozen=True)
class Pinned(Event):
    """A shot has hit, so a robbery or the Fastest Gun joins the seat's group."""

    seat: Seat
    outlaw: Outlaw
    deed: Kind
    points: int
    added: int


@dataclass(frozen=True)
class TitleLost(Event):
    """A new Fastest Gun sends the one in this group to the discard pile."""

    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class Asked(Event):
    """Most Wanted is played to ask round the table for an outlaw card."""

    seat: Seat
    outlaw: Outlaw
    clockwise: bool


@dataclass(frozen=True)
class Denied(Event):
    """The seat has proved that it holds no card of this outlaw."""

    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class HandedOver(Event):
    """The seat answers Most Wanted with an outlaw card, which everyone sees."""

    seat: Seat
    receiver: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class AskedInVain(Event):
    """Nobody holds the outlaw card that this seat asked for."""

    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class Stole(Event):
    """An outlaw card goes from the victim's group into the seat's hand."""

    seat: Seat
    victim: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class GroupLost(Event):
    """A group has neither outlaw card nor Photo left, so its other cards are discarded."""

    seat: Seat
    outlaw: Outlaw
    cards: tuple[Face, ...]


@dataclass(frozen=True)
class Covered(Event):
    """The seat has put a Hideout on the victim's group."""

    seat: Seat
    victim: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class Declined(Event):
    """The victim of a Hideout does not answer it."""

    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class Lifted(Event):
    """The Hideout on the seat's group is discarded."""

    seat: Seat
    outlaw: Outlaw


@dataclass(frozen=True)
class DrewMore(Event):
    """Wyatt Earp has drawn two cards from the supply."""

    seat: Seat


@dataclass(frozen=True)
class Retrieved(Event):
    """Wyatt Earp has taken a card from the discard pile."""

    seat: Seat
    card: Face


@dataclass(frozen=True)
class Discarded(Event):
    """A turn ends with this card on the discard pile."""

    seat: Seat
    card: Face


class Ending(StrEnum):
    """Why a round ends. `empty_hand` is another player's; `standstill` is three idle circuits."""

    WENT_OUT = auto()
    EMPTY_HAND = auto()
    SUPPLY_SPENT = auto()
    STANDSTILL = auto()


@dataclass(frozen=True)
class RoundEnded(Event):
    """No more turns are played in this round. The payout follows."""

    reason: Ending
    seat: Seat
    """Whose hand is empty, or else whose turn it was."""


@dataclass(frozen=True)
class PaidOut(Event):
    """The posters pay, in order. Under `first-to-25` the last of them may be missing."""

    round: int
    posters: tuple[Settlement, ...]
    money: tuple[int, ...]
    """What each seat has afterwards."""


@dataclass(frozen=True)
class DuelBegan(Event):
    """These seats are equally rich at the end, and shoot for the win."""

    seats: tuple[Seat, ...]
    money: int


@dataclass(frozen=True)
class DuelShot(Event):
    """A duellist turns up a card. A miss is out, unless all who remain miss."""

    seat: Seat
    turned: Face
    hit: bool
    odds: Odds
