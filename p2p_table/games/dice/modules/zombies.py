"""Undead or Alive: the dead turn up Boneyard cards until they rise, and the sides change."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

from p2p_table.engine import Event, Option, Play, Seat, View, draw_lots
from p2p_table.games.dice.life import show_all_roles
from p2p_table.games.dice.moments import (
    Bleeding,
    Burial,
    Judging,
    NewGame,
    NewSides,
    PickingDice,
    TidyingUp,
    TurnComes,
)
from p2p_table.games.dice.state import DiceGame, Die, Ending, Part
from p2p_table.games.dice.table import Module, Table
from p2p_table.games.west import Role

OPTION = Option("zombies", min_seats=4)
MODULE = Module(OPTION)

BONEYARD = (*[0] * 2, *[1] * 6, *[2] * 3)
"""The hands on each card."""
ZOMBIE_DICE = 3


class Camp(StrEnum):
    """The two sides after the outbreak."""

    ZOMBIES = auto()
    SURVIVORS = auto()


@dataclass
class Boneyard(Part):
    """The hands on the cards still in the `deck` and on those turned `up`, and who has risen."""

    deck: list[int] = field(default_factory=lambda: list(BONEYARD))
    up: list[int] = field(default_factory=list)
    newly_dead: list[Seat] = field(default_factory=list)
    stirring: bool = False
    """The outbreak starts with the next turn."""
    zombies: list[Seat] = field(default_factory=list)
    master: Seat | None = None


@dataclass(frozen=True)
class BoneyardTurned(Event):
    """`total` is the hands that now lie face up, against `living` players."""

    seat: Seat
    hands: int
    total: int
    living: int


@dataclass(frozen=True)
class Outbreak(Event):
    """The dead rise with this much `life`, and the sides change."""

    zombies: tuple[Seat, ...]
    life: int
    master: Seat | None
    survivors: tuple[Seat, ...]


@MODULE.on(NewGame)
def open_the_boneyard(table: Table, _: NewGame) -> None:
    table.game.add(Boneyard())


@MODULE.on(Burial)
def note_the_dead(table: Table, blow: Burial) -> None:
    yard = table.game.part(Boneyard)
    if not yard.zombies:
        yard.newly_dead += blow.fallen


@MODULE.on(TidyingUp)
def bury_the_dead(table: Table, _: TidyingUp) -> Play[None]:
    game, yard = table.game, table.game.part(Boneyard)
    dead, yard.newly_dead = yard.newly_dead, []
    for seat in dead:
        game.players[seat].character = None
    if dead:
        yield from _turn_up(game, dead)


@MODULE.on(TurnComes)
def stir(table: Table, now: TurnComes) -> Play[None]:
    game, yard = table.game, table.game.part(Boneyard)
    if game.players[now.seat].out and not yard.zombies and not yard.stirring:
        yield from _turn_up(game, [now.seat])
    if yard.stirring:
        game.active = now.seat
        yield from _outbreak(table)


@MODULE.on(PickingDice)
def shamble(table: Table, picking: PickingDice) -> None:
    if picking.seat in table.game.part(Boneyard).zombies:
        table.game.dice, picking.settled = [Die() for _ in range(ZOMBIE_DICE)], True


@MODULE.on(Bleeding)
def rot(table: Table, _: Bleeding) -> None:
    """A zombie's cap sinks with its life, so nothing can heal it."""
    for seat in table.game.part(Boneyard).zombies:
        table.game.players[seat].cap = table.game.players[seat].life


@MODULE.on(Judging)
def judge_the_camps(table: Table, judging: Judging) -> None:
    game = table.game
    if not game.part(Boneyard).zombies:
        return
    judging.judged = True
    standing = {game.players[seat].camp for seat in game.living}
    if len(standing) < len(Camp):
        camp = Camp.SURVIVORS if Camp.SURVIVORS in standing else Camp.ZOMBIES
        judging.ending = Ending(camp, _members(game, camp))


@MODULE.audit
def count_the_boneyard(view: View[DiceGame]) -> Iterator[str]:
    yard = view.state.part(Boneyard)
    if sorted(yard.deck + yard.up) != list(BONEYARD):
        yield f"the Boneyard is {yard.deck} and {yard.up}"


def _turn_up(game: DiceGame, seats: list[Seat]) -> Play[None]:
    """A card for each seat while they last. One with no hands keeps the peace, and goes back."""
    yard, living = game.part(Boneyard), len(game.living)
    cards = yield from draw_lots(yard.deck, min(len(seats), len(yard.deck)))
    for seat, hands in zip(seats, cards, strict=False):
        if hands:
            yard.deck.remove(hands)
            yard.up.append(hands)
        yield BoneyardTurned(seat, hands, sum(yard.up), living)
    yard.stirring = all(cards) and sum(yard.up) > living


def _outbreak(table: Table) -> Play[None]:
    game, yard, living = table.game, table.game.part(Boneyard), table.game.living
    yield from show_all_roles(game)
    yard.stirring = False
    yard.zombies = [seat for seat, player in enumerate(game.players) if player.out]
    yard.master = next((seat for seat in living if game.roles.shown[seat] is Role.RENEGADE), None)
    for seat, player in enumerate(game.players):
        player.camp = Camp.ZOMBIES if player.out or seat == yard.master else Camp.SURVIVORS
        if player.out:
            player.out, player.life, player.cap = False, len(living), len(living)
    yield Outbreak(tuple(yard.zombies), len(living), yard.master, _members(game, Camp.SURVIVORS))
    yield from table.at(NewSides())


def _members(game: DiceGame, camp: Camp) -> tuple[Seat, ...]:
    return tuple(seat for seat, player in enumerate(game.players) if player.camp is camp)
