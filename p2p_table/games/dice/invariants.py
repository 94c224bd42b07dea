"""What must hold at every prompt."""

from collections.abc import Iterator

from p2p_table.engine import View
from p2p_table.games.dice.box import ARROWS, Arrow
from p2p_table.games.dice.state import DiceGame


def breaches(view: View[DiceGame]) -> Iterator[str]:
    game = view.state
    arrows = game.pile + [arrow for player in game.players for arrow in player.arrows]
    if arrows.count(Arrow.PLAIN) != ARROWS:
        yield f"the arrows are {arrows}"
