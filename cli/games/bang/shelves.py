"""How the screen numbers cards, and which card a name means when there are several."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from cli.games.bang.vocabulary import said
from cli.games.screen import Scene
from p2p_table.engine import Card, Slot, View
from p2p_table.games.bang.cards import Face, Kind
from p2p_table.games.bang.questions import WhichCounts
from p2p_table.games.bang.state import Bang, by_kind, in_order

C = TypeVar("C")


def numbered(view: View[Bang], slots: list[Slot]) -> dict[Slot, Face]:
    """The cards that the view knows, in the order in which the screen numbers them."""
    return {slot: card.face for slot, card in in_order(view, slots).items()}


def on_offer(view: View[Bang]) -> list[Card[Face]]:
    """The face-up cards that someone is choosing among, as the screen numbers them."""
    if isinstance(view.question, WhichCounts):
        return list(view.question.cards)
    return sorted(view.state.spread, key=lambda card: card.index)


class Shelf(list[tuple[C, Kind]]):
    """Cards that a command can name, in the order of their numbers."""

    def __init__(self, cards: Iterable[tuple[C, Kind]], preferred: Sequence[C] = ()) -> None:
        super().__init__(cards)
        self.kinds = dict(self)
        self.preferred = preferred or list(self.kinds)

    def named(self, kind: Kind, taken: Sequence[C] = ()) -> C | None:
        """The card that this name means, once those others have been named."""
        return next((c for c in self.preferred if self.kinds[c] is kind and c not in taken), None)

    def spell(self, cards: Sequence[C]) -> list[str]:
        """Each card by its name, or by its number where the name would mean another."""
        return [
            said(self.kinds[card])
            if self.named(self.kinds[card], cards[:at]) == card
            else str(list(self.kinds).index(card) + 1)
            for at, card in enumerate(cards)
        ]


def hidden_shelf(scene: Scene[Bang], slots: list[Slot]) -> Shelf[Slot]:
    preferred = [slot for alike in by_kind(scene.view, slots).values() for slot in alike]
    return Shelf(((s, face.kind) for s, face in numbered(scene.view, slots).items()), preferred)


def hand_shelf(scene: Scene[Bang]) -> Shelf[Slot]:
    return hidden_shelf(scene, scene.state.players[scene.view.me].hand)


def offer_shelf(scene: Scene[Bang]) -> Shelf[int]:
    return Shelf((card.index, card.face.kind) for card in on_offer(scene.view))
