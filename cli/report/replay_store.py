"""A long list of snapshots in little memory.

Neighbouring snapshots are nearly equal, so they are pickled and compressed in batches. The bytes
never leave this process, and nothing else is ever unpickled.
"""

import pickle
import zlib
from io import BytesIO
from typing import Any, Generic, TypeVar

from p2p_table.engine import Card, Deck

T = TypeVar("T")

BATCH = 32

_shared: dict[int, object] = {}
"""Cards and decks are compared by identity, so they are pickled as references."""


class SnapshotList(Generic[T]):
    """Appending copies an item as it is then, and indexing makes a new copy."""

    def __init__(self) -> None:
        self._batches: list[bytes] = []
        self._newest: list[bytes] = []
        self._opened: tuple[int, list[bytes]] = -1, []

    def __len__(self) -> int:
        return len(self._batches) * BATCH + len(self._newest)

    def append(self, item: T) -> None:
        pickler = pickle.Pickler(file := BytesIO(), pickle.HIGHEST_PROTOCOL)
        pickler.dispatch_table = dict.fromkeys((Card, Deck, *Deck.__subclasses__()), _as_reference)
        pickler.dump(item)
        self._newest.append(file.getvalue())
        if len(self._newest) == BATCH:
            self._batches.append(zlib.compress(pickle.dumps(self._newest), 1))
            self._newest = []

    def __getitem__(self, index: int) -> T:
        batch, at = divmod(index, BATCH)
        if batch < len(self._batches) and self._opened[0] != batch:
            self._opened = batch, pickle.loads(zlib.decompress(self._batches[batch]))
        pickles = self._opened[1] if batch < len(self._batches) else self._newest
        item: T = pickle.loads(pickles[at])
        return item


def _as_reference(shared: object) -> tuple[Any, ...]:
    _shared[id(shared)] = shared
    return _referred_to, (id(shared),)


def _referred_to(identity: int) -> object:
    return _shared[identity]
