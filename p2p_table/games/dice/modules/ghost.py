"""Old Saloon: the first player out haunts the table, and loads the dice of the living."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from p2p_table.engine import Event, Move, Option, Play, Refusal, Seat, View, ask
from p2p_table.games.dice.box import DieKind, Face
from p2p_table.games.dice.moments import (
    Burial,
    NewGame,
    NewSides,
    PickingDice,
    TidyingUp,
    TurnComes,
    Winning,
)
from p2p_table.games.dice.moves import GiveFace
from p2p_table.games.dice.options import House
from p2p_table.games.dice.questions import Choice
from p2p_table.games.dice.refusals import NotEligible
from p2p_table.games.dice.state import DiceGame, Part
from p2p_table.games.dice.table import Module, Table
from p2p_table.games.dice.throwing import dice_to_rethrow, roll
from p2p_table.games.dice.turn import begin_turn
from p2p_table.games.west import Role

OPTION = Option("ghost", min_seats=5)
MODULE = Module(OPTION)

GHOST_DICE = 2


@dataclass(frozen=True)
class Gift:
    """The face with which `count` dice of this seat start its next turn."""

    seat: Seat
    face: Face
    count: int


@dataclass
class Ghost(Part):
    """Who haunts the table, and the gift that is waiting for a player's turn."""

    seat: Seat | None = None
    gift: Gift | None = None
    awaited: bool = True
    """The next player out becomes the Ghost."""


@dataclass(frozen=True)
class WhichGift(Choice):
    """The Ghost gives one of these faces to a living player."""

    faces: tuple[Face, ...]

    def choices(self, game: DiceGame, seat: Seat) -> Sequence[Move]:
        return [GiveFace(face, living) for face in self.faces for living in game.living]

    def refusal(self, view: View[DiceGame], move: Move) -> Refusal | None:
        if isinstance(move, GiveFace) and move.seat not in view.state.living:
            return NotEligible(move.seat, tuple(view.state.living))
        return super().refusal(view, move)


@dataclass(frozen=True)
class GhostAppeared(Event):
    """This seat is now the Ghost."""

    seat: Seat


@dataclass(frozen=True)
class GiftGiven(Event):
    """The Ghost has fixed `count` dice of this seat's next throw."""

    ghost: Seat
    seat: Seat
    face: Face
    count: int


def ghostly_side(game: DiceGame, role: Role) -> Role | None:
    """The side with which a Ghost of this role wins."""
    if House.LOST_GHOST in game.options:
        return None
    if role is Role.RENEGADE:
        return Role.OUTLAW if len(game.players) % 2 else Role.SHERIFF
    return Role.OUTLAW if role is Role.OUTLAW else Role.SHERIFF


@MODULE.on(NewGame)
def await_the_ghost(table: Table, _: NewGame) -> None:
    table.game.add(Ghost())


@MODULE.on(Burial)
def raise_the_ghost(table: Table, blow: Burial) -> Play[None]:
    ghost = table.game.part(Ghost)
    if ghost.gift and ghost.gift.seat in blow.fallen:
        ghost.gift = None
    for seat in blow.fallen:
        if ghost.awaited and seat != table.game.roles.sheriff:
            ghost.seat, ghost.awaited = seat, False
            yield GhostAppeared(seat)


@MODULE.on(TurnComes)
def haunt(table: Table, now: TurnComes) -> Play[None]:
    game, ghost, me = table.game, table.game.part(Ghost), now.seat
    if me != ghost.seat:
        return
    yield from begin_turn(game, me, GHOST_DICE)
    dice = tuple(range(GHOST_DICE))
    while dice:
        game.throws += 1
        yield from roll(game, me, dice)
        dice = yield from dice_to_rethrow(game, me)
    move = yield from ask(me, WhichGift(tuple(dict.fromkeys(game.showing()))))
    assert isinstance(move, GiveFace)
    count = 1 if House.LOST_GHOST in game.options else game.showing().count(move.face)
    ghost.gift = Gift(move.seat, move.face, count)
    yield GiftGiven(me, move.seat, move.face, count)


@MODULE.on(PickingDice)
def load_the_dice(table: Table, picking: PickingDice) -> None:
    game, gift = table.game, table.game.part(Ghost).gift
    if gift and gift.seat == picking.seat:
        for die in [die for die in game.dice if die.die is DieKind.BASE][: gift.count]:
            die.face, die.fresh, die.pinned = gift.face, True, House.LOST_GHOST in game.options


@MODULE.on(TidyingUp)
def take_back_the_gift(table: Table, now: TidyingUp) -> None:
    ghost = table.game.part(Ghost)
    if ghost.gift and ghost.gift.seat == now.seat:
        ghost.gift = None


@MODULE.on(NewSides)
def lay_the_ghost_to_rest(table: Table, _: NewSides) -> None:
    ghost = table.game.part(Ghost)
    ghost.seat, ghost.awaited = None, False


@MODULE.on(Winning)
def share_the_victory(table: Table, winning: Winning) -> None:
    game, me = table.game, table.game.part(Ghost).seat
    if me is not None:
        winners = set(winning.ending.winners) - {me}
        if ghostly_side(game, game.roles.shown[me]) is winning.ending.side:
            winners.add(me)
        winning.ending = replace(winning.ending, winners=tuple(sorted(winners)))
