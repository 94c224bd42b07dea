"""Taking and returning arrows, and the Indians."""

from collections.abc import Iterable

from p2p_table.engine import Play, Seat
from p2p_table.games.dice.box import Arrow
from p2p_table.games.dice.events import ArrowsReturned, ArrowsTaken, IndiansCame
from p2p_table.games.dice.life import hurt
from p2p_table.games.dice.moments import Raid, ReturningArrow, TakingArrows
from p2p_table.games.dice.state import Cause, DiceGame
from p2p_table.games.dice.table import Table


def take_arrows(table: Table, seat: Seat, count: int) -> Play[None]:
    """The pile's last arrow brings the Indians, and any still owed come from the new pile."""
    game, player = table.game, table.game.players[seat]
    while count > 0 and not player.out:
        arrows = (yield from table.at(TakingArrows(seat, game.pile[:count]))).arrows
        move_arrows(arrows, game.pile, player.arrows)
        count -= len(arrows)
        yield ArrowsTaken(seat, tuple(arrows), len(game.pile))
        if not game.pile:
            yield from _indians(table)


def return_arrows(game: DiceGame, seat: Seat, arrows: Iterable[Arrow]) -> Play[None]:
    if returned := tuple(arrows):
        move_arrows(returned, game.players[seat].arrows, game.pile)
        yield ArrowsReturned(seat, returned)


def return_one_arrow(table: Table, chooser: Seat, holder: Seat) -> Play[None]:
    first = table.game.players[holder].arrows[0]
    chosen = yield from table.at(ReturningArrow(chooser, holder, first))
    yield from return_arrows(table.game, holder, [chosen.arrow])


def _indians(table: Table) -> Play[None]:
    game = table.game
    yield IndiansCame()
    raid = yield from table.at(Raid({seat: sum(game.players[seat].arrows) for seat in game.living}))
    for player in game.players:
        move_arrows(tuple(player.arrows), player.arrows, game.pile)
    yield from hurt(table, raid.losses, Cause.INDIANS)


def move_arrows(arrows: Iterable[Arrow], source: list[Arrow], destination: list[Arrow]) -> None:
    """Every heap stays sorted, so that plain arrows are the first to leave it."""
    for arrow in arrows:
        source.remove(arrow)
        destination.append(arrow)
    destination.sort()
