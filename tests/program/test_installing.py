"""The launcher for macOS and Linux, on made-up machines, and what each system installs."""

import shutil
import subprocess
import sys

import pytest
from packaging.requirements import Requirement

from cli import catalogue
from scripts import environment
from scripts.harness import ROOT

LAUNCHER = ROOT / "scripts" / "play.sh"
WORKS = 'case $1 in -c) ;; *) echo "${0##*/}|$P2P_TABLE_COMMAND|$*" ;; esac'
TOO_OLD = "exit 1"
LACKS_VENV = "case $2 in *venv*) exit 1 ;; esac"


@pytest.fixture
def launch(tmp_path):
    def on_machine(programs, system="Linux", launcher=LAUNCHER):
        (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
        for name, body in {"uname": f"echo {system}", **programs}.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / name).chmod(0o755)
        env = {"PATH": str(tmp_path), "HOME": str(tmp_path)}
        command = [f"./{launcher.name}", "play", "dice"]
        return subprocess.run(command, cwd=launcher.parent, env=env, capture_output=True, text=True)

    return on_machine


@pytest.mark.unix
@pytest.mark.parametrize(
    ("programs", "used"),
    [
        ({"python3": WORKS, "uv": WORKS}, "python3"),
        ({"python3": TOO_OLD, "python3.12": WORKS}, "python3.12"),
        ({"python3": LACKS_VENV, "uv": WORKS}, "uv"),
        ({"uv": WORKS}, "uv"),
    ],
)
def test_the_launcher_finds_a_python_or_uv_and_tells_it_its_own_name(programs, used, launch):
    program, name, arguments = launch(programs).stdout.split("|")
    assert (program, name) == (used, "./play.sh") and arguments.endswith("./play.py play dice\n")


@pytest.mark.unix
def test_the_file_for_a_double_click_runs_the_launcher(launch):
    ended = launch({"python3": WORKS}, "Darwin", LAUNCHER.with_suffix(".command"))
    assert ended.stdout.endswith("./play.py play dice\n")


@pytest.mark.unix
@pytest.mark.parametrize(
    ("programs", "system", "advice"),
    [
        ({"python3": TOO_OLD}, "Linux", "Install uv"),
        ({}, "Darwin", "python.org"),
        ({"python3": LACKS_VENV}, "Linux", "apt install python3-venv"),
    ],
)
def test_otherwise_the_launcher_names_one_thing_to_install(programs, system, advice, launch):
    ended = launch(programs, system)
    assert (ended.returncode, ended.stderr.count("\n")) == (2, 1) and advice in ended.stderr


@pytest.mark.parametrize("script", ["play.py", "test.py", "wheels.py"])
def test_a_script_explains_itself_on_an_old_python(script):
    path = ROOT / "scripts" / script
    old = (
        "import runpy, sys; sys.hexversion = 0x030A0000; sys.modules['tomllib'] = None;"
        "runpy.run_path(sys.argv[1], run_name='__main__')"
    )
    command = [sys.executable, "-c", old, path]
    ended = subprocess.run(command, cwd=path.parent, capture_output=True, text=True)
    assert ended.returncode == 2 and "needs Python 3.11" in ended.stderr and script in ended.stderr


def test_hints_name_the_python_and_the_script_that_were_typed(monkeypatch):
    monkeypatch.delenv("UV_RUN_RECURSION_DEPTH", raising=False)
    monkeypatch.setattr(sys, "orig_argv", ["python3.12"])
    monkeypatch.setattr(sys, "argv", ["my games/play.py"])
    assert environment._as_typed() == 'python3.12 "my games/play.py"'
    monkeypatch.setenv("UV_RUN_RECURSION_DEPTH", "1")
    assert environment._as_typed().startswith("uv run ")


def test_hints_name_an_installed_command_with_its_folder_if_that_is_needed(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["venv/bin/p2p-table"])
    monkeypatch.setattr(shutil, "which", lambda name: None)
    assert catalogue._program() == "venv/bin/p2p-table"
    monkeypatch.setattr(shutil, "which", lambda name: name)
    assert catalogue._program() == "p2p-table"


@pytest.mark.parametrize(("processor", "takes_49"), [("x86_64", False), ("arm64", True)])
def test_an_intel_mac_gets_a_cryptography_that_has_a_wheel(processor, takes_49):
    mac = {"sys_platform": "darwin", "platform_machine": processor}
    rules = [
        rule
        for rule in map(Requirement, environment.requirements())
        if rule.name == "cryptography" and (not rule.marker or rule.marker.evaluate(mac))
    ]
    assert all("49.0.0" in rule.specifier for rule in rules) == takes_49
