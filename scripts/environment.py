"""Keeps `.venv` in line with pyproject.toml, and runs a module in it. Standard library only.

    python3 scripts/environment.py EXTRA ...      makes it, with these extras of pyproject.toml

If `wheels/` exists, as scripts/wheels.py makes it, that is tried first and needs no network.
"""

import os
import shutil
import signal
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV, WHEELS = ROOT / ".venv", ROOT / "wheels"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMP = VENV / "installed.txt"

NO_VENV = """This Python cannot make an environment: its venv module is missing or incomplete.
  Debian, Ubuntu, Mint:  sudo apt install python3.{minor}-venv
  Elsewhere, install Python from python.org, which has it."""
NO_PACKAGES = """The libraries that p2p-table needs could not be installed; pip has said why above.
Without the internet, ask a friend to run 'python3 scripts/wheels.py' beforehand and to give you
their 'wheels' folder."""


class SetupError(Exception):
    """Something could not be installed or built. Its text says why."""


def requirements(extras: Sequence[str] = ()) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    optional = project["optional-dependencies"]
    return [*project["dependencies"], *(name for extra in extras for name in optional[extra])]


def prepare(extras: Sequence[str]) -> None:
    wanted = {str(ROOT), *requirements(extras)}
    if wanted <= _installed():
        return
    with _alone():
        if wanted <= (installed := _installed()):
            return
        print("Setting p2p-table up. This happens once.", file=sys.stderr)
        if str(ROOT) not in installed:
            installed = set()
            _create()
        pip = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        pip += ["--prefer-binary", *requirements(extras)]
        offline = [*pip, "--no-index", "--find-links", str(WHEELS)]
        ways = [offline, pip] if WHEELS.is_dir() else [pip]
        if all(subprocess.call(way, stdout=2, stdin=subprocess.DEVNULL) for way in ways):
            raise SetupError(NO_PACKAGES)
        STAMP.write_text("\n".join(sorted(wanted | installed)), "utf-8")


def run(module: str, arguments: Sequence[str], extras: Sequence[str] = ()) -> int:
    try:
        prepare(extras)
    except (SetupError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    os.environ["PYTHONPATH"] = str(ROOT)
    if module == "cli":
        os.environ.setdefault("P2P_TABLE_COMMAND", _as_typed())
    return _hand_over(command)


def _hand_over(command: list[str]) -> int:
    """The command takes this process's place. Windows can only wait for it."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # The command gets Ctrl-C too, and decides.
    return subprocess.call(command)


def enter() -> None:
    """Start this script again inside the environment, unless it has the libraries already."""
    if not find_spec("btclib_secp256k1"):
        prepare([])
        sys.exit(_hand_over([str(PYTHON), *sys.argv]))
    sys.path.append(str(ROOT))


def _as_typed() -> str:
    """The command that started this script, for hints that tell the player what to type next."""
    python = [sys.orig_argv[0]]
    if "UV_RUN_RECURSION_DEPTH" in os.environ:
        python = ["uv", "run", "--no-project", "--python", "{}.{}".format(*sys.version_info)]
    elif os.path.isabs(python[0]):  # As `py` and shims leave it.
        name = Path(python[0]).name.removesuffix(".exe")
        names = ("py", name) if sys.platform == "win32" else (name, "python3")
        python = [next(filter(shutil.which, names), python[0])]
    return " ".join(f'"{word}"' if " " in word else word for word in [*python, sys.argv[0]])


def _installed() -> set[str]:
    return (
        set(STAMP.read_text("utf-8").splitlines()) if STAMP.exists() and PYTHON.exists() else set()
    )


def _create() -> None:
    command = [sys.executable, "-m", "venv", str(VENV)]
    if not PYTHON.exists():
        command.append("--clear")
    if not (find_spec("venv") and find_spec("ensurepip")) or subprocess.call(command, stdout=2):
        raise SetupError(NO_VENV.format(minor=sys.version_info.minor))


@contextmanager
def _alone() -> Iterator[None]:
    """Several players may start at once from one fresh checkout."""
    with (ROOT / ".venv.lock").open("w") as lock:
        if sys.platform == "win32":
            import msvcrt

            for _ in range(60):  # Each try waits ten seconds.
                with suppress(OSError):
                    msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
                    break
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


if __name__ == "__main__":
    prepare(sys.argv[1:])
