"""What an audit found, in words."""

from cli.catalogue import N_, _
from cli.lines import Text, grid
from cli.report.findings import Findings
from cli.text.game_choice import options_in_words, title_of, when
from cli.text.narration import accusation, named, who_won
from p2p_table.engine import Seat
from p2p_table.table.audit import Verdict, replaced_by_minority, winners_of
from p2p_table.table.replica import Replica
from p2p_table.text import printable
from protocol.signing import fingerprint, head_fingerprint

CHECKS = {
    "signatures": N_("signatures"),
    "keys": N_("deck keys, proved known"),
    "tosses": N_("tosses, against every seat's commitment"),
    "shuffles": N_("shuffle proofs"),
    "shares": N_("locks taken off cards, with proof"),
    "openings": N_("cards opened"),
    "passes": N_("cards passed unseen, with proof"),
    "denials": N_("proofs of not holding a card"),
    "recoveries": N_("decks recovered after a seat vanished"),
    "moves": N_("moves, against the rules"),
    "seeds": N_("revealed seeds, against every permutation and toss of theirs"),
}
_VERDICTS = {
    Verdict.FAIR: N_("Verdict: fair. Every step holds, from the charter to the signed result."),
    Verdict.CHEATED: N_("Verdict: cheated. A player signed something false."),
    Verdict.TAMPERED: N_("Verdict: tampered."),
    Verdict.UNREADABLE: N_("Verdict: unreadable."),
    Verdict.UNFINISHED: N_("Verdict: unfinished. The log is sound as far as it goes."),
}


def full_report(findings: Findings) -> list[Text]:
    """All that `verify` prints about one log."""
    if (replica := findings.replica) is None:
        return [" ".join(verdict_in_words(findings))]
    return [
        printable(findings.path),
        *heading(replica),
        "",
        _("Players, and their keys"),
        *grid([[f"  {name}", key] for name, key in players(replica)]),
        "",
        _.plural("Checked, in {count} step", "Checked, in {count} steps", replica.step),
        *grid([[f"  {count}", what] for count, what in checks(replica)], right=[0]),
        "",
        *departures(replica),
        *verdict_in_words(findings),
    ]


def heading(replica: Replica) -> list[str]:
    charter = replica.charter
    versions = _(
        "{game}, {date} (format {format}, rules version {rules})",
        game=title_of(charter.game),
        date=when(charter),
        format=charter.format,
        rules=charter.rules_version,
    )
    return [versions, _("Options: {options}.", options=options_in_words(dict(charter.options)))]


def players(replica: Replica) -> list[tuple[str, str]]:
    people = {player.key: player.name for player in replica.charter.players if not player.bot}
    return [
        (
            p.name,
            _("a bot on {name}'s machine", name=people[p.key]) if p.bot else fingerprint(p.key),
        )
        for p in replica.charter.players
    ]


def checks(replica: Replica) -> list[tuple[int, str]]:
    counts = replica.dealer.checked
    return [(counts[kind], _(about)) for kind, about in CHECKS.items() if counts[kind]]


def departures(replica: Replica) -> list[str]:
    names = replica.charter.names
    lines = [_("{name} left, and a stand-in played on.", name=names[s]) for s in replica.leavers]
    for ballot in replica.replacements:
        sentences = [
            _(
                "Replaced by a vote at step {step}: {names}.",
                step=ballot.step,
                names=named(names, ballot.seats),
            ),
            _("A throw or a card was pending, which they may have seen first.")
            if ballot.result_pending
            else _("No throw or card was pending."),
        ]
        if not ballot.binding:
            sentences.append(_("Those who played on were no majority, so the result binds nobody."))
        lines.append(" ".join(sentences))
    if closed := unrevealed(replica):
        lines.append(
            _(
                "No seed was revealed by {names}. Their cards stay closed.",
                names=named(names, closed),
            )
        )
    return lines


def verdict_in_words(findings: Findings) -> list[str]:
    lines = [_verdict_line(findings), *filter(None, [findings.problem])]
    changed = findings.verdict is Verdict.TAMPERED and not findings.stray_bytes
    if (replica := findings.replica) is None or changed:
        return lines
    names = findings.names
    lines += [accusation(names, cheat) for cheat in replica.cheats.values()]
    series = replica.results[: -1 if replica.finished else None]
    for number, result in enumerate(series, start=1):
        lines.append(
            _("Game {number}. {winners}", number=number, winners=who_won(names, result.winners))
        )
    if replica.finished:
        lines.append(who_won(names, winners_of(replica)))
    return [
        *lines,
        _(
            "Fingerprint, to compare aloud: {fingerprint}",
            fingerprint=head_fingerprint(replica.head),
        ),
    ]


def unrevealed(replica: Replica) -> list[Seat]:
    """The seats whose seed the log does not have."""
    revealed = replica.results[-1].seeds if replica.finished else {}
    return [seat for seat in range(len(replica.charter.players)) if seat not in revealed]


def _verdict_line(findings: Findings) -> str:
    replica = findings.replica
    if replica is None or not replica.finished or findings.verdict is not Verdict.UNFINISHED:
        return _(_VERDICTS[findings.verdict])
    return _(
        "Verdict: unfinished. The game was played to the end without {names}.",
        names=named(findings.names, replaced_by_minority(replica)),
    )
