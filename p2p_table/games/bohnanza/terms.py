"""Which offers, bids and deliveries are allowed.

A card that the view does not know counts as whatever is needed. A player's own node therefore
refuses an offer of beans that they lack, and the other nodes refuse only what cannot be true.
"""

from collections.abc import Sequence

from p2p_table.engine import Move, Refusal, Seat, Slot, View
from p2p_table.games.bohnanza import refusals as no
from p2p_table.games.bohnanza.beans import DECK, Bean, Beans, beans_of, without
from p2p_table.games.bohnanza.moves import (
    Accept,
    Bid,
    CancelDeal,
    ClearMarket,
    Decline,
    Deliver,
    Done,
    Propose,
    Withdraw,
)
from p2p_table.games.bohnanza.state import Bohnanza, Copies, Offer, hand_of


def on_table(game: Bohnanza, seat: Seat) -> Beans:
    """The turned-up beans that a seat may give."""
    return beans_of(game.turned_up) if seat == game.active else ()


def shortfall(view: View[Bohnanza], seat: Seat, beans: Beans) -> Bean | None:
    """A bean of these that the seat cannot give, as far as the view can tell."""
    if not (from_hand := without(beans, on_table(view.state, seat))):
        return None
    hand = hand_of(view, seat)
    missing = without(from_hand, hand)
    return missing[0] if len(missing) > hand.count(None) else None


def choose_copies(view: View[Bohnanza], beans: Beans, chosen: Sequence[Slot] = ()) -> Copies | None:
    """The chosen cards, then turned-up ones, then the frontmost; None if they do not suffice."""
    hand = view.state.farms[view.me].hand
    copies: list[Slot | None] = []
    for bean in dict.fromkeys(beans):
        table = [None] * on_table(view.state, view.me).count(bean)
        held = [slot for slot in hand if view.face(DECK, slot) is bean]
        first = [slot for slot in held if slot in chosen]
        rest = [slot for slot in held if slot not in chosen]
        taken = [*first, *table, *rest][: beans.count(bean)]
        copies += [None] * taken.count(None) + [slot for slot in held if slot in taken]
    return tuple(copies) if len(copies) == len(beans) else None


def standing_offers(view: View[Bohnanza]) -> list[Offer]:
    """The market, without what a seat left behind when its stand-in took over."""
    return [o for o in view.state.offers if view.stand_ins.isdisjoint((o.seat, o.to))]


def partners(view: View[Bohnanza], offer: Offer) -> list[Seat]:
    """With whom the active player could close an offer."""
    seats = offer.bidders if offer.seat == view.state.active else [offer.seat]
    return [seat for seat in seats if seat not in view.stand_ins]


def commitments(game: Bohnanza, seat: Seat) -> list[Offer]:
    """The offers that a seat has made or has bid on."""
    return [offer for offer in game.offers if seat == offer.seat or seat in offer.bidders]


def retraction(view: View[Bohnanza], offer: Offer) -> Move | None:
    """The move by which this seat gets out of an offer, a bid or a deal, if it still can."""
    moves = (Withdraw(offer.number), CancelDeal(offer.number))
    return next((move for move in moves if market_refusal(view, move) is None), None)


def tidying(view: View[Bohnanza]) -> Move | None:
    """Take back an offer or bid of this seat's whose beans it no longer has."""
    for offer in commitments(view.state, view.me):
        if shortfall(view, view.me, offer.owed_by(view.me)) and (move := retraction(view, offer)):
            return move
    return None


def market_refusal(view: View[Bohnanza], move: Move) -> Refusal | None:
    game = view.state
    match move:
        case Propose():
            return _proposal_refusal(view, move)
        case Accept() | ClearMarket() | Done() if view.me != game.active:
            return no.OnlyActive()
        case Accept() | ClearMarket() | Done() if game.deal:
            return no.DealPending(game.deal.offer.number)
        case ClearMarket():
            return None if game.offers else no.NoChange()
        case Done():
            return None
        case Deliver() | CancelDeal():
            return _delivery_refusal(view, move)
        case Accept() | Bid() | Decline() | Withdraw():
            if (offer := game.offer(move.offer)) is None:
                return no.NoSuchOffer(move.offer)
            in_time = isinstance(move, Withdraw) and game.allows_late_withdrawal and view.awaited
            if game.deal and game.deal.offer.number == offer.number and not in_time:
                return no.DealPending(offer.number)
            if isinstance(move, Withdraw):
                involved = view.me == offer.seat or view.me in offer.bidders
                return None if involved else no.NotYourOffer(offer.number)
            if isinstance(move, Accept):
                return _acceptance_refusal(view, offer, move.partner)
            return _answer_refusal(view, offer, move)
    return no.NotNow()


