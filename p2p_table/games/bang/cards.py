"""The 80 cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from p2p_table.engine import Deck

RANKS = dict(enumerate([*map(str, range(2, 11)), *"JQKA"], start=2))


class Suit(StrEnum):
    SPADES = auto()
    HEARTS = auto()
    DIAMONDS = auto()
    CLUBS = auto()


class Kind(StrEnum):
    """The name of a card."""

    BANG = auto()
    MISSED = auto()
    BEER = auto()
    SALOON = auto()
    STAGECOACH = auto()
    WELLS_FARGO = auto()
    GENERAL_STORE = auto()
    PANIC = auto()
    CAT_BALOU = auto()
    DUEL = auto()
    INDIANS = auto()
    GATLING = auto()
    JAIL = auto()
    DYNAMITE = auto()
    BARREL = auto()
    MUSTANG = auto()
    SCOPE = auto()
    VOLCANIC = auto()
    SCHOFIELD = auto()
    REMINGTON = auto()
    REV_CARABINE = auto()
    WINCHESTER = auto()


@dataclass(frozen=True, slots=True)
class Face:
    """What is printed on a card."""

    kind: Kind
    suit: Suit
    rank: int
    """2 to 10, then 11 to 14 for jack, queen, king and ace."""

    @property
    def red(self) -> bool:
        return self.suit in (Suit.HEARTS, Suit.DIAMONDS)

    def sets_off(self, checked: Kind) -> bool:
        """Whether this is the card that a check for a Barrel, a Jail or Dynamite looks for."""
        if checked is Kind.DYNAMITE:
            return self.suit is Suit.SPADES and self.rank <= 9
        return self.suit is Suit.HEARTS

    def is_lucky(self, checked: Kind) -> bool:
        """For the player who makes the check."""
        return self.sets_off(checked) != (checked is Kind.DYNAMITE)


# Ranks in spades, hearts, diamonds and clubs.
_PRINTED = {
    Kind.BANG: ("A", "Q K A", "2 3 4 5 6 7 8 9 10 J Q K A", "2 3 4 5 6 7 8 9"),
    Kind.MISSED: ("2 3 4 5 6 7 8", "", "", "10 J Q K A"),
    Kind.BEER: ("", "6 7 8 9 10 J", "", ""),
    Kind.SALOON: ("", "5", "", ""),
    Kind.STAGECOACH: ("9 9", "", "", ""),
    Kind.WELLS_FARGO: ("", "3", "", ""),
    Kind.GENERAL_STORE: ("Q", "", "", "9"),
    Kind.PANIC: ("", "J Q A", "8", ""),
    Kind.CAT_BALOU: ("", "K", "9 10 J", ""),
    Kind.DUEL: ("J", "", "Q", "8"),
    Kind.INDIANS: ("", "", "K A", ""),
    Kind.GATLING: ("", "10", "", ""),
    Kind.JAIL: ("10 J", "4", "", ""),
    Kind.DYNAMITE: ("", "2", "", ""),
    Kind.BARREL: ("Q K", "", "", ""),
    Kind.MUSTANG: ("", "8 9", "", ""),
    Kind.SCOPE: ("A", "", "", ""),
    Kind.VOLCANIC: ("10", "", "", "10"),
    Kind.SCHOFIELD: ("K", "", "", "J Q"),
    Kind.REMINGTON: ("", "", "", "K"),
    Kind.REV_CARABINE: ("", "", "", "A"),
    Kind.WINCHESTER: ("8", "", "", ""),
}


def _faces() -> Iterator[Face]:
    ranks = {printed: rank for rank, printed in RANKS.items()}
    for kind, by_suit in _PRINTED.items():
        for suit, printed in zip(Suit, by_suit, strict=True):
            yield from (Face(kind, suit, ranks[rank]) for rank in printed.split())


DECK = Deck("bang", _faces())

WEAPONS = {
    Kind.VOLCANIC: 1,
    Kind.SCHOFIELD: 2,
    Kind.REMINGTON: 3,
    Kind.REV_CARABINE: 4,
    Kind.WINCHESTER: 5,
}
"""With their ranges."""
BLUE = (Kind.JAIL, Kind.DYNAMITE, Kind.BARREL, Kind.MUSTANG, Kind.SCOPE, *WEAPONS)
"""The cards that stay in play."""
DRAWS = {Kind.STAGECOACH: 2, Kind.WELLS_FARGO: 3}
AIMED = (Kind.BANG, Kind.DUEL, Kind.JAIL)
"""Played at another player."""
SNATCHING = (Kind.PANIC, Kind.CAT_BALOU)
"""Played at a card."""
