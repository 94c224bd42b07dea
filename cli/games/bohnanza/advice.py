"""What the table wants of the player, and what each move would do."""

from cli.games.bohnanza.names import _, bundle, coins, crop_worth, name, short, terms
from cli.games.bohnanza.vocabulary import Verb, Word, said
from cli.games.screen import Scene
from cli.lines import clip, unstyled
from p2p_table.engine import Move
from p2p_table.games.bohnanza import moves
from p2p_table.games.bohnanza.beans import DECK, beans_of
from p2p_table.games.bohnanza.fields import fields_for, harvests, purchase_refusal
from p2p_table.games.bohnanza.questions import MOST_PLANTED
from p2p_table.games.bohnanza.state import Bohnanza, Phase
from p2p_table.games.bohnanza.terms import standing_offers

LONGEST_BUNDLE = 45


def question(scene: Scene[Bohnanza]) -> str:
    game, me = scene.state, scene.view.seat
    if me is None or not scene.view.awaited:
        return ""
    match game.phase:
        case Phase.PLANT_HAND if not game.planted:
            return _("Plant your front card. If no field takes it, harvest one first.")
        case Phase.PLANT_HAND if game.variant.trading:
            return _("Plant your next card too, or type 'done' to start trading.")
        case Phase.PLANT_HAND if game.planted < MOST_PLANTED:
            return _("Plant your next card too, discard any one card, or type 'done'.")
        case Phase.PLANT_HAND:
            return _("Discard any one card of your hand, or type 'done'.")
        case Phase.TRADE if game.deal:
            owed = _brief(bundle(game.deal.offer.owed_by(me)))
            return _("You owe {beans}. Type 'deliver' and the cards' numbers.", beans=owed)
        case Phase.TRADE:
            return _("Trade, then type 'done'. You must plant the turned-up cards that you keep.")
        case Phase.LEFTOVERS:
            return _("Plant any of the cards that were left for you. 'done' discards the rest.")
        case Phase.PICK:
            return _("Plant any of the turned-up cards. 'done' leaves the rest to your opponent.")
    beans = beans_of(game.at_hand(me))
    if any(fields_for(game.farms[me], bean) for bean in beans):
        return _("Plant what you have set aside: {beans}.", beans=_brief(bundle(beans)))
    return _("Harvest a field to make room for {beans}.", beans=_brief(bundle(beans)))


def _brief(text: str) -> str:
    return unstyled(clip(text, LONGEST_BUNDLE))


def commands(scene: Scene[Bohnanza]) -> list[tuple[str, str]]:
    """The likeliest first, since a narrow screen has room for few."""
    game, me = scene.state, scene.view.seat
    if me is None:
        return []
    listed = _market(scene) if game.phase is Phase.TRADE else _planting(scene)
    if harvests(game.farms[me]) and (game.variant.trading or me == game.active):
        listed.append((said(Verb.HARVEST, _("<field>")), _("sell a field, by number or by bean")))
    if purchase_refusal(game, me) is None:
        price = coins(game.variant.field_price)
        listed.append((said(Verb.BUY), _("a third field, for {coins}", coins=price)))
    if game.variant.trading:
        listed.append((said(Verb.WANT, _("<beans>")), _("show everyone what you are looking for")))
        listed.append((said(Verb.SPARE, _("<beans>")), _("show everyone what you give away")))
        if game.farms[me].wishes:
            listed.append((said(Verb.FORGET), _("remove your wishes, or those that you name")))
    return listed


def _planting(scene: Scene[Bohnanza]) -> list[tuple[str, str]]:
    game, listed = scene.state, []
    if not scene.view.awaited:
        return []
    if game.phase is not Phase.PLANT_HAND:
        listed.append((said(Verb.PLANT, _("[bean]")), _("add a field's number to choose it")))
    elif game.planted < MOST_PLANTED:
        listed.append((said(Verb.PLANT), _("your front card; add a field's number to choose it")))
    if game.phase is Phase.PLANT_ASIDE or (game.phase is Phase.PLANT_HAND and not game.planted):
        return listed
    if not game.variant.trading and game.phase is not Phase.PICK:
        listed.append((said(Verb.DISCARD, _("<bean>")), _("put a card on the discard pile")))
    return [*listed, (said(Verb.DONE), _what_done_does(scene))]


def _market(scene: Scene[Bohnanza]) -> list[tuple[str, str]]:
    game, me = scene.state, scene.view.me
    if game.deal and scene.view.awaited:
        return [
            (said(Verb.DELIVER, _("[positions]")), _("hand over these cards, or the frontmost")),
            (said(Verb.CANCEL), _("call the deal off")),
        ]
    beans, number, leading = _("<beans>"), "<#>", me == game.active
    offers = standing_offers(scene.view)
    heard = any(offer.is_open_to(me) for offer in offers)
    offered = [
        (
            leading and (heard or any(offer.bidders for offer in offers)),
            said(Verb.ACCEPT, number),
            _("close a deal; add a name to choose a bidder, 'pick' to choose your copies"),
        ),
        (
            not leading and heard,
            said(Verb.BID, number),
            _("say yes to an offer; add 'pick' to choose your copies"),
        ),
        (
            True,
            said(Verb.OFFER, beans, Word.FOR, beans),
            _("as in 'offer 2 chili for soy', or 'offer red for ?' to hear prices"),
        ),
        (leading, said(Verb.DONE), _what_done_does(scene)),
        (
            not leading and not game.farms[me].stopped,
            said(Verb.STOP),
            _("no more trading from you in this turn"),
        ),
        (True, said(Verb.GIVE, beans), _("offer a gift, as in 'give garden to ana'")),
        (True, said(Verb.ASK, beans), _("ask for a gift")),
        (heard, said(Verb.DECLINE, number), _("say no to an offer")),
        (
            any(offer.seat == me or me in offer.bidders for offer in offers),
            said(Verb.WITHDRAW, number),
            _("take back your offer or bid"),
        ),
        (leading and bool(offers), said(Verb.CLEAR), _("remove every offer")),
        (game.farms[me].stopped, said(Verb.RESUME), _("lift your stop")),
    ]
    return [(form, meaning) for fits, form, meaning in offered if fits]


def describe(scene: Scene[Bohnanza], move: Move) -> str:
    game = scene.state
    match move:
        case moves.PlantCard(slot, field) if bean := scene.view.face(DECK, slot):
            return _("{beans} into field {field}", beans=name(bean), field=field + 1)
        case moves.PlantBeans(_turn, bean, count, field):
            return _("{beans} into field {field}", beans=bundle((bean,) * count), field=field + 1)
        case moves.DiscardCard(slot) if bean := scene.view.face(DECK, slot):
            return name(bean)
        case moves.Harvest(_field, bean, count):
            return crop_worth(bean, count)
        case moves.BuyField():
            return _("a third field, for {coins}", coins=coins(game.variant.field_price))
        case moves.Done():
            return _what_done_does(scene)
        case moves.Accept(number) | moves.Bid(number) | moves.Decline(number) if (
            offer := game.offer(number)
        ):
            return f"{scene.names[offer.seat]} {terms(offer.give, offer.want, short)}"
    return ""


def _what_done_does(scene: Scene[Bohnanza]) -> str:
    match scene.state.phase:
        case Phase.TRADE:
            return _("end the trading")
        case Phase.LEFTOVERS:
            return _("discard the rest")
        case Phase.PICK:
            return _("leave the rest to your opponent")
    return _("plant no more, and turn up cards")
