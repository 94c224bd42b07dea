"""Ed25519 signatures, each over a purpose label and length-delimited fields."""

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from protocol.hashing import Field, digest, frame

_P = 2**255 - 19
_ORDER_8 = 0x7A03AC92_77FDC74E_C6CC392C_FA53202A_0F67100D_760B3CBA_4FD84D3D_706A17C7
_SMALL_ORDER = {0, 1, _P - 1, _ORDER_8, _P - _ORDER_8}
"""The y of each point of small order. Anyone can sign under such a key, so it binds nobody."""


class Identity:
    """A machine's signing key. It signs for its player's seat and for its bots'."""

    def __init__(self, private: Ed25519PrivateKey) -> None:
        self._private = private
        self.key = private.public_key().public_bytes_raw()

    def sign(self, label: str, *fields: Field) -> bytes:
        return self._private.sign(frame(label, *fields))


def is_signed(key: bytes, signature: bytes, label: str, *fields: Field) -> bool:
    y = int.from_bytes(key, "little") % 2**255
    if y >= _P or y in _SMALL_ORDER:
        return False
    try:
        Ed25519PublicKey.from_public_bytes(key).verify(signature, frame(label, *fields))
    except (InvalidSignature, ValueError):
        return False
    return True


def fingerprint(key: bytes) -> str:
    """64 bits, to compare aloud."""
    return digest("fingerprint", key)[:8].hex("-", 2)


def head_fingerprint(head: bytes) -> str:
    """96 bits, since a cheat who splits a table has a hand in both heads."""
    return head[:12].hex("-", 2)
