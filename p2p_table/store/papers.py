"""What a node writes about one table: the journal if it has a seat, and each copy of the log."""

import os
from contextlib import ExitStack
from pathlib import Path

from p2p_table.store.home import DamagedFileError
from p2p_table.store.journal import Cover, Journal, Opened, Whereabouts
from p2p_table.store.logfile import LogWriter, encode, log_path
from p2p_table.table.memory import Rewound
from p2p_table.table.notes import Addresses
from p2p_table.table.replica import BrokenChainError, FalseMessageError
from p2p_table.table.sitting import Sitting
from protocol.log import Record


class Papers:
    def __init__(self, home: Path, cover: Cover, *, seated: bool) -> None:
        """Begins them, or takes them up where they were left."""
        charter = cover.founding.charter
        self.runs = 0
        self.whereabouts: dict[bytes, Addresses] = {}
        self._journal: Journal | None = None
        with ExitStack() as files:
            if seated:
                path = cover.path_in(home)
                self._journal = files.enter_context(Journal(path, cover))
                self.sitting = self._recall(self._journal)
            else:
                self.sitting = Sitting(cover.founding, None)
            self.log = log_path(home, charter, cover.key)
            copies = [Path(os.fsdecode(cover.log_copy))] if cover.log_copy else []
            self._logs = []
            for path in dict.fromkeys([self.log, *copies]):
                self._logs.append(LogWriter(path, cover.founding, self.sitting.minutes.records))
                files.callback(self._logs[-1].close)
            self._files = files.pop_all()

    def save(self) -> None:
        """After this returns, what the sitting has signed may be sent."""
        sitting = self.sitting
        if self._journal and sitting.unsaved:
            self._journal.write(sitting.unsaved, durably=bool(sitting.unsent))
        memos, sitting.unsaved = sitting.unsaved, []
        if any(isinstance(memo, Rewound) for memo in memos):
            for log in self._logs:
                log.rewrite(sitting.minutes.records)
        elif data := encode(memo for memo in memos if isinstance(memo, Record)):
            for log in self._logs:
                log.append(data)

    def note_whereabouts(self, key: bytes, addresses: Addresses) -> None:
        if self._journal and self.whereabouts.get(key) != addresses:
            self._journal.write([Whereabouts(key, addresses)], durably=False)
        self.whereabouts[key] = addresses

    def close(self, *, for_good: bool) -> None:
        for log in self._logs:
            log.close()
        if self._journal and for_good:
            self._journal.burn()
        self._files.close()

    def _recall(self, journal: Journal) -> Sitting:
        pages, journal.pages = journal.pages, []
        self.runs = sum(isinstance(page, Opened) for page in pages)
        self.whereabouts = {p.key: p.addresses for p in pages if isinstance(p, Whereabouts)}
        memos = (page for page in pages if not isinstance(page, Opened | Whereabouts))
        try:
            sitting = Sitting(journal.cover.founding, journal.cover.key, memos)
        except (BrokenChainError, FalseMessageError) as error:
            raise DamagedFileError(journal.path) from error
        journal.write([Opened()], durably=True)
        return sitting