def _proposal_refusal(view: View[Bohnanza], move: Propose) -> Refusal | None:
    game, want = view.state, move.want or ()
    if move.turn != game.turn:
        return no.TooLate()
    if move.to is not None and (move.to == view.me or move.to not in game.seats):
        return no.NoSuchPartner()
    if view.me != game.active and move.to not in (None, game.active):
        return no.NotWithActive()
    if (to := move.to if view.me == game.active else game.active) in view.stand_ins:
        return no.EmptySeat(game.active if to is None else to)
    if not move.give and not want:
        return no.EmptyOffer()
    if len(move.give) + len(want) > len(DECK.cards):
        return no.CannotBeMet()
    if strangers := [bean for bean in move.give + want if bean not in game.variant.beans]:
        return no.NotInPlay(strangers[0])
    if refusal := _giving_refusal(view, move.give):
        return refusal
    hearers = [seat for seat in game.seats if seat != view.me and to in (None, seat)]
    if all(shortfall(view, seat, want) for seat in hearers):
        return no.CannotBeMet()
    terms = (tuple(sorted(move.give)), move.want and tuple(sorted(want)), to)
    mine = game.offers_of(view.me)
    if same := [offer for offer in mine if (offer.give, offer.want, offer.to) == terms]:
        return no.AlreadyOffered(same[0].number)
    return no.TooManyOffers() if len(mine) >= game.most_offers else None


def _giving_refusal(view: View[Bohnanza], beans: Beans) -> Refusal | None:
    if (bean := shortfall(view, view.me, beans)) is None:
        return None
    set_aside = bean in beans_of(view.state.farms[view.me].aside)
    return no.AlreadyTraded(bean) if set_aside else no.Lacking(bean)


def _acceptance_refusal(view: View[Bohnanza], offer: Offer, partner: Seat) -> Refusal | None:
    if offer.want is None:
        return no.OpenOffer(offer.number)
    if partner in view.stand_ins:
        return no.EmptySeat(partner)
    if partner not in partners(view, offer):
        mine = offer.seat == view.me
        return no.NoBid(offer.number) if mine else no.NoSuchPartner()
    return _giving_refusal(view, offer.owed_by(view.me))


def _answer_refusal(view: View[Bohnanza], offer: Offer, move: Bid | Decline) -> Refusal | None:
    active = view.state.active
    if offer.seat == view.me:
        return no.OwnOffer(offer.number)
    if active not in (offer.seat, view.me):
        return no.NotWithActive()
    if not offer.is_open_to(view.me):
        return no.MeantForAnother(offer.number)
    if isinstance(move, Decline):
        return no.NoChange() if view.me in offer.declined_by else None
    if view.me == active:
        return no.NotNow()
    if offer.want is None:
        return no.OpenOffer(offer.number)
    return no.NoChange() if view.me in offer.bidders else _giving_refusal(view, offer.want)


def _delivery_refusal(view: View[Bohnanza], move: Deliver | CancelDeal) -> Refusal | None:
    game, deal = view.state, view.state.deal
    if deal is None or view.me not in (game.active, deal.partner):
        return no.NoDeal()
    if move.offer != deal.offer.number:
        return no.NoSuchOffer(move.offer)
    if isinstance(move, CancelDeal):
        return None
    if view.me in deal.delivered:
        return no.NoChange()
    owed = deal.offer.owed_by(view.me)
    if len(move.copies) != len(owed):
        return no.WrongCopies()
    hand, table = list(game.farms[view.me].hand), list(on_table(game, view.me))
    for slot, bean in zip(move.copies, owed, strict=True):
        if slot is None and bean in table:
            table.remove(bean)
        elif slot is not None and slot in hand and view.face(DECK, slot) in (None, bean):
            hand.remove(slot)
        else:
            return no.WrongCopies()
    return None
