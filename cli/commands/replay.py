"""`replay`: a game again, with the hands that its revealed seeds open."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from cli.catalogue import _
from cli.frontends.plain import say
from cli.lines import Line, line
from cli.report.findings import latest_log
from cli.report.replay import Replay, examine_for_replay
from cli.report.verdict_text import verdict_in_words
from cli.text.terminal import has_full_screen
from cli.words import Mistake, Words, seat_choices
from p2p_table.engine import Seat

TRANSCRIPT_SIZE = 100, 40


def run(arguments: Namespace) -> int:
    path = latest_log() if arguments.path is None else Path(arguments.path)
    findings, replay = examine_for_replay(path)
    if replay is None:
        raise Mistake(findings.problem)
    seat = None
    if arguments.seat is not None:
        seat = Words(arguments.seat).take(seat_choices(findings.names), _("Whom?"))
    if has_full_screen():
        from cli.report.replay_screen import show  # Loads prompt-toolkit.

        show(replay, seat)
    else:
        for lines in _transcript(replay, seat):
            say(lines)
    say(verdict_in_words(findings))
    return 0


def _transcript(replay: Replay, seat: Seat | None) -> Iterator[list[Line]]:
    """Every event, and the table at the start of each turn."""
    screen, drawn = replay.screen, None
    for at, turn in enumerate(replay.turns):
        position = replay.positions[at]
        yield replay.told(position)
        if turn != drawn and position.view.prompt:
            drawn, scene = turn, replay.scene(position, seat, *TRANSCRIPT_SIZE)
            hand = [] if seat is None else screen.hand(scene)
            yield [[], line(replay.title(position)), *screen.board(scene), *hand, []]
    if replay.finished:
        yield [[], *screen.summary(replay.scene(position, seat, *TRANSCRIPT_SIZE))]
