"""The screen of Wyatt Earp."""

from collections.abc import Iterator, Sequence

from cli.games.screen import Chance, Scene, Screen, Topic
from cli.games.wyatt import advice, board, commands, manual, payout, reasons, story
from cli.games.wyatt.names import _
from cli.lines import Line
from cli.words import Words
from p2p_table.engine import Event, Move, Options, Refusal
from p2p_table.games.wyatt.events import DuelShot, Shot
from p2p_table.games.wyatt.options import House
from p2p_table.games.wyatt.state import Wyatt

PUBLISHED_SEATS = 4


class WyattScreen(Screen[Wyatt]):
    def title(self) -> str:
        return _("game|Wyatt Earp")

    def how_to_play(self) -> list[str]:
        return [_(text) for text in manual.HOW_TO_PLAY]

    def topics(self, options: Options | None) -> list[Topic]:
        return manual.topics(options)

    def option_help(self, name: str) -> str:
        return _(manual.HOUSE_RULES[House(name)])

    def lobby_notice(self, seats: int, options: Options) -> str | None:
        if seats <= PUBLISHED_SEATS:
            return None
        return _("The published game is for up to four. Five play by the same rules.")

    def board(self, scene: Scene[Wyatt]) -> list[Line]:
        return board.board(scene)

    def hand(self, scene: Scene[Wyatt]) -> list[Line]:
        return board.hand(scene)

    def question(self, scene: Scene[Wyatt]) -> str:
        return advice.question(scene)

    def commands(self, scene: Scene[Wyatt]) -> list[tuple[str, str]]:
        return advice.commands(scene)

    def parse(self, scene: Scene[Wyatt], words: Words) -> Move:
        return commands.Reader(scene, words).move()

    def spell(self, scene: Scene[Wyatt], move: Move) -> str:
        return commands.spell(scene, move)

    def describe(self, scene: Scene[Wyatt], move: Move) -> str:
        return advice.describe(scene, move)

    def explain(self, scene: Scene[Wyatt], refusal: Refusal) -> str | None:
        return reasons.explain(scene, refusal)

    def warning(self, scene: Scene[Wyatt], move: Move) -> str | None:
        return advice.warning(scene, move)

    def narrate(self, scene: Scene[Wyatt], event: Event) -> str | None:
        return story.narrate(scene.names, event)

    def summary(self, scene: Scene[Wyatt]) -> list[Line]:
        return payout.standings(scene)

    def gauge(self, scene: Scene[Wyatt]) -> tuple[str, Sequence[int]]:
        return _("Money"), [player.money for player in scene.state.players]

    def luck(self, event: Event) -> Iterator[Chance]:
        if isinstance(event, Shot | DuelShot):
            yield Chance(event.seat, _("Shots that hit"), event.hit, float(event.odds.of_a_hit))


SCREEN = WyattScreen()
