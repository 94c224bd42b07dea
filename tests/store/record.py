"""Makes the files in tests/stored that are missing. Those that exist are never made again.

.venv/bin/python -m tests.store.record
"""

import json
import shutil
import tempfile
from pathlib import Path

from cli.report.findings import examine
from cli.report.verdict_json import as_data
from scripts.harness import Party
from tests.node.world import run

STORED = Path(__file__).parent.parent / "stored"
KEPT = ("verdict", "head", "steps", "winners", "culprits", "replaced")
TABLES = {
    "dice": ("dice", 4, {}),
    "dice-series": ("dice", 4, {"legacy": 3, "old-saloon": 1, "undead-or-alive": 1}),
    "bang": ("bang", 4, {}),
    "bang-replaced": ("bang", 4, {}),
    "wyatt": ("wyatt", 3, {}),
    "bohnanza": ("bohnanza", 3, {}),
}


def record_log(name, folder):
    game, people, options = TABLES[name]

    async def story(world):
        *staying, last = await world.seat(game, people, options=options)
        if "replaced" in name:
            await world.until(lambda: last.replica.step > 30, every=0.001)
            await last.crash()
        await world.finish(staying)
        shutil.copy(staying[0].runner.files.log, STORED / f"{name}.p2plog")

    run(story, folder)
    report = as_data(examine(STORED / f"{name}.p2plog"))
    (STORED / f"{name}.json").write_text(json.dumps({key: report[key] for key in KEPT}) + "\n")


def record_home(folder):
    """A game against bots, stopped at a prompt. Its key guards nothing else."""
    with Party(folder) as party:
        prompt = party.start("Ana", "play", "bang", "--bots", 3).expect("prompt")
    shutil.copytree(
        folder / "Ana", STORED / "home", ignore=shutil.ignore_patterns("*.lock", "logs")
    )
    (STORED / "home.json").write_text(json.dumps({"known": prompt["view"]["known"]}) + "\n")


if __name__ == "__main__":
    STORED.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name in TABLES:
            if not (STORED / f"{name}.p2plog").exists():
                record_log(name, Path(scratch) / name)
        if not (STORED / "home").exists():
            record_home(Path(scratch))
