"""Who is at the other end of a new stream, and whether they may come in.

TLS has shown the dialler that the listener holds its certificate's key. Then:

    listener   "p2p-table" || format (2 bytes) || nonce (32 bytes)
    dialler    Hello: its key, and its signature of the listener's key and nonce
    listener   Admitted, TurnedAway, or a Riddle

A Hello is of no use elsewhere, since it signs the key that TLS proved. A password goes through
SPAKE2, with both keys as the identities: each try costs a connection, and the tries are rationed.
The first line is the same in every format, so that any two versions can tell that they differ.
"""

import hmac
import secrets
import unicodedata
from collections.abc import Callable
from typing import Any

from p2p_table.net.frames import (
    Admitted,
    Hello,
    PasswordAnswer,
    PasswordChallenge,
    Reason,
    TurnedAway,
)
from p2p_table.net.link import Channel
from p2p_table.net.timing import TokenBucket
from p2p_table.table.charters import OtherVersionError
from protocol.faults import MalformedError
from protocol.hashing import digest
from protocol.log import FORMAT
from protocol.signing import Identity, is_signed

MAGIC = b"p2p-table"


class TurnedAwayError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


async def introduce(
    channel: Channel, me: Identity, listener: bytes, table: bytes | None, password: str | None
) -> None:
    if await channel.read(len(MAGIC)) != MAGIC:
        raise MalformedError("not a table")
    if (version := int.from_bytes(await channel.read(2))) != FORMAT:
        raise OtherVersionError(None, version)
    nonce = await channel.read(32)
    await channel.put(Hello(me.key, me.sign("link", listener, nonce), table))
    reply, expected = await channel.get(Admitted | TurnedAway | PasswordChallenge), None
    if isinstance(reply, PasswordChallenge):
        if password is None:
            raise TurnedAwayError(Reason.NO_PASSWORD)
        spake = _spake("A", password, me.key, listener)
        first = spake.start()
        ours, expected = _confirmations(spake, reply.spake)
        await channel.put(PasswordAnswer(first, ours))
        reply = await channel.get(Admitted | TurnedAway)
    if isinstance(reply, TurnedAway):
        raise TurnedAwayError(reply.reason)
    # A table that skips the riddle for a stranger with a password is not the one that was meant.
    if (expected or (password is not None and table is None)) and not hmac.compare_digest(
        reply.confirmation or b"", expected or b"?"
    ):
        raise TurnedAwayError(Reason.WRONG_PASSWORD)


async def receive(
    channel: Channel,
    me: Identity,
    terms: Callable[[Hello], Reason | str | None],
    guesses: TokenBucket,
) -> bytes:
    """The dialler's key. `terms` gives a reason to refuse it, the password to ask, or None."""
    nonce = secrets.token_bytes(32)
    await channel.stream.send_all(MAGIC + FORMAT.to_bytes(2) + nonce)
    hello: Hello = await channel.get(Hello)
    if hello.key == me.key or not is_signed(hello.key, hello.signature, "link", me.key, nonce):
        raise MalformedError("a key that is not proved")
    asked, confirmation = terms(hello), None
    if asked is not None and not isinstance(asked, Reason):
        asked, confirmation = await _riddle(channel, asked, (hello.key, me.key), guesses)
    if asked is not None:
        await channel.put(TurnedAway(asked))
        raise TurnedAwayError(asked)
    await channel.put(Admitted(confirmation))
    return hello.key


async def _riddle(
    channel: Channel, password: str, keys: tuple[bytes, bytes], guesses: TokenBucket
) -> tuple[Reason | None, bytes | None]:
    if not guesses.allows():
        return Reason.TOO_MANY_GUESSES, None
    spake = _spake("B", password, *keys)
    await channel.put(PasswordChallenge(spake.start()))
    guess: PasswordAnswer = await channel.get(PasswordAnswer)
    expected, ours = _confirmations(spake, guess.spake)
    if not hmac.compare_digest(guess.confirmation, expected):
        return Reason.WRONG_PASSWORD, None
    guesses.refund()
    return None, ours


def _spake(side: str, password: str, dialler: bytes, listener: bytes) -> Any:
    from spake2 import SPAKE2_A, SPAKE2_B  # Slow to load, and most tables have no password.

    secret = unicodedata.normalize("NFC", password).encode(errors="replace")
    return (SPAKE2_A if side == "A" else SPAKE2_B)(secret, idA=dialler, idB=listener)


def _confirmations(spake: Any, theirs: bytes) -> tuple[bytes, bytes]:
    """The dialler's and the listener's."""
    try:
        shared = spake.finish(theirs)
    except Exception as error:  # The library has no common class for bad input.
        raise MalformedError("not a SPAKE2 message") from error
    return digest("password, dialler", shared), digest("password, listener", shared)
