"""`rules`: how to play, and every card, character and option."""

from argparse import Namespace

from cli.catalogue import _
from cli.frontends.plain import say, say_wrapped
from cli.lines import grid
from cli.text.game_choice import game_named, title_of
from cli.text.rules_pages import rules_page
from p2p_table.games import MODULES


def run(arguments: Namespace) -> int:
    if arguments.game is None:
        say([_("Which game?"), *grid([[f"  {name}", title_of(name)] for name in MODULES])])
        return 0
    say_wrapped(rules_page(game_named(arguments.game), None, " ".join(arguments.topic)), "  ")
    return 0
