"""A charter of two people and a bot, and messages signed under it."""

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from protocol.evidence import Vote
from protocol.log import FORMAT, Charter, Player, Purpose, sign
from protocol.signing import Identity
from protocol.wire import pack

MACHINES = [Identity(Ed25519PrivateKey.from_private_bytes(bytes([n]) * 32)) for n in (1, 2)]
SIGNERS = [*MACHINES, MACHINES[0]]
PLAYERS = tuple(
    Player(name, signer.key, name == "Bot", name.encode().ljust(32))
    for name, signer in zip(("Ana", "Ben", "Bot"), SIGNERS, strict=True)
)
CHARTER = Charter(FORMAT, "dice", 1, (("saloon", 1),), PLAYERS, True, False, 0, 1_700_000_000)


def signed(body=b"move", seat=0, purpose=Purpose.ENTRY, number=3, head=b"h" * 32, table=None):
    return sign(SIGNERS[seat], table or CHARTER.table, purpose, seat, (number, head), body)


def vote(yes=True, seats=(2,), attempt=0, evidence=(), **how):
    return signed(pack(Vote(seats, attempt, yes, False, evidence)), purpose=Purpose.VOTE, **how)
