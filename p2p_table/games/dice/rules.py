"""A game from the deal to its winners."""

from collections.abc import Iterable
from dataclasses import fields
from typing import NoReturn

from p2p_table.engine import Outcome, Play, Seat, draw_lots
from p2p_table.games.dice.box import ROLE_CARDS
from p2p_table.games.dice.events import GameBegan, GameWon
from p2p_table.games.dice.life import GameOver, show_all_roles
from p2p_table.games.dice.moments import Casting, GameEnds, NewGame, TurnComes, TurnPasses, Winning
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.dice.table import Module, Table
from p2p_table.games.dice.turn import take_turn
from p2p_table.games.west import deal_roles


def play(game: DiceGame, modules: Iterable[Module]) -> Play[Outcome]:
    table = Table(game, modules)
    while True:
        first = yield from set_up(table)
        winners = yield from play_from(table, first)
        end = yield from table.at(GameEnds(winners))
        if not end.again:
            return Outcome(end.winners)
        yield Outcome(end.winners)
        _clear(game)


def set_up(table: Table) -> Play[Seat]:
    """Deal roles and characters, and return the seat that starts."""
    game, roles = table.game, table.game.roles
    box = yield from table.at(NewGame(ROLE_CARDS.cards_for(roles.line_up), list(table.life_of)))
    game.active = yield from deal_roles(roles, ROLE_CARDS, box.role_cards, box.sheriff)
    drawn = yield from draw_lots(box.characters, len(game.players))
    cast = yield from table.at(Casting(drawn))
    for seat, (player, character) in enumerate(zip(game.players, cast.characters, strict=True)):
        bonus = cast.sheriff_bonus if seat == roles.sheriff else 0
        player.character = character
        player.life = player.cap = table.life_of[character] + bonus
    yield GameBegan(game.active, roles.shown[game.active], tuple(cast.characters))
    return game.active


def play_from(table: Table, first: Seat) -> Play[tuple[Seat, ...]]:
    """Take turns until the game is over, and return its winners."""
    try:
        yield from _take_turns(table, first)
    except GameOver as over:
        ending = over.ending
    yield from show_all_roles(table.game)
    ending = table.game.ending = (yield from table.at(Winning(ending))).ending
    yield GameWon(ending.side, ending.winners)
    return ending.winners


def _take_turns(table: Table, seat: Seat) -> Play[NoReturn]:
    players = table.game.players
    while True:
        yield from table.at(TurnComes(seat))
        if not players[seat].out:
            yield from take_turn(table, seat)
        seat = (yield from table.at(TurnPasses(seat, (seat + 1) % len(players)))).to


def _clear(game: DiceGame) -> None:
    """Make the table ready for another game. Each module renews or keeps its own part."""
    new = DiceGame.of(len(game.players), game.options)
    for field in fields(game):
        if field.name not in ("turn", "modules"):
            setattr(game, field.name, getattr(new, field.name))
