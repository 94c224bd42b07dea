"""Putting a question to a player, and the answers that can be given to an attack."""

from collections.abc import Iterable

from p2p_table.engine import Move, Play, Seat, Slot, open_floor
from p2p_table.games.bang import events
from p2p_table.games.bang.cards import DECK, RECORDS, Challenge, Kind, Need
from p2p_table.games.bang.events import Reason
from p2p_table.games.bang.moments import Lull, Spent, TakingCover
from p2p_table.games.bang.moves import Activate, Decline, Heal, Take, Use, UseBarrel
from p2p_table.games.bang.options import House
from p2p_table.games.bang.piles import discard, draw, give_up, turn_up
from p2p_table.games.bang.questions import Asked, Dodge, FightBack, WhichCounts
from p2p_table.games.bang.state import Bang


def consult(game: Bang, question: Asked) -> Play[Move]:
    """Put a question, letting Sid Ketchum heal meanwhile. One that does not stand is declined."""
    while question.stands(game):
        asked = question.seat
        healers = [seat for seat in game.others(asked) if game.can_heal(seat)]
        seat, move = yield from open_floor(asked, question, waiting=[asked], others=healers)
        if not isinstance(move, Heal):
            return move
        yield from discard(game, seat, (yield from give_up(game, seat, move.slots)), Reason.POWER)
        yield from heal(game, [seat])
    return Decline()


def heal(game: Bang, seats: Iterable[Seat], life: int = 1) -> Play[None]:
    healed = []
    for seat in seats:
        player = game.players[seat]
        gain = min(life, player.cap - player.life) if player.wounded else 0
        player.life += gain
        healed += [seat] * gain
    yield events.Healed(tuple(healed))


def check(game: Bang, seat: Seat, checked: Kind) -> Play[bool]:
    """Turn up a card for this kind's check, and say whether it is one that is looked for."""
    cards = yield from turn_up(game, game.traits(seat).cards_per_check)
    game.discards += cards
    move = yield from consult(game, WhichCounts(seat, checked, tuple(cards)))
    counting = [DECK.cards[move.card]] if isinstance(move, Take) else cards
    matched = any(game.as_read(card.face).sets_off(checked) for card in counting)
    told = seat, checked, tuple(game.as_read(card.face) for card in cards), matched
    suit = game.conditions.suit
    yield events.CheckedInSuit(*told, suit) if suit else events.Checked(*told)
    return matched


def dodges(
    game: Bang,
    seat: Seat,
    attacker: Seat | None,
    attack: Kind,
    needed: int,
    *,
    damage: int = 1,
    card: Kind | None = None,
) -> Play[bool]:
    """Whether this seat supplies so many dodges, from its hand, its green cards and Barrels.

    `damage` and `card` only tell the seat what is at stake.
    """
    barrels = game.traits(seat).barrels
    while needed:
        question = Dodge(seat, attacker, attack, needed, barrels, damage, card)
        match (yield from consult(game, question)):
            case Use(slot):
                kind = yield from _answer(game, seat, slot, attack)
                yield from game.at(Lull((seat,), early=True))
                if not RECORDS[kind].stays_in_play:
                    yield from _draw_for_dodging(game, seat, kind)
                yield from game.at(Lull((seat,)))
            case Activate(kind):
                shield = game.players[seat].in_play.pop(kind)
                game.discards.append(shield)
                yield events.Answered(seat, shield.face, attack)
                yield from _draw_for_dodging(game, seat, kind)
            case UseBarrel():
                barrels -= 1
                if not (yield from game.at(TakingCover(seat))).saved:
                    continue
                if House.SLAB_NEEDS_CARD in game.options and RECORDS[attack].answers is Need.SHOT:
                    barrels = 0
            case _:
                return False
        needed -= 1
    return True


def fights_back(game: Bang, seat: Seat, attacker: Seat, attack: Kind) -> Play[bool]:
    """Whether this seat discards a shot."""
    if isinstance(move := (yield from consult(game, FightBack(seat, attacker, attack))), Use):
        yield from _answer(game, seat, move.slot, attack)
        yield from game.at(Lull((seat,), early=isinstance(RECORDS[attack].main, Challenge)))
    return isinstance(move, Use)


def _answer(game: Bang, seat: Seat, slot: Slot, attack: Kind) -> Play[Kind]:
    (card,) = yield from give_up(game, seat, [slot])
    game.discards.append(card)
    yield events.Answered(seat, card.face, attack)
    yield from game.at(Spent(seat))
    return card.face.kind


def _draw_for_dodging(game: Bang, seat: Seat, kind: Kind) -> Play[None]:
    """A card that is only used as a dodge, and was not made for it, has no effect of its own."""
    record = RECORDS[kind]
    if record.answers is Need.DODGE and record.draws:
        yield from draw(game, seat, record.draws, Reason.CARD)
