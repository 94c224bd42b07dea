"""The slash command `/wait`."""

from cli.catalogue import N_, _
from cli.lines import line
from cli.session.screen import Command
from cli.session.table_screen import TableScreen
from cli.session.view_model import Kind, Notice
from p2p_table.node import NetworkTable


def market_commands(screen: TableScreen, table: NetworkTable) -> list[Command]:
    """Those of a prompt at which everyone may move, as in Bohnanza."""

    def wait(rest: str) -> None:
        table.set_holding(holding := screen.status.seat not in screen.status.holders)
        text = _("Bots will wait until you stop trading in this turn.")
        if not holding:
            text = _("Bots will no longer wait for you.")
        screen.context.frontend.tell(Notice(Kind.HINT, [line(text)]))

    prompt = screen.status.view.prompt
    if prompt is None or screen.status.seat not in prompt.others:
        return []
    return [Command(N_("command|wait"), N_("keep a bot's market open, or let it close"), wait)]
