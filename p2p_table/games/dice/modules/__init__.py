"""Every module, in the order in which they act when several share a moment, and the options."""

from p2p_table.engine import Option
from p2p_table.games.dice import characters
from p2p_table.games.dice.modules import fight_on

MODULES = (characters.MODULE, fight_on.MODULE)

SMALL_HOUSE_RULES = ("optional-results", "bart-any-wound", "jack-one-die")
"""Each changes one rule, and is tested where that rule stands."""

OPTIONS = (
    *(module.option for module in MODULES if module.option),
    *(Option(name, house=True) for name in SMALL_HOUSE_RULES),
)
