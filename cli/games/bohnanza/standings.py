"""Where the players stand, in the course of a game and at its end."""

from cli.catalogue import listed
from cli.games.bohnanza.names import _, coins
from cli.games.screen import Scene
from cli.lines import Line, Style, Text, grid, line, wrap
from p2p_table.games.bohnanza.rules import standing, winners
from p2p_table.games.bohnanza.state import Bohnanza


def gauge(scene: Scene[Bohnanza]) -> tuple[str, list[int]]:
    return _("Coins"), [len(farm.coins) for farm in scene.state.farms]


def victory(scene: Scene[Bohnanza]) -> str:
    game, best = scene.state, winners(scene.state)
    purse = len(game.farms[best[0]].coins)
    headline = _.plural(
        "{names} wins with {coins}.",
        "{names} share the win with {coins} each.",
        len(best),
        names=listed([scene.names[seat] for seat in best]),
        coins=coins(purse),
    )
    if sum(len(farm.coins) == purse for farm in game.farms) > len(best):
        headline += " " + _("Cards in hand broke the tie.")
    return headline


def summary(scene: Scene[Bohnanza]) -> list[Line]:
    game, headline = scene.state, victory(scene)
    rows: list[list[Text]] = [[(Style.FAINT, h) for h in (_("Player"), _("Coins"), _("Hand"))]]
    for seat in sorted(game.seats, key=lambda seat: standing(game, seat), reverse=True):
        farm = game.farms[seat]
        rows.append([scene.label(seat, 17), str(len(farm.coins)), str(len(farm.hand))])
    return [*wrap(line((Style.STRONG, headline)), scene.width), *grid(rows, right=(1, 2))]
