"""What all the tests share: their options, staying on loopback, and what Windows skips.

On Windows a test is skipped if it has the mark `unix`, or as soon as it uses anything from a module
in UNIX_MODULES. So a test that opens a pseudo-terminal needs no mark.
"""

import builtins
import sys
from types import ModuleType

import pytest
from hypothesis import settings

UNIX_MODULES = ("fcntl", "pty", "resource", "termios")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class SkippingModule(ModuleType):
    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        pytest.skip(f"needs a Unix, for {self.__name__}", allow_module_level=True)


def import_on_windows(name, globals=None, *arguments, real=builtins.__import__, **keywords):
    """The tests' own files get a `SkippingModule`. Libraries get their usual ImportError."""
    if name in UNIX_MODULES and (globals or {}).get("__name__", "").startswith("tests."):
        return SkippingModule(name)
    return real(name, globals, *arguments, **keywords)


if sys.platform == "win32":
    builtins.__import__ = import_on_windows


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run the long versions of the tests")
    parser.addoption("--record", action="store_true", help="store missing playthroughs")


def pytest_configure(config):
    config.addinivalue_line("markers", "unix: needs a Unix, as for signals, links or file modes")


def pytest_runtest_setup(item):
    if sys.platform == "win32" and item.get_closest_marker("unix"):
        pytest.skip("needs a Unix")


@pytest.fixture
def soak(request):
    return request.config.getoption("--soak")


@pytest.fixture(autouse=True)
def this_machine_only(monkeypatch, tmp_path):
    monkeypatch.setenv("P2P_TABLE_INTERFACE", "lo")
    monkeypatch.setenv("P2P_TABLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.delenv("P2P_TABLE_COMMAND", raising=False)
