"""The house rules."""

from enum import StrEnum

from p2p_table.engine import Option


class House(StrEnum):
    SMALL_STAGECOACH = "small-stagecoach"
    HIDEOUTS_COUNT = "hideouts-count"
    ASK_LEFT = "ask-left"
    WINNER_DEALS = "winner-deals"
    HARD_SUPPLY_END = "hard-supply-end"
    PHOTO_OPENS = "photo-opens"
    FIRST_TO_25 = "first-to-25"


OPTIONS = tuple(Option(rule.value, house=True) for rule in House)
