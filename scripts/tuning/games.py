"""Numbered games between bots, kept as their moves, so that each is played only once."""

import pickle
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from p2p_table.engine import Game, Level, Move, Options, Seat, View, make_bot
from p2p_table.engine.open_dealer import OpenTable
from p2p_table.engine.options import read_option, resolve
from p2p_table.engine.playout import play_out

T = TypeVar("T")

EVERY_BOX = "dodge-city high-noon fistful bullet"
TABLES = {
    "dice": (
        *("5", "4", "5", "6", "3", "7", "5", "8", "4", "6 old-saloon", "5 fight-on"),
        *("5 undead-or-alive", "6 zombies", "7 old-saloon undead-or-alive"),
    ),
    "bang": (
        *("5", "4", "5", "6", "3", "7", "5", "4 deputy-roles", "6 dodge-city"),
        *("5 high-noon", "8 dodge-city", "6 dodge-city fistful bullet", f"8 {EVERY_BOX}"),
        *("4 fistful", f"7 {EVERY_BOX}", "5 high-noon fistful", "8 dodge-city high-noon"),
    ),
    "wyatt": ("3", "2", "4", "3", "5", "2", "4 first-to-25"),
    "bohnanza": ("4", "3", "2", "5", "3 big-deck", "4", "6", "3", "2", "4 big-deck"),
}
"""The seats and options of the games, which take these in turn."""


@dataclass
class Record:
    """One game: enough to deal it again, and every move."""

    seed: str
    seats: int
    options: Options
    strength: float
    """The share of the seats that `strong` played. The others were `easy`."""
    moves: list[tuple[Seat, Move] | Mapping[Seat, Move]] = field(default_factory=list)

    def replay(
        self, game: Game[Any], look: Callable[[View[Any]], T]
    ) -> tuple[list[T], View[Any], tuple[Seat, ...]]:
        """What `look` makes of the open table as each turn begins, the end, and the winners."""
        seen: list[T] = []
        table = _WatchedTable(game, self, lambda view: seen.append(look(view)))
        table.start()
        for move in self.moves:
            if isinstance(move, tuple):
                table.play(*move)
            else:
                table.answer_poll(move)
        assert table.outcome is not None
        return seen, table.view(None, all_open=True), table.outcome.winners


class _WatchedTable(OpenTable[Any]):
    """An open table that is looked at where `review` looks: at the first request of each turn."""

    def __init__(
        self, game: Game[Any], record: Record, look: Callable[[View[Any]], object]
    ) -> None:
        super().__init__(game, record.seats, record.options, Random(record.seed))
        self._look, self._turn = look, 0

    def _deal_once(self) -> bool:
        if self._turn != self.state.turn:
            self._turn = self.state.turn
            self._look(self.view(None, all_open=True))
        return super()._deal_once()


class _RecordingTable(OpenTable[Any]):
    """An open table that notes its moves."""

    def __init__(self, game: Game[Any], record: Record) -> None:
        super().__init__(game, record.seats, record.options, Random(record.seed))
        self._moves = record.moves

    def play(self, seat: Seat, move: Move) -> None:
        self._moves.append((seat, move))
        super().play(seat, move)

    def answer_poll(self, answers: Mapping[Seat, Move]) -> None:
        self._moves.append(answers)
        super().answer_poll(answers)


def play(game: Game[Any], batch: str, number: int, strength: float) -> Record:
    """Each seat is `strong` with the chance `strength`."""
    count, *names = TABLES[game.name][number % len(TABLES[game.name])].split()
    seats, chance = int(count), Random(f"play {batch} {number}")
    options, _ = resolve(game.options, dict(read_option(game.options, n) for n in names), seats)
    strong = [seat for seat in range(seats) if chance.random() < strength]
    record = Record(f"deal {batch} {number}", seats, options, len(strong) / seats)
    table = _RecordingTable(game, record)
    table.start()
    for _ in play_out(table, chance, bots={seat: make_bot(game, Level.STRONG) for seat in strong}):
        pass
    return record


def records(
    game: Game[Any], batch: str, count: int, strength: float, kept: Path | None = None
) -> Iterator[Record]:
    """The first games of a named batch. Those in the folder `kept` are not played again."""
    for number in range(count):
        path = kept and kept / f"{game.name}-{batch}-{number}.pickle"
        if path and path.exists():
            yield pickle.loads(path.read_bytes())
            continue
        record = play(game, batch, number, strength)
        if path:
            path.write_bytes(pickle.dumps(record))
        yield record
