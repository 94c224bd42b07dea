"""The bots against players who pick legal moves at random. It takes a quarter of an hour."""

import time
from collections.abc import Iterator, Set
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from benchmarks import Figure
from p2p_table.engine import Move, Seat, View
from p2p_table.engine.simulation import Simulation
from p2p_table.games import load_game

GAMES = 2000
SIDES = {"sheriff": {"sheriff", "deputy"}, "outlaw": {"outlaw"}, "renegade": {"renegade"}}
ROLES = frozenset().union(*SIDES.values())


class Trial:
    def __init__(self, name: str, seats: int) -> None:
        self._game, self._seats = load_game(name), seats
        self.slowest = 0.0

    def wins(
        self, trait: str, random_seats: int = 0, random_roles: Set[str] = frozenset()
    ) -> dict[str, float]:
        timed = replace(self._game, bot=self._bot)
        simulation = Simulation(timed, self._seats, {}, random_seats, random_roles)
        for _ in range(GAMES):
            simulation.play_one(seed=1)
        assert not simulation.stuck
        return {value: 100 * score.rate for value, score in simulation.scores[trait].items()}

    def _bot(self, view: View[Any], chance: Random, idle: Set[Seat]) -> Move | None:
        began = time.process_time()
        move = self._game.bot(view, chance, idle)
        self.slowest = max(self.slowest, 1000 * (time.process_time() - began))
        return move


def measure(folder: Path) -> Iterator[Figure]:
    for name, seats in (("dice", 5), ("bang", 5), ("bohnanza", 4), ("wyatt", 3)):
        trial = Trial(name, seats)
        if seats == 5:
            at_random = trial.wins("role", random_roles=ROLES)
            for side, roles in SIDES.items():
                by_bots = trial.wins("role", random_roles=ROLES - roles)[side]
                about = f"{name}, {side}: {by_bots:.1f}% by bots, {at_random[side]:.1f}% at random"
                yield Figure(about, by_bots - at_random[side], "points", least=20)
        else:
            won = trial.wins("player", random_seats=seats - 1)["bot"]
            yield Figure(
                f"{name}: one bot among {seats - 1} random players wins", won, "%", least=75
            )
        yield Figure(f"{name}: the slowest decision", trial.slowest, "ms", 100)
