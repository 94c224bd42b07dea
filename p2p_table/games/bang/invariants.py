"""What must hold at every prompt."""

from collections.abc import Iterator

from p2p_table.engine import View
from p2p_table.games.bang.cards import BLUE, DECK, WEAPONS, Kind
from p2p_table.games.bang.questions import Dying
from p2p_table.games.bang.state import Bang


def breaches(view: View[Bang]) -> Iterator[str]:
    game = view.state
    held = [slot for player in game.players for slot in player.hand]
    cards = [*map(view.known.get, game.deck + game.peeked + held), *game.discards, *game.spread]
    asked = view.question
    for seat, player in enumerate(game.players):
        cards += player.in_play.values()
        if player.life > player.cap:
            yield f"seat {seat} has more life than its cap"
        if player.alive and player.life <= 0 and asked != Dying(seat):
            yield f"seat {seat} lives on without life"
        if not player.alive and (player.hand or player.in_play or seat not in game.roles.shown):
            yield f"seat {seat} is dead and still has cards, or a hidden role"
        if any(kind not in BLUE or card.face.kind != kind for kind, card in player.in_play.items()):
            yield f"seat {seat} has a card in play that does not belong there"
        if sum(kind in WEAPONS for kind in player.in_play) > 1:
            yield f"seat {seat} has two weapons"
        if Kind.JAIL in player.in_play and seat == game.roles.sheriff:
            yield "the Sheriff is in Jail"
    if sorted(card.index for card in cards if card) != list(range(len(DECK.cards))):
        yield "a card is lost or doubled"
    if not game.exposed.issubset(held):
        yield "a card that is in no hand counts as exposed"
