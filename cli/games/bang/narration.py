"""Events in words, and the luck in them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import comb

from cli.catalogue import N_, listed
from cli.games.bang.names import OUTCOMES, _, kind_name, pips
from cli.games.screen import Chance, Scene
from cli.games.west import role_name, victory
from cli.lines import times
from p2p_table.engine import Event
from p2p_table.games.bang import events
from p2p_table.games.bang.cards import BLUE, DECK, SNATCHING, Face, Kind
from p2p_table.games.bang.events import Reason
from p2p_table.games.bang.state import CARDS_DRAWN, Bang

_AIMED = {
    Kind.BANG: N_("{name} shoots at {other}."),
    Kind.DUEL: N_("{name} challenges {other} to a Duel."),
    Kind.JAIL: N_("{name} puts {other} in Jail."),
    **dict.fromkeys(SNATCHING, N_("{name} plays {card} on {other}.")),
}
_TRIES = {
    Kind.BARREL: N_("Barrels that stopped a shot"),
    Kind.JAIL: N_("Escapes from Jail"),
    Kind.DYNAMITE: N_("Dynamite that did not go off"),
}

OPENINGS = (events.TurnBegan,)


def narrate(scene: Scene[Bang], event: Event) -> str | None:
    names = scene.names
    match event:
        case events.GameBegan(starter):
            role = role_name(scene.state.roles.shown[starter])
            return _("{name} is the {role}, and starts.", name=names[starter], role=role)
        case events.Reshuffled():
            return _("The discard pile is shuffled into a new deck.")
        case events.StoreOpened(cards):
            return _("In the store: {cards}.", cards=tally(cards)) if cards else None
        case events.Healed(()):
            return _("It has no effect.")
        case events.Healed(seats):
            return _("+1 life for {names}.", names=listed([names[seat] for seat in seats]))
        case events.Won(side):
            return victory(side, hunt=scene.state.roles.hunt)
    seat = getattr(event, "seat", None)
    return None if seat is None else _of_a_seat(scene, event, names[seat])


def _of_a_seat(scene: Scene[Bang], event: Event, name: str) -> str | None:
    names = scene.names
    match event:
        case events.TurnBegan():
            return _("{name}'s turn.", name=name)
        case events.Drew():
            return _drew(event, name)
        case events.ShowedDraw(card=card):
            shown = f"{kind_name(card.kind)} {pips(card)}"
            return _("{name} shows the second card: {card}.", name=name, card=shown)
        case events.KeptTwo():
            return _("{name} looks at three cards and puts one back.", name=name)
        case events.TookDiscard(card=card):
            return _("{name} takes the top discard: {card}.", name=name, card=kind_name(card.kind))
        case events.Played():
            return _played(scene, event)
        case events.Answered(card=card):
            return _("{name} answers with {card}.", name=name, card=kind_name(card.kind))
        case events.Checked(checked=checked, cards=cards, matched=matched):
            return _(
                "{card}: {name} turns up {pips}, {outcome}.",
                card=kind_name(checked),
                name=name,
                pips=listed([pips(card) for card in cards]) or _("nothing"),
                outcome=_(OUTCOMES[checked, matched]),
            )
        case events.DynamitePassed(receiver=receiver):
            return _("The Dynamite passes to {name}.", name=names[receiver])
        case events.Bought(card=card):
            return _("{name} takes {card}.", name=name, card=kind_name(card.kind))
        case events.Stole(victim=victim, card=None):
            return _("{name} takes a card from {other}'s hand.", name=name, other=names[victim])
        case events.Stole(victim=victim, card=Face(kind)):
            return _(
                "{name} takes {other}'s {card}.",
                name=name,
                other=names[victim],
                card=kind_name(kind),
            )
        case events.Discarded(cards=cards, reason=Reason.KILL):
            return _("{name} killed a Deputy, and loses {cards}.", name=name, cards=tally(cards))
        case events.Discarded(cards=cards):
            return _("{name} discards {cards}.", name=name, cards=tally(cards))
        case events.Wounded(damage=damage, life=life):
            return _.plural(
                "{name} loses a life ({life} left).",
                "{name} loses {count} lives ({life} left).",
                damage,
                name=name,
                life=life,
            )
        case events.Died(role=role, killer=None):
            return _("{name} dies. Role: {role}.", name=name, role=role_name(role))
        case events.Died(role=role, killer=int(killer)):
            return _(
                "{other} kills {name}. Role: {role}.",
                name=name,
                other=names[killer],
                role=role_name(role),
            )
        case events.Looted(victim=victim):
            return _("{name} takes all of {other}'s cards.", name=name, other=names[victim])
        case events.BountyClaimed():
            return _("{name} is an Outlaw, and claims the bounty.", name=name)
    return None


def _drew(event: events.Drew, name: str) -> str | None:
    if event.count == 0:
        return _("There is no card left for {name} to draw.", name=name)
    if event.reason is Reason.KILL:
        return _("{name} draws {count} as a reward.", name=name, count=event.count)
    if event.reason is Reason.TURN and event.count == CARDS_DRAWN:
        return None
    return _.plural("{name} draws a card.", "{name} draws {count} cards.", event.count, name=name)


def _played(scene: Scene[Bang], event: events.Played) -> str:
    name, card = scene.names[event.seat], kind_name(event.card.kind)
    if event.target is None:
        if event.played_as in BLUE:
            return _("{name} puts {card} in play.", name=name, card=card)
        return _("{name} plays {card}.", name=name, card=card)
    other = scene.names[event.target]
    if event.played_as is not event.card.kind:
        return _("{name} shoots at {other}, with a Missed!.", name=name, other=other)
    return _(_AIMED[event.played_as], name=name, card=card, other=other)


def latest_action(told: Sequence[Event]) -> Sequence[Event]:
    """The latest play, or check for Jail or Dynamite, with what has come of it within its turn."""
    end = len(told)
    for at in reversed(range(len(told))):
        match told[at]:
            case events.TurnBegan():
                end = at
            case events.Played(played_as=Kind.BEER) if at and _is_dying(told[at - 1]):
                continue
            case events.Played() | events.Checked(checked=Kind.JAIL | Kind.DYNAMITE):
                return told[at:end]
    return ()


def _is_dying(event: Event) -> bool:
    return isinstance(event, events.Wounded) and event.life <= 0


def tally(cards: Iterable[Face]) -> str:
    """`BANG!×2, Beer`."""
    counts = Counter(card.kind for card in cards)
    return ", ".join(times(kind_name(kind), count, tight=True) for kind, count in counts.items())


def luck(event: Event) -> Iterator[Chance]:
    """A check is lucky if any of its cards is, at the odds of a whole deck."""
    if isinstance(event, events.Checked) and event.cards:
        checked, turned = event.checked, len(event.cards)
        unlucky = sum(not card.face.is_lucky(checked) for card in DECK.cards)
        odds = 1 - comb(unlucky, turned) / comb(len(DECK.cards), turned)
        lucky = any(face.is_lucky(checked) for face in event.cards)
        yield Chance(event.seat, _(_TRIES[checked]), lucky, odds)
