"""Which of several equal cards to play, so that the choice tells nothing about the others.

Everyone sees which slot a played card came from, and when each slot entered the hand. If the
oldest copy were always played, every play would show that no older hidden card is of that kind.
Playing the lowest card of the deck would show the same of the higher ones.
"""

from collections.abc import Sequence
from hashlib import shake_128
from typing import Any

from p2p_table.engine.cards import Slot
from p2p_table.engine.prompts import View

_KEY_BYTES = 8


def in_secret_order(view: View[Any], slots: Sequence[Slot]) -> list[Slot]:
    """These hidden cards of the viewer's, in an order that no other seat can work out.

    One view always gives one order, so that a listed move and its command mean the same card.
    The order is drawn afresh whenever the cards change.
    """
    cards = [(slot, view.known[slot].index) for slot in slots]
    stream = shake_128(view.salt + repr(cards).encode()).digest(_KEY_BYTES * len(slots))
    keys = (stream[at : at + _KEY_BYTES] for at in range(0, len(stream), _KEY_BYTES))
    return [slot for _key, slot in sorted(zip(keys, slots, strict=True))]
