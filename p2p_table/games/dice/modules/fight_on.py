"""A house rule: the game outlives a Sheriff whom no Outlaw has killed."""

from collections.abc import Sequence
from dataclasses import dataclass

from p2p_table.engine import Event, Move, Option, Play, Question, Refusal, Seat, View, ask
from p2p_table.games.dice.box import ROLE_CARDS
from p2p_table.games.dice.life import victory_of
from p2p_table.games.dice.moments import Judging
from p2p_table.games.dice.moves import Decline, ShowRole
from p2p_table.games.dice.refusals import NotOffered, NotYourRole
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.dice.table import Module, Table
from p2p_table.games.west import Role, known_roles

OPTION = Option("fight-on", house=True)
MODULE = Module(OPTION)


@dataclass(frozen=True)
class WhetherToClaimTheKill(Question[DiceGame]):
    """Whether the Sheriff's killer shows an Outlaw card, and wins.

    It is put to any hidden killer, and never answered for them, so that it betrays no role.
    """

    def moves(self, view: View[DiceGame]) -> Sequence[Move]:
        roles = view.state.roles
        if known_roles(view, roles, ROLE_CARDS).get(view.me) is Role.OUTLAW:
            return (ShowRole(roles.slots[view.me]), Decline())
        return (Decline(),)

    def refusal(self, view: View[DiceGame], move: Move) -> Refusal | None:
        if move in self.moves(view):
            return None
        return NotYourRole() if isinstance(move, ShowRole) else NotOffered()


@dataclass(frozen=True)
class FightGoesOn(Event):
    """The Sheriff is out and no Outlaw has claimed the kill, so play goes on."""


@MODULE.on(Judging)
def judge_without_the_sheriff(table: Table, judging: Judging) -> Play[None]:
    game, sheriff = table.game, table.game.roles.sheriff
    if judging.judged or sheriff is None or not game.players[sheriff].out:
        return
    judging.judged = True
    side = _last_side(game)
    if side is None and sheriff in judging.fallen:
        if judging.killer is not None and (yield from _shows_an_outlaw(game, judging.killer)):
            side = Role.OUTLAW
        else:
            yield FightGoesOn()
    if side is not None:
        judging.ending = yield from victory_of(game, side)


def _last_side(game: DiceGame) -> Role | None:
    match list(game.roles.left(game.living).items()):
        case [] | [(Role.OUTLAW, _)]:
            return Role.OUTLAW
        case [(Role.DEPUTY, _)]:
            return Role.SHERIFF
        case [(Role.RENEGADE, 1)]:
            return Role.RENEGADE
    return None


def _shows_an_outlaw(game: DiceGame, killer: Seat) -> Play[bool]:
    if killer in game.roles.shown:
        return game.roles.shown[killer] is Role.OUTLAW
    if not game.roles.left(game.living)[Role.OUTLAW]:
        return False
    return isinstance((yield from ask(killer, WhetherToClaimTheKill())), ShowRole)
