"""What `verify` says about logs with votes in them."""

import json

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from cli import catalogue
from cli.main import main
from cli.report.findings import examine
from cli.report.verdict_json import as_data
from p2p_table.store.logfile import LogWriter
from protocol.evidence import Vote
from protocol.log import FORMAT, Ballot, Charter, Founding, Player, Purpose, sign
from protocol.signing import Identity
from protocol.wire import pack
from tests.node.world import run

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eve")
KEYS = [Identity(Ed25519PrivateKey.from_private_bytes(bytes([n + 1]) * 32)) for n in range(5)]
PLAYERS = tuple(
    Player(name, one.key, False, bytes(32)) for name, one in zip(NAMES, KEYS, strict=True)
)
CHARTER = Charter(FORMAT, "dice", 1, (), PLAYERS, False, False, 0, 1)
FOUNDING = Founding(CHARTER, tuple(one.sign("founding", CHARTER.table) for one in KEYS))


def ballot(*seats, two_faced=None):
    """Replaces these seats at the first step. One voter may word its yes in another way."""
    table = CHARTER.table
    votes = {s: Vote(seats, 0, True, s == two_faced, ()) for s in range(5) if s not in seats}
    return Ballot(
        tuple(sign(KEYS[s], table, Purpose.VOTE, s, (0, table), pack(v)) for s, v in votes.items())
    )


@pytest.fixture
def verify(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(catalogue, "_language", "en")

    def verify(*logs):
        paths = [tmp_path / f"{number}.p2plog" for number in range(len(logs))]
        for path, records in zip(paths, logs, strict=True):
            LogWriter(path, FOUNDING, records).close()
        code = main(["verify", "--json", *map(str, paths)])
        return code, json.loads(capsys.readouterr().out)

    return verify


def test_two_rival_ballots_are_cheating_and_their_common_voters_are_not_blamed(verify):
    code, report = verify([ballot(0)], [ballot(1)])
    assert (code, report["verdict"], report["parts_at"]) == (1, "cheated", 0)
    assert (report["common_voters"], report["culprits"]) == (["Cy", "Dee", "Eve"], [])
    assert "Voted in both: Cy, Dee and Eve." in report["text"]


def test_rival_ballots_are_found_when_neither_is_in_the_first_log(verify):
    assert verify([], [ballot(0)], [ballot(1)])[0] == 1


def test_only_a_voter_with_two_answers_to_one_ballot_is_named(verify):
    code, report = verify([ballot(0)], [ballot(0, two_faced=3)])
    assert (code, report["culprits"]) == (1, ["Dee"])


@pytest.mark.parametrize("other", [(0, 1), (1, 2, 3)], ids=["a larger one", "a minority's"])
def test_ballots_that_honest_voters_can_both_pass_prove_nothing(other, verify):
    code, report = verify([ballot(0)], [ballot(*other)])
    assert (code, report["common_voters"], report["culprits"]) == (3, [], [])


def test_a_game_that_one_of_two_people_finished_says_who_was_missing(tmp_path):
    async def story(world):
        ana, ben = await world.seat("dice", 2, bots=1)
        await ben.crash()
        ana.propose(ben)
        await world.finish([ana])
        report = as_data(examine(ana.runner.files.log))
        assert report["verdict"] == "unfinished"
        assert "The game was played to the end without Ben." in report["text"]

    run(story, tmp_path)
