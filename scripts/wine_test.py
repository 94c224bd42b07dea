"""The Windows zip under Wine, against a Linux node, in a namespace with loopback alone.

    sudo python3 scripts/wine_test.py                          builds the zip, and plays it
    sudo python3 scripts/wine_test.py --tests [PYTEST ARGS]    runs scripts/test.py under Wine

Exits 77 if it cannot run here.
"""

import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from environment import ROOT, enter, prepare
from harness import PATIENCE, Party, require
from namespaces import CANNOT_RUN, obstacle
from platforms import PIP, WINDOWS, output_of, resolve, wheel_flags
from windows_zip import VERSION, build, windows_python
from wine import PROGRAMS, Wine

FOLDER = "Zoé K"
"""With a space and an accent."""
WINDOWS_PLAYER, LINUX_PLAYER = "Zoé", "Ben"


class MixedParty(Party):
    """One player runs the unpacked zip, and the others this checkout."""

    def __init__(self, wine: Wine, archive: Path) -> None:
        super().__init__(wine.drive / FOLDER)
        with zipfile.ZipFile(archive) as unpacking:
            unpacking.extractall(self.folder)
        self.wine, self.unpacked = wine, self.folder / "p2p-table"
        wine.fill_gaps(self.unpacked / "python")
        self.uses_launcher = True
        """Without it, the process that is started is Python itself, and can be killed."""

    def environment(self, name: str) -> dict[str, str]:
        variables = super().environment(name) | self.wine.variables
        if name == WINDOWS_PLAYER:
            variables["P2P_TABLE_HOME"] = self.wine.windows_path(self.folder / name)
        return variables

    def command(self, name: str, *arguments: object) -> list[str]:
        if name != WINDOWS_PLAYER:
            return [*self.wine.inside, *super().command(name, *arguments)]
        python = self.wine.windows_path(self.unpacked / "python" / "python.exe")
        program = ["cmd", "/c", "p2p-table.cmd"] if self.uses_launcher else [python, "-m", "cli"]
        in_folder = "env", "--chdir", str(self.unpacked)
        return [*self.wine.inside, *in_folder, "wine", *program, *map(str, arguments)]

    def on_windows(
        self, *arguments: object, typed: bytes = b""
    ) -> subprocess.CompletedProcess[bytes]:
        command, env = self.command(WINDOWS_PLAYER, *arguments), self.environment(WINDOWS_PLAYER)
        return subprocess.run(command, env=env, input=typed, capture_output=True, timeout=PATIENCE)


def killed_and_resumed(party: MixedParty) -> str:
    party.uses_launcher = False
    host = party.start(WINDOWS_PLAYER, "host", "wyatt", "--players", 2)
    guest = party.start(LINUX_PLAYER, "join", "--auto")
    before = host.expect("prompt")
    host.kill()
    party.uses_launcher = True
    back = party.start(WINDOWS_PLAYER, "resume", "--pace", 0)
    require(back.expect("prompt")["view"] == before["view"], "the same hand comes back")
    back.send("/déjà")
    require("/déjà" in back.expect("error")["text"], "a pipe carries UTF-8")
    back.send("/away")
    head = back.expect("end")["head"]
    require(back.popen.wait(PATIENCE) == 0 and not back.of_type("stderr"), "Windows ends cleanly")
    report = party.finish([guest])
    logs = party.folder / "logs"
    logs.mkdir()
    for number, path in enumerate(party.folder.glob("*/logs/*.p2plog")):
        shutil.copy(path, logs / f"{number}.p2plog")
    verified = json.loads(party.run(WINDOWS_PLAYER, "verify", "--json", r"..\logs\*.p2plog").stdout)
    found = [(log["verdict"], log["head"]) for log in verified["logs"]]
    require(found == [("fair", head)] * 2, f"Windows verifies both logs: {found}")
    require(report["head"] == head and not report["replaced"], "both played the same game")
    return f"{report['game']}, {report['steps']} steps, {report['verdict']}"


def double_click(party: MixedParty) -> str:
    """Explorer runs the launcher in its own folder, with no arguments."""
    ended = party.on_windows(typed=b"/quit\n")
    require(ended.returncode == 0 and b"Wyatt Earp" in ended.stdout, f"a start screen: {ended}")
    hint = party.on_windows("--no-such-flag")
    require(rb"'.\p2p-table --help'" in hint.stderr, f"hints name the launcher: {hint}")
    return "the start screen, and hints with the launcher's name"


