"""The tables on the network, live, and the ways into a game."""

import time
from collections.abc import Iterator

import trio

from cli.catalogue import N_, _
from cli.games import load_screen
from cli.lines import Line, Style, Text, clip, grid, line, wrap
from cli.session.context import SessionContext
from cli.session.destinations import Browse, Host, Resume, Visit
from cli.session.screen import Command, SessionScreen
from cli.session.table_lookup import address_in, describe, is_compatible, tables_named
from cli.session.view_model import Entry, ViewModel
from cli.text.errors import as_mistake
from cli.text.game_choice import check_table, take_game, title_of, usual_seats, when
from cli.words import Mistake, Words
from p2p_table.games import MODULES, load_game
from p2p_table.node import (
    AN_EVENING,
    Discovery,
    Plan,
    SavedGame,
    SeatInUseError,
    Sighting,
    awaits_us,
    saved_games,
)
from p2p_table.store.home import DamagedFileError, DiskError
from p2p_table.text import LONGEST_NAME, clean, fold

SETTLING_TIME = 0.3
"""For every table to answer, before the only one so far is taken for the only one."""
WORRY_AFTER = 4.0
MOST_TABLES_SHOWN, MOST_GAMES_SHOWN = 12, 3


class StartScreen(SessionScreen):
    def __init__(self, context: SessionContext, discovery: Discovery, destination: Browse) -> None:
        super().__init__(context)
        self._discovery, self._destination = discovery, destination
        self._since = trio.current_time()
        self._numbers: dict[object, int] = {}
        self._issued, self._has_listed = 0, False
        self._unfinished = (
            [] if destination.seeking else saved_games(context.home)[:MOST_GAMES_SHOWN]
        )

    def look(self) -> float:
        """Go to the table that was asked for, if it is there. Returns when to look again."""
        settled = self._since + SETTLING_TIME
        if self._destination.seeking and trio.current_time() >= settled:
            found = self._candidates(self._destination.wanted, watching=self._destination.watching)
            if len(found) == 1:
                self._visit(found[0], watching=self._destination.watching)
            elif found and self.context.auto:
                raise _which_of(found)
            elif found and not self._has_listed:
                self._has_listed = True
                self.context.inform(str(_which_of(found)))
        return settled if trio.current_time() < settled else trio.current_time() + 1

    def view_model(self) -> ViewModel:
        tables = dict(list(self._tables().items())[:MOST_TABLES_SHOWN])
        rows: list[list[Text]] = [[f" {n}", *describe(seen)] for n, seen in tables.items()]
        worried = not tables and trio.current_time() > self._since + WORRY_AFTER
        return ViewModel(
            "p2p-table",
            lambda width, height: self._draw(rows, width, height, worried=worried),
            status=_("You are {name}", name=self.context.name),
            question=self._next_step(tables),
            hints=[
                *([self._typed("resume")] if self._unfinished else []),
                *(command.form for command in self.own_commands()[:4]),
            ],
            menu=lambda: list(self._menu(tables)),
            commands=self.entries(),
            state=(repr(rows), worried, self._unfinished),
        )

    def own_commands(self) -> list[Command]:
        table, game, number = N_("[TABLE]"), N_("GAME"), N_("[NUMBER]")
        return [
            Command(
                N_("command|join"),
                N_("join a table, by number, name or HOST:PORT"),
                self._join,
                table,
            ),
            Command(N_("command|host"), N_("open a table for friends"), self._host, game),
            Command(
                N_("command|play"),
                N_("play against bots; a number says how many"),
                self._play,
                game,
            ),
            Command(N_("command|name"), N_("change your name"), self.context.rename, N_("NAME")),
            Command(N_("command|watch"), N_("watch a table"), self._watch, table),
            Command(
                N_("command|resume"), N_("go back to an unfinished game"), self._resume, number
            ),
            Command(
                N_("command|abandon"),
                N_("give an unfinished game up for good"),
                self._abandon,
                number,
                fits=bool(self._unfinished),
            ),
        ]

    async def take(self, text: str) -> None:
        if text.isdecimal() or address_in(text):
            self._join(text)
        elif fold(text) in MODULES:
            raise Mistake(self._ways_into(fold(text)))
        else:
            self.obey(text)

    def _next_step(self, tables: dict[int, Sighting]) -> str:
        joinable = [n for n, s in tables.items() if not s.beacon.table and is_compatible(s.beacon)]
        if self._destination.seeking and not tables:
            return _("Looking for a table...")
        if joinable:
            return _(
                "Type '{command} {number}' to join, or press Down for a list.",
                command=self._typed("join"),
                number=joinable[0],
            )
        if self._unfinished and time.time() - self._unfinished[0].played_at < AN_EVENING:
            return _(
                "Type '{command}' to go back to your game, or press Down for a list.",
                command=self._typed("resume"),
            )
        return self._ways_into("dice")

    def _menu(self, tables: dict[int, Sighting]) -> Iterator[Entry]:
        for number, seen in tables.items():
            way = self._typed("watch" if seen.beacon.table else "join")
            yield Entry(f"{way} {number}", ", ".join(describe(seen)))
        for number, saved in enumerate(self._unfinished, start=1):
            yield Entry(f"{self._typed('resume')} {number}", title_of(saved.charter.game))
        ways = {"host": N_("{game} with friends"), "play": N_("{game} against bots")}
        for way, about in ways.items():
            for game in MODULES:
                yield Entry(f"{self._typed(way)} {game}", _(about, game=title_of(game)))

    def _ways_into(self, game: str) -> str:
        return _(
            "Type '{host}' to invite friends, or '{play}' to try it against bots.",
            host=f"{self._typed('host')} {game}",
            play=f"{self._typed('play')} {game}",
        )

    def _typed(self, word: str) -> str:
        return next(c.typed for c in self.own_commands() if c.word.endswith(f"|{word}"))

    def _draw(
        self, rows: list[list[Text]], width: int, height: int, *, worried: bool
    ) -> list[Line]:
        fitted = [[clip(cell, max(width - 50, 10)) for cell in row] for row in rows]
        lines = [line((Style.STRONG, _("Tables on this network"))), *grid(fitted)]
        if not rows:
            advice = _(
                "None yet. If a friend has opened one, join it by the address on their screen, or "
                "run '{program} doctor'."
            )
            lines += wrap((Style.FAINT, " " + (advice if worried else _("None yet."))), width, " ")
        if self._unfinished:
            charters = enumerate((saved.charter for saved in self._unfinished), start=1)
            games = [[f" {n}", title_of(c.game), when(c), ", ".join(c.names)] for n, c in charters]
            heading = _(
                "Unfinished games: {resume} or {abandon}",
                resume=self._typed("resume"),
                abandon=self._typed("abandon"),
            )
            lines += [[], line((Style.STRONG, heading)), *grid(games)]
        if not self._destination.seeking and len(lines) + len(MODULES) + 2 <= height:
            games = [
                [f" {name}", load_screen(name).title(), _seat_range(load_game(name).seats)]
                for name in MODULES
            ]
            lines += [[], line((Style.STRONG, _("Games"))), *grid(games)]
        return lines

    def _tables(self) -> dict[int, Sighting]:
        """A table keeps its number, so that a command means what the player read."""
        seen = {
            s.beacon.table or (s.beacon.key, s.beacon.port): s for s in self._discovery.tables()
        }
        self._numbers = {name: number for name, number in self._numbers.items() if name in seen}
        for name in seen:
            if name not in self._numbers:
                self._issued = self._numbers[name] = self._issued + 1
        return dict(sorted((self._numbers[name], sighting) for name, sighting in seen.items()))

    def _candidates(self, wanted: str, *, watching: bool) -> list[Sighting]:
        tables = self._tables()
        if wanted.isdecimal() and len(wanted) < 4 and int(wanted) in tables:
            return [tables[int(wanted)]]
        found = tables_named(wanted, list(tables.values()))
        lobbies = [sighting for sighting in found if not sighting.beacon.table]
        ours = [s for s in found if s.beacon.table and awaits_us(self.context.home, s.beacon.table)]
        return found if watching else lobbies or ours or (found if wanted else [])

    def _visit(self, sighting: Sighting, *, watching: bool) -> None:
        self.context.go(
            Visit(sighting.addresses, sighting.beacon.key, watching, self._destination.password)
        )

    def _join(self, rest: str, *, watching: bool = False) -> None:
        if address := address_in(rest):
            self.context.go(Visit((address,), None, watching, self._destination.password))
        elif len(found := self._candidates(rest, watching=watching)) == 1:
            self._visit(found[0], watching=watching)
        elif found:
            raise _which_of(found)
        else:
            raise Mistake(_("No such table is in the list. You can also give its HOST:PORT."))

    def _watch(self, rest: str) -> None:
        self._join(rest, watching=True)

    def _host(self, rest: str) -> None:
        game = take_game(words := Words(rest))
        words.end()
        self.context.go(Host(Plan(game)))

    def _play(self, rest: str) -> None:
        game = take_game(words := Words(rest))
        seats = usual_seats(game) if (bots := words.number()) is None else bots + 1
        words.end()
        check_table(game, {}, seats)
        self.context.go(Host(Plan(game, bots=seats - 1, starts_at=seats), alone=True))

    def _resume(self, rest: str) -> None:
        self.context.go(Resume(self._unfinished_game(rest)))

    def _abandon(self, rest: str) -> None:
        saved, home = self._unfinished_game(rest), self.context.home
        charter = saved.charter

        def delete() -> None:
            try:
                saved.abandon()
            except (SeatInUseError, DiskError, DamagedFileError) as error:
                raise as_mistake(error) from error
            self._unfinished = saved_games(home)[:MOST_GAMES_SHOWN]

        question = _(
            "Give up {game} of {date} for good? Anyone still playing must vote to replace you.",
            game=title_of(charter.game),
            date=when(charter),
        )
        self.context.confirm(question, delete)

    def _unfinished_game(self, text: str) -> SavedGame:
        if not self._unfinished:
            raise Mistake(
                _("You have no unfinished game. '{program} logs' lists the finished ones.")
            )
        numbered = [(str(n), saved) for n, saved in enumerate(self._unfinished, start=1)]
        return Words(text or "1").take(numbered, _("Which game?"))


def _seat_range(seats: range) -> str:
    return _("{least} to {most} players", least=seats[0], most=seats[-1])


def _which_of(tables: list[Sighting]) -> Mistake:
    choices = ", ".join(
        f"{clean(s.beacon.names[0], LONGEST_NAME)} ({s.addresses[0]})" for s in tables
    )
    return Mistake(_("There are several tables. Name one: {choices}.", choices=choices))
