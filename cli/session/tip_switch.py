"""`/tips`, which every screen has, and the lobby's word to a first-time player."""

from typing import Any

from cli.catalogue import N_, _
from cli.games import load_screen
from cli.lines import line
from cli.session.context import SessionContext
from cli.session.display_commands import Switch, wanted
from cli.session.view_model import Kind, Notice
from p2p_table.engine import Game, Options

TIPS = N_("command|tips")


def tip_switches(context: SessionContext, table: tuple[Game[Any], Options] | None) -> list[Switch]:
    """Switched on at a table, tips come back even for a game that the player knows."""
    if context.is_program:
        return []
    game = table[0].name if table else None

    def switch(rest: str) -> None:
        on = wanted(rest, now=context.wants_tips(game))
        context.set_tips(on, game)
        text = _("Tips are on.") if on else _("Tips are off. /tips brings them back.")
        context.frontend.tell(Notice(Kind.HINT, [line(text)]))

    return [Switch(TIPS, N_("explain things as they first happen, or not"), switch)]


def announce_tips(context: SessionContext, game: str) -> None:
    screen = load_screen(game)
    if context.wants_tips(game) and screen.guide:
        text = N_("Your first {game}? Tips will explain things. /tips stops them.")
        context.inform(_(text, game=screen.title()))
