import json
import stat

import pytest

from p2p_table.store.home import DamagedFileError
from p2p_table.store.journal import Journal, JournalHeader, Opened, SeatInUseError, unfinished
from p2p_table.store.keys import free_key
from p2p_table.store.logfile import LogReader
from p2p_table.store.profile import Profile, load_profile, save_profile
from p2p_table.table.journal_records import SeedMade
from tests.node.parsers import LOG

PAGES = [SeedMade(0, 1, bytes(range(32))), Opened(), SeedMade(1, 1, b"\1" * 32)]


@pytest.fixture
def path(tmp_path):
    with LogReader(LOG) as log:
        header = JournalHeader(log.founding(), bytes(32), 0, None, None)
    with Journal(path := tmp_path / "journals" / "a.journal", header) as journal:
        journal.write(PAGES, durably=True)
    return path


def pages_in(path):
    with Journal(path) as journal:
        return journal.take_pages()


@pytest.mark.parametrize("filler", [b"", bytes(100)])
def test_a_torn_last_page_is_dropped_and_writing_goes_on(path, filler):
    whole = path.read_bytes()
    for lost in range(1, 54):
        path.write_bytes(whole[:-lost] + filler)
        with Journal(path) as journal:
            assert journal.take_pages() == PAGES[:2]
            journal.write([Opened()], durably=False)
        assert pages_in(path) == [*PAGES[:2], Opened()]


def test_damage_before_the_last_page_is_refused_and_left_as_it_is(path):
    whole = path.read_bytes()
    for at in range(len(whole) - 140, len(whole) - 54):
        path.write_bytes(damaged := whole[:at] + bytes([whole[at] ^ 0x40]) + whole[at + 1 :])
        with pytest.raises(DamagedFileError):
            pages_in(path)
        assert path.read_bytes() == damaged


def test_one_seat_is_played_by_one_program(path):
    with Journal(path), pytest.raises(SeatInUseError):
        Journal(path)
    assert pages_in(path) == PAGES


@pytest.mark.unix
def test_secrets_are_for_their_owner_alone_and_go_when_the_game_is_over(path, tmp_path):
    for secret in (path, free_key(tmp_path).path):
        assert stat.S_IMODE(secret.stat().st_mode) == 0o600
        assert stat.S_IMODE(secret.parent.stat().st_mode) == 0o700
    Journal(path).delete()
    assert unfinished(tmp_path) == []


def test_a_second_program_on_one_home_gets_a_second_key(tmp_path):
    first, second = free_key(tmp_path), free_key(tmp_path)
    first.lock.release()
    assert free_key(tmp_path).identity.key == first.identity.key != second.identity.key


def test_a_known_name_with_another_key_is_noticed(tmp_path):
    profile = Profile()
    profile.meet("Zoë", b"old")
    save_profile(tmp_path, profile)
    profile = load_profile(tmp_path)
    assert profile.has_changed_key("zoe", b"new")
    assert not profile.has_changed_key("Zoë", b"old") and not profile.has_changed_key("Ben", b"new")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_profile_opens_however_an_editor_saved_it(tmp_path, encoding):
    text = json.dumps({"name": "Zoë"}, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    (tmp_path / "profile.json").write_bytes(text.encode(encoding))
    assert load_profile(tmp_path).name == "Zoë"
