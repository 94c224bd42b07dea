"""The group: secp256k1, of prime order, through libsecp256k1.

There are two multiplications, and no `*` that could hide which one is meant. `times_secret` runs
in constant time and takes every scalar that is or depends on a secret. `times_public` is faster,
and takes scalars that are in the log anyway.

The library has no identity, so it is added here: a public card is the ciphertext (0, M), and a
verifier's sum can cancel. `Point.decode` never yields it, so no peer can send it.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import count, islice
from typing import Any

from btclib_secp256k1 import ffi, lib
from btclib_secp256k1.context import ctx

from protocol.cores import on_two_cores
from protocol.faults import MalformedError
from protocol.hashing import Field, digest

ORDER = 0xFFFFFFFF_FFFFFFFF_FFFFFFFF_FFFFFFFE_BAAEDCE6_AF48A03B_BFD25E8C_D0364141
LAMBDA = 0x5363AD4C_C05C30E0_A5261C02_8812645A_122E22EA_20816678_DF02967C_1B23BD72
"""A cube root of one. Multiplying a point by it costs nothing: it only scales x."""
SHORT_SIZE = 16
POINT_SIZE = 33
SCALAR_SIZE = 32

_COMPRESSED = 0x102
_PUBKEY, _SIZE = ffi.typeof("secp256k1_pubkey *"), ffi.typeof("size_t *")
_SHORT_FORM, _LONG_FORM = ffi.typeof("unsigned char[33]"), ffi.typeof("unsigned char[65]")


class Point:
    """Immutable. Two points are equal when their compressed encodings are."""

    __slots__ = ("_encoded", "_raw")

    def __init__(self, raw: Any, encoded: bytes | None = None) -> None:
        self._raw = raw
        self._encoded = encoded

    @staticmethod
    def decode(data: bytes) -> "Point":
        raw = ffi.new(_PUBKEY)
        if len(data) != POINT_SIZE or not lib.secp256k1_ec_pubkey_parse(ctx, raw, data, len(data)):
            raise MalformedError("not a point of the curve")
        return Point(raw, data)

    def __bytes__(self) -> bytes:
        if self._encoded is None:
            out, size = ffi.new(_SHORT_FORM), ffi.new(_SIZE, POINT_SIZE)
            lib.secp256k1_ec_pubkey_serialize(ctx, out, size, self._raw, _COMPRESSED)
            self._encoded = bytes(ffi.buffer(out))
        return self._encoded

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Point) and bytes(self) == bytes(other)

    def __hash__(self) -> int:
        return hash(bytes(self))

    def __repr__(self) -> str:
        return f"Point({bytes(self).hex()})"

    def __add__(self, other: "Point") -> "Point":
        return total((self, other))

    def __neg__(self) -> "Point":
        if self is IDENTITY:
            return self
        raw = ffi.new(_PUBKEY, self._raw[0])
        lib.secp256k1_ec_pubkey_negate(ctx, raw)
        return Point(raw)

    def __sub__(self, other: "Point") -> "Point":
        return self + -other

    def times_public(self, scalar: int) -> "Point":
        scalar %= ORDER
        if self is IDENTITY or scalar == 1:
            return self
        if self is G:
            return self.times_secret(scalar)  # From the generator's table, which is faster still.
        raw = ffi.new(_PUBKEY, self._raw[0])
        nonzero = lib.secp256k1_ec_pubkey_tweak_mul(ctx, raw, scalar.to_bytes(SCALAR_SIZE))
        return Point(raw) if nonzero else IDENTITY

    def times_secret(self, scalar: int) -> "Point":
        if self is IDENTITY:
            return self
        secret, raw = (scalar % ORDER).to_bytes(SCALAR_SIZE), ffi.new(_PUBKEY)
        if self is G:
            return Point(raw) if lib.secp256k1_ec_pubkey_create(ctx, raw, secret) else IDENTITY
        # ECDH is the library's constant-time multiplication; this "hash" copies out x and y.
        # The symbol is undocumented, so pyproject.toml pins the version. The public call,
        # `ecdh.shared_point`, takes and returns bytes, and is 10 to 20% slower.
        out = ffi.new(_LONG_FORM, b"\x04")
        copy_xy = lib.btclib_secp256k1_ecdh_hash_function_xy
        if not lib.secp256k1_ecdh(ctx, out + 1, self._raw, secret, copy_xy, ffi.NULL):
            return IDENTITY
        lib.secp256k1_ec_pubkey_parse(ctx, raw, out, len(out))
        return Point(raw)


IDENTITY = Point(None, bytes(POINT_SIZE))
G = Point.decode(
    bytes.fromhex("0279BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798")
)


def short_scalar(data: bytes) -> int:
    """One of 2^128 scalars, a + b * LAMBDA for two halves of 64 bits.

    The library splits every scalar into this form, so these take half the doublings of any other.
    They are all distinct: a + b * LAMBDA = 0 makes a^2 - ab + b^2 a multiple of the order, which
    differences of 64 bits are far too small for.
    """
    return (int.from_bytes(data[:8]) + LAMBDA * int.from_bytes(data[8:SHORT_SIZE])) % ORDER


def total(points: Iterable[Point]) -> Point:
    terms = [point for point in points if point is not IDENTITY]
    if len(terms) < 2:
        return terms[0] if terms else IDENTITY
    raw = ffi.new(_PUBKEY)
    finite = lib.secp256k1_ec_pubkey_combine(ctx, raw, [term._raw for term in terms], len(terms))
    return Point(raw) if finite else IDENTITY


def sums(
    times: Callable[[Point, int], Point], rows: Sequence[Sequence[tuple[int, Point]]]
) -> list[Point]:
    """The sum of scalar * point over each row, by the multiplication that is named."""
    terms = [term for row in rows for term in row]
    products = iter(on_two_cores(lambda term: times(term[1], term[0]), terms))
    return [total(islice(products, len(row))) for row in rows]


@cache
def hashed_point(label: str, *fields: Field) -> Point:
    """A point whose logarithm nobody knows. The inputs are public, so the tries may show."""
    for attempt in count():
        try:
            return Point.decode(b"\x02" + digest(label, *fields, attempt))
        except MalformedError:
            continue
    raise AssertionError
