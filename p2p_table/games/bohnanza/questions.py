"""What the table asks in each phase. Everyone may harvest, buy and wish during all of them."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from p2p_table.engine import Move, Question, Refusal, View
from p2p_table.games.bohnanza import refusals as no
from p2p_table.games.bohnanza.beans import DECK, Bean, beans_of
from p2p_table.games.bohnanza.fields import (
    fields_for,
    fitting_beans,
    harvest_refusal,
    harvests,
    join_at_no_cost,
    planting_refusal,
    purchase_refusal,
)
from p2p_table.games.bohnanza.moves import (
    Accept,
    Bid,
    BuyField,
    CancelDeal,
    ClearMarket,
    Decline,
    Deliver,
    DiscardCard,
    DiscardLeftover,
    Done,
    Harvest,
    PlantAll,
    PlantBeans,
    PlantCard,
    Propose,
    Stop,
    Wish,
    Withdraw,
)
from p2p_table.games.bohnanza.stand_in import stand_in
from p2p_table.games.bohnanza.state import Bohnanza, Phase, front_bean, hand_of
from p2p_table.games.bohnanza.terms import (
    choose_copies,
    market_refusal,
    partners,
    standing_offers,
    tidying,
)

MOST_PLANTED = 2
MOST_LISTED = 60
SAMPLED_CARDS = 3


class Live(Question[Bohnanza]):
    """A phase's own moves, and those that are open at any time."""

    @abstractmethod
    def candidates(self, view: View[Bohnanza]) -> Iterator[Move]:
        """The moves of this phase that are worth listing, if they are legal."""

    @abstractmethod
    def phase_refusal(self, view: View[Bohnanza], move: Move) -> Refusal | None: ...

    def default(self, view: View[Bohnanza]) -> Move:
        return stand_in(view)

    def moves(self, view: View[Bohnanza]) -> Sequence[Move]:
        first = [self.default(view)] if view.awaited else []
        last = [*harvests(view.state.farms[view.me]), BuyField()]
        listed = dict.fromkeys([*first, *self.candidates(view), *last])
        return [move for move in listed if self.refusal(view, move) is None][:MOST_LISTED]

    def refusal(self, view: View[Bohnanza], move: Move) -> Refusal | None:
        game, farm = view.state, view.state.farms[view.me]
        match move:
            case Harvest():
                return harvest_refusal(game, view.me, move)
            case BuyField():
                return purchase_refusal(game, view.me)
            case Wish() | Stop() | Propose() if not game.variant.trading:
                return no.NoTrading()
            case Wish(beans, mark):
                if len(beans) > len(Bean) or all(farm.wishes.get(bean) is mark for bean in beans):
                    return no.NoChange()
                strangers = [bean for bean in beans if bean not in game.variant.beans]
                return no.NotInPlay(strangers[0]) if strangers else None
            case Stop(turn) | PlantBeans(turn) | PlantAll(turn) if turn != game.turn:
                return no.TooLate()
            case Stop(_, stopped):
                return no.NoChange() if stopped == farm.stopped else None
            case Accept(offer) | Bid(offer) | Decline(offer) | Withdraw(offer) if not game.offers:
                return no.NoSuchOffer(offer)
        return self.phase_refusal(view, move)


@dataclass(frozen=True)
class PlantFromHand(Live):
    """The front card must go in and the next may. Between two players one may then be discarded."""

    def candidates(self, view: View[Bohnanza]) -> Iterator[Move]:
        farm = view.state.farms[view.me]
        if view.me == view.state.active:
            if bean := front_bean(view):
                yield from (PlantCard(farm.hand[0], field) for field in fields_for(farm, bean))
            yield Done()
            if not view.state.variant.trading:
                yield from map(DiscardCard, farm.hand)

    def phase_refusal(self, view: View[Bohnanza], move: Move) -> Refusal | None:
        game, farm = view.state, view.state.farms[view.me]
        if not isinstance(move, PlantCard | DiscardCard | Done):
            return no.NotNow()
        if view.me != game.active:
            return no.OnlyActive()
        if isinstance(move, DiscardCard) and (game.variant.trading or move.slot not in farm.hand):
            return no.NotNow()
        if not isinstance(move, PlantCard):
            return None if game.planted else no.MustPlant()
        if game.planted == MOST_PLANTED:
            return no.PlantedTwo()
        if move.slot != farm.hand[0] or (bean := view.face(DECK, move.slot)) is None:
            return no.OutOfOrder()
        return planting_refusal(farm, bean, move.field)


