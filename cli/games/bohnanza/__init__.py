"""The screen of Bohnanza."""

from collections.abc import Iterable, Sequence

from cli.games.bohnanza import board, guidance, manual, reading, reasons, spelling, story
from cli.games.bohnanza.names import _
from cli.games.screen import Chance, Scene, Screen, Topic
from cli.lines import Line
from cli.words import Words
from p2p_table.engine import Event, Move, Options, Refusal
from p2p_table.games.bohnanza.state import Bohnanza


class BohnanzaScreen(Screen[Bohnanza]):
    def title(self) -> str:
        return "Bohnanza"

    def how_to_play(self) -> list[str]:
        return [_(text) for text in manual.HOW_TO_PLAY]

    def topics(self, options: Options | None) -> list[Topic]:
        return manual.topics(options)

    def option_help(self, name: str) -> str:
        return _(manual.OPTION_HELP[name])

    def lobby_notice(self, seats: int, options: Options) -> str | None:
        return manual.lobby_notice(seats, options)

    def board(self, scene: Scene[Bohnanza]) -> list[Line]:
        return board.board(scene)

    def hand(self, scene: Scene[Bohnanza]) -> list[Line]:
        return board.hand(scene)

    def question(self, scene: Scene[Bohnanza]) -> str:
        return guidance.question(scene)

    def commands(self, scene: Scene[Bohnanza]) -> list[tuple[str, str]]:
        return guidance.commands(scene)

    def parse(self, scene: Scene[Bohnanza], words: Words) -> Move:
        return reading.parse(scene, words)

    def spell(self, scene: Scene[Bohnanza], move: Move) -> str:
        return spelling.spell(scene, move)

    def describe(self, scene: Scene[Bohnanza], move: Move) -> str:
        return spelling.describe(scene, move)

    def explain(self, scene: Scene[Bohnanza], refusal: Refusal) -> str | None:
        return reasons.explain(scene, refusal)

    def warning(self, scene: Scene[Bohnanza], move: Move) -> str | None:
        return reasons.warning(scene, move)

    def narrate(self, scene: Scene[Bohnanza], event: Event) -> str | None:
        return story.narrate(scene, event)

    def summary(self, scene: Scene[Bohnanza]) -> list[Line]:
        return story.summary(scene)

    def gauge(self, scene: Scene[Bohnanza]) -> tuple[str, Sequence[int]]:
        return _("Coins"), [len(farm.coins) for farm in scene.state.farms]

    def luck(self, event: Event) -> Iterable[Chance]:
        return story.luck(event)


SCREEN = BohnanzaScreen()
