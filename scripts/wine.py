"""A fresh Wine, in a network namespace that has loopback alone."""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Self

from namespaces import Namespaces

PROGRAMS = ("wine", "wineserver", "ld")
PATIENCE = 300

_RANDOM_LIBRARY = """LIBRARY bcryptprimitives.dll
EXPORTS
ProcessPrng = advapi32.SystemFunction036
"""
"""Rust's libraries need this one, which Wine 8 lacks. It forwards to the system's generator."""


class Wine:
    """Makes the namespace and the Wine prefix, and ends every program in them when it closes."""

    def __init__(self, folder: Path) -> None:
        self.prefix = folder / "wine"
        self.drive = self.prefix / "drive_c"
        self.variables = {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d",
            "LC_ALL": "C.UTF-8",
            "DISPLAY": "",
        }
        self._spaces = Namespaces()
        self.inside = self._spaces.inside("wine")

    def windows_path(self, path: Path) -> str:
        return "C:\\" + "\\".join(path.relative_to(self.drive).parts)

    def fill_gaps(self, python: Path) -> None:
        """For the Windows Python in this folder."""
        shutil.copy(Path(__file__).with_name("wine_gaps.py"), python / "Lib" / "sitecustomize.py")
        (python / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)  # It is optional, and crashes Wine.

    def __enter__(self) -> Self:
        try:
            self._spaces.make("wine")
            self.prefix.mkdir()
            self._run("wineserver", "--persistent")
            self._run("wine", "winecfg", "-v", "win10")  # The first program fills the prefix.
            definition = self.prefix / "random.def"
            definition.write_text(_RANDOM_LIBRARY)
            library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
            if not library.exists():
                self._run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, definition)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        with suppress(subprocess.SubprocessError):
            self._run("wineserver", "--kill")
            self._run("wineserver", "--wait")
        self._spaces.close()

    def _run(self, *command: str | Path) -> None:
        """With no pipes, since Wine's services would hold them open for as long as they live."""
        nowhere = subprocess.DEVNULL
        subprocess.run(
            [*self.inside, *command],
            env=os.environ | self.variables,
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            timeout=PATIENCE,
            check=True,
        )
