"""What must hold at every prompt."""

from collections.abc import Iterator

from p2p_table.engine import View
from p2p_table.games.wyatt.cards import BILL, DECK, Kind
from p2p_table.games.wyatt.state import Wyatt


def breaches(view: View[Wyatt]) -> Iterator[str]:
    game = view.state
    slots = game.supply + [slot for player in game.players for slot in player.hand]
    cards = [*map(view.known.get, slots), *game.discards, game.resolving]
    titles = 0
    for seat, outlaw, group in game.groups():
        cards += [*group.cards, group.hideout]
        titles += sum(card.face.kind is Kind.FASTEST_GUN for card in group.cards)
        if {card.face.outlaw for card in group.cards} - {None} != {outlaw}:
            yield f"the {outlaw} group of seat {seat} has no anchor, or another outlaw's card"
        if not game.posters[outlaw].open:
            yield f"seat {seat} has a group for {outlaw}, who is not open"
    if sorted(card.index for card in cards if card) != list(range(len(DECK.cards))):
        yield "a card is lost or doubled"
    if titles > 1:
        yield "more than one Fastest Gun is on the table"
    if game.active is not None and not game.players[game.active].hand:
        yield "the player on turn has nothing to discard"
    sums = [player.money for player in game.players] + [p.reward for p in game.posters.values()]
    if any(amount < 0 or amount % BILL for amount in sums):
        yield "a sum of money is not a number of bills"
