import os
import re
import shutil
import subprocess

import pytest

from cli.games.screen import Chance
from cli.report.chart import BOTTOM, HEIGHT
from cli.report.html_page import examine_for_page
from cli.report.luck import tally
from tests.node.world import run, shared_arithmetic
from tests.store.record import STORED

HOSTILE = ("<script>x</scrip", '"><img src=x>', "</svg>&amp;")


def test_the_usual_range_is_that_of_the_binomial_distribution():
    tries = [Chance(0, "six", number < 3, 1 / 6) for number in range(60)]
    luck = tally(tries)["six"][0]
    assert (luck.came_up, round(luck.expected), luck.usual) == (3, 10, range(5, 17))


def test_each_game_of_a_series_has_its_own_lines_which_start_at_full_life():
    with shared_arithmetic():
        findings, page = examine_for_page(STORED / "dice-series.p2plog")
    games, seats = len(findings.replica.results), len(findings.names)
    lines = [points.split() for points in re.findall(r'<polyline points="([^"]*)"', page)]
    assert games > 1 and len(lines) == games * seats
    no_life = HEIGHT - BOTTOM - seats
    assert all(float(line[0].split(",")[1]) < no_life - 50 for line in lines)
    assert page.count("<h3>") == games
    for table in re.findall(r"<caption>.*?</table>", page):
        assert re.findall(r"<th>(.*?)</th>", table) == list(findings.names)


def test_a_browser_shows_hostile_names_as_text(tmp_path):
    browser = shutil.which("chromium") or shutil.which("google-chrome")
    if browser is None:
        pytest.skip("no Chromium on this machine")

    async def story(world):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("tests.node.world.NAMES", ("a", "b", "c"))
            patch.setattr("p2p_table.node.lobby_host.BOT_NAMES", HOSTILE)
            (me,) = await world.seat("dice", 1, bots=3)
        await world.finish([me])
        (tmp_path / "report.html").write_text(examine_for_page(me.runner.files.log)[1], "utf-8")

    run(story, tmp_path)
    flags = (
        "headless disable-gpu no-first-run disable-background-networking "
        "disable-component-update disable-sync disable-quic"
    )
    command = [
        browser,
        *(f"--{flag}" for flag in flags.split()),
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")
    command += [
        "--host-resolver-rules=MAP * ~NOTFOUND",
        f"--user-data-dir={tmp_path / 'browser'}",
        "--dump-dom",
    ]
    dom = subprocess.run(
        [*command, (tmp_path / "report.html").as_uri()], capture_output=True, text=True, timeout=120
    ).stdout
    assert "<script" not in dom and "<img" not in dom
    assert dom.count("<polyline") == 4 and "Verdict: fair" in dom and "small sample" in dom
    assert all(
        text in dom for text in ("&lt;script&gt;x", "&lt;img src=x&gt;", "&lt;/svg&gt;&amp;amp;")
    )
