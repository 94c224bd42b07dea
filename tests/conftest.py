"""What all the tests share: their options, staying on loopback, and what Windows skips.

On Windows a test is skipped as soon as it uses something that only a Unix has: a name from one of
UNIX_MODULES, or `preexec_fn`. So a test that opens a pseudo-terminal needs no mark. For anything
else, such as links or file modes, there is the mark `unix`.
"""

import builtins
import sys
from importlib import import_module
from types import ModuleType

import pytest
from hypothesis import settings

UNIX_MODULES = ("fcntl", "pty", "resource", "signal", "termios")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class SkippingModule(ModuleType):
    """Has what Windows has of a module, and skips the test that asks for more."""

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        try:
            return getattr(import_module(self.__name__), name)
        except (ImportError, AttributeError):
            pytest.skip(f"needs a Unix, for {self.__name__}.{name}", allow_module_level=True)


def import_on_windows(name, globals=None, *arguments, real=builtins.__import__, **keywords):
    """The tests' own files get a `SkippingModule`. Libraries get their usual ImportError."""
    if name in UNIX_MODULES and (globals or {}).get("__name__", "").startswith("tests."):
        return SkippingModule(name)
    return real(name, globals, *arguments, **keywords)


if sys.platform == "win32":
    builtins.__import__ = import_on_windows


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")
    parser.addoption("--soak", action="store_true", help="run the long versions of the tests")
    parser.addoption("--record", action="store_true", help="store missing playthroughs")


def pytest_configure(config):
    config.addinivalue_line("markers", "unix: needs a Unix, as for signals, links or file modes")
    config.addinivalue_line("markers", "slow: runs with --slow or --soak, and in .ci/run")


def pytest_runtest_setup(item):
    options = item.config.option
    if item.get_closest_marker("slow") and not (options.slow or options.soak):
        pytest.skip("only with --slow")
    if sys.platform == "win32" and item.get_closest_marker("unix"):
        pytest.skip("needs a Unix")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    try:
        return (yield)
    except ValueError as error:
        if sys.platform == "win32" and "preexec_fn is not supported" in str(error):
            pytest.skip("needs a Unix, for preexec_fn")
        raise


@pytest.fixture
def soak(request):
    return request.config.getoption("--soak")


@pytest.fixture(autouse=True)
def this_machine_only(monkeypatch, tmp_path):
    monkeypatch.setenv("P2P_TABLE_INTERFACE", "lo")
    monkeypatch.setenv("P2P_TABLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    if sys.platform == "win32":
        monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("P2P_TABLE_COMMAND", raising=False)
