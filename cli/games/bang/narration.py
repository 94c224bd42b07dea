"""Events in words, and the luck in them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from math import comb

from cli.catalogue import N_, listed
from cli.games.bang.names import _, kind_name, outcome, pips
from cli.games.bang.wording import CARDS, box_narration
from cli.games.screen import Chance, Scene
from cli.games.west import role_name, victory
from cli.lines import times
from p2p_table.engine import Event
from p2p_table.games.bang import events
from p2p_table.games.bang.cards import RECORDS, Challenge, Detain, Face, Need, Shoot, Whom
from p2p_table.games.bang.events import Reason
from p2p_table.games.bang.rulebook import rulebook
from p2p_table.games.bang.state import CARDS_DRAWN, Bang

OPENINGS = (events.TurnBegan, events.EventBegan)
DISCARDS = {
    Reason.KILL: N_("{name} killed a Deputy, and loses {cards}."),
    Reason.COST: N_("{name} pays with {cards}."),
}


def narrate(scene: Scene[Bang], event: Event) -> str | None:
    names = scene.names
    if told := box_narration(event, scene):
        return told
    match event:
        case events.GameBegan(starter):
            role = role_name(scene.state.roles.shown[starter])
            return _("{name} is the {role}, and starts.", name=names[starter], role=role)
        case events.Reshuffled():
            return _("The discard pile is shuffled into a new deck.")
        case events.StoreOpened() | events.Checked() | events.Discarded():
            return about_cards(scene, event, tally, pips)
        case events.Healed(()):
            return _("It has no effect.")
        case events.Healed((seat, *more)) if seat in more:
            return _("+{count} life for {name}.", count=len(more) + 1, name=names[seat])
        case events.Healed(seats):
            return _("+1 life for {names}.", names=listed([names[seat] for seat in seats]))
        case events.Won(side):
            return victory(side, hunt=scene.state.roles.hunt)
    actor = getattr(event, "seat", None)
    return None if actor is None else _of_a_seat(scene, event, names[actor])


def about_cards(
    scene: Scene[Bang],
    event: Event,
    names_of: Callable[[Iterable[Face]], str],
    pips_of: Callable[[Face], str],
) -> str | None:
    """The events whose sentence is the same for the eye and the ear, but for its cards."""
    match event:
        case events.StoreOpened(cards) if cards:
            return _("In the store: {cards}.", cards=names_of(cards))
        case events.Checked(seat, checked, cards, matched):
            return _(
                "{card}: {name} turns up {pips}, {outcome}.",
                card=kind_name(checked),
                name=scene.names[seat],
                pips=listed([pips_of(card) for card in cards]) or _("nothing"),
                outcome=outcome(checked, matched),
            )
        case events.Discarded(seat, cards, reason):
            text = DISCARDS.get(reason, N_("{name} discards {cards}."))
            return _(text, name=scene.names[seat], cards=names_of(cards))
    return None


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
        case events.PaidLife(life=life):
            return _("{name} pays a life ({life} left).", name=name, life=life)
        case events.Unharmed():
            return _("It does nothing to {name}.", name=name)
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
    record, is_used = RECORDS[event.played_as], isinstance(event, events.Activated)
    fields = {"name": scene.names[event.seat], "card": kind_name(event.played_as)}
    fields["other"] = "" if event.target is None else scene.names[event.target]
    if told := CARDS[event.played_as].told:
        return _(told, **fields)
    if event.target is None:
        if is_used:
            return _("{name} uses {card}.", **fields)
        if record.stays_in_play:
            return _("{name} puts {card} in play.", **fields)
        return _("{name} plays {card}.", **fields)
    match record.main:
        case Shoot() if record.answers is Need.SHOT and event.played_as != event.card.kind:
            return _("{name} shoots at {other}, with a Missed!.", **fields)
        case Shoot() if record.answers is Need.SHOT:
            return _("{name} shoots at {other}.", **fields)
        case Shoot() if record.at is Whom.OPPONENT:
            return _("{name} attacks {other}: {card}.", **fields)
        case Challenge():
            return _("{name} challenges {other} to a Duel.", **fields)
        case Detain():
            return _("{name} puts {other} in Jail.", **fields)
    if event.target == event.seat and record.at is Whom.ANYONE:
        return _("{name} plays {card}.", **fields)
    return _("{name} plays {card} on {other}.", **fields)


def latest_action(told: Sequence[Event]) -> Sequence[Event]:
    """The latest play, event or check before a turn, with what has come of it in that turn."""
    end = len(told)
    for at in reversed(range(len(told))):
        match told[at]:
            case events.TurnBegan():
                end = at
            case events.Played(played_as=kind) if (
                RECORDS[kind].answers is Need.RESCUE and at and _is_dying(told[at - 1])
            ):
                continue
            case events.Checked(checked=kind) if RECORDS[kind].gives.barrels:
                continue
            case events.Played() | events.Checked() | events.PaidLife() | events.Struck():
                return told[at:end]
            case events.EventBegan():
                return told[at:end]
    return ()


def _is_dying(event: Event) -> bool:
    return isinstance(event, events.Wounded) and event.life <= 0


def tally(cards: Iterable[Face]) -> str:
    """`BANG!×2, Beer`."""
    counts = Counter(card.kind for card in cards)
    return ", ".join(times(kind_name(kind), count, tight=True) for kind, count in counts.items())


def luck(event: Event) -> Iterator[Chance]:
    """A check is lucky if any of its cards is, at the odds of the base box's deck.

    One whose result an event has settled is no try.
    """
    if isinstance(event, events.Checked) and event.cards and (words := CARDS[event.checked].check):
        checked, turned = event.checked, len(event.cards)
        deck = [card.face for card in rulebook({}).cards]
        if isinstance(event, events.CheckedInSuit):
            deck = [replace(face, suit=event.suit) for face in deck]
        unlucky = sum(not face.is_lucky(checked) for face in deck)
        odds = 1 - comb(unlucky, turned) / comb(len(deck), turned)
        lucky = any(face.is_lucky(checked) for face in event.cards)
        if 0 < odds < 1:
            yield Chance(event.seat, _(words.tries), lucky, odds)
