"""Old Saloon: a tenth arrow, which counts as two and spares whoever holds the most."""

from collections.abc import Iterator
from dataclasses import dataclass

from p2p_table.engine import Event, Option, Play, Seat, View
from p2p_table.games.dice.box import Arrow
from p2p_table.games.dice.moments import NewGame, Raid, ReturningArrow, TakingArrows
from p2p_table.games.dice.questions import Whether, agrees
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.dice.table import Module, Table

OPTION = Option("chiefs-arrow")
MODULE = Module(OPTION)


@dataclass(frozen=True)
class WhetherToTakeTheChief(Whether):
    """Whether the Chief's is one of the `count` arrows that the player is taking."""

    count: int
    by_default = False


@dataclass(frozen=True)
class WhetherToReturnTheChief(Whether):
    """Whether the arrow that `holder` gives back is the Chief's."""

    holder: Seat


@dataclass(frozen=True)
class ChiefSpared(Event):
    """The holder of the Chief's Arrow has the most arrows, and loses nothing."""

    seat: Seat


def chief(game: DiceGame) -> Seat | None:
    return next((seat for seat in game.living if Arrow.CHIEF in game.players[seat].arrows), None)


@MODULE.on(NewGame)
def add_it_to_the_pile(table: Table, _: NewGame) -> None:
    table.game.pile.append(Arrow.CHIEF)


@MODULE.on(TakingArrows)
def offer_it(table: Table, taking: TakingArrows) -> Play[None]:
    left_over = Arrow.CHIEF in table.game.pile and Arrow.CHIEF not in taking.arrows
    if left_over and (yield from agrees(taking.seat, WhetherToTakeTheChief(len(taking.arrows)))):
        taking.arrows[-1] = Arrow.CHIEF


@MODULE.on(ReturningArrow)
def offer_to_return_it(table: Table, returning: ReturningArrow) -> Play[None]:
    has_both = chief(table.game) == returning.holder and returning.arrow is Arrow.PLAIN
    if has_both and (yield from agrees(returning.seat, WhetherToReturnTheChief(returning.holder))):
        returning.arrow = Arrow.CHIEF


@MODULE.on(Raid)
def spare_the_chief(table: Table, raid: Raid) -> Play[None]:
    holder = chief(table.game)
    if holder is not None and all(
        raid.losses[other] < raid.losses[holder] for other in table.game.others(holder)
    ):
        raid.losses[holder] = 0
        yield ChiefSpared(holder)


@MODULE.audit
def count_it(view: View[DiceGame]) -> Iterator[str]:
    if (count := view.state.all_arrows().count(Arrow.CHIEF)) != 1:
        yield f"there are {count} Chief's Arrows"