def full_screen(party: MixedParty) -> str:
    party.play_on_the_full_screen(WINDOWS_PLAYER, "play", "dice", "--bots", 2, "--auto")
    return "a game on Wine's console"


def odd_streams(party: MixedParty) -> str:
    party.uses_launcher = False
    refused = party.on_windows("host", "dice", "--password", typed=b"d\xe9j\xe0\n")
    require((refused.returncode, refused.stderr.count(b"\n")) == (2, 1), f"one line: {refused}")
    python = party.command(WINDOWS_PLAYER)[:-2]
    script = (
        "import os, subprocess, sys\n"
        "reading, writing = os.pipe()\n"
        "os.close(reading)\n"
        "program = [sys.executable, '-m', 'cli']\n"
        "print(subprocess.call([*program, 'rules', 'bang'], stdout=writing))\n"
        "null = subprocess.DEVNULL\n"
        "print(subprocess.call([*program, 'play', 'wyatt', '--pace=0'], stdin=null, stdout=null))\n"
    )
    env = party.environment(WINDOWS_PLAYER)
    ended = subprocess.run(
        [*python, "-"], env=env, input=script.encode(), capture_output=True, timeout=PATIENCE
    )
    require((ended.stdout.split(), ended.stderr) == ([b"141", b"0"], b""), f"no noise: {ended}")
    return "a password that is not UTF-8, a closed pipe and NUL"


def play_the_zip(folder: Path) -> int:
    archive = folder / "p2p-table-windows.zip"
    build(archive)
    print(f"zip: {archive.stat().st_size / 1e6:.1f} MB", flush=True)
    with Wine(folder) as wine, MixedParty(wine, archive) as party:
        for scenario in (double_click, killed_and_resumed, full_screen, odd_streams):
            began = time.monotonic()
            shown = scenario(party)
            print(f"{scenario.__name__}: {shown}, {time.monotonic() - began:.0f} s", flush=True)
    return 0


def run_the_tests(folder: Path, arguments: list[str]) -> int:
    """As on a Windows without internet: a copy of the checkout, with `wheels/` filled."""
    prepare(["package"])
    with Wine(folder) as wine:
        python, checkout = windows_python(wine.drive / "python"), wine.drive / "checkout"
        wine.fill_gaps(python)
        shutil.copytree(
            ROOT, checkout, ignore=shutil.ignore_patterns(".*", "__pycache__", "wheels")
        )
        pins = resolve(WINDOWS, VERSION, "--only-binary=:all:", "--extra=test")
        flags = "--dest", checkout / "wheels", *wheel_flags(WINDOWS, VERSION)
        output_of(*PIP, "download", *flags, *pins)
        variables = {k: v for k, v in os.environ.items() if not k.startswith(("PIP_", "PYTHON"))}
        command = ["wine", wine.windows_path(python / "python.exe"), r"scripts\test.py", *arguments]
        pipe = subprocess.PIPE  # Wine cannot use every kind of file as a standard stream.
        with subprocess.Popen(
            [*wine.inside, *command],
            cwd=checkout,
            env=variables | wine.variables,
            stdin=pipe,
            stdout=pipe,
            stderr=subprocess.STDOUT,
        ) as tests:
            assert tests.stdout is not None
            while data := os.read(tests.stdout.fileno(), 4096):
                os.write(sys.stdout.fileno(), data)
        return tests.returncode


def main() -> int:
    if sys.argv[1:2] not in ([], ["--tests"]):
        print(__doc__)
        return 2
    reason = obstacle(*PROGRAMS, "micromamba")
    if reason or platform.machine() != "x86_64":
        print(f"The Wine test cannot run: {reason or 'it needs an x86-64 processor'}.")
        return CANNOT_RUN
    enter()
    with tempfile.TemporaryDirectory() as folder:
        if sys.argv[1:]:
            return run_the_tests(Path(folder), sys.argv[2:])
        return play_the_zip(Path(folder))


if __name__ == "__main__":
    sys.exit(main())
