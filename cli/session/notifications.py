"""Turns what a node has to tell into notices, from the first arrival to the verdict."""

from collections.abc import Iterable

from cli.catalogue import N_, _, listed
from cli.lines import Line, Style, line
from cli.session.context import SessionContext
from cli.session.table_screen import TableScreen
from cli.session.view_model import Kind, Notice
from cli.text.narration import accusation, narrate, who_won
from p2p_table.engine import Event
from p2p_table.engine.data import as_data, kind_of
from p2p_table.node import events as news
from p2p_table.node.game_runner import GameRunner
from p2p_table.node.interface import Node
from p2p_table.table.audit import Verdict, verdict_on, winners_of
from p2p_table.text import printable
from protocol.signing import head_fingerprint

RECAP = 12

_VERDICTS = {
    Verdict.FAIR: N_("Verdict: fair. Fingerprint {fingerprint}."),
    Verdict.CHEATED: N_("Verdict: cheated. Fingerprint {fingerprint}."),
    Verdict.UNFINISHED: N_(
        "Verdict: unfinished, since a minority played on. Fingerprint {fingerprint}."
    ),
}


class Notifications:
    def __init__(self, context: SessionContext, node: Node) -> None:
        self._context, self._node = context, node
        self._told_out = False

    def begin(self, table: TableScreen, playing: GameRunner) -> None:
        charter, seat = playing.peer.charter, playing.seat
        data = {
            "table": charter.table.hex(),
            "seat": seat,
            "players": list(charter.names),
            "game": charter.game,
            "options": dict(charter.options),
        }
        seated = [_("{name} (bot)", name=p.name) if p.bot else p.name for p in charter.players]
        text = _("At the table, clockwise: {names}.", names=listed(seated))
        self._context.frontend.tell(Notice(Kind.START, [line(text)], data))
        if self._context.frontend.is_person:
            self.report(self._node.recalled[-RECAP:], table)
        self._node.recalled = ()
        others = [p for p in charter.players if not p.bot and p.key != self._node.key]
        self._context.greet(((player.name, player.key) for player in others), for_good=True)

    def report(self, events: Iterable[Event], table: TableScreen | None) -> None:
        scene = table.scene() if table else None
        for event in events:
            if type(event).__module__ == news.__name__:
                words = _news(event, scene.names if scene else ())
            else:
                words = narrate(table.screen, scene, event) if table and scene else []
            data = (
                {"kind": kind_of(event), **as_data(event)}
                if not self._context.frontend.is_person
                else {}
            )
            self._context.frontend.tell(Notice(Kind.EVENT, [words] if words else [], data))

    def mind_the_fallen(self, table: TableScreen, playing: GameRunner) -> None:
        peer, seat = playing.peer, playing.seat
        if seat is None or playing.is_done:
            return
        out = table.screen.is_out(table.scene(), seat)
        if out and not self._told_out:
            self._context.warn(
                _("You are out. '/pace 0' hurries the bots along, and /leave ends the game.")
                if peer.replica.live <= peer.seats
                else _("You are out, but the table needs your key: keep this open, or /leave.")
            )
        self._told_out = out

    def end(self, table: TableScreen, playing: GameRunner) -> None:
        replica, log = playing.peer.replica, playing.files.log
        names = replica.charter.names
        verdict, winners = verdict_on(replica), winners_of(replica)
        style = Style.GOOD if verdict is Verdict.FAIR else Style.BAD
        table.ending = [
            line((Style.STRONG, who_won(names, winners))),
            *(line((Style.BAD, accusation(names, cheat))) for cheat in replica.cheats.values()),
            line((style, _(_VERDICTS[verdict], fingerprint=head_fingerprint(replica.head)))),
            line(_("Log: {path}", path=printable(log))),
        ]
        standings = table.screen.summary(table.scene()) if replica.finished else []
        self._context.parting_words = [*standings, *table.ending]
        data = {
            "winners": [names[seat] for seat in winners],
            "head": replica.head.hex(),
            "log": str(log),
            "verdict": verdict.value,
        }
        self._context.frontend.tell(Notice(Kind.STANDINGS, standings))
        self._context.frontend.tell(Notice(Kind.END, table.ending, data))


def _news(event: Event, names: tuple[str, ...]) -> Line:
    match event:
        case news.Spoke(name, words):
            return line((Style.STRONG, f"<{name}> "), words)
        case news.Joined(name):
            text = _("{name} has joined.", name=name)
        case news.Renamed(former, name):
            text = _("{former} is now {name}.", former=former, name=name)
        case news.Went(name):
            text = _("{name} has gone.", name=name)
        case news.StartFailed(silent):
            text = _("The game could not start: no answer from {names}.", names=listed(silent))
        case news.StartRepeated():
            text = _("The host is starting again, after one draw of the seats.")
        case news.HostLost():
            text = _("The link to the host is lost. Trying again...")
        case news.SeatMissing(seat):
            text = _(
                "{name} is out of reach. The table waits when it needs them.", name=names[seat]
            )
        case news.SeatBack(seat):
            text = _("{name} is back.", name=names[seat])
        case news.TimeRanOut():
            text = _("Your time ran out, so the default move was made.")
        case news.NextTableOpened(seat):
            text = _("{name} has opened another table. /again joins it.", name=names[seat])
        case _:
            return []
    return line((Style.NOTICE, text))
