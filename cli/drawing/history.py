"""What has happened at the table, summed up by player. All of it is public."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from p2p_table.engine import Event, Seat

E = TypeVar("E", bound=Event)


class Deed(NamedTuple):
    """What an event comes to for someone who follows the game."""

    actor: Seat | None
    text: str = ""
    """A few words without the actor, such as "shot Ben". Equal ones are counted, not repeated."""
    target: Seat | None = None
    change: int = 0
    """What the target gained or lost, for the badge on their seat."""
    favour: int | None = None
    """How far the actor helped the target, or hurt them if negative. By default, `change`."""


class Moment(NamedTuple):
    """An event, and what the game's screen made of it."""

    event: Event
    at: float
    """When it was seen, by `time.monotonic`."""
    opens: Seat | None = None
    """Whose turn it begins."""
    deeds: tuple[Deed, ...] = ()


class Dealings(NamedTuple):
    """All the harm and all the help that one player has done another."""

    harm: int = 0
    help: int = 0


@dataclass(frozen=True)
class History:
    """The moments of one game, for one viewer. Each summary is worked out once."""

    names: tuple[str, ...] = ()
    viewer: Seat | None = None
    has_sides: bool = False
    """Whether it matters who has hurt and helped whom."""
    moments: tuple[Moment, ...] = ()

    def after(
        self,
        events: Iterable[Event],
        at: float,
        turn_of: Callable[[Event], Seat | None],
        deeds_of: Callable[[Event, Sequence[Event]], Iterable[Deed]],
    ) -> "History":
        earlier, moments = list(self.events), list(self.moments)
        for event in events:
            moments.append(Moment(event, at, turn_of(event), tuple(deeds_of(event, earlier))))
            earlier.append(event)
        return replace(self, moments=tuple(moments))

    @cached_property
    def events(self) -> tuple[Event, ...]:
        return tuple(moment.event for moment in self.moments)

    def latest(self, *kinds: type[E]) -> E | None:
        return next((event for event in reversed(self.events) if isinstance(event, kinds)), None)

    @property
    def this_turn(self) -> tuple[Event, ...]:
        return self.events[self._turns[-1][0] if self._turns else 0 :]

    @property
    def is_my_turn(self) -> bool:
        return bool(self._turns) and self._turns[-1][1] == self.viewer

    @cached_property
    def recap(self) -> dict[Seat | None, Counter[str]]:
        """What each player did between the viewer's last turn and this one, in order."""
        end = self._turns[-1][0] if self.is_my_turn else len(self.moments)
        told: dict[Seat | None, Counter[str]] = {}
        for deed in self._deeds(self._round_start, end):
            if deed.text:
                told.setdefault(deed.actor, Counter())[deed.text] += 1
        return told

    @cached_property
    def changes(self) -> Counter[Seat]:
        """What each seat has gained or lost in the last round."""
        start = self._round_start
        mine = [at for at, seat in self._turns[-len(self.names) :] if seat == self.viewer]
        if mine and not self.is_my_turn:
            start = mine[-1]
        total: Counter[Seat] = Counter()
        for deed in self._deeds(start, len(self.moments)):
            if deed.target is not None:
                total[deed.target] += deed.change
        return total

    @cached_property
    def dealings(self) -> dict[tuple[Seat, Seat], Dealings]:
        """By actor and target, over the whole game."""
        found: dict[tuple[Seat, Seat], Dealings] = {}
        for actor, _text, target, change, favour in self._deeds(0, len(self.moments)):
            amount = change if favour is None else favour
            if amount and actor is not None and target is not None and actor != target:
                harm, aid = found.get((actor, target), Dealings())
                found[actor, target] = Dealings(harm + max(-amount, 0), aid + max(amount, 0))
        return found

    @cached_property
    def _turns(self) -> list[tuple[int, Seat]]:
        return [(at, m.opens) for at, m in enumerate(self.moments) if m.opens is not None]

    @cached_property
    def _round_start(self) -> int:
        """Where the others' turns begin. For someone who takes none, one round back."""
        turns = self._turns[:-1] if self.is_my_turn else self._turns
        start = self._turns[-1][0] if self._turns else 0
        for at, seat in reversed(turns[-len(self.names) :]):
            if seat == self.viewer:
                break
            start = at
        return start

    def _deeds(self, start: int, end: int) -> Iterable[Deed]:
        return (deed for moment in self.moments[start:end] for deed in moment.deeds)
