"""The 16 characters, and the powers that only change a number. The rest are in `powers`."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Character(StrEnum):
    """Who a player is. Each has a power, and everyone knows it."""

    BART_CASSIDY = auto()
    BLACK_JACK = auto()
    CALAMITY_JANET = auto()
    EL_GRINGO = auto()
    JESSE_JONES = auto()
    JOURDONNAIS = auto()
    KIT_CARLSON = auto()
    LUCKY_DUKE = auto()
    PAUL_REGRET = auto()
    PEDRO_RAMIREZ = auto()
    ROSE_DOOLAN = auto()
    SID_KETCHUM = auto()
    SLAB_THE_KILLER = auto()
    SUZY_LAFAYETTE = auto()
    VULTURE_SAM = auto()
    WILLY_THE_KID = auto()


@dataclass(frozen=True)
class Traits:
    """A character's life, and the part of its power that only changes a number."""

    life: int = 4
    barrels: int = 0
    mustangs: int = 0
    scopes: int = 0
    cards_per_check: int = 1
    missed_per_bang: int = 1
    no_bang_limit: bool = False
    swaps_bang_and_missed: bool = False
    heals_with_cards: bool = False


NO_TRAITS = Traits()
TRAITS = dict.fromkeys(Character, NO_TRAITS) | {
    Character.CALAMITY_JANET: Traits(swaps_bang_and_missed=True),
    Character.EL_GRINGO: Traits(life=3),
    Character.JOURDONNAIS: Traits(barrels=1),
    Character.LUCKY_DUKE: Traits(cards_per_check=2),
    Character.PAUL_REGRET: Traits(life=3, mustangs=1),
    Character.ROSE_DOOLAN: Traits(scopes=1),
    Character.SID_KETCHUM: Traits(heals_with_cards=True),
    Character.SLAB_THE_KILLER: Traits(missed_per_bang=2),
    Character.WILLY_THE_KID: Traits(no_bang_limit=True),
}
