"""Reading a log file to its verdict."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from cli.catalogue import N_, _
from cli.text.progress import Progress
from cli.words import Mistake
from p2p_table.store.location import default_home
from p2p_table.store.logfile import Flaw, LogReader, NotALogError, TornLogError, stored_logs
from p2p_table.table.audit import Audit, Verdict
from p2p_table.table.charters import OtherVersionError
from p2p_table.table.replica import BrokenChainError, Replica
from p2p_table.text import printable
from protocol.faults import MalformedError
from protocol.log import Signed

_FLAWS = {
    Flaw.MISSING: N_("There is no file {path}. '{program} logs' lists your logs."),
    Flaw.FORBIDDEN: N_("{path} cannot be opened. Check its permissions."),
    Flaw.FOLDER: N_("{path} is a folder. Name a .p2plog file."),
    Flaw.EMPTY: N_("{path} is empty."),
    Flaw.JOURNAL: N_("{path} is a journal, which holds a seat's secrets. Keep it to yourself."),
    Flaw.FOREIGN: N_("{path} is not a p2p-table log."),
    Flaw.TEXT_MODE: N_("{path} was damaged by being copied as text. Copy it again, as binary."),
    Flaw.TOO_LARGE: N_("{path} is larger than any log can be."),
    Flaw.NO_CHARTER: N_("{path} is cut off before it says who played."),
}


@dataclass(frozen=True)
class Findings:
    path: Path
    verdict: Verdict
    replica: Replica | None = None
    """As far as the log holds."""
    problem: str = ""
    """What is wrong with the file, as opposed to the game."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.replica.charter.names if self.replica else ()

    @property
    def culprits(self) -> list[str]:
        proved = self.replica.cheats if self.replica and self.verdict is Verdict.CHEATED else ()
        return [self.names[seat] for seat in sorted(proved)]


def latest_log() -> Path:
    if not (logs := stored_logs(default_home())):
        raise Mistake(_("You have played no game yet. Try '{program} play dice'."))
    return logs[0]


def examine(path: Path) -> Findings:
    shown = printable(path)
    try:
        audit, torn = _audit(path, ())
        if audit.unjudged and not audit.broken:
            audit, torn = _audit(path, audit.unjudged)
    except NotALogError as error:
        return Findings(path, Verdict.UNREADABLE, problem=_(_FLAWS[error.flaw], path=shown))
    except OtherVersionError as error:
        newer = _(
            "{path} needs a newer p2p-table: it has version {version} of {what}.",
            path=shown,
            version=error.version,
            what=error.game or _("the format"),
        )
        return Findings(path, Verdict.UNREADABLE, problem=newer)
    except (BrokenChainError, MalformedError):
        changed = _("The file was changed: its charter is not the one that the players signed.")
        return Findings(path, Verdict.TAMPERED, problem=changed)
    replica = audit.replica
    if audit.broken or (torn and replica.finished):
        changed = _(
            "The file was changed at step {step}, in turn {turn}: what stands there is not what "
            "the players signed. Nobody is blamed.",
            step=replica.step,
            turn=replica.moments[-1].turn,
        )
        return Findings(path, Verdict.TAMPERED, replica, changed)
    return Findings(path, audit.verdict, replica, _("The file is cut off in a record.") * torn)


def _audit(path: Path, accused: Iterable[Signed]) -> tuple[Audit, bool]:
    with LogReader(path) as log, Progress(_("Checking")) as progress:
        audit = Audit(log.founding(), accused)
        try:
            for _events in audit.follow(log.records()):
                progress.show(log.position / max(log.size, log.position))
        except TornLogError:
            return audit, True
        return audit, False
