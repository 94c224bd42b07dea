"""The slash commands of a real table."""

from cli.catalogue import N_, _
from cli.games.screen import SMALL_WIDTH
from cli.lines import line
from cli.session.destinations import Browse, Host, Quit, Visit
from cli.session.screen import Command
from cli.session.seat_commands import SeatCommands
from cli.session.table_screen import TableScreen
from cli.session.view_model import Kind, Notice
from cli.text.game_choice import take_game
from cli.words import Mistake, Words
from p2p_table.node import NetworkTable, Plan

TALL = 40


class TableCommands:
    """Chat, pace, the next game and the like. `SeatCommands` has those about empty seats."""

    def __init__(self, screen: TableScreen, table: NetworkTable) -> None:
        self._screen, self._table, self._context = screen, table, screen.context
        self._seat_commands = SeatCommands(screen.context, table)

    def commands(self) -> list[Command]:
        status, context = self._screen.status, self._context
        say = Command(N_("command|say"), N_("chat"), self._say, N_("TEXT"))
        board = Command(N_("command|board"), N_("show the table again"), self._show_board)
        if status.is_done:
            return [
                Command(
                    N_("command|again"),
                    N_("another game, with whoever wants to"),
                    self._again,
                    N_("[GAME]"),
                ),
                say,
                Command(
                    N_("command|leave"),
                    N_("back to the start screen"),
                    lambda rest: context.go(Browse()),
                ),
                board,
            ]
        arm = Command(N_("command|arm"), N_("use your role's power at the next chance"), self._arm)
        return [
            say,
            *self._seat_commands.commands(status),
            Command(
                N_("command|hide"),
                N_("hide or show your hand and role"),
                lambda rest: context.frontend.toggle_secrets(),
            ),
            *([arm] if self._screen.screen.has_polls(status.options) else []),
            Command(
                N_("command|pace"),
                N_("seconds that your bots take over a move"),
                self._pace,
                N_("SECONDS"),
            ),
            board,
        ]

    def quit(self) -> None:
        if self._screen.status.is_done:
            self._context.go(Quit())
            return
        question = _("Close the game? '{program} resume' brings you back to your seat.")
        self._context.confirm(question, lambda: self._context.go(Quit()))

    def _say(self, text: str) -> None:
        status = self._screen.status
        if status.seat is None and not status.spectators_may_chat:
            raise Mistake(_("Spectators cannot chat."))
        if text and not self._table.say(text):
            raise Mistake(_("That was not sent: too many lines at once."), code="too_fast")

    def _arm(self, rest: str) -> None:
        self._table.set_armed(armed := not self._screen.status.armed)
        text = (
            _("Your power will be used at the next chance.")
            if armed
            else _("You will be asked before your power is used.")
        )
        self._context.frontend.tell(Notice(Kind.HINT, [line(text)]))

    def _pace(self, rest: str) -> None:
        choices = [(f"{tenths / 10:g}", tenths / 10) for tenths in range(101)]
        seconds = dict(choices).get(rest.replace(",", "."))
        if seconds is None:
            raise Mistake(_("Give the seconds, from 0 to 10, such as 0.5."))
        self._context.pace = seconds
        self._table.set_pace(seconds)

    def _show_board(self, rest: str) -> None:
        view_model = self._screen.view_model()
        table = [*view_model.board(SMALL_WIDTH, TALL), *view_model.hand(SMALL_WIDTH, TALL)]
        self._context.page([line(view_model.status), *table, line(view_model.question)])

    def _again(self, rest: str) -> None:
        status = self._screen.status
        if status.next_table:
            self._context.go(Visit(*status.next_table, password=status.password))
            return
        game = take_game(Words(rest or status.game.name))
        people = sum(not player.bot for player in status.players)
        alone = people == 1 and not status.networked
        bots = min(max(len(status.own_seats) - 1, 0), game.seats[-1] - people)
        bots = max(bots, game.seats[0] - 1 if alone else 0)
        options = dict(status.options) if game.name == status.game.name else {}
        plan = Plan(
            game, options, bots, bots + 1 if alone else None, status.clock, bots_give_way=True
        )
        self._context.go(Host(plan, alone=alone, password=status.password))
