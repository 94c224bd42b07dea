"""Turns what a node has to tell into notices, from the first arrival to the verdict."""

from collections.abc import Iterable

from cli.catalogue import N_, _, listed
from cli.lines import Line, Style, line
from cli.narration import accusation, narrate, who_won
from cli.session.desk import Desk
from cli.session.front import Kind, Notice
from cli.session.table_screen import TableScreen
from p2p_table.engine import Event
from p2p_table.engine.data import as_data, kind_of
from p2p_table.net import news
from p2p_table.net.node import Node
from p2p_table.net.playing import Playing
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


class Herald:
    def __init__(self, desk: Desk, node: Node) -> None:
        self._desk, self._node = desk, node
        self._told_out = False

    def begin(self, table: TableScreen, playing: Playing) -> None:
        charter, seat = playing.sitting.charter, playing.seat
        data = {
            "table": charter.table.hex(),
            "seat": seat,
            "players": list(charter.names),
            "game": charter.game,
            "options": dict(charter.options),
        }
        seated = [_("{name} (bot)", name=p.name) if p.bot else p.name for p in charter.players]
        text = _("At the table, clockwise: {names}.", names=listed(seated))
        self._desk.front.tell(Notice(Kind.START, [line(text)], data))
        if self._desk.front.is_person:
            self.report(self._node.recalled[-RECAP:], table)
        self._node.recalled = ()
        others = [p for p in charter.players if not p.bot and p.key != self._node.key]
        self._desk.greet(((player.name, player.key) for player in others), for_good=True)

    def report(self, events: Iterable[Event], table: TableScreen | None) -> None:
        scene = table.scene() if table else None
        for event in events:
            if type(event).__module__ == news.__name__:
                words = _news(event, scene.names if scene else ())
            else:
                words = narrate(table.screen, scene, event) if table and scene else []
            data = (
                {"kind": kind_of(event), **as_data(event)} if not self._desk.front.is_person else {}
            )
            self._desk.front.tell(Notice(Kind.EVENT, [words] if words else [], data))

    def mind_the_fallen(self, table: TableScreen, playing: Playing) -> None:
        sitting, seat = playing.sitting, playing.seat
        if seat is None or playing.is_done:
            return
        out = table.screen.is_out(table.scene(), seat)
        if out and not self._told_out:
            self._desk.warn(
                _("You are out. '/pace 0' hurries the bots along, and /leave ends the game.")
                if sitting.replica.live <= sitting.seats
                else _("You are out, but the table needs your key: keep this open, or /leave.")
            )
        self._told_out = out

    def end(self, table: TableScreen, playing: Playing) -> None:
        replica, log = playing.sitting.replica, playing.papers.log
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
        self._desk.parting_words = [*standings, *table.ending]
        data = {
            "winners": [names[seat] for seat in winners],
            "head": replica.head.hex(),
            "log": str(log),
            "verdict": verdict.value,
        }
        self._desk.front.tell(Notice(Kind.STANDINGS, standings))
        self._desk.front.tell(Notice(Kind.END, table.ending, data))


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
