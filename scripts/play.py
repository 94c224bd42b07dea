"""Run p2p-table from this checkout, in an environment that it makes for itself.

python3 scripts/play.py [ARGS]
"""

import sys

import python_version  # noqa: F401  (It stops an old Python before the next line can confuse it.)

# isort: split
from environment import run

sys.exit(run("cli", sys.argv[1:]))
