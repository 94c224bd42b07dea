"""Events, in words."""

from collections.abc import Sequence

from cli.catalogue import listed
from cli.games.wyatt.names import OUTLAWS, _, card_name, dollars, kind_name, tally, times
from p2p_table.engine import Event
from p2p_table.games.wyatt import events
from p2p_table.games.wyatt.cards import Kind
from p2p_table.games.wyatt.events import Ending


def narrate(names: Sequence[str], event: Event) -> str | None:
    said = _fields(names, event)
    match event:
        case events.RoundBegan(round=number, starter=starter):
            return _(
                "Round {round}: every poster gains $1,000. {name} starts.",
                round=number,
                name=names[starter],
            )
        case events.Drew(count=count):
            return _.plural(
                "{name} draws {count} card.", "{name} draws {count} cards.", count, **said
            )
        case events.TookDiscard():
            return _("{name} takes the discard: {card}.", **said)
        case events.Reshuffled():
            return _("The discard pile is shuffled into the round's last supply.")
        case events.Laid():
            return _laid(event, said)
        case events.Shot():
            return _shot(event, said)
        case events.Pinned(deed=deed, points=points, added=added):
            return _(
                "{name}'s {outlaw} gains {deed}: points +{points}, reward +{added}.",
                deed=kind_name(deed),
                points=points,
                added=dollars(added),
                **said,
            )
        case events.TitleLost():
            return _("{name}'s {outlaw} is no longer the Fastest Gun.", **said)
        case events.Asked(clockwise=True):
            return _("{name} plays Most Wanted and asks to the left for {outlaw}.", **said)
        case events.Asked():
            return _("{name} plays Most Wanted and asks to the right for {outlaw}.", **said)
        case events.Denied():
            return _("{name} has no {outlaw}, and proves it.", **said)
        case events.HandedOver():
            return _("{name} hands {outlaw} to {other}.", **said)
        case events.AskedInVain():
            return _("Nobody has {outlaw} for {name}.", **said)
        case events.Stole():
            return _("{name} steals {outlaw} from {other}.", **said)
        case events.GroupLost(cards=cards):
            lost = listed(tally(cards))
            return _("{name} has no {outlaw} left. Discarded: {cards}.", cards=lost, **said)
        case events.Covered():
            return _("{other}'s {outlaw} is in a Hideout and counts 0.", **said)
        case events.Declined():
            return _("{name} does not answer the Hideout.", **said)
        case events.Lifted():
            return _("{name}'s {outlaw} leaves the Hideout and counts again.", **said)
        case events.DrewMore():
            return _("{name} plays Wyatt Earp and draws 2 cards.", **said)
        case events.Retrieved():
            return _("{name} plays Wyatt Earp and takes {card} from the discard pile.", **said)
        case events.Discarded():
            return _("{name} discards {card}.", **said)
        case events.RoundEnded(reason=reason):
            return _ending(reason, said)
        case events.PaidOut():
            return _paid_out(names, event)
        case events.DuelBegan(seats=seats, money=money):
            rivals = listed([names[seat] for seat in seats])
            return _("{names} tie at {money}: a duel decides.", names=rivals, money=dollars(money))
        case events.DuelShot(hit=True):
            return _("{name} turns up {card}: a hit.", **said)
        case events.DuelShot():
            return _("{name} turns up {card}: a miss.", **said)
    return None


def _fields(names: Sequence[str], event: Event) -> dict[str, str]:
    """The words for whichever of the usual fields an event has."""
    said = {}
    for field, value in vars(event).items():
        match field:
            case "seat":
                said["name"] = names[value]
            case "victim" | "receiver" | "owner":
                said["other"] = names[value]
            case "outlaw":
                said["outlaw"] = OUTLAWS[value]
            case "card" | "turned":
                said["card"] = card_name(value)
    return said


def _laid(event: events.Laid, said: dict[str, str]) -> str:
    cards = [times(said["outlaw"], event.count)] if event.count else []
    cards += [_("Photo of {outlaw}", **said)] if event.photo else []
    said = said | {"cards": listed(cards), "added": dollars(event.added)}
    if event.opened:
        return _("{name} opens with {cards}: reward +{added}.", **said)
    if event.added:
        return _("{name} lays {cards}: reward +{added}.", **said)
    return _("{name} lays {cards}.", **said)


def _shot(event: events.Shot, said: dict[str, str]) -> str:
    if event.hit:
        shot = _("The shot turns up {card}: a hit!", **said)
    else:
        shot = _("The shot turns up {card}: a miss.", **said)
    said = said | {"played": kind_name(event.played), "shot": shot}
    if event.played is Kind.WYATT_EARP:
        return _("{name} plays Wyatt Earp on the Hideout of {outlaw}. {shot}", **said)
    if event.owner == event.seat:
        return _("{name} plays {played} on {outlaw}. {shot}", **said)
    return _("{name} plays {played} on {other}'s {outlaw}. {shot}", **said)


def _ending(reason: Ending, said: dict[str, str]) -> str:
    match reason:
        case Ending.WENT_OUT:
            return _("{name} goes out. The round is over.", **said)
        case Ending.EMPTY_HAND:
            return _("{name} has no cards left. The round is over.", **said)
        case Ending.SUPPLY_SPENT:
            return _("The last supply is spent. The round is over.")
        case Ending.STANDSTILL:
            return _("Nobody has drawn or laid a card for three circuits. The round is over.")


def _paid_out(names: Sequence[str], event: events.PaidOut) -> str:
    shares = [
        _(
            "{name} +{paid} (now {money})",
            name=names[seat],
            paid=dollars(sum(poster.paid[seat] for poster in event.posters)),
            money=dollars(money),
        )
        for seat, money in enumerate(event.money)
    ]
    return _("Payout: {shares}.", shares=listed(shares))
