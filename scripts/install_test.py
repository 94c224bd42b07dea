"""Install p2p-table the ways that a player can, and play a game from outside the checkout.

    python3 scripts/install_test.py

The wheel gets the lowest version of each library that pyproject.toml allows, and plays on the full
screen. The git URL, which takes the last commit, gets the newest. Exits 77 if it cannot run here.
"""

import json
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path

from environment import PYTHON, ROOT, prepare
from harness import Party, require
from namespaces import CANNOT_RUN
from platforms import UV, output_of


class InstalledParty(Party):
    """Runs the command of one environment, with no way to import from the checkout."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._venv = folder / "venv"
        output_of(*UV, "venv", "--quiet", "--python", PYTHON, self._venv)

    def install(self, *what: object) -> None:
        output_of(*UV, "pip", "install", "--quiet", "--python", self._venv, *what)

    def environment(self, name: str) -> dict[str, str]:
        return {k: v for k, v in super().environment(name).items() if k != "PYTHONPATH"}

    def command(self, name: str, *arguments: object) -> list[str]:
        return [str(self._venv / "bin" / "p2p-table"), *map(str, arguments)]


def wheel_at_the_lowest_versions(party: InstalledParty) -> None:
    party.install(
        "--resolution=lowest-direct", "--only-binary=:all:", "-r", ROOT / "pyproject.toml"
    )
    output_of(*UV, "build", "--quiet", "--wheel", "--python", PYTHON, "-o", party.folder, ROOT)
    party.install("--no-deps", *party.folder.glob("*.whl"))
    party.play_on_the_full_screen("Zoé", "play", "dice", "--auto", "--name", "Zoé 👩‍🚀")
    party.play_on_the_full_screen("Zoé", "play", "dice", "--bots", 2, "--auto", NO_COLOR="1")
    in_french = party.run("Zoé", "rules", "dice", "--lang", "fr").stdout
    require("Shérif" in in_french, "the wheel holds the translations")
    page = party.folder / "report.html"
    report = json.loads(party.run("Zoé", "verify", "--json", "--html", page).stdout)
    require(report["verdict"] == "fair" and page.exists(), "its log verifies, with a report")
    party.finish(party.table("wyatt", 2))


def git_url(party: InstalledParty) -> None:
    party.install(f"git+{ROOT.as_uri()}")
    party.finish([party.start("Ana", "play", "dice", "--auto")])
    hint = party.run("Ana", "resume").stderr
    require("p2p-table logs'" in hint, f"hints name the command: {hint}")


def main() -> int:
    if sys.platform == "win32" or not (ROOT / ".git").exists():
        print("The test of installing cannot run: it needs a Unix, and a git checkout.")
        return CANNOT_RUN
    prepare(["package"])
    for scenario in (wheel_at_the_lowest_versions, git_url):
        began = time.monotonic()
        with (
            tempfile.TemporaryDirectory() as folder,
            chdir(folder),
            InstalledParty(Path(folder)) as party,
        ):
            scenario(party)
        print(f"{scenario.__name__}: played and verified, {time.monotonic() - began:.0f} s")
    return 0


if __name__ == "__main__":
    sys.exit(main())
