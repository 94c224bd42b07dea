"""Bring the translation catalogues in line with the source, and list what they lack.

    .venv/bin/python -m scripts.catalogue [DOMAIN ...]

A game's domain is its folder under cli/games. Everything else is the domain `table`, which has a
file for each package of cli, such as `table/session`. A message that two packages use is in both.
"""

import ast
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from string import Formatter

import polib

from cli.catalogue import LANGUAGES, LOCALE, split_context

CLI = LOCALE.parent
PLURAL_FORMS = {"fr": "nplurals=2; plural=(n > 1);", "de": "nplurals=2; plural=(n != 1);"}
MARKERS = {"_", "N_", "_.plural", "_.spellings", "_.everywhere"}


def sources() -> dict[str, list[Path]]:
    domains: dict[str, list[Path]] = {}
    for path in sorted(CLI.rglob("*.py")):
        parts = path.relative_to(CLI).parts
        if parts[0] == "games" and len(parts) > 2:
            domain = parts[1]
        else:
            domain = f"table/{parts[0] if len(parts) > 1 else 'words'}"
        domains.setdefault(domain, []).append(path)
    return domains


def messages(path: Path) -> Iterator[polib.POEntry]:
    calls = [n for n in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(n, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        marker = ast.unparse(call.func)
        texts = [str(arg.value) for arg in call.args[:2] if isinstance(arg, ast.Constant)]
        if marker == "_.plural" and texts:
            yield polib.POEntry(msgid=texts[0], msgid_plural=texts[1], msgstr_plural={0: "", 1: ""})
        elif marker in MARKERS and texts:
            context, text = split_context(texts[0])
            yield polib.POEntry(msgid=text, msgctxt=context)


def merged(domain: str, language: str) -> polib.POFile:
    """The source's messages, with the translations that the catalogue has for them."""
    path = LOCALE / language / f"{domain}.po"
    # A message that moves to another package of the domain keeps its translation.
    siblings = sorted(path.parent.glob("*.po")) if "/" in domain else []
    files = [polib.pofile(str(each)) for each in (*siblings, path) if each.exists()]
    known = {(e.msgctxt, e.msgid): e for file in files for e in file if e.translated()}
    wanted = {(e.msgctxt, e.msgid): e for source in sources()[domain] for e in messages(source)}
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.header = "Model-written translation."
    catalogue.metadata = {
        "Language": language,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": PLURAL_FORMS[language],
    }
    for key, entry in wanted.items():
        fits = key in known and known[key].msgid_plural == entry.msgid_plural
        catalogue.append(known[key] if fits else entry)
    return catalogue


def faults(catalogue: polib.POFile) -> Iterator[str]:
    for entry in catalogue:
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        optional = {"count"} if entry.msgid_plural else set()
        wanted = _fields(entry.msgid_plural or entry.msgid) - optional
        if not all(forms):
            yield f"missing: {entry.msgid!r}"
        elif any(_fields(form) - optional != wanted for form in forms):
            yield f"other fields: {entry.msgid!r}"


def _fields(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def main() -> int:
    found = 0
    wanted = product(sys.argv[1:] or sources(), LANGUAGES[1:])
    catalogues = {f"{code}/{domain}.po": merged(domain, code) for domain, code in wanted}
    for name, catalogue in catalogues.items():
        catalogue.save(str(LOCALE / name), newline="\n")
        for fault in faults(catalogue):
            print(f"{name}: {fault}")
            found += 1
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
