"""One way to hash, so that no hash or signature in the project can pass for another.

    frame(label, f1, ..., fn) = item("p2p-table/1/" + label) || item(f1) || ... || item(fn)
    item(bytes)               = length as 4 bytes, big-endian || bytes

A whole number is first written as 8 bytes, big-endian. Every use has a label of its own.
"""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count
from typing import TypeAlias

Field: TypeAlias = bytes | int

_WORD = 1 << 256


def frame(label: str, *fields: Field) -> bytes:
    parts: list[bytes] = []
    for field in (b"p2p-table/1/" + label.encode(), *fields):
        item = field.to_bytes(8) if isinstance(field, int) else field
        parts += len(item).to_bytes(4), item
    return b"".join(parts)


def digest(label: str, *fields: Field) -> bytes:
    return sha256(frame(label, *fields)).digest()


def uniform(source: bytes, bounds: Iterable[int]) -> Iterator[int]:
    """A number below each bound, from a 32-byte source.

    A word that falls in the last, incomplete run of `bound` values is skipped: no modulo bias.
    """
    words = (int.from_bytes(digest("uniform", source, index)) for index in count())
    for bound in bounds:
        yield next(word for word in words if word < _WORD - _WORD % bound) % bound
