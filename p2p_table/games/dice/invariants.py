"""What must hold at every prompt."""

from collections.abc import Iterable, Iterator

from p2p_table.engine import View
from p2p_table.games.dice.box import ARROWS, Arrow
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.dice.table import Module


def breaches(view: View[DiceGame], modules: Iterable[Module]) -> Iterator[str]:
    game = view.state
    if (count := game.all_arrows().count(Arrow.PLAIN)) != ARROWS:
        yield f"there are {count} arrows"
    for seat, player in enumerate(game.players):
        if player.life < 0 or (player.out and (player.life or player.arrows)):
            yield f"seat {seat} is {player}"
        if player.out and seat not in game.roles.shown:
            yield f"seat {seat} is out with a hidden role"
    for module in modules:
        if module.is_on(game.options):
            for audit in module.audits:
                yield from audit(view)
