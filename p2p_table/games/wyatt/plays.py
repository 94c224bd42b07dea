"""Which cards may be played after the draw, and on what.

A check reads no face but those that the move itself opens, so every replica reaches one verdict.
"""

from collections.abc import Iterator

from p2p_table.engine import Move, Refusal, Seat, Slot, View
from p2p_table.games.wyatt import refusals as no
from p2p_table.games.wyatt.cards import DECK, DEEDS, Face, Kind, Outlaw
from p2p_table.games.wyatt.moves import (
    AskFor,
    Cover,
    DrawMore,
    Lay,
    Lift,
    Pin,
    Retrieve,
    SheriffMove,
    Steal,
)
from p2p_table.games.wyatt.options import House
from p2p_table.games.wyatt.state import CARDS_DRAWN, Hand, Wyatt


def opened_faces(view: View[Wyatt], move: Move) -> list[Face]:
    """The faces that a move opens; empty unless they are different cards of the mover's hand."""
    slots, hand = move.opens(), view.state.players[view.me].hand
    faces = [face for slot in slots if slot in hand and (face := view.face(DECK, slot))]
    return faces if len(faces) == len(slots) == len(set(slots)) else []


def lay_refusal(view: View[Wyatt], move: Lay) -> Refusal | None:
    game, faces = view.state, opened_faces(view, move)
    outlaw = faces[0].outlaw if faces else None
    if outlaw is None or any(face.outlaw is not outlaw for face in faces):
        return no.WrongCard()
    photos = [slot for slot, face in zip(move.slots, faces, strict=True) if face.kind is Kind.PHOTO]
    if photos and not game.allows_sheriff_card(photos[0]):
        return no.SecondSheriffCard()
    if not game.may_lay(outlaw, len(faces) - len(photos), bool(photos)):
        return no.TooFewToOpen(outlaw)
    return no.LastCard() if len(faces) == len(game.players[view.me].hand) else None


def sheriff_refusal(view: View[Wyatt], move: SheriffMove) -> Refusal | None:
    game, faces = view.state, opened_faces(view, move)
    if not faces:
        return no.WrongCard()
    if not game.allows_sheriff_card(move.slot):
        return no.SecondSheriffCard()
    if len(game.players[view.me].hand) == 1:
        return no.LastCard()
    return use_refusal(game, view.me, faces[0].kind, move)


def use_refusal(game: Wyatt, seat: Seat, kind: Kind, move: SheriffMove) -> Refusal | None:
    """Why a card of this kind cannot be put to this use, whoever's turn it is."""
    mine = game.players[seat].groups
    match move, kind:
        case Pin(outlaw=outlaw), _ if kind in DEEDS:
            if outlaw not in mine:
                return no.NoGroup(seat, outlaw)
            if kind is Kind.FASTEST_GUN and (title := game.title()) and title[1] is outlaw:
                return no.HasTheTitle(outlaw)
        case AskFor(clockwise=clockwise), Kind.MOST_WANTED:
            return no.ClockwiseOnly() if not clockwise and House.ASK_LEFT in game.options else None
        case (Steal() as attack, Kind.MOST_WANTED):
            return _attack_refusal(game, seat, attack)
        case (Cover() as cover, Kind.HIDEOUT):
            return _attack_refusal(game, seat, cover)
        case DrawMore(), Kind.WYATT_EARP:
            return _supply_refusal(game, CARDS_DRAWN)
        case Retrieve(card=index), Kind.WYATT_EARP:
            if all(card.index != index for card in game.discards):
                return no.NotInDiscards()
            is_earp = DECK.cards[index].face.kind is Kind.WYATT_EARP
            return no.EarpStaysDiscarded() if is_earp else None
        case Lift(outlaw=outlaw), Kind.WYATT_EARP:
            if outlaw not in mine or not mine[outlaw].hideout:
                return no.NotCovered(outlaw)
        case _:
            return no.WrongCard()
    return _supply_refusal(game, 1)


def _attack_refusal(game: Wyatt, seat: Seat, move: Steal | Cover) -> Refusal | None:
    if move.victim not in game.others(seat):
        return no.NotAnOpponent()
    group = game.players[move.victim].groups.get(move.outlaw)
    if group is None:
        return no.NoGroup(move.victim, move.outlaw)
    if isinstance(move, Steal) and not group.find(Kind.OUTLAW):
        return no.NothingToSteal(move.victim, move.outlaw)
    if isinstance(move, Cover) and group.hideout:
        return no.AlreadyCovered(move.victim, move.outlaw)
    return _supply_refusal(game, 1)


def _supply_refusal(game: Wyatt, needed: int) -> Refusal | None:
    return None if game.can_supply(needed) else no.SupplyTooSmall(len(game.supply))


def lays(view: View[Wyatt], hand: Hand, outlaw: Outlaw) -> list[Lay]:
    """The legal plays of one outlaw's cards, the largest first, and then those with its Photo."""
    cards = tuple(hand.get(Face(Kind.OUTLAW, outlaw), ()))
    photo = tuple(hand.get(Face(Kind.PHOTO, outlaw), ()))
    plays = [cards[:count] for count in range(len(cards), 0, -1)]
    if photo:
        plays.append(photo if view.state.posters[outlaw].open else cards[:2] + photo)
    return [lay for lay in map(Lay, plays) if lay_refusal(view, lay) is None]


def sheriff_moves(view: View[Wyatt], hand: Hand, kind: Kind) -> list[SheriffMove]:
    """The legal uses of one kind of sheriff card; those on the largest groups come first."""
    game, slots = view.state, hand.get(Face(kind))
    if not slots or not game.allows_sheriff_card(slots[0]):
        return []
    uses = _uses(game, view.me, kind, slots[0])
    return [move for move in uses if sheriff_refusal(view, move) is None]


def _uses(game: Wyatt, me: Seat, kind: Kind, slot: Slot) -> Iterator[SheriffMove]:
    groups = sorted(game.groups(), key=lambda placed: -placed[2].points)
    mine = [outlaw for seat, outlaw, _ in groups if seat == me]
    theirs = [(seat, outlaw) for seat, outlaw, _ in groups if seat != me]
    match kind:
        case Kind.MOST_WANTED:
            yield from (AskFor(slot, outlaw, True) for outlaw in Outlaw)
            yield from (Steal(slot, *target) for target in theirs)
            if len(game.players) > 2:
                yield from (AskFor(slot, outlaw, False) for outlaw in Outlaw)
        case Kind.HIDEOUT:
            yield from (Cover(slot, *target) for target in theirs)
        case Kind.WYATT_EARP:
            yield from (Lift(slot, outlaw) for outlaw in mine)
            yield DrawMore(slot)
            yield from (Retrieve(slot, index) for index in topmost_discards(game).values())
        case _:
            yield from (Pin(slot, outlaw) for outlaw in mine)


def topmost_discards(game: Wyatt) -> dict[Face, int]:
    """For each face in the discard pile, the deck index of its highest copy."""
    return {card.face: card.index for card in game.discards}
