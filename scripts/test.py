"""Run the tests, in an environment that this makes for itself.

python3 scripts/test.py [PYTEST ARGS]      --slow adds the slow tests, --soak the long runs too
"""

import os
import sys

import python_version  # noqa: F401  (It stops an old Python before the next line can confuse it.)

# isort: split
from environment import ROOT, run

OPTIONS = ["-q", "-n", "auto", "--dist", "worksteal"]

os.chdir(ROOT)
os.environ["PYTHONUTF8"] = "1"  # The tests read UTF-8 on Windows too.
sys.exit(run("pytest", OPTIONS + sys.argv[1:], extras=["test"]))
