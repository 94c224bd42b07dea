"""Linux network namespaces with no link to the outside, for tests that need a network."""

import os
import shutil
import subprocess
import sys

CANNOT_RUN = 77
"""The exit code of a test that this machine cannot run."""


class Namespaces:
    """The namespaces of this process, by short names. Each starts with loopback alone."""

    def __init__(self) -> None:
        self._made: list[str] = []

    def full_name(self, name: str) -> str:
        return f"p2p-{os.getpid()}-{name}"

    def inside(self, name: str) -> list[str]:
        """What to put before a command."""
        return ["ip", "netns", "exec", self.full_name(name)]

    def make(self, name: str) -> None:
        subprocess.run(["ip", "netns", "add", self.full_name(name)], check=True)
        self._made.append(self.full_name(name))
        subprocess.run([*self.inside(name), "ip", "link", "set", "lo", "up"], check=True)

    def close(self) -> None:
        while self._made:
            subprocess.run(["ip", "netns", "delete", self._made.pop()], check=True)


def obstacle(*programs: str) -> str | None:
    """Why a test that needs namespaces, and these programs, cannot run here."""
    if sys.platform != "linux":
        return "network namespaces exist only on Linux"
    if os.geteuid():
        return "making network namespaces takes root"
    if missing := [name for name in ("ip", "unshare", *programs) if not shutil.which(name)]:
        return f"these programs are not installed: {', '.join(missing)}"
    trial = subprocess.run(["unshare", "--net", "--mount", "true"], capture_output=True, text=True)
    return f"this system allows no namespaces: {trial.stderr.strip()}" if trial.returncode else None
