"""How the number of seats and the options shape a game."""

from dataclasses import dataclass, replace

from p2p_table.engine import Option, Options
from p2p_table.games.bohnanza.beans import CROPS, Bean, Beans

OPTIONS = (
    Option("big-deck"),
    Option("hiddenmoney"),
    Option("shared-win", house=True),
    Option("coins-leave", house=True),
)

CLASSIC_SEATS = range(3, 6)
MOST_FIELDS = 3


@dataclass(frozen=True)
class Variant:
    """The rules that differ from table to table."""

    beans: Beans
    """The kinds that are in play."""

    first_hands: tuple[int, ...] = (5,)
    """Clockwise from the starter. The last size serves all further seats."""

    fields: int = 2
    """That everyone starts with."""

    field_price: int = 3
    draws: int = 3
    """The cards drawn at the end of a turn."""

    passes: int = 3
    """How often the deck runs out before the game ends."""

    trading: bool = True
    coins_leave: bool = False
    shared_win: bool = False
    hidden_money: bool = False


def _all_but(*left_out: Bean) -> Beans:
    return tuple(bean for bean in Bean if bean not in left_out)


CLASSIC = Variant(_all_but(Bean.COFFEE, Bean.WAX, Bean.COCOA))
_COMMON = _all_but(Bean.GARDEN, Bean.COCOA)
_CROWD = Variant(_COMMON, first_hands=(3, 4, 5, 6), field_price=2, draws=4)
BIG_DECK = {
    2: Variant(_COMMON, draws=2, passes=1, trading=False, coins_leave=True),
    3: Variant(_all_but(Bean.COCOA), fields=3, passes=2),
    4: Variant(_all_but(Bean.COFFEE)),
    5: Variant(_all_but(Bean.COFFEE)),
    6: _CROWD,
    7: _CROWD,
}


def rules_data() -> dict[str, object]:
    """The bean table, and the variant for each number of seats."""
    return {
        "beans": [
            {
                "bean": bean,
                "cards": crop.cards,
                "payouts": [{"beans": size, "coins": coins} for size, coins in crop.steps.items()],
            }
            for bean, crop in CROPS.items()
        ],
        "variants": [
            {"seats": seats, "big_deck": variant is not CLASSIC, "variant": variant}
            for seats, variant in [
                *((seats, CLASSIC) for seats in CLASSIC_SEATS),
                *BIG_DECK.items(),
            ]
        ],
    }


def variant_for(seats: int, options: Options) -> Variant:
    variant = CLASSIC if seats in CLASSIC_SEATS and "big-deck" not in options else BIG_DECK[seats]
    return replace(
        variant,
        coins_leave=variant.coins_leave or "coins-leave" in options,
        shared_win="shared-win" in options,
        hidden_money="hiddenmoney" in options,
    )
