"""A series of games, in which the Sheriff's killer takes the star and survivors their character."""

from dataclasses import dataclass, field
from typing import ClassVar

from p2p_table.engine import Event, Option, Play, Seat
from p2p_table.games.dice.moments import Casting, GameEnds, Judging, NewGame
from p2p_table.games.dice.questions import Whether, agrees
from p2p_table.games.dice.state import Character, Part
from p2p_table.games.dice.table import Module, Table

OPTION = Option("legacy", min_seats=4, values=range(2, 10), default=3)
MODULE = Module(OPTION)


@dataclass
class Series(Part):
    """A series of `games` games, and each seat's wins so far."""

    games: int
    wins: list[int]
    number: int = 0
    """Of the game in play, from 1."""
    heir: Seat | None = None
    """Who took the Sheriff's last life."""
    last_cast: tuple[Character, ...] = ()
    survivors: list[Seat] = field(default_factory=list)
    champions: tuple[Seat, ...] = ()
    lasting: ClassVar[bool] = True


@dataclass(frozen=True)
class WhetherToChangeCharacter(Whether):
    """Whether a survivor takes the new character for the next game."""

    old: Character
    new: Character
    by_default = False


@dataclass(frozen=True)
class SeriesGameBegan(Event):
    """A game of a series begins. `heir` is its Sheriff, if the last game named one."""

    number: int
    games: int
    heir: Seat | None


@dataclass(frozen=True)
class SeriesWon(Event):
    """The series is over, and these seats have the most wins."""

    winners: tuple[Seat, ...]
    wins: int


@MODULE.on(NewGame)
def carry_over(table: Table, box: NewGame) -> Play[None]:
    game = table.game
    series = game.find(Series) or Series(game.options[OPTION.name], [0] * len(game.players))
    game.add(series)
    series.number += 1
    box.sheriff, series.heir = series.heir, None
    box.characters = [one for one in box.characters if one not in series.last_cast]
    yield SeriesGameBegan(series.number, series.games, box.sheriff)


@MODULE.on(Casting)
def let_survivors_choose(table: Table, casting: Casting) -> Play[None]:
    series = table.game.part(Series)
    for seat in series.survivors:
        question = WhetherToChangeCharacter(series.last_cast[seat], casting.characters[seat])
        if not (yield from agrees(seat, question)):
            casting.characters[seat] = question.old


@MODULE.on(Judging)
def name_the_heir(table: Table, blow: Judging) -> None:
    game, sheriff = table.game, table.game.roles.sheriff
    # A Sheriff who has risen from the dead has no character, and has lost the last life before.
    if sheriff in blow.fallen and blow.killer != sheriff and game.players[sheriff].character:
        game.part(Series).heir = blow.killer


@MODULE.on(GameEnds)
def keep_the_score(table: Table, end: GameEnds) -> Play[None]:
    game, series = table.game, table.game.part(Series)
    for seat in end.winners:
        series.wins[seat] += 1
    series.last_cast = game.cast
    series.survivors = [seat for seat, player in enumerate(game.players) if player.in_character]
    end.again = series.number < series.games
    if not end.again:
        most = max(series.wins)
        end.winners = tuple(seat for seat, wins in enumerate(series.wins) if wins == most)
        series.champions = end.winners
        yield SeriesWon(end.winners, most)