@dataclass(frozen=True)
class PlantInView(Live):
    """Beans that are set aside, which must go in, or between two players turned up, which may."""

    def candidates(self, view: View[Bohnanza]) -> Iterator[Move]:
        game, beans = view.state, beans_of(view.state.at_hand(view.me))
        for bean in beans:
            for field in fields_for(game.farms[view.me], bean):
                yield PlantBeans(game.turn, bean, beans.count(bean), field)
        if len(fitting_beans(game.farms[view.me])) > 1:
            yield PlantAll(game.turn)
        yield Done()
        yield from map(DiscardLeftover, beans)

    def phase_refusal(self, view: View[Bohnanza], move: Move) -> Refusal | None:
        game, beans = view.state, beans_of(view.state.at_hand(view.me))
        match move:
            case PlantBeans(_, bean, count, field) if 0 < count <= beans.count(bean):
                return planting_refusal(game.farms[view.me], bean, field)
            case PlantBeans(_, bean):
                return no.NotAtHand(bean)
            case PlantAll() if game.has_plant_all and game.phase is Phase.PLANT_ASIDE:
                return None if fitting_beans(game.farms[view.me]) else no.NothingFits()
            case DiscardLeftover(bean) if game.phase is Phase.LEFTOVERS:
                return None if bean in beans else no.NotAtHand(bean)
            case Done() if game.phase is not Phase.PLANT_ASIDE:
                return None if view.me == game.active else no.OnlyActive()
        return no.NotNow()

    def obvious(self, view: View[Bohnanza]) -> Move | None:
        """Nobody is asked about beans that must go in and that leave nothing to decide."""
        game, farm = view.state, view.state.farms[view.me]
        forced = game.phase is Phase.PLANT_ASIDE and view.awaited
        return self.default(view) if forced and join_at_no_cost(farm, farm.aside) else None


@dataclass(frozen=True)
class Trade(Live):
    """The market is open. The table waits for the active player, and everyone may trade."""

    def candidates(self, view: View[Bohnanza]) -> Iterator[Move]:
        game, offers = view.state, standing_offers(view)
        if view.me == game.active:
            yield from (Accept(o.number, seat) for o in offers for seat in partners(view, o))
        else:
            yield Stop(game.turn)
            yield from (Bid(offer.number) for offer in offers)
        yield from self._proposals(view)
        for offer in offers:
            yield Withdraw(offer.number)
            yield Decline(offer.number)
        yield ClearMarket()
        yield Stop(game.turn, stopped=False)

    def _proposals(self, view: View[Bohnanza]) -> Iterator[Propose]:
        """The likeliest offers: those about the turned-up cards and the front of the hand."""
        game, farm = view.state, view.state.farms[view.me]
        turned_up = beans_of(game.turned_up)
        front = tuple(bean for bean in hand_of(view, view.me)[:SAMPLED_CARDS] if bean)
        if view.me == game.active:
            given, wanted = turned_up, beans_of(field[0] for field in farm.fields if field)
        else:
            given, wanted = front, turned_up
            yield from (Propose(game.turn, (), (bean,)) for bean in wanted)
        for bean in given:
            yield from (Propose(game.turn, (bean,), (other,)) for other in wanted if other != bean)
        for bean in (*turned_up, *front[:1]) if view.me == game.active else front[:1]:
            yield Propose(game.turn, (bean,), None)
            yield Propose(game.turn, (bean,), ())

    def phase_refusal(self, view: View[Bohnanza], move: Move) -> Refusal | None:
        return market_refusal(view, move)

    def unasked(self, view: View[Bohnanza]) -> Move | None:
        return tidying(view)


@dataclass(frozen=True)
class Settle(Trade):
    """The sides of a deal name the cards that they owe. The rest of the market goes on."""

    def default(self, view: View[Bohnanza]) -> Move:
        assert view.state.deal is not None
        offer = view.state.deal.offer
        copies = choose_copies(view, offer.owed_by(view.me))
        return CancelDeal(offer.number) if copies is None else Deliver(offer.number, copies)

    def candidates(self, view: View[Bohnanza]) -> Iterator[Move]:
        assert view.state.deal is not None
        offer = view.state.deal.offer
        if view.awaited:
            for slot in view.state.farms[view.me].hand:
                if copies := choose_copies(view, offer.owed_by(view.me), [slot]):
                    yield Deliver(offer.number, copies)
        else:
            yield from super().candidates(view)
        yield CancelDeal(offer.number)

    def obvious(self, view: View[Bohnanza]) -> Move | None:
        """Whether a seat picks its copies is public, so a quick answer tells nothing of a hand."""
        deal = view.state.deal
        if deal is None or not view.awaited or view.me in deal.offer.picking:
            return None
        return self.default(view)
