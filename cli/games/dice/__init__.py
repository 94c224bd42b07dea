"""The screen of BANG! Dice."""

from collections.abc import Sequence

from cli.games.dice import (
    asking,
    board,
    commands,
    hand,
    manual,
    objections,
    old_saloon,
    story,
    undead_or_alive,
)
from cli.games.dice.names import _
from cli.games.screen import Scene, Screen
from p2p_table.engine import Event, Options, Seat
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.west import LINE_UPS, Role


class DiceScreen(Screen[DiceGame]):
    def title(self) -> str:
        return _("BANG! Dice")

    def option_help(self, name: str) -> str:
        return _(manual.OPTION_HELP[name])

    def gauge(self, scene: Scene[DiceGame]) -> tuple[str, Sequence[int]]:
        return _("Life"), [player.life for player in scene.state.players]

    def question(self, scene: Scene[DiceGame]) -> str:
        texts = (part.question(scene) for part in (old_saloon, undead_or_alive, asking))
        return next(filter(None, texts), "")

    def narrate(self, scene: Scene[DiceGame], event: Event) -> str | None:
        texts = (part.narrate(scene, event) for part in (old_saloon, undead_or_alive, story))
        return next(filter(None, texts), None)

    def has_polls(self, options: Options) -> bool:
        return "special-roles" in options

    def is_out(self, scene: Scene[DiceGame], seat: Seat) -> bool:
        return scene.state.players[seat].out

    def lobby_notice(self, seats: int, options: Options) -> str | None:
        if Role.SHERIFF in LINE_UPS.get(seats, Role):
            return None
        return _("With three players there is no Sheriff, and roles lie face up.")

    how_to_play = staticmethod(manual.how_to_play)
    topics = staticmethod(manual.topics)
    hand = staticmethod(hand.hand)
    summary = staticmethod(board.summary)
    board = staticmethod(board.board)
    parse = staticmethod(commands.parse)
    spell = staticmethod(commands.spell)
    describe = staticmethod(commands.describe)
    commands = staticmethod(commands.commands)
    explain = staticmethod(objections.explain)
    warning = staticmethod(objections.warning)
    luck = staticmethod(story.luck)


SCREEN = DiceScreen()
