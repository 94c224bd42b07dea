"""From a roster to a charter. The host puts it together, and every guest checks it the same way.

Each machine commits to a nonce before any is shown. The nonces make the table's id new for every
player, and draw the seats unless the host has set their order.
"""

from collections.abc import Mapping

from p2p_table.engine.options import resolve
from p2p_table.net.frames import Roster
from p2p_table.table.charters import rules_for
from protocol.hashing import digest
from protocol.log import FORMAT, Charter, Player, drawn_order


def people_in(roster: Roster) -> list[bytes]:
    return [member.key for member in roster.members if not member.bot]


def nonce_commitment(key: bytes, nonce: bytes) -> bytes:
    return digest("nonce commitment", key, nonce)


def charter_for(
    roster: Roster, nonces: Mapping[bytes, bytes], brisk: bool, started: int
) -> Charter:
    game = rules_for(roster.game, roster.rules_version)
    options, _ = resolve(game.options, dict(roster.asked), len(roster.members))
    players = tuple(
        Player(m.name, m.key, m.bot, digest("bot", nonces[m.key], at) if m.bot else nonces[m.key])
        for at, m in enumerate(roster.members)
    )
    return Charter(
        FORMAT,
        game.name,
        game.version,
        tuple(options.items()),
        drawn_order(players) if roster.drawn else players,
        roster.drawn,
        brisk,
        roster.clock,
        started,
    )
