"""What must hold at every prompt."""

from collections.abc import Iterator

from p2p_table.engine import View
from p2p_table.games.bohnanza.beans import CROPS
from p2p_table.games.bohnanza.state import Bohnanza, Phase
from p2p_table.games.bohnanza.variants import MOST_FIELDS


def breaches(view: View[Bohnanza]) -> Iterator[str]:
    game = view.state
    cards = game.public_cards() + [view.known[slot] for slot in game.deck]
    for seat, farm in enumerate(game.farms):
        cards += [view.known[slot] for slot in farm.hand]
        if any(card.face is not crop[0].face for crop in farm.fields for card in crop):
            yield f"seat {seat} has a mixed field"
        if len(farm.fields) > MOST_FIELDS or len(game.offers_of(seat)) > game.most_offers:
            yield f"seat {seat} has too many fields or offers"
        if farm.aside and game.phase not in (Phase.TRADE, Phase.PLANT_ASIDE):
            yield f"seat {seat} has not planted all that it set aside"
    if not len(cards) == len(set(cards)) == sum(CROPS[bean].cards for bean in game.variant.beans):
        yield "a card was lost or doubled"
    if game.offers and game.phase is not Phase.TRADE:
        yield "an offer outlived the market"
