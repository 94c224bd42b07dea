"""The house rules that change one rule each. The other options are modules."""

from enum import StrEnum


class House(StrEnum):
    OPTIONAL_RESULTS = "optional-results"
    BART_ANY_WOUND = "bart-any-wound"
    JACK_ONE_DIE = "jack-one-die"
    SWAPPED_SALOON_DICE = "swapped-saloon-dice"
    APACHE_GATLING = "apache-gatling"
    LOST_GHOST = "lost-ghost"
    ONE_SHOT_DUEL = "one-shot-duel"
