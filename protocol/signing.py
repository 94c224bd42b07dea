"""Ed25519 signatures, each over a purpose label and length-delimited fields."""

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from protocol.hashing import Field, digest, frame


class Identity:
    """A machine's signing key. It signs for its player's seat and for its bots'."""

    def __init__(self, private: Ed25519PrivateKey) -> None:
        self._private = private
        self.key = private.public_key().public_bytes_raw()

    def sign(self, label: str, *fields: Field) -> bytes:
        return self._private.sign(frame(label, *fields))


def is_signed(key: bytes, signature: bytes, label: str, *fields: Field) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(key).verify(signature, frame(label, *fields))
    except (InvalidSignature, ValueError):
        return False
    return True


def fingerprint(value: bytes) -> str:
    """64 bits of a key or a head, to compare aloud."""
    return digest("fingerprint", value)[:8].hex("-", 2)
