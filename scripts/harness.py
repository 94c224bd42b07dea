"""Real p2p-table processes under `--ui json`, for the tests, the LAN test and the benchmark."""

import json
import os
import select
import socket
import subprocess
import sys
import threading
import time
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeAlias

ROOT = Path(__file__).resolve().parent.parent
COMMAND = (sys.executable, "-P", "-m", "cli")
NAMES = ("Ana", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal")
PATIENCE = 420.0
"""Only a failure waits this long, or a game on a bad network."""

Output: TypeAlias = dict[str, Any]


def require(holds: object, what: str) -> None:
    if not holds:
        raise RuntimeError(f"not shown: {what}")


def free_port(kind: socket.SocketKind = socket.SOCK_DGRAM) -> int:
    with socket.socket(socket.AF_INET, kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Process:
    """One running p2p-table, and the lines that it has printed so far."""

    def __init__(
        self,
        name: str,
        command: Sequence[str],
        env: Mapping[str, str],
        changed: threading.Condition,
    ):
        self.name = name
        self.lines: list[Output] = []
        """Each also has `at`, the time at which it was read."""
        self.ended = False
        self._places: dict[str, list[int]] = {}
        """Where in `lines` each type and kind stands."""
        self._changed = changed
        pipe = subprocess.PIPE
        self.popen = subprocess.Popen(
            command, env=env, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
        )
        threading.Thread(target=self._read, daemon=True).start()

    def of_type(self, kind: str, since: int = 0) -> list[Output]:
        """Lines of this type, or events of this kind."""
        places = self._places.get(kind, [])
        return [self.lines[place] for place in places[bisect_left(places, since) :]]

    def expect(self, kind: str, since: int = 0) -> Output:
        with self._changed:
            self._changed.wait_for(lambda: self.of_type(kind, since) or self.ended, PATIENCE)
        if not (found := self.of_type(kind, since)):
            raise RuntimeError(f"{self.name} printed no {kind}. Its last lines: {self.lines[-30:]}")
        return found[0]

    def send(self, command: str) -> None:
        assert self.popen.stdin is not None
        self.popen.stdin.write(command.encode() + b"\n")
        self.popen.stdin.flush()

    def kill(self) -> None:
        self.popen.kill()
        self.popen.wait()

    def _read(self) -> None:
        assert self.popen.stdout is not None
        for text in self.popen.stdout:
            at = time.monotonic()
            line = (
                json.loads(text)
                if text.startswith(b"{")
                else {"type": "stderr", "text": text.decode(errors="replace")}
            )
            with self._changed:
                self.lines.append(line | {"at": at})
                for kind in {line["type"], line.get("kind", line["type"])}:
                    self._places.setdefault(kind, []).append(len(self.lines) - 1)
                self._changed.notify_all()
        with self._changed:
            self.ended = True
            self._changed.notify_all()


class Party:
    """Players with a home each, on loopback and a beacon port of their own. It ends them all."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.processes: list[Process] = []
        self.beacon_port = free_port()
        self._changed = threading.Condition()
        self._answered: dict[Process, int] = {}

    def environment(self, name: str) -> dict[str, str]:
        unlike_a_player = ("PYTHONDONTWRITEBYTECODE", "PYTHONUTF8")
        inherited = {k: v for k, v in os.environ.items() if k not in unlike_a_player}
        return inherited | {
            "PYTHONPATH": str(ROOT),
            "LANGUAGE": "en",
            "P2P_TABLE_HOME": str(self.folder / name),
            "P2P_TABLE_INTERFACE": "lo",
            "P2P_TABLE_BEACON_PORT": str(self.beacon_port),
        }

    def command(self, name: str, *arguments: object) -> list[str]:
        return [*COMMAND, *map(str, arguments)]

    def start(self, name: str, *arguments: object) -> Process:
        return self.spawn(name, self.command(name, *arguments, "--ui", "json", "--name", name))

    def spawn(self, name: str, command: Sequence[str]) -> Process:
        self.processes.append(Process(name, command, self.environment(name), self._changed))
        return self.processes[-1]

    def run(self, name: str, *arguments: object) -> subprocess.CompletedProcess[str]:
        command, env = self.command(name, *arguments), self.environment(name)
        return subprocess.run(
            command, env=env, input="", capture_output=True, encoding="utf-8", timeout=PATIENCE
        )

    def play_on_the_full_screen(self, name: str, *arguments: object, **variables: str) -> None:
        """On a pseudo-terminal, a game that needs no keys. Checks that it ends well."""
        if sys.platform == "win32":
            raise RuntimeError("Windows has no pseudo-terminals")
        import termios

        ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (24, 80))
        terminal = {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1", "LC_ALL": "C.UTF-8"}
        command, env = self.command(name, *arguments, "--ui", "full"), self.environment(name)
        program = subprocess.Popen(
            command, env=env | terminal | variables, stdin=theirs, stdout=theirs, stderr=theirs
        )
        drawn, deadline = b"", time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if b"Traceback" in drawn:  # The screen then waits for a key.
                deadline = min(deadline, time.monotonic() + 2)
            has_ended = program.poll() is not None
            if select.select([ours], [], [], 0.1)[0]:
                drawn += os.read(ours, 65536)
            elif has_ended:
                break
        program.kill()
        os.close(ours)
        os.close(theirs)
        is_clean = program.wait() == 0 and b"Traceback" not in drawn
        require(is_clean and "─".encode() in drawn, f"a game on the full screen: {drawn[-2000:]!r}")

    def table(self, game: str, seats: int, *options: str, auto: bool = True) -> list[Process]:
        """A host, and guests who find it by broadcast."""
        flags = ["--auto"] if auto else []
        host = self.start(NAMES[0], "host", game, "--players", seats, *options, *flags)
        return [host, *(self.start(name, "join", *flags) for name in NAMES[1:seats])]

    def wait_until(self, holds: Callable[[], object]) -> None:
        with self._changed:
            if not self._changed.wait_for(holds, PATIENCE):
                raise TimeoutError({p.name: p.lines[-5:] for p in self.processes})

    def next_prompt(self, players: Iterable[Process]) -> tuple[Process, Output] | None:
        """A prompt that has not been handed out yet, or None when the game is over."""

        def open_prompts() -> list[tuple[Process, Output]]:
            return [
                (p, line)
                for p in players
                for line in p.of_type("prompt", self._answered.get(p, 0))[-1:]
            ]

        self.wait_until(lambda: open_prompts() or all(p.ended for p in players))
        with self._changed:
            for player, prompt in open_prompts():
                self._answered[player] = len(player.lines)
                return player, prompt
        return None

    def finish(self, players: Sequence[Process]) -> Output:
        """Check that all end alike and that each one's log verifies. Returns the first's report."""
        ends = [player.expect("end") for player in players]
        codes = [player.popen.wait(PATIENCE) for player in players]
        noise = [line["text"] for player in players for line in player.of_type("stderr")]
        if any(codes) or noise or len({(end["head"], *end["winners"]) for end in ends}) != 1:
            raise RuntimeError(f"the players disagree or failed: {codes} {noise} {ends}")
        different = {Path(end["log"]).read_bytes(): end["log"] for end in ends}
        verified = self.run(players[0].name, "verify", "--json", *different.values())
        report: Output = json.loads(verified.stdout)
        wanted = ("fair", ends[0]["head"], ends[0]["winners"])
        each = [
            (log["verdict"], log["head"], log["winners"]) for log in report.get("logs", [report])
        ]
        if verified.returncode or each != [wanted] * len(different):
            raise RuntimeError(f"the logs do not verify: {report}")
        return report

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for process in self.processes:
            process.kill()
