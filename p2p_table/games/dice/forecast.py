"""What a result would do to the table as it stands, for previews and for bots.

The rules themselves get there through each character's hooks; a test holds the two together.
"""

from collections.abc import Mapping, Sequence

from p2p_table.engine import Seat
from p2p_table.games.dice import characters
from p2p_table.games.dice.box import GATLING, Arrow, Face
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.dice.turn import STEPS, within


def reach_of(game: DiceGame, seat: Seat, shot: Face) -> list[Seat]:
    """The seats that this seat's shot of one kind may hit."""
    character = game.players[seat].character
    steps = characters.REACH.get(character, STEPS) if character else STEPS
    return within(game, seat, steps[shot])


def gatling_needs(game: DiceGame, seat: Seat) -> int:
    is_willy = game.players[seat].character == characters.WILLY_THE_KID
    return characters.WILLYS_GATLING if is_willy else GATLING


def beer_worth(game: DiceGame, pourer: Seat, drinker: Seat) -> int:
    player = game.players[drinker]
    is_jesse = pourer == drinker and player.character == characters.JESSE_JONES
    return 2 if is_jesse and player.life <= characters.JESSE_THIRSTS_AT else 1


def attack_loss(game: DiceGame, seat: Seat, arrows: Mapping[Seat, Sequence[Arrow]] = {}) -> int:
    """The life that the Indians would take now, or if some seats held these arrows instead."""
    held = {one: arrows.get(one, game.players[one].arrows) for one in (*game.living, seat)}
    mine = sum(held[seat])
    if Arrow.CHIEF in held[seat] and all(sum(held[one]) < mine for one in game.others(seat)):
        return 0
    return min(mine, 1) if game.players[seat].character == characters.JOURDONNAIS else mine
