"""The 78 cards, and what each is worth on the table."""

from dataclasses import dataclass
from enum import StrEnum, auto

from p2p_table.engine import Deck

BILL = 1000
"""The smallest sum of money. Every sum is in dollars, and a multiple of this."""


class Outlaw(StrEnum):
    """In the order in which their posters pay."""

    BELLE_STARR = auto()
    BILLY_THE_KID = auto()
    BOB_DALTON = auto()
    BUTCH_CASSIDY = auto()
    JESSE_JAMES = auto()
    SUNDANCE_KID = auto()
    WES_HARDIN = auto()


class Kind(StrEnum):
    """Every kind but the first is a sheriff card."""

    OUTLAW = auto()
    PHOTO = auto()
    STAGECOACH_ROBBERY = auto()
    BANK_ROBBERY = auto()
    FASTEST_GUN = auto()
    MOST_WANTED = auto()
    HIDEOUT = auto()
    WYATT_EARP = auto()


@dataclass(frozen=True, slots=True)
class Face:
    """What is printed on a card. Only outlaw cards and Photos name an outlaw."""

    kind: Kind
    outlaw: Outlaw | None = None

    @property
    def hits(self) -> bool:
        """Whether a shot that turns this card up is a hit."""
        return self.kind is Kind.OUTLAW


COPIES = {
    **{Face(Kind.OUTLAW, outlaw): 7 for outlaw in Outlaw},
    **{Face(Kind.PHOTO, outlaw): 1 for outlaw in Outlaw},
    Face(Kind.STAGECOACH_ROBBERY): 2,
    Face(Kind.BANK_ROBBERY): 4,
    Face(Kind.FASTEST_GUN): 3,
    Face(Kind.MOST_WANTED): 3,
    Face(Kind.HIDEOUT): 3,
    Face(Kind.WYATT_EARP): 7,
}
DECK = Deck("wyatt", (face for face, copies in COPIES.items() for _ in range(copies)))

POINTS = {
    Kind.OUTLAW: 2,
    Kind.PHOTO: 4,
    Kind.STAGECOACH_ROBBERY: 1,
    Kind.BANK_ROBBERY: 2,
    Kind.FASTEST_GUN: 3,
}
BOUNTIES = {
    Kind.PHOTO: BILL,
    Kind.STAGECOACH_ROBBERY: 3 * BILL,
    Kind.BANK_ROBBERY: BILL,
    Kind.FASTEST_GUN: BILL,
}
DEEDS = (Kind.STAGECOACH_ROBBERY, Kind.BANK_ROBBERY, Kind.FASTEST_GUN)
"""The cards that a player pins on an outlaw, with a shot."""
TRICKS = (Kind.WYATT_EARP, Kind.HIDEOUT, Kind.MOST_WANTED)
"""The sheriff cards that score nothing themselves."""
