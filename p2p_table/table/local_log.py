"""A log as one machine keeps it: the records, their replica, and what its seats see."""

from collections.abc import Iterable, Mapping
from typing import Any

from p2p_table.engine import Event, Seat, View
from p2p_table.table.replica import Replica
from p2p_table.table.sealed_dealer import KnownFaces
from protocol.log import Chained, Evidence, Founding, Record, Signed, Step
from protocol.seed import Seed

Seeds = Mapping[tuple[int, Seat], Seed]
"""By game of the series, and seat."""


class LocalLog:
    def __init__(self, founding: Founding, seats: Iterable[Seat], seeds: Seeds) -> None:
        self.founding = founding
        self.replica = Replica(founding)
        self.records: list[Record] = []
        self.chain: list[Chained] = []
        self.exhibits: dict[Seat, Evidence] = {}
        self._eyes = {seat: KnownFaces() for seat in seats}
        self._seeds = seeds

    @property
    def game_number(self) -> int:
        return len(self.replica.results)

    def view(self, seat: Seat | None) -> View[Any]:
        return self.replica.view(seat, {} if seat is None else self._eyes[seat])

    def append(self, record: Record) -> list[Event]:
        events = self.replica.apply(record)
        self.records.append(record)
        if isinstance(record, Evidence):
            self.exhibits[record.messages[0].seat] = record
            return events
        self.chain.append(record)
        for seat, eyes in self._eyes.items():
            if seed := self._seeds.get((self.game_number, seat)):
                eyes.look(self.replica.dealer, {seat: seed})
        return events

    def before(self, step: int) -> "LocalLog":
        """These minutes as they were when the table had come to this step."""
        earlier = LocalLog(self.founding, self._eyes, self._seeds)
        for record in self.records[: self.records.index(self.chain[step])]:
            earlier.append(record)
        return earlier

    def logged_instead_of(self, entry: Signed) -> Signed | None:
        """The entry that the log has from the same seat on the same head."""
        record = self.chain[entry.number] if entry.number < len(self.chain) else None
        logged = record.messages if isinstance(record, Step) else ()
        return next((m for m in logged if (m.seat, m.head) == (entry.seat, entry.head)), None)

    def adds_to_the_case(self, evidence: Evidence) -> bool:
        """One exhibit for a cheat is enough, but a pair is better: it holds at any step."""
        held = self.exhibits.get(evidence.messages[0].seat)
        return held is None or len(held.messages) < len(evidence.messages)
