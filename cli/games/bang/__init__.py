"""The screen of BANG!."""

from collections.abc import Iterator, Sequence

from cli.games.bang import advice, board, commands, manual, reasons, slips, story
from cli.games.bang.names import _, character_name
from cli.games.screen import Chance, Scene, Screen, Topic
from cli.games.west import role_name, standings, victory
from cli.lines import Line
from cli.words import Words
from p2p_table.engine import Event, Move, Options, Refusal, Seat
from p2p_table.games.bang.options import House
from p2p_table.games.bang.state import Bang, known_roles
from p2p_table.games.west import winners


class BangScreen(Screen[Bang]):
    def title(self) -> str:
        return "BANG!"

    def how_to_play(self) -> list[str]:
        return [_(text) for text in manual.HOW_TO_PLAY]

    def topics(self, options: Options | None) -> list[Topic]:
        return manual.topics(options)

    def option_help(self, name: str) -> str:
        return _(manual.HOUSE_RULES[House(name)])

    def lobby_notice(self, seats: int, options: Options) -> str | None:
        if seats > 3:
            return None
        return _("Three play with open roles and no Sheriff. Hidden roles need four or more.")

    def board(self, scene: Scene[Bang]) -> list[Line]:
        return board.lay_out(scene).board

    def hand(self, scene: Scene[Bang]) -> list[Line]:
        return board.lay_out(scene).hand

    def question(self, scene: Scene[Bang]) -> str:
        return advice.question(scene)

    def commands(self, scene: Scene[Bang]) -> list[tuple[str, str]]:
        return advice.commands(scene)

    def parse(self, scene: Scene[Bang], words: Words) -> Move:
        return commands.Reader(scene, words).move()

    def spell(self, scene: Scene[Bang], move: Move) -> str:
        return commands.spell(scene, move)

    def describe(self, scene: Scene[Bang], move: Move) -> str:
        return advice.describe(scene, move)

    def explain(self, scene: Scene[Bang], refusal: Refusal) -> str | None:
        return reasons.explain(scene, refusal)

    def warning(self, scene: Scene[Bang], move: Move) -> str | None:
        return slips.warning(scene, move)

    def narrate(self, scene: Scene[Bang], event: Event) -> str | None:
        return story.narrate(scene, event)

    def is_out(self, scene: Scene[Bang], seat: Seat) -> bool:
        return not scene.state.players[seat].alive

    def summary(self, scene: Scene[Bang]) -> list[Line]:
        game, roles = scene.state, known_roles(scene.view)
        side = game.winning_side
        return standings(
            scene,
            victory(side, hunt=game.roles.hunt) if side else "",
            winners(game.roles, side, game.living) if side else (),
            roles=[role_name(roles.get(seat)) for seat in game.seats],
            characters=[character_name(player.character) for player in game.players],
            life=[(player.life, player.cap) for player in game.players],
        )

    def gauge(self, scene: Scene[Bang]) -> tuple[str, Sequence[int]]:
        return _("Life"), [max(player.life, 0) for player in scene.state.players]

    def luck(self, event: Event) -> Iterator[Chance]:
        return story.luck(event)


SCREEN = BangScreen()
