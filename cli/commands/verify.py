"""`verify`: the verdict on a log, and its reasons."""

import json
from argparse import Namespace
from pathlib import Path

from cli.catalogue import _
from cli.frontends.plain import say_wrapped
from cli.report.comparison import compare
from cli.report.findings import Findings, examine, latest_log
from cli.report.verdict_json import as_data
from cli.report.verdict_text import full_report
from cli.words import Mistake
from p2p_table.table.audit import Verdict
from p2p_table.text import printable

EXIT_CODES = {
    Verdict.CHEATED: 1,
    Verdict.TAMPERED: 1,
    Verdict.UNREADABLE: 2,
    Verdict.UNFINISHED: 3,
    Verdict.FAIR: 0,
}
"""The gravest first."""


def run(arguments: Namespace) -> int:
    paths = [Path(path) for path in arguments.logs] or [latest_log()]
    if arguments.html is not None and len(paths) > 1:
        raise Mistake(_("--html reports on one log at a time."))
    if arguments.html is None:
        findings = [examine(path) for path in paths]
    else:
        findings = [_examine_and_write_page(paths[0], Path(arguments.html))]
    comparisons = [compare(findings[0], other) for other in findings[1:]]
    verdicts = {f.verdict for f in findings} | {Verdict.CHEATED for c in comparisons if c.culprits}
    verdict = next(verdict for verdict in EXIT_CODES if verdict in verdicts)
    if arguments.json:
        data = as_data(findings[0]) | {"verdict": verdict.value}
        if comparisons:
            named = [*(f.culprits for f in findings), *(c.culprits for c in comparisons)]
            data["culprits"] = sorted(set().union(*named))
            data["logs"] = [as_data(each) for each in findings]
            data["same_game"] = all(each.same_game for each in comparisons)
            data["parts_at"] = min(
                (c.parts_at for c in comparisons if c.parts_at is not None), default=None
            )
        print(json.dumps(data))
    else:
        lines = full_report(findings[0])
        for each in findings[1:]:
            lines += ["", *full_report(each)]
        if comparisons:
            lines += ["", *(each.text for each in comparisons)]
        say_wrapped(lines, "    ")
    return EXIT_CODES[verdict]


def _examine_and_write_page(log: Path, path: Path) -> Findings:
    from cli.report.html_page import examine_for_page  # A plain verdict draws nothing.

    findings, page = examine_for_page(log)
    if page is None:
        return findings
    try:
        if path.exists() and path.samefile(findings.path):
            raise Mistake(_("The report would overwrite the log. Name another file."))
        path.write_text(page, "utf-8", errors="replace")
    except OSError as error:
        raise Mistake(
            _("{path} cannot be written: {reason}.", path=printable(path), reason=error.strerror)
        ) from error
    return findings
