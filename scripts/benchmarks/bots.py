"""The strong bots against the easy ones, and the time of a strong decision.

docs/bot-strength.md has the method.
"""

import time
from collections.abc import Iterator, Set
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from benchmarks import Figure
from p2p_table.engine import Bot, Choice, Event, Game, Level, Seat, View, make_bot
from p2p_table.engine.simulation import Score, Simulation
from p2p_table.games import load_game

GAMES = 1000
SEED = 2026
"""No bot is tuned on it."""

TARGETS: dict[tuple[str, int], dict[str | None, int]] = {
    ("bohnanza", 4): {None: 45},
    ("wyatt", 3): {None: 50},
    ("dice", 5): {"sheriff": 69, "outlaw": 39, "renegade": 19},
    ("bang", 5): {"sheriff": 75, "outlaw": 30, "renegade": 22},
}
"""By game and seats, the percentage that a role's side should win; None is one seat."""


class TimedBot(Bot[Any]):
    """Notes the processor time of each decision, with that of the events heard since the last."""

    def __init__(self, game: Game[Any], milliseconds: list[float]) -> None:
        self._bot, self._milliseconds = make_bot(game, Level.STRONG), milliseconds
        self._unheard: list[Event] = []

    def observe(self, event: Event) -> None:
        self._unheard.append(event)

    def choose(self, view: View[Any], chance: Random, idle: Set[Seat]) -> Choice | None:
        began = time.process_time()
        for event in self._unheard:
            self._bot.observe(event)
        self._unheard.clear()
        choice = self._bot.choose(view, chance, idle)
        self._milliseconds.append(1000 * (time.process_time() - began))
        return choice


def measure(folder: Path) -> Iterator[Figure]:
    for (name, seats), targets in TARGETS.items():
        yield from _measure_game(load_game(name), seats, targets)


def _measure_game(game: Game[Any], seats: int, targets: dict[str | None, int]) -> Iterator[Figure]:
    milliseconds: list[float] = []
    timed = replace(game, strong_bot=lambda: TimedBot(game, milliseconds))
    all_easy = _played(Simulation(game, seats, {}, challenger=Level.EASY))
    for role, target in targets.items():
        contest = Simulation(timed, seats, {}, challenger=Level.STRONG, challenger_role=role)
        strong, easy = _score(_played(contest), role), _score(all_easy, role)
        about = "{}, {}: easy {:.1%}; strong {:.1%} to {:.1%}".format(
            game.name, role or "one seat", easy.rate, *strong.interval
        )
        yield Figure(about, 100 * strong.rate, "%", least=target)
    yield Figure(f"{game.name}: a strong decision, on average", fmean(milliseconds), "ms", 5)
    yield Figure(f"{game.name}: a strong decision, at worst", max(milliseconds), "ms", 100)


def _played(simulation: Simulation) -> Simulation:
    for _ in range(GAMES):
        simulation.play_one(SEED)
    if simulation.stuck:
        raise RuntimeError(f"games did not finish: {simulation.stuck}")
    return simulation


def _score(simulation: Simulation, role: str | None) -> Score:
    return simulation.scores["role"][role] if role else simulation.scores["player"]["challenger"]
