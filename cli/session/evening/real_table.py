"""The screen of a real table, put together from its parts."""

from cli.session.context import SessionContext
from cli.session.evening.briefing import Briefing
from cli.session.evening.by_ear import ByEar, OnRequest
from cli.session.evening.eliminated import Eliminated
from cli.session.evening.ending import Ending
from cli.session.evening.guesses import Guesses
from cli.session.evening.next_game import NextGame
from cli.session.evening.parts import EveningScreen, Part
from cli.session.evening.pausing import Pausing
from cli.session.evening.tips import Tips
from cli.session.evening.waiting import Waiting
from cli.session.table_commands import TableCommands
from cli.session.table_screen import TableScreen
from p2p_table.node import NetworkTable


def real_table_screen(
    context: SessionContext, table: NetworkTable, *, came_late: bool
) -> EveningScreen:
    def parts(screen: TableScreen) -> list[Part]:
        """A later one has the last word on what is shown."""
        guesses = Guesses(screen)
        return [
            ByEar(screen),
            guesses,
            Tips(screen),
            Eliminated(screen, guesses),
            NextGame(screen, came_late=came_late),
            Briefing(screen, table),
            Ending(screen, guesses),
            Pausing(screen, table),
            Waiting(screen, table),
            OnRequest(screen),
        ]

    return EveningScreen(context, table, lambda screen: TableCommands(screen, table), parts)
