"""Coverage-guided fuzzing of one parser. It needs `pip install atheris`.

.venv/bin/python -m tests.fuzz frame|beacon|log SECONDS
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["protocol", "p2p_table", "cli"]):
    from tests.node import parsers

if __name__ == "__main__":
    parser = getattr(parsers, sys.argv[1])
    with tempfile.TemporaryDirectory() as corpus:
        for number, sample in enumerate(parsers.samples()[parser]):
            (Path(corpus) / str(number)).write_bytes(sample)
        atheris.Setup(
            [sys.argv[0], corpus, "-keep_seed=1", f"-max_total_time={int(sys.argv[2])}"], parser
        )
        atheris.Fuzz()
