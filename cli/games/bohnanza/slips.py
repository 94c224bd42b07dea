"""Legal moves that look like slips."""

from cli.catalogue import listed
from cli.games.bohnanza.names import _, coins, counted, name
from cli.games.screen import Scene
from p2p_table.engine import Move
from p2p_table.games.bohnanza import moves
from p2p_table.games.bohnanza.beans import Bean, beans_of, coins_for, next_step
from p2p_table.games.bohnanza.fields import grows
from p2p_table.games.bohnanza.state import Bohnanza, Phase, front_bean
from p2p_table.games.bohnanza.terms import partners


def warning(scene: Scene[Bohnanza], move: Move) -> str | None:
    game, view = scene.state, scene.view
    match move:
        case moves.Harvest(_field, bean, count):
            return _harvest_warning(bean, count)
        case moves.PlantCard(_slot, field):
            return _split_warning(scene, front_bean(view), field)
        case moves.PlantBeans(_turn, bean, _count, field):
            return _split_warning(scene, bean, field)
        case moves.BuyField() if game.passes_done + 1 == game.variant.passes:
            if len(game.deck) <= len(game.farms) * (2 + game.variant.draws):
                return _("The game ends within a round: a new field will hardly pay.")
        case moves.Done() if game.phase is Phase.TRADE:
            for offer in game.offers_of(view.me):
                if bidders := [scene.names[seat] for seat in partners(view, offer)]:
                    return _(
                        "Your offer #{offer} has a bid from {names}.",
                        offer=offer.number,
                        names=listed(bidders),
                    )
        case moves.Done():
            for bean in beans_of(game.at_hand(view.me)):
                if grows(game.farms[view.me], bean):
                    return _("You are leaving {bean}, which you grow.", bean=name(bean))
    return None


def _harvest_warning(bean: Bean, count: int) -> str | None:
    beans, now, then = counted(bean, count), coins_for(bean, count), coins_for(bean, count + 1)
    if then > now:
        return _(
            "A harvest of {beans} earns {now}; one more bean would make it {then}.",
            beans=beans,
            now=coins(now),
            then=coins(then),
        )
    return None if now else _("A harvest of {beans} earns nothing.", beans=beans)


def _split_warning(scene: Scene[Bohnanza], bean: Bean | None, field: int) -> str | None:
    fields = scene.state.farms[scene.view.me].fields
    for at, crop in enumerate(fields):
        if bean and bean in beans_of(crop) and next_step(bean, len(crop)) and not fields[field]:
            return _("Field {field} grows {bean} already.", field=at + 1, bean=name(bean))
    return None
