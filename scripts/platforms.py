"""The supported systems, and the libraries that each needs. scripts/wheels.py is its command.

uv chooses the versions, because pip reads a requirement's marker for the machine that it runs on.
"""

import argparse
import subprocess
import sys
from itertools import product
from typing import NamedTuple

from environment import PYTHON, ROOT, WHEELS, SetupError, prepare

VERSIONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
UV = (str(PYTHON), "-m", "uv")
PIP = (str(PYTHON), "-m", "pip", "--disable-pip-version-check")


class System(NamedTuple):
    """How uv and pip each name a system."""

    uv_name: str
    pip_tags: list[str]


def _linux(processor: str) -> System:
    glibcs = ("2014", "_2_17", "_2_24", "_2_26", "_2_27", "_2_28")
    return System(f"{processor}-manylinux_2_28", [f"manylinux{v}_{processor}" for v in glibcs])


WINDOWS = System("x86_64-pc-windows-msvc", ["win_amd64"])
SYSTEMS = {
    "Linux x86-64": _linux("x86_64"),
    "Linux arm64": _linux("aarch64"),
    "macOS arm64": System("aarch64-apple-darwin", ["macosx_14_0_arm64"]),
    "macOS x86-64": System("x86_64-apple-darwin", ["macosx_14_0_x86_64"]),
    "Windows x86-64": WINDOWS,
    "Windows arm64": System("aarch64-pc-windows-msvc", ["win_arm64"]),
}


def output_of(*command: object) -> str:
    """Raises a `SetupError` with what the command said, if it fails."""
    words = list(map(str, command))
    ended = subprocess.run(
        words, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    if ended.returncode:
        raise SetupError(ended.stderr.strip() or f"{words[0]} exited with {ended.returncode}")
    return ended.stdout


def resolve(system: System, version: str, *flags: str) -> list[str]:
    """The exact version of every library, as `name==version`."""
    target = "--python-platform", system.uv_name, "--python-version", version, "--python", PYTHON
    bare = "--quiet", "--no-header", "--no-annotate"
    return output_of(*UV, "pip", "compile", *bare, *target, *flags, ROOT / "pyproject.toml").split()


def wheel_flags(system: System, version: str) -> list[str]:
    """For pip: just the wheels that are named, for another system than this one."""
    tags = (f"--platform={tag}" for tag in system.pip_tags)
    return ["--quiet", "--no-deps", "--only-binary=:all:", f"--python-version={version}", *tags]


def _fetch(system: System, version: str) -> str:
    pins = resolve(system, version, "--only-binary=:all:")
    output_of(*PIP, "download", "--dest", WHEELS, *wheel_flags(system, version), *pins)
    return "ready"


def _check(system: System, version: str) -> str:
    """pipx and `uv tool` take the newest version even if it has no wheel, so that is told too."""
    pins = resolve(system, version, "--only-binary=:all:")
    if compiled := sorted(set(resolve(system, version)) - set(pins)):
        return f"wheels exist, but not of {', '.join(compiled)}: cap that in pyproject.toml"
    return "wheels exist"


def main() -> int:
    parser = argparse.ArgumentParser(description="Fill wheels/ for a party without internet.")
    parser.add_argument("versions", nargs="*", metavar="VERSION", help=", ".join(VERSIONS))
    parser.add_argument("--check", action="store_true", help="only check that the wheels exist")
    arguments = parser.parse_args()
    if unknown := set(arguments.versions) - set(VERSIONS):
        parser.error(f"Python {unknown.pop()} is not one of {', '.join(VERSIONS)}")
    try:
        prepare(["package"])
    except (SetupError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    work, code = _check if arguments.check else _fetch, 0
    for name, version in product(SYSTEMS, arguments.versions or VERSIONS):
        try:
            result = work(SYSTEMS[name], version)
        except SetupError as error:
            result, code = str(error), 1
        print(f"{name}, Python {version}: {result}", flush=True)
    return code
