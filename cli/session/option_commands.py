"""`/option`: a game's options as a list of switches, and flipping one."""

from typing import Any

from cli.catalogue import _, labelled
from cli.games import load_screen
from cli.lines import Line, Style, line
from cli.text.game_choice import option_from
from p2p_table.engine import Game, Options
from p2p_table.engine.options import house_rules
from p2p_table.text import fold


def switched(game: Game[Any], asked: Options, in_force: Options, text: str) -> dict[str, int]:
    """`NAME` flips an option, and `NAME VALUE` sets it. `house` flips all house rules."""
    house = house_rules(game.options)
    is_house = fold(text) in map(fold, _.spellings("house"))
    if is_house or fold(text) == "published":
        kept = {name: value for name, value in asked.items() if name not in house}
        return kept | house if is_house and not house.keys() <= asked.keys() else kept
    setting = "=".join(text.replace("=", " ").split())
    name, value = option_from(game, setting)
    flips_off = "=" not in setting and (name in in_force or asked.get(name))
    changed = {**asked, name: 0 if flips_off else value}
    bundled = {
        part for option in game.options if changed.get(option.name) for part in option.bundle
    }
    return {name: value for name, value in changed.items() if value or name in bundled}


def option_list(game: Game[Any], in_force: Options) -> list[Line]:
    screen = load_screen(game.name)
    rows = [
        line(
            (Style.GOOD, "[x] ") if {*(o.bundle or [o.name])} <= {*in_force} else "[ ] ",
            (Style.STRONG, labelled(o.name)),
            screen.option_help(o.name),
        )
        for o in game.options
    ]
    advice = _(
        "The host switches one with '/option NAME', or all house rules with '/option house'."
    )
    return [line((Style.FAINT, advice)), *rows]
