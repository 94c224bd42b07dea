"""What the sheriff cards do. The Photo, which is laid like an outlaw card, is in `rules`."""

from p2p_table.engine import Card, Play, Seat, ask, deny
from p2p_table.games.wyatt import events
from p2p_table.games.wyatt.cards import DECK, POINTS, Face, Kind, Outlaw
from p2p_table.games.wyatt.moves import (
    AskFor,
    Cover,
    DrawMore,
    HandOver,
    Lift,
    Pin,
    Retrieve,
    SheriffMove,
    Steal,
)
from p2p_table.games.wyatt.piles import draw, give_up, take_face_up, turn_up
from p2p_table.games.wyatt.questions import AnswerHideout, GotOne
from p2p_table.games.wyatt.state import CARDS_DRAWN, Wyatt


def play_sheriff_card(game: Wyatt, seat: Seat, move: SheriffMove) -> Play[None]:
    """The card is discarded afterwards, unless it has found a place on the table."""
    (card,) = yield from give_up(game, seat, [move.slot])
    game.resolving = card
    match move:
        case Pin(outlaw=outlaw):
            if (yield from _shoot(game, seat, card, seat, outlaw)):
                yield from _pin(game, seat, card, outlaw)
        case AskFor(outlaw=outlaw, clockwise=clockwise):
            yield from _ask_around(game, seat, outlaw, clockwise)
        case Steal(victim=victim, outlaw=outlaw):
            if (yield from _shoot(game, seat, card, victim, outlaw)):
                yield from _steal(game, seat, victim, outlaw)
        case Cover(victim=victim, outlaw=outlaw):
            if (yield from _shoot(game, seat, card, victim, outlaw)):
                yield from _cover(game, seat, card, victim, outlaw)
        case DrawMore():
            yield from draw(game, seat, CARDS_DRAWN)
            yield events.DrewMore(seat)
        case Retrieve(card=index):
            yield from _retrieve(game, seat, DECK.cards[index])
        case Lift(outlaw=outlaw):
            if (yield from _shoot(game, seat, card, seat, outlaw)):
                yield from _lift(game, seat, outlaw)
    if game.resolving:
        game.discards.append(card)
        game.resolving = None


def _shoot(game: Wyatt, seat: Seat, card: Card[Face], owner: Seat, outlaw: Outlaw) -> Play[bool]:
    turned, odds = yield from turn_up(game)
    yield events.Shot(seat, card.face.kind, owner, outlaw, turned, turned.hits, odds)
    return turned.hits


def _pin(game: Wyatt, seat: Seat, card: Card[Face], outlaw: Outlaw) -> Play[None]:
    deed, added = card.face.kind, game.added_by([card.face])
    if deed is Kind.FASTEST_GUN:
        for holder, former, group in game.groups():
            if earlier := group.find(deed):
                group.cards.remove(earlier)
                game.discards.append(earlier)
                yield events.TitleLost(holder, former)
    game.players[seat].groups[outlaw].cards.append(card)
    game.posters[outlaw].reward += added
    game.resolving, game.quiet_turns = None, 0
    yield events.Pinned(seat, outlaw, deed, POINTS[deed], added)


def _ask_around(game: Wyatt, seat: Seat, outlaw: Outlaw, clockwise: bool) -> Play[None]:
    yield events.Asked(seat, outlaw, clockwise)
    for other in game.others(seat, clockwise=clockwise):
        if card := (yield from _demand(game, seat, other, outlaw)):
            yield from take_face_up(game, seat, card)
            yield events.HandedOver(other, seat, outlaw)
            return
        yield events.Denied(other, outlaw)
    yield events.AskedInVain(seat, outlaw)


def _demand(game: Wyatt, asker: Seat, seat: Seat, outlaw: Outlaw) -> Play[Card[Face] | None]:
    """One of a seat's cards of this outlaw, or None once it has proved that it has none."""
    wanted = [card for card in DECK.cards if card.face == Face(Kind.OUTLAW, outlaw)]
    # A denial fails if the seat is replaced before proving it, and its open hand has the card.
    while hand := game.players[seat].hand:
        move = yield from ask(seat, GotOne(asker, outlaw))
        if isinstance(move, HandOver):
            (card,) = yield from give_up(game, seat, [move.slot])
            return card
        if (yield from deny(hand, wanted)):
            break
    return None


def _steal(game: Wyatt, seat: Seat, victim: Seat, outlaw: Outlaw) -> Play[None]:
    group = game.players[victim].groups[outlaw]
    card = group.find(Kind.OUTLAW)
    assert card is not None
    group.cards.remove(card)
    yield from take_face_up(game, seat, card)
    yield events.Stole(seat, victim, outlaw)
    if not group.anchored:
        del game.players[victim].groups[outlaw]
        if rest := group.cards + ([group.hideout] if group.hideout else []):
            game.discards += rest
            yield events.GroupLost(victim, outlaw, tuple(lost.face for lost in rest))


def _cover(game: Wyatt, seat: Seat, card: Card[Face], victim: Seat, outlaw: Outlaw) -> Play[None]:
    game.players[victim].groups[outlaw].hideout = card
    game.resolving, game.quiet_turns = None, 0
    yield events.Covered(seat, victim, outlaw)
    answer = yield from ask(victim, AnswerHideout(seat, outlaw))
    if isinstance(answer, Lift):
        yield from play_sheriff_card(game, victim, answer)
    else:
        yield events.Declined(victim, outlaw)


def _retrieve(game: Wyatt, seat: Seat, card: Card[Face]) -> Play[None]:
    game.discards.remove(card)
    slot = yield from take_face_up(game, seat, card)
    game.retrieved = None if card.face.kind is Kind.OUTLAW else slot
    yield events.Retrieved(seat, card.face)


def _lift(game: Wyatt, seat: Seat, outlaw: Outlaw) -> Play[None]:
    group = game.players[seat].groups[outlaw]
    assert group.hideout is not None
    game.discards.append(group.hideout)
    group.hideout = None
    yield events.Lifted(seat, outlaw)
