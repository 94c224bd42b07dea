"""A game as a row of positions, one before each move, recorded while its log is checked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cli.catalogue import _
from cli.games import load_screen, series
from cli.games.screen import SMALL_HEIGHT, SMALL_WIDTH, Scene
from cli.lines import Line
from cli.report.findings import Findings, examine
from cli.report.replay_faces import HiddenFaces
from cli.report.replay_store import SnapshotList
from cli.text.narration import narrate
from p2p_table.engine import Event, Seat, Slot, View
from p2p_table.table.replica import Replica


@dataclass(frozen=True)
class Position:
    view: View[Any]
    """A spectator's."""
    seen_by: Mapping[Slot, frozenset[Seat]]
    """For each card that was hidden then."""
    era: int
    """See `HiddenFaces`."""
    events: list[Event]
    """Since the position before."""


class Replay:
    """The positions of one log, which can be seen with open hands or through a player's eyes."""

    def __init__(self, replica: Replica) -> None:
        self.names = replica.charter.names
        self.screen = load_screen(replica.game.name, replica.game.version)
        self.positions: SnapshotList[Position] = SnapshotList()
        self.turns: list[int] = []
        """Each position's turn, counted on through the games of a series."""
        self.event_counts: list[int] = []
        """How many events there have been up to each position."""
        self.game_starts = [0]
        """The first position of each game."""
        self._replica, self._faces = replica, HiddenFaces(replica)
        self._untold: list[Event] = []
        self._last_turn = 0

    @property
    def finished(self) -> bool:
        return self._replica.finished

    def scene(
        self,
        position: Position,
        seat: Seat | None,
        width: int = SMALL_WIDTH,
        height: int = SMALL_HEIGHT,
    ) -> Scene[Any]:
        """Through one seat's eyes, or with None all hands open."""
        known = dict(position.view.known)
        for slot, seen_by in position.seen_by.items():
            if (seat is None or seat in seen_by) and (card := self._faces.face(position.era, slot)):
                known[slot] = card
        view = replace(position.view, seat=seat, known=known)
        return Scene(view, self.names, width=width, height=height)

    def told(self, position: Position) -> list[Line]:
        scene = Scene(position.view, self.names)
        return [words for e in position.events if (words := narrate(self.screen, scene, e))]

    def title(self, position: Position) -> str:
        return _("{game} - turn {turn}", game=self.screen.title(), turn=position.view.state.turn)

    def note(self, events: list[Event]) -> None:
        """Call with the events of each record, once it is applied."""
        self._untold += events
        self._faces.note_step()
        if self._replica.prompt and self._untold:
            self.record_position()
        elif events:
            self._faces.note_shown(self._public().known)

    def record_position(self) -> None:
        view, places = self._public(), self._replica.match.ledger.places
        seen_by = {slot: place.seen_by for slot, place in places.items() if place.shown is None}
        self._faces.note_shown(view.known)
        self.positions.append(Position(view, seen_by, self._faces.era, self._untold))
        if any(map(series.starts_next_game, self._untold)):
            self.game_starts.append(len(self.turns))
        self.event_counts.append(len(self._untold) + sum(self.event_counts[-1:]))
        self._untold = []
        turn, since = view.state.turn, view.state.turn - self._last_turn
        before = self.turns[-1] if self.turns else 0
        self.turns.append(before + (since if since >= 0 else turn + 1))
        self._last_turn = turn

    def _public(self) -> View[Any]:
        places = self._replica.match.ledger.places
        shown = {slot: place.shown for slot, place in places.items() if place.shown}
        return replace(self._replica.view(None, {}), known=shown)


def examine_for_replay(path: Path) -> tuple[Findings, Replay | None]:
    """Check a log and record it in one pass. A log with no sound charter has no replay."""
    passes: list[Replay] = []

    def follow(replica: Replica) -> Callable[[list[Event]], None]:
        passes[:] = [Replay(replica)]
        return passes[0].note

    findings = examine(path, follow)
    if findings.replica is None:
        return findings, None
    passes[0].record_position()
    return findings, passes[0]
