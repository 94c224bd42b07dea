"""The plain way to play, for an empty seat and as every seat's default. Part of the version."""

from p2p_table.engine import Move, View
from p2p_table.games.bohnanza.beans import Bean, beans_of, coins_for
from p2p_table.games.bohnanza.fields import fields_for, grows, harvests
from p2p_table.games.bohnanza.moves import CancelDeal, Done, Harvest, PlantBeans, PlantCard
from p2p_table.games.bohnanza.state import Bohnanza, Farm, Phase, front_bean


def stand_in(view: View[Bohnanza]) -> Move:
    """Never trade or buy. Plant what must be planted, and whatever else joins a field."""
    game, farm = view.state, view.state.farms[view.me]
    if game.deal:
        return CancelDeal(game.deal.offer.number)
    if game.phase is Phase.PLANT_HAND:
        bean = front_bean(view)
        if bean and (game.planted == 0 or (game.planted == 1 and grows(farm, bean))):
            fitting = fields_for(farm, bean)
            return PlantCard(farm.hand[0], fitting[0]) if fitting else _richest(farm)
        return Done()
    beans = beans_of(game.at_hand(view.me))
    for bean in sorted(beans, key=lambda bean: not grows(farm, bean)):
        if fitting := fields_for(farm, bean):
            return PlantBeans(game.turn, bean, beans.count(bean), fitting[0])
    return _richest(farm) if game.phase is Phase.PLANT_ASIDE else Done()


def _richest(farm: Farm) -> Harvest:
    def rank(move: Harvest) -> tuple[int, int, Bean]:
        return -coins_for(move.bean, move.count), move.count, move.bean

    return min(harvests(farm), key=rank)
