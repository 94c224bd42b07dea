"""Fill `wheels/` with every library for Linux, macOS and Windows, for a party without internet.

python3 scripts/wheels.py [PYTHON VERSION ...]

Hand the checkout round with that folder in it, and scripts/play.py installs from there.
"""

import subprocess
import sys

from environment import PYTHON, WHEELS, prepare, requirements

VERSIONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
_GLIBC = ("2014", "_2_17", "_2_24", "_2_26", "_2_27", "_2_28")
SYSTEMS = {
    "Linux x86-64": [f"manylinux{glibc}_x86_64" for glibc in _GLIBC],
    "Linux arm64": [f"manylinux{glibc}_aarch64" for glibc in _GLIBC],
    "macOS arm64": ["macosx_14_0_arm64"],
    "macOS x86-64": ["macosx_14_0_x86_64"],
    "Windows x86-64": ["win_amd64"],
}


def main() -> int:
    prepare([])
    download = [
        str(PYTHON),
        "-m",
        "pip",
        "download",
        "-q",
        "--only-binary=:all:",
        "-d",
        str(WHEELS),
    ]
    failed = False
    for system, platforms in SYSTEMS.items():
        for version in sys.argv[1:] or VERSIONS:
            target = [f"--python-version={version}", *(f"--platform={tag}" for tag in platforms)]
            result = subprocess.run(
                [*download, *target, *requirements()], capture_output=True, text=True
            )
            problem = result.stderr.strip().splitlines()[-1] if result.returncode else None
            print(f"{system}, Python {version}: {problem or 'ready'}", flush=True)
            failed |= problem is not None
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
