"""From a move to the command that makes it."""

from collections.abc import Sequence

from cli.games.bang.shelves import hand_shelf, hidden_shelf, offer_shelf
from cli.games.bang.vocabulary import Word, said
from cli.games.screen import Scene
from p2p_table.engine import Move
from p2p_table.games.bang import moves
from p2p_table.games.bang.cards import DECK, Kind
from p2p_table.games.bang.state import Bang


def spell(scene: Scene[Bang], move: Move) -> str:
    return said(*_terms(scene, move))


def _terms(scene: Scene[Bang], move: Move) -> Sequence[Word | Kind | str]:
    hand = hand_shelf(scene)
    match move:
        case moves.Use(slot):
            return hand.spell([slot])
        case moves.Aim(slot, target):
            return [*hand.spell([slot]), scene.handle(target)]
        case moves.Snatch(slot, target, card):
            return [*hand.spell([slot]), scene.handle(target), card or Word.HAND]
        case moves.Discard(slots):
            return [Word.DISCARD, *hand.spell(slots)]
        case moves.Heal(slots):
            return [Word.HEAL, *hand.spell(slots)]
        case moves.Rob(target):
            return [Word.STEAL, scene.handle(target)]
        case moves.Take(card) if offer_shelf(scene):
            return [Word.TAKE, *offer_shelf(scene).spell([card])]
        case moves.Take(card):
            return [Word.TAKE, DECK.cards[card].face.kind]
        case moves.PutBack(slot):
            return [Word.RETURN, *hidden_shelf(scene, scene.state.peeked).spell([slot])]
        case moves.Stack(cards) if cards:
            return [Word.TOP, *offer_shelf(scene).spell(cards)]
    return [_PLAIN[type(move)]]


_PLAIN: dict[type[Move], Word | Kind] = {
    moves.EndTurn: Word.END,
    moves.UseBarrel: Kind.BARREL,
    moves.Decline: Word.PASS,
    moves.Draw: Word.DRAW,
    moves.Stack: Word.PASS,
    moves.ClaimBounty: Word.CLAIM,
}
