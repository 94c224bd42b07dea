"""The tables on the network, live, and the ways into a game."""

import trio

from cli.catalogue import N_, _
from cli.choosing import check_table, take_game, title_of, usual_seats, when
from cli.games import load_screen
from cli.lines import Line, Style, Text, clip, grid, line, wrap
from cli.session.desk import Desk
from cli.session.finding import address_in, describe, resumable, tables_named
from cli.session.front import Entry, Picture
from cli.session.intents import Browse, Host, Resume, Visit
from cli.session.place import Command, Place
from cli.words import Mistake, Words
from p2p_table.games import MODULES, load_game
from p2p_table.net.discovery import Discovery, Sighting
from p2p_table.net.hosting import Plan
from p2p_table.store.journal import awaits_us
from p2p_table.text import LONGEST_NAME, clean, fold

SETTLING_TIME = 0.3
"""For every table to answer, before the only one so far is taken for the only one."""
WORRY_AFTER = 4.0
MOST_TABLES_SHOWN, MOST_GAMES_SHOWN = 12, 3


class StartScreen(Place):
    def __init__(self, desk: Desk, discovery: Discovery, intent: Browse) -> None:
        super().__init__(desk)
        self._discovery, self._intent = discovery, intent
        self._since = trio.current_time()
        self._numbers: dict[object, int] = {}
        self._issued, self._has_listed = 0, False
        self._unfinished = [] if intent.seeking else resumable(desk.home)[:MOST_GAMES_SHOWN]

    def look(self) -> float:
        """Go to the table that was asked for, if it is there. Returns when to look again."""
        settled = self._since + SETTLING_TIME
        if self._intent.seeking and trio.current_time() >= settled:
            found = self._candidates(self._intent.wanted, watching=self._intent.watching)
            if len(found) == 1:
                self._visit(found[0], watching=self._intent.watching)
            elif found and self.desk.auto:
                raise _which_of(found)
            elif found and not self._has_listed:
                self._has_listed = True
                self.desk.inform(str(_which_of(found)))
        return settled if trio.current_time() < settled else trio.current_time() + 1

    def picture(self) -> Picture:
        tables = dict(list(self._tables().items())[:MOST_TABLES_SHOWN])
        rows: list[list[Text]] = [[f" {n}", *describe(seen)] for n, seen in tables.items()]
        worried = not tables and trio.current_time() > self._since + WORRY_AFTER
        joinable = [n for n, seen in tables.items() if not seen.beacon.table]
        menu = [
            *(
                Entry(
                    f"{self._typed('join' if n in joinable else 'watch')} {n}",
                    ", ".join(describe(s)),
                )
                for n, s in tables.items()
            ),
            *(Entry(f"{self._typed('resume')} {n}") for n in range(1, len(self._unfinished) + 1)),
        ]
        ways = [
            (self._typed("host"), N_("{game} with friends")),
            (self._typed("play"), N_("{game} against bots")),
        ]
        if self._intent.seeking and not tables:
            question = _("Looking for a table...")
        elif self._unfinished and not joinable:
            question = _(
                "Type '{command}' to go back to your game, or press Down for a list.",
                command=self._typed("resume"),
            )
        elif joinable:
            question = _(
                "Type '{command} {number}' to join, or press Down for a list.",
                command=self._typed("join"),
                number=joinable[0],
            )
        else:
            question = self._ways_into("dice")
        return Picture(
            "p2p-table",
            lambda width, height: self._draw(rows, width, height, worried=worried),
            status=_("You are {name}", name=self.desk.name),
            question=question,
            hints=[
                *[self._typed("resume")] * bool(self._unfinished),
                *(command.form for command in self.own_commands()[:4]),
            ],
            menu=lambda: [
                *menu,
                *(
                    Entry(f"{way} {g}", _(about, game=title_of(g)))
                    for way, about in ways
                    for g in MODULES
                ),
            ],
            commands=self.entries(),
            state=(repr(rows), worried),
        )

    def own_commands(self) -> list[Command]:
        table, game = N_("[TABLE]"), N_("GAME")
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
            Command(N_("command|name"), N_("change your name"), self.desk.rename, N_("NAME")),
            Command(N_("command|watch"), N_("watch a table"), self._watch, table),
            Command(N_("command|resume"), N_("go back to an unfinished game"), self._resume),
        ]

    async def take(self, text: str) -> None:
        if text.isdecimal() or address_in(text):
            self._join(text)
        elif fold(text) in MODULES:
            raise Mistake(self._ways_into(fold(text)))
        else:
            self.obey(text)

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
            charters = enumerate((cover.founding.charter for cover in self._unfinished), start=1)
            games = [[f" {n}", title_of(c.game), when(c), ", ".join(c.names)] for n, c in charters]
            heading = _("Unfinished games: {command}", command=self._typed("resume"))
            lines += [[], line((Style.STRONG, heading)), *grid(games)]
        if not self._intent.seeking and len(lines) + len(MODULES) + 2 <= height:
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
        ours = [s for s in found if s.beacon.table and awaits_us(self.desk.home, s.beacon.table)]
        return found if watching else lobbies or ours or (found if wanted else [])

    def _visit(self, sighting: Sighting, *, watching: bool) -> None:
        self.desk.go(
            Visit(sighting.addresses, sighting.beacon.key, watching, self._intent.password)
        )

    def _join(self, rest: str, *, watching: bool = False) -> None:
        if address := address_in(rest):
            self.desk.go(Visit((address,), None, watching, self._intent.password))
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
        self.desk.go(Host(Plan(game)))

    def _play(self, rest: str) -> None:
        game = take_game(words := Words(rest))
        seats = usual_seats(game) if (bots := words.number()) is None else bots + 1
        words.end()
        check_table(game, {}, seats)
        self.desk.go(Host(Plan(game, bots=seats - 1, starts_at=seats), alone=True))

    def _resume(self, rest: str) -> None:
        if not self._unfinished:
            raise Mistake(
                _("You have no unfinished game. '{program} logs' lists the finished ones.")
            )
        numbered = [(str(n), cover) for n, cover in enumerate(self._unfinished, start=1)]
        self.desk.go(Resume(Words(rest or "1").take(numbered, _("Which game?"))))


def _seat_range(seats: range) -> str:
    return _("{least} to {most} players", least=seats[0], most=seats[-1])


def _which_of(tables: list[Sighting]) -> Mistake:
    choices = ", ".join(
        f"{clean(s.beacon.names[0], LONGEST_NAME)} ({s.addresses[0]})" for s in tables
    )
    return Mistake(_("There are several tables. Name one: {choices}.", choices=choices))
