"""Whom a ballot may replace, and when it binds them. People count; bots go with their machine."""

from collections.abc import Iterable

from p2p_table.engine import Seat
from protocol.log import Charter


def whole_machines(
    charter: Charter, live: frozenset[Seat], seats: Iterable[Seat]
) -> tuple[Seat, ...]:
    """These seats, with every other that is played from one of their machines."""
    machines = {charter.players[seat].key for seat in live.intersection(seats)}
    return tuple(sorted(seat for seat in live if charter.players[seat].key in machines))


def is_motion(charter: Charter, live: frozenset[Seat], seats: tuple[Seat, ...]) -> bool:
    """Whether a ballot may name these seats: some but not all, and a person with their bots."""
    return set(seats) < live and seats == whole_machines(charter, live, seats)


def is_binding(charter: Charter, live: frozenset[Seat], seats: Iterable[Seat]) -> bool:
    """Whether more than half of the people still seated would remain."""
    people = {seat for seat in live if not charter.players[seat].bot}
    return 2 * len(people.difference(seats)) > len(people)
