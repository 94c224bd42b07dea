"""`verify`: the verdict on a log, and its reasons."""

import glob
import json
import os
from argparse import Namespace
from pathlib import Path
from typing import Any

from cli.catalogue import _
from cli.frontends.plain import say_wrapped
from cli.lines import Text
from cli.report.comparison import Comparison, compare_all
from cli.report.findings import Findings, examine, latest_log
from cli.report.verdict_json import as_data
from cli.report.verdict_text import full_report
from cli.words import Mistake
from p2p_table.store.location import user_path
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
    paths = [path for text in arguments.logs for path in _matches(text)] or [latest_log()]
    if arguments.html is not None and len(paths) > 1:
        raise Mistake(_("--html reports on one log at a time."))
    if arguments.html is None:
        findings = [examine(path) for path in paths]
    else:
        findings = [_examine_and_write_page(paths[0], user_path(arguments.html))]
    comparisons = compare_all(findings)
    verdicts = {each.verdict for each in findings}
    if any(each.proves_cheating for each in comparisons):
        verdicts.add(Verdict.CHEATED)
    verdict = next(verdict for verdict in EXIT_CODES if verdict in verdicts)
    if arguments.json:
        print(json.dumps(_as_data(findings, comparisons) | {"verdict": verdict.value}))
    else:
        say_wrapped(_in_words(findings, comparisons), "    ")
    return EXIT_CODES[verdict]


def _matches(text: str) -> list[Path]:
    """The shells of Windows leave `*` and `?` to the program."""
    path = user_path(text)
    if os.path.lexists(path):
        return [path]
    return [Path(match) for match in sorted(glob.glob(str(path).replace("[", "[[]")))] or [path]


def _as_data(findings: list[Findings], comparisons: list[Comparison]) -> dict[str, Any]:
    data = as_data(findings[0])
    if not comparisons:
        return data
    culprits = [*(each.culprits for each in findings), *(each.culprits for each in comparisons)]
    partings = [each.parts_at for each in comparisons if each.parts_at is not None]
    if any(each.proves_cheating for each in comparisons):
        data["text"] = " ".join(_together(comparisons))
    return data | {
        "culprits": sorted(set().union(*culprits)),
        "common_voters": sorted({name for each in comparisons for name in each.common_voters}),
        "logs": [as_data(each) for each in findings],
        "same_game": all(each.same_game for each in comparisons),
        "parts_at": min(partings, default=None),
    }


def _in_words(findings: list[Findings], comparisons: list[Comparison]) -> list[Text]:
    lines = full_report(findings[0])
    for each in findings[1:]:
        lines += ["", *full_report(each)]
    return [*lines, "", *_together(comparisons)] if comparisons else lines


def _together(comparisons: list[Comparison]) -> list[str]:
    lines = [each.text for each in comparisons]
    if any(each.proves_cheating for each in comparisons):
        lines.append(_("Verdict on the logs together: cheated."))
    return lines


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
