"""The report as one web page, with no script and nothing to fetch."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from cli.catalogue import _, language
from cli.games.screen import Scene
from cli.lines import unstyled
from cli.report import account
from cli.report.chart import chart
from cli.report.film import Film
from cli.report.findings import Findings
from cli.report.luck import Luck, tally
from cli.report.markup import tag

POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def page(findings: Findings) -> str:
    replica, film = findings.replica, Film(findings)
    assert replica is not None
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{film.screen.title()}: {', '.join(film.names)}"),
        tag("style", Path(__file__).with_name("page.css").read_text("utf-8")),
    )
    verdict = _paragraphs([*account.verdict_in_words(findings), *account.departures(replica)])
    players = (tag("tr", tag("th", name), tag("td", key)) for name, key in account.players(replica))
    checks = (
        tag("tr", tag("td", str(count), class_="count"), tag("td", what))
        for count, what in account.checks(replica)
    )
    body = tag(
        "body",
        tag("h1", film.screen.title()),
        tag("div", *_paragraphs(account.heading(replica)), class_="aside"),
        tag("div", *verdict, class_=f"verdict {findings.verdict}"),
        *_course(film),
        *_luck(film),
        tag("h2", _("Players, and their keys")),
        tag("table", *players),
        tag("h2", _.plural("Checked, in {count} step", "Checked, in {count} steps", replica.step)),
        tag("table", *checks),
        tag("h2", _("The story of the game")),
        *_story(film),
    )
    return "<!DOCTYPE html>\n" + tostring(
        tag("html", head, body, lang=language()), "unicode", "html"
    )


def _paragraphs(texts: Iterable[str]) -> list[Element]:
    return [tag("p", text) for text in texts]


def _course(film: Film) -> list[Element]:
    scenes = [Scene(still.view, film.names) for still in film.stills]
    title = film.screen.gauge(scenes[0])[0]
    by_turn = {0: film.screen.gauge(scenes[0])[1]}
    by_turn |= {
        still.turn: film.screen.gauge(at)[1] for still, at in zip(film.stills, scenes, strict=True)
    }
    standings = "\n".join(map(unstyled, film.screen.summary(scenes[-1]) if film.finished else []))
    return [tag("h2", title), chart(title, film.names, by_turn), tag("pre", standings)]


def _luck(film: Film) -> list[Element]:
    if not (by_name := tally(film.chances)):
        return []
    seats = range(len(film.names))
    rows = [
        tag("tr", tag("th", name), *(_cell(lucks.get(seat)) for seat in seats))
        for name, lucks in by_name.items()
    ]
    heads = tag("tr", tag("th"), *(tag("th", name) for name in film.names))
    caution = _(
        "One game is a small sample. A count marked * lies outside the range that chance gives 19 "
        "times in 20, so among these {count} counts about {expected} such marks can be expected "
        "with perfectly fair dice and cards. It is the proofs that show a game to be fair; these "
        "numbers only show who was lucky.",
        count=(count := sum(map(len, by_name.values()))),
        expected=f"{count / 20:.1f}",
    )
    table = tag("div", tag("table", heads, *rows), class_="wide")
    return [tag("h2", _("Luck")), table, tag("p", caution, class_="aside")]


def _cell(luck: Luck | None) -> Element:
    if luck is None:
        return tag("td", "-")
    count = _("{count} of {tries}", count=luck.came_up, tries=luck.tries)
    expected = _(
        "expected {mean} ({least}-{most})",
        mean=f"{luck.expected:.1f}",
        least=luck.usual[0],
        most=luck.usual[-1],
    )
    shown = count if luck.came_up in luck.usual else tag("b", f"{count} *")
    return tag("td", shown, tag("small", expected))


def _story(film: Film) -> Iterator[Element]:
    """A paragraph for each turn. What leads up to a turn's first move is told with that turn."""
    for turn, stills in groupby(film.stills, lambda still: still.turn):
        told = " ".join(
            unstyled(event).rstrip(".") + "." for still in stills for event in still.events
        )
        yield tag("p", tag("b", f"{turn}. "), told.replace("!.", "!"))
