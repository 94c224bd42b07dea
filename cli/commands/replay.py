"""`replay`: a game again, with the hands that its revealed seeds open."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from cli.catalogue import _
from cli.frontends.plain import say
from cli.lines import Line, line
from cli.report.film import Film
from cli.report.findings import examine, latest_log
from cli.report.verdict_text import verdict_in_words
from cli.text.terminal import has_full_screen
from cli.words import Mistake, Words, seat_choices
from p2p_table.engine import Seat


def run(arguments: Namespace) -> int:
    findings = examine(latest_log() if arguments.path is None else Path(arguments.path))
    if findings.replica is None:
        raise Mistake(findings.problem)
    seat = None
    if arguments.seat is not None:
        seat = Words(arguments.seat).take(seat_choices(findings.names), _("Whom?"))
    film = Film(findings)
    if has_full_screen():
        from cli.report.projector import project  # Loads prompt-toolkit.

        project(film, seat)
    else:
        say(_transcript(film, seat))
    say(verdict_in_words(findings))
    return 0


def _transcript(film: Film, seat: Seat | None) -> Iterator[Line]:
    turn = None
    for still in film.stills:
        yield from still.events
        scene = film.scene(still, seat, 100, 40)
        if still.turn != turn and scene.view.prompt:
            turn = still.turn
            hand = [] if seat is None else film.screen.hand(scene)
            yield from [[], line(film.title(still)), *film.screen.board(scene), *hand, []]
    if film.finished:
        yield from [[], *film.screen.summary(film.scene(film.stills[-1], seat, 100, 40))]
