"""Levels of bots, and who plays at which in a simulation."""

from dataclasses import replace
from random import Random

import pytest

from cli.commands.arguments import LEVELS
from p2p_table.engine import Bot, Choice, Level, make_bot
from p2p_table.engine.bots import EasyBot
from p2p_table.engine.playout import play_out
from p2p_table.engine.simulation import Simulation
from p2p_table.games import load_game
from tests.tables import started


class Spy(Bot):
    """Plays as the easy bot, and notes what it hears and for whom it is asked."""

    def __init__(self, game, asked):
        self.game, self.asked, self.heard = game, asked, []

    def observe(self, event):
        self.heard.append(event)

    def choose(self, view, chance, idle):
        self.asked.append(view.frozen())
        move = self.game.bot(view, chance, idle)
        return move and Choice(move)


def views_of_the_strong(name, seats, games, **line_up):
    """For each game, the views from which a strong bot chose."""
    game, asked, by_game = load_game(name), [], []
    spied = replace(game, strong_bot=lambda: Spy(game, asked), sides=({"sheriff", "deputy"},))
    simulation = Simulation(spied, seats, {}, **line_up)
    for _ in range(games):
        simulation.play_one(0)
        by_game.append(list(asked))
        asked.clear()
    return simulation, by_game


def test_the_command_line_offers_every_level():
    assert tuple(Level) == LEVELS


def test_a_game_without_a_strong_bot_has_the_easy_one():
    assert isinstance(make_bot(replace(load_game("dice"), strong_bot=None), Level.STRONG), EasyBot)


def test_a_bot_hears_each_event_once_and_before_it_chooses():
    table, chance = started("wyatt", 2, "published", 0), Random(0)
    spy = Spy(table.match.game, [])
    for prompt in play_out(table, chance, bots={0: spy}):
        if prompt.admits(0):
            table.ask_bot(spy, 0, Random(0), set())
            assert spy.heard == table.events
    assert spy.heard


def test_the_challenger_is_one_seat_which_moves_round():
    simulation, games = views_of_the_strong("dice", 3, 4, challenger=Level.STRONG)
    assert [{view.seat for view in views} for views in games] == [{0}, {1}, {2}, {0}]
    assert simulation.scores["player"]["challenger"].played == 4


def test_a_challenging_role_brings_its_whole_side_and_nobody_else():
    line_up = {"challenger": Level.STRONG, "challenger_role": "deputy"}
    _, games = views_of_the_strong("bang", 5, 2, **line_up)
    for views in games:
        roles = {view.known[view.state.roles.slots[view.seat]] for view in views}
        assert {card.face.name for card in roles} == {"SHERIFF", "DEPUTY"}


def test_an_easy_challenger_is_the_one_seat_that_is_not_strong():
    _, (views,) = views_of_the_strong("dice", 3, 1, level=Level.STRONG, challenger=Level.EASY)
    assert {view.seat for view in views} == {1, 2}


@pytest.mark.parametrize(
    ("name", "turns", "wins"),
    [
        ("dice", 32, [0, 2, 3, 1]),
        ("bang", 70, [0, 1, 2, 2]),
        ("bohnanza", 93, [2, 0, 0, 1]),
    ],
)
def test_the_easy_bots_play_a_seed_as_they_were_released(name, turns, wins):
    """Wyatt Earp is left out: its release played the oldest copy of a card, which leaked."""
    simulation = Simulation(load_game(name, 1), 4, {}, random_seats=1)
    for _ in range(3):
        simulation.play_one(5)
    assert (simulation.turns, [s.won for s in simulation.scores["seat"].values()]) == (turns, wins)
