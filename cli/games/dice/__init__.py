"""The screen of BANG! Dice."""

from collections.abc import Sequence

from cli.games.dice import asking, board, commands, manual, objections, story
from cli.games.dice.names import _
from cli.games.screen import Scene, Screen
from p2p_table.games.dice.state import DiceGame


class DiceScreen(Screen[DiceGame]):
    def title(self) -> str:
        return _("BANG! Dice")

    def option_help(self, name: str) -> str:
        return _(manual.OPTION_HELP[name])

    def gauge(self, scene: Scene[DiceGame]) -> tuple[str, Sequence[int]]:
        return _("Life"), [player.life for player in scene.state.players]

    how_to_play = staticmethod(manual.how_to_play)
    topics = staticmethod(manual.topics)
    hand = staticmethod(board.hand)
    summary = staticmethod(board.summary)
    board = staticmethod(board.board)
    question = staticmethod(asking.question)
    parse = staticmethod(commands.parse)
    spell = staticmethod(commands.spell)
    describe = staticmethod(commands.describe)
    commands = staticmethod(commands.commands)
    explain = staticmethod(objections.explain)
    warning = staticmethod(objections.warning)
    narrate = staticmethod(story.narrate)
    luck = staticmethod(story.luck)


SCREEN = DiceScreen()
