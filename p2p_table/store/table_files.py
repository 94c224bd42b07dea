"""What a node writes about one table: the journal if it has a seat, and each copy of the log."""

import os
from contextlib import ExitStack
from pathlib import Path

from p2p_table.store.home import DamagedFileError
from p2p_table.store.journal import Journal, JournalHeader, KnownAddresses, Opened
from p2p_table.store.logfile import LogWriter, encode, log_path
from p2p_table.table.journal_records import Rewound
from p2p_table.table.notes import Addresses
from p2p_table.table.peer import Peer
from p2p_table.table.replica import BrokenChainError, FalseMessageError
from protocol.log import Record


class TableFiles:
    def __init__(self, home: Path, header: JournalHeader, *, seated: bool) -> None:
        """Begins them, or takes them up where they were left."""
        charter = header.founding.charter
        self.runs = 0
        self.known_addresses: dict[bytes, Addresses] = {}
        self._journal: Journal | None = None
        with ExitStack() as files:
            if seated:
                path = header.path_in(home)
                self._journal = files.enter_context(Journal(path, header))
                self.peer = self._recall(self._journal)
            else:
                self.peer = Peer(header.founding, None)
            self.log = log_path(home, charter, header.key)
            copies = [Path(os.fsdecode(header.log_copy))] if header.log_copy else []
            self._logs = []
            for path in dict.fromkeys([self.log, *copies]):
                self._logs.append(LogWriter(path, header.founding, self.peer.log.records))
                files.callback(self._logs[-1].close)
            self._files = files.pop_all()

    def save(self) -> None:
        """After this returns, what the sitting has signed may be sent."""
        peer = self.peer
        if self._journal and peer.unsaved:
            self._journal.write(peer.unsaved, durably=bool(peer.unsent))
        memos, peer.unsaved = peer.unsaved, []
        if any(isinstance(memo, Rewound) for memo in memos):
            for log in self._logs:
                log.rewrite(peer.log.records)
        elif data := encode(memo for memo in memos if isinstance(memo, Record)):
            for log in self._logs:
                log.append(data)

    def note_addresses(self, key: bytes, addresses: Addresses) -> None:
        if self._journal and self.known_addresses.get(key) != addresses:
            self._journal.write([KnownAddresses(key, addresses)], durably=False)
        self.known_addresses[key] = addresses

    def close(self, *, for_good: bool) -> None:
        for log in self._logs:
            log.close()
        if self._journal and for_good:
            self._journal.delete()
        self._files.close()

    def _recall(self, journal: Journal) -> Peer:
        pages, journal.pages = journal.pages, []
        self.runs = sum(isinstance(page, Opened) for page in pages)
        self.known_addresses = {p.key: p.addresses for p in pages if isinstance(p, KnownAddresses)}
        memos = (page for page in pages if not isinstance(page, Opened | KnownAddresses))
        try:
            peer = Peer(journal.header.founding, journal.header.key, memos)
        except (BrokenChainError, FalseMessageError) as error:
            raise DamagedFileError(journal.path) from error
        journal.write([Opened()], durably=True)
        return peer
