"""Reading a long journal back, against `verify` of the same game."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from harness import Party

from benchmarks import Figure, ratio
from cli.report.findings import examine
from p2p_table.store.journal import JournalHeader, unfinished
from p2p_table.store.keys import find_key
from p2p_table.store.logfile import stored_logs
from p2p_table.store.table_files import TableFiles
from protocol.signing import Identity

GAMES = 6


def measure(folder: Path) -> Iterator[Figure]:
    with Party(folder) as party:
        flags = ("-o", "legacy=9", "--auto", "--level", "easy")
        host = party.start("Ana", "host", "dice", "--players", 5, *flags)
        for name in ("Ben", "Cy", "Dee", "Eve"):
            party.start(name, "join", "--auto")
        party.wait_until(lambda: len(host.of_type("game_ended")) >= GAMES)
    home = folder / "Ana"
    ((_, header),), (log,) = unfinished(home), stored_logs(home)
    assert header is not None
    read = partial(_read, home, header, find_key(home, header.key).identity)
    about = f"resume against verify, {read()} steps"
    yield Figure(about, ratio(read, partial(examine, log), rounds=5), "times", 1 / 3)


def _read(home: Path, header: JournalHeader, identity: Identity) -> int:
    files = TableFiles(home, header, identity, resumed=True, progress=lambda share: None)
    files.close(for_good=False)
    return files.peer.replica.step
