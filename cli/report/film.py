"""A game as a row of stills, one before each move, opened by the seeds that were revealed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from cli.catalogue import _
from cli.games import load_screen
from cli.games.screen import Chance, Scene
from cli.lines import Line
from cli.report.findings import Findings
from cli.text.narration import narrate
from cli.text.progress import Progress
from p2p_table.engine import Event, Seat, Slot, View
from p2p_table.store.logfile import LogReader, TornLogError
from p2p_table.table.audit import Audit
from p2p_table.table.replica import Replica
from p2p_table.table.sealed_dealer import KnownFaces


@dataclass(frozen=True)
class Still:
    view: View[Any]
    """With every card that can be opened."""
    seen_by: Mapping[Slot, frozenset[Seat]]
    """For each card that was hidden then."""
    turn: int
    """Counted on through the games of a series."""
    events: list[Line]
    """Since the still before."""


class Film:
    def __init__(self, findings: Findings) -> None:
        assert findings.replica is not None
        self.names, self.finished = findings.names, findings.replica.finished
        self.screen = load_screen(findings.replica.charter.game)
        self.chances: list[Chance] = []
        with LogReader(findings.path) as log, Progress(_("Replaying")) as progress:
            self.stills: list[Still] = []
            for still in self._shoot(log, findings.replica):
                self.stills.append(still)
                progress.show(log.position / max(log.size, log.position))

    def scene(self, still: Still, seat: Seat | None, width: int, height: int) -> Scene[Any]:
        """Through one seat's eyes, or with None all hands open."""
        view = still.view
        if seat is not None:
            known = {
                s: card for s, card in view.known.items() if seat in still.seen_by.get(s, [seat])
            }
            view = replace(view, seat=seat, known=known)
        return Scene(view, self.names, width=width, height=height)

    def title(self, still: Still) -> str:
        return _("{game} - turn {turn}", game=self.screen.title(), turn=still.view.state.turn)

    def _shoot(self, log: LogReader, ended: Replica) -> Iterator[Still]:
        audit, eyes, untold = Audit(log.founding()), KnownFaces(), list[Event]()
        replica = audit.replica
        with suppress(TornLogError):
            for events in audit.follow(log.records()):
                if len(replica.results) < len(ended.results):
                    eyes.look(replica.dealer, ended.results[len(replica.results)].seeds)
                untold += events
                if replica.prompt and untold:
                    yield self._still(replica, eyes, untold)
                    untold = []
        yield self._still(replica, eyes, untold)

    def _still(self, replica: Replica, eyes: KnownFaces, events: list[Event]) -> Still:
        view, places = replica.view(None, eyes, all_open=True).frozen(), replica.match.ledger.places
        scene = Scene(view, self.names)
        self.chances += [chance for event in events for chance in self.screen.luck(event)]
        told = [words for event in events if (words := narrate(self.screen, scene, event))]
        hidden = {slot: at.seen_by for slot, at in places.items() if at.shown is None}
        turn, last = view.state.turn, self.stills[-1] if self.stills else None
        if last is not None:
            since = turn - last.view.state.turn
            turn = last.turn + (since if since >= 0 else turn + 1)
        return Still(view, hidden, turn, told)
