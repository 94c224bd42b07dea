"""Fill `wheels/` with every library for Linux, macOS and Windows, for a party without internet.

    python3 scripts/wheels.py [PYTHON VERSION ...]
    python3 scripts/wheels.py --check      only checks that each system has a wheel of each library

Hand the checkout round with that folder in it, and scripts/play.py installs from there.
"""

import sys

import python_version  # noqa: F401  (It stops an old Python before the next line can confuse it.)

# isort: split
from platforms import main

sys.exit(main())
