"""Whether two logs tell the same game, and where they part."""

from dataclasses import dataclass
from itertools import islice, product

from cli.catalogue import _, listed
from cli.report.findings import Findings
from p2p_table.store.logfile import LogReader
from p2p_table.text import printable
from protocol.evidence import contradiction
from protocol.log import Evidence, Signed


@dataclass(frozen=True)
class Comparison:
    text: str
    same_game: bool
    parts_at: int | None = None
    culprits: tuple[str, ...] = ()


def compare(one: Findings, other: Findings) -> Comparison:
    paths = {"one": printable(one.path), "other": printable(other.path)}
    a, b = one.replica, other.replica
    if a is None or b is None:
        return Comparison(_("{one} and {other} cannot be compared.", **paths), same_game=False)
    if a.charter.table != b.charter.table:
        return Comparison(_("{one} and {other} are different games.", **paths), same_game=False)
    if a.head == b.head:
        return Comparison(_("{one} and {other} are the same game, step for step.", **paths), True)
    step = sum(x.head == y.head for x, y in zip(a.moments, b.moments, strict=False)) - 1
    if step == min(a.step, b.step):
        text = _(
            "{one} and {other} are the same game, but one stops at step {step}.", step=step, **paths
        )
        return Comparison(text, same_game=True)
    pairs = product(_messages_at(one, step), _messages_at(other, step))
    culprits = tuple(one.names[x.seat] for x, y in pairs if contradiction(x, y))
    text = _("{one} and {other} are one table, and part at step {step}.", step=step, **paths)
    if culprits:
        text += " " + _(
            "Both versions were signed by {names}, which is cheating.", names=listed(culprits)
        )
    return Comparison(text, True, step, culprits)


def _messages_at(findings: Findings, step: int) -> tuple[Signed, ...]:
    with LogReader(findings.path) as log:
        log.founding()
        chain = (record for record in log.records() if not isinstance(record, Evidence))
        return next(islice(chain, step, None)).messages
