"""What a release has stored opens, whole, in every later one."""

import json
import shutil

import pytest

from cli.report.findings import examine
from cli.report.verdict_json import as_data
from scripts.harness import Party
from tests.store.record import STORED, TABLES


@pytest.mark.parametrize("name", TABLES)
def test_a_stored_log_still_verifies(name):
    expected = json.loads((STORED / f"{name}.json").read_text())
    assert expected["verdict"] == "fair"
    assert as_data(examine(STORED / f"{name}.p2plog")).items() >= expected.items()


def test_a_stored_journal_still_resumes_and_its_game_ends(tmp_path):
    shutil.copytree(STORED / "home", tmp_path / "Ana")
    with Party(tmp_path) as party:
        me = party.start("Ana", "resume")
        known = me.expect("prompt")["view"]["known"]
        assert known == json.loads((STORED / "home.json").read_text())["known"]
        me.send("/away")
        party.finish([me])
