"""Many games on the open dealer, and who won them."""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from typing import Any

from p2p_table.engine.cards import Seat
from p2p_table.engine.game import Game
from p2p_table.engine.open_dealer import OpenTable
from p2p_table.engine.options import Options
from p2p_table.engine.playout import StuckError, check_invariants, play_out

Z_95 = 1.96


@dataclass
class Score:
    played: int = 0
    won: int = 0

    @property
    def rate(self) -> float:
        return self.won / self.played

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        n, p = self.played, self.rate
        centre, spread = p + Z_95**2 / (2 * n), Z_95 * sqrt(p * (1 - p) / n + Z_95**2 / (4 * n * n))
        scale = 1 + Z_95**2 / n
        return max((centre - spread) / scale, 0), min((centre + spread) / scale, 1)


@dataclass
class Simulation:
    game: Game[Any]
    seats: int
    options: Options
    random_seats: int = 0
    """How many seats play at random. They move round by one with each game."""
    random_roles: Set[str] = frozenset()
    games: int = 0
    turns: int = 0
    stuck: dict[int, str] = field(default_factory=dict)
    scores: dict[str, dict[str, Score]] = field(default_factory=lambda: defaultdict(dict))
    """By a trait, such as `role`, and its value."""

    def play_one(self, seed: int) -> None:
        number, self.games = self.games, self.games + 1
        table = OpenTable(self.game, self.seats, self.options, Random(f"deal {seed} {number}"))
        table.start()
        by_seat = {(number + step) % self.seats for step in range(self.random_seats)}
        at_random, turn = set(by_seat), None
        try:
            for _ in play_out(table, Random(f"play {seed} {number}"), at_random):
                if turn != table.state.turn:
                    turn = table.state.turn
                    check_invariants(table)
                    at_random.clear()
                    at_random |= by_seat | self._in_random_roles(table)
            check_invariants(table)
        except StuckError as error:
            self.stuck[number] = str(error)
        else:
            self._score(table, at_random)

    def _in_random_roles(self, table: OpenTable[Any]) -> set[Seat]:
        view, seats = table.view(None, all_open=True), range(self.seats * bool(self.random_roles))
        return {s for s in seats if self.game.traits(view, s).get("role") in self.random_roles}

    def _score(self, table: OpenTable[Any], at_random: Set[Seat]) -> None:
        assert table.outcome is not None
        view = table.view(None, all_open=True)
        self.turns += table.state.turn
        # Seats that share a role win together, so a value counts once a game, or the interval lies.
        results: dict[tuple[str, str], bool] = defaultdict(bool)
        for seat in range(self.seats):
            traits = {**self.game.traits(view, seat), "seat": str(seat + 1)}
            if self.random_seats or self.random_roles:
                traits["player"] = "random" if seat in at_random else "bot"
            for trait in traits.items():
                results[trait] |= seat in table.outcome.winners
        for (name, value), won in results.items():
            score = self.scores[name].setdefault(value, Score())
            score.played, score.won = score.played + 1, score.won + won
