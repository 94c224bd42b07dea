"""The powers that do something, under the moments at which the rules call them."""

from collections.abc import Callable, Iterable

from p2p_table.engine import Move, Play, Seat, deal, open_floor, pass_cards, show
from p2p_table.games.bang import events
from p2p_table.games.bang.cards import DECK, Kind
from p2p_table.games.bang.characters import Character
from p2p_table.games.bang.events import Reason
from p2p_table.games.bang.moves import Decline, Heal, PutBack, Rob, Take
from p2p_table.games.bang.options import House
from p2p_table.games.bang.piles import (
    clear_in_play,
    discard,
    draw,
    give_up,
    hand_over,
    off_the_top,
    steal,
    take_face_up,
)
from p2p_table.games.bang.questions import Asked, DiscardOrDraw, RobOrDraw, WhichGoesBack
from p2p_table.games.bang.state import CARDS_DRAWN, Bang

# At any time


def consult(game: Bang, question: Asked) -> Play[Move]:
    """Put a question, letting Sid Ketchum heal meanwhile. One that does not stand is declined."""
    while question.stands(game):
        asked = question.seat
        healers = [seat for seat in game.others(asked) if game.players[seat].can_heal]
        seat, move = yield from open_floor(asked, question, waiting=[asked], others=healers)
        if not isinstance(move, Heal):
            return move
        yield from discard(game, seat, (yield from give_up(game, seat, move.slots)), Reason.POWER)
        yield from heal(game, [seat])
    return Decline()


def heal(game: Bang, seats: Iterable[Seat]) -> Play[None]:
    healed = tuple(seat for seat in seats if game.players[seat].wounded)
    for seat in healed:
        game.players[seat].life += 1
    yield events.Healed(healed)


# At the turn's draw


def draw_for_turn(game: Bang, seat: Seat) -> Play[None]:
    yield from _TURN_DRAWS.get(game.players[seat].character, _draw_two)(game, seat)


def _draw_two(game: Bang, seat: Seat) -> Play[None]:
    yield from draw(game, seat, CARDS_DRAWN, Reason.TURN)


def _black_jack_shows_the_second(game: Bang, seat: Seat) -> Play[None]:
    second = (yield from draw(game, seat, CARDS_DRAWN, Reason.TURN))[1:]
    for card in (yield from show(DECK, second)):
        game.exposed.update(second)
        yield events.ShowedDraw(seat, card.face)
        if card.face.red:
            yield from draw(game, seat, 1, Reason.POWER)


def _jesse_may_rob(game: Bang, seat: Seat) -> Play[None]:
    move = yield from consult(game, RobOrDraw(seat))
    if isinstance(move, Rob):
        game.roles.hurt(seat, move.target)
        yield from steal(game, seat, move.target)
        yield from suzy_refills(game, move.target)
        yield from draw(game, seat, CARDS_DRAWN - 1, Reason.TURN)
    else:
        yield from _draw_two(game, seat)


def _kit_picks_two_of_three(game: Bang, seat: Seat) -> Play[None]:
    game.peeked = yield from off_the_top(game, CARDS_DRAWN + 1)
    yield from deal({seat: game.peeked})
    move = yield from consult(game, WhichGoesBack(seat))
    if isinstance(move, PutBack):
        yield from pass_cards([move.slot], None)
        game.peeked.remove(move.slot)
        game.deck.append(move.slot)
        yield events.KeptTwo(seat)
    else:
        yield events.Drew(seat, len(game.peeked), Reason.TURN)
    game.players[seat].hand += game.peeked
    game.peeked = []


def _pedro_may_take_the_discard(game: Bang, seat: Seat) -> Play[None]:
    move = yield from consult(game, DiscardOrDraw(seat))
    if isinstance(move, Take):
        card = game.discards.pop()
        yield from take_face_up(game, seat, [card])
        yield events.TookDiscard(seat, card.face)
        yield from draw(game, seat, CARDS_DRAWN - 1, Reason.TURN)
    else:
        yield from _draw_two(game, seat)


_TURN_DRAWS: dict[Character | None, Callable[[Bang, Seat], Play[None]]] = {
    Character.BLACK_JACK: _black_jack_shows_the_second,
    Character.JESSE_JONES: _jesse_may_rob,
    Character.KIT_CARLSON: _kit_picks_two_of_three,
    Character.PEDRO_RAMIREZ: _pedro_may_take_the_discard,
}


# When a hand may have become empty


def suzy_refills(game: Bang, *seats: Seat) -> Play[None]:
    """Called for the seats that have no card of their own still to resolve."""
    suzy = game.seat_of(Character.SUZY_LAFAYETTE)
    if suzy in seats and not game.players[suzy].hand and (game.deck or game.discards):
        yield from draw(game, suzy, 1, Reason.POWER)


def suzy_refills_early(game: Bang, seat: Seat) -> Play[None]:
    """Called when a hand has lost a card and something has yet to resolve."""
    if House.SUZY_AT_ONCE in game.options:
        yield from suzy_refills(game, seat)


# On surviving a wound


def survivor_reacts(
    game: Bang, seat: Seat, damage: int, attack: Kind, attacker: Seat | None
) -> Play[None]:
    match game.players[seat].character:
        case Character.BART_CASSIDY:
            yield from draw(game, seat, damage, Reason.POWER)
        case Character.EL_GRINGO if attacker is not None:
            yield from _gringo_takes_a_card(game, seat, attack, attacker)


def _gringo_takes_a_card(game: Bang, seat: Seat, attack: Kind, attacker: Seat) -> Play[None]:
    """Only Dynamite does more than one damage, and nobody answers for that."""
    if attack is Kind.BANG or House.GRINGO_BANG_ONLY not in game.options:
        yield from suzy_refills(game, attacker)
        if game.players[attacker].hand:
            yield from steal(game, seat, attacker)
            yield from suzy_refills(game, attacker)


# At a death


def sam_loots(game: Bang, victim: Seat) -> Play[None]:
    sam, dead = game.seat_of(Character.VULTURE_SAM), game.players[victim]
    if sam is not None and (count := len(dead.hand) + len(dead.in_play)):
        yield from hand_over(game, victim, dead.hand, sam)
        yield from take_face_up(game, sam, clear_in_play(game, victim))
        yield events.Looted(sam, victim, count)
