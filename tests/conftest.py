import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run the long versions of the tests")
    parser.addoption("--record", action="store_true", help="store missing playthroughs")


@pytest.fixture
def soak(request):
    return request.config.getoption("--soak")


@pytest.fixture(autouse=True)
def this_machine_only(monkeypatch, tmp_path):
    monkeypatch.setenv("P2P_TABLE_INTERFACE", "lo")
    monkeypatch.setenv("P2P_TABLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
