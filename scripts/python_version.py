"""Says what to install if this Python is too old. Every Python since 2.6 can read this file."""

import sys

if sys.hexversion < 0x030B0000:
    script = sys.argv[0]
    sys.stderr.write(
        "p2p-table needs Python 3.11 or later, and this is Python " + sys.version.split()[0] + ".\n"
        "  Windows: winget install Python.Python.3.13   then:  py " + script + "\n"
        "  macOS:   the installer from python.org, or:  brew install python\n"
        "  Debian 12, Ubuntu 24.04 or later:  sudo apt install python3 python3-venv\n"
        "  Anywhere, with uv:  uv run --no-project --python 3.13 " + script + "\n"
    )
    sys.exit(2)
