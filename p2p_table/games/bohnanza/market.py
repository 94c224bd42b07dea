"""What offers, bids and deals do to the table.

A deal has three steps: the active player accepts, each side names the cards that it owes, and
the named cards are opened together. Nothing moves unless all of them are what was promised.
"""

from p2p_table.engine import Move, Play, Seat, show_claimed
from p2p_table.games.bohnanza import events
from p2p_table.games.bohnanza.beans import DECK, Beans, take_from, without
from p2p_table.games.bohnanza.moves import (
    Accept,
    Bid,
    CancelDeal,
    ClearMarket,
    Decline,
    Deliver,
    Propose,
    Withdraw,
)
from p2p_table.games.bohnanza.state import Bohnanza, Deal, Offer
from p2p_table.games.bohnanza.terms import on_table


def owing(game: Bohnanza, deal: Deal) -> list[Seat]:
    return [seat for seat in (game.active, deal.partner) if seat not in deal.delivered]


def trade(game: Bohnanza, seat: Seat, move: Move) -> Play[None]:
    """Make a move in the market, and settle every deal that then needs no more answers."""
    match move:
        case Propose():
            yield from _propose(game, seat, move)
        case ClearMarket():
            game.offers.clear()
            yield events.MarketCleared(seat)
        case Deliver() if game.deal:
            game.deal.delivered[seat] = move.copies
        case Accept() | Bid() | Decline() | Withdraw() | CancelDeal():
            offer = game.offer(move.offer)
            assert offer is not None
            yield from _answer(game, seat, offer, move)
    while (deal := game.deal or _strike_if_agreed(game)) and not owing(game, deal):
        yield from _settle(game, deal)


def _propose(game: Bohnanza, seat: Seat, move: Propose) -> Play[None]:
    farm = game.farms[seat]
    game.last_offer += 1
    offer = Offer(
        game.last_offer,
        seat,
        give=tuple(sorted(move.give)),
        want=move.want and tuple(sorted(move.want)),
        to=move.to if seat == game.active else game.active,
        picking=[seat] if move.pick else [],
    )
    game.offers.append(offer)
    farm.offers_made = [*farm.offers_made, offer.number][-game.most_offers :]
    farm.stopped = move.stop
    yield events.Offered(offer.number, seat, offer.give, offer.want, offer.to)


def _answer(game: Bohnanza, seat: Seat, offer: Offer, move: Move) -> Play[None]:
    if seat != offer.seat:
        _forget_answer(offer, seat)
    if game.deal and game.deal.offer is offer:
        game.deal = None
    match move:
        case Accept():
            if move.pick and seat not in offer.picking:
                offer.picking.append(seat)
            _strike(game, offer, move.partner)
        case Bid():
            offer.bidders.append(seat)
            if move.pick:
                offer.picking.append(seat)
            game.farms[seat].stopped = move.stop
            yield events.BidMade(offer.number, seat)
        case Decline():
            offer.declined_by.append(seat)
            if offer.to is not None or len(offer.declined_by) == len(game.farms) - 1:
                game.offers.remove(offer)
            yield events.OfferDeclined(offer.number, seat)
        case Withdraw() if seat == offer.seat:
            game.offers.remove(offer)
            yield events.OfferWithdrawn(offer.number, seat)
        case Withdraw():
            yield events.BidWithdrawn(offer.number, seat)
        case CancelDeal():
            if offer.to is not None or seat == offer.seat:
                game.offers.remove(offer)
            yield events.DealCancelled(offer.number, seat)


def _forget_answer(offer: Offer, seat: Seat) -> None:
    for seats in (offer.bidders, offer.declined_by, offer.picking):
        if seat in seats:
            seats.remove(seat)


def _strike_if_agreed(game: Bohnanza) -> Deal | None:
    """An offer made to one player needs no choice among bidders: their bid closes it."""
    for offer in game.offers:
        if offer.to is not None and offer.bidders:
            return _strike(game, offer, offer.to)
    return None


def _strike(game: Bohnanza, offer: Offer, partner: Seat) -> Deal:
    game.deal = deal = Deal(offer, partner)
    for seat in (game.active, partner):
        owed = offer.owed_by(seat)
        if not owed or (seat not in offer.picking and not _from_hand(game, seat, owed)):
            deal.delivered[seat] = (None,) * len(owed)
    return deal


def _from_hand(game: Bohnanza, seat: Seat, beans: Beans) -> int:
    return len(without(beans, on_table(game, seat)))


def _settle(game: Bohnanza, deal: Deal) -> Play[None]:
    offer, active = deal.offer, game.active
    parcels = [
        (giver, receiver, slot, bean)
        for giver, receiver in ((active, deal.partner), (deal.partner, active))
        for slot, bean in zip(deal.delivered[giver], offer.owed_by(giver), strict=True)
    ]
    claims = {slot: bean for _, _, slot, bean in parcels if slot is not None}
    opened = yield from show_claimed(DECK, claims)
    game.deal = None
    game.offers.remove(offer)
    if opened is None:
        yield events.DealCancelled(offer.number, None)
        return
    cards = dict(zip(claims, opened, strict=True))
    needed = [_from_hand(game, active, other.owed_by(active)) for other in game.offers]
    for giver, receiver, slot, bean in parcels:
        if slot is None:
            game.farms[receiver].aside += take_from(game.turned_up, bean, 1)
        else:
            game.farms[giver].hand.remove(slot)
            game.farms[receiver].aside.append(cards[slot])
    gave, got = offer.owed_by(active), offer.owed_to(active)
    yield events.Traded(offer.number, active, deal.partner, gave, got)
    for other, before in zip(list(game.offers), needed, strict=True):
        yield from _review(game, other, before)


def _review(game: Bohnanza, offer: Offer, needed_before: int) -> Play[None]:
    """An offer lapses with a turned-up card that it counted on, or when a hand is too short."""

    def can_pay(seat: Seat) -> bool:
        return _from_hand(game, seat, offer.owed_by(seat)) <= len(game.farms[seat].hand)

    for bidder in [seat for seat in offer.bidders if not can_pay(seat)]:
        _forget_answer(offer, bidder)
    if (
        _from_hand(game, game.active, offer.owed_by(game.active)) > needed_before
        or not can_pay(offer.seat)
        or not any(can_pay(seat) for seat in game.seats if offer.is_open_to(seat))
    ):
        game.offers.remove(offer)
        yield events.OfferLapsed(offer.number)
