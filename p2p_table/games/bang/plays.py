"""Which cards a player may play in their own turn, and at what."""

from collections.abc import Iterator, Sequence

from p2p_table.engine import Refusal, Seat, Slot, View
from p2p_table.games.bang import refusals as no
from p2p_table.games.bang.cards import AIMED, DECK, SNATCHING, Kind
from p2p_table.games.bang.moves import Aim, Snatch, Use
from p2p_table.games.bang.state import Bang, my_hand

CardPlay = Use | Aim | Snatch


def holds(view: View[Bang], slots: Sequence[Slot]) -> bool:
    """Whether these are so many different cards of the viewer's hand."""
    return len(set(slots).intersection(view.state.players[view.me].hand)) == len(slots)


def held_kind(view: View[Bang], slot: Slot) -> Kind | None:
    face = view.face(DECK, slot)
    return face.kind if face and holds(view, [slot]) else None


def plays(view: View[Bang]) -> Iterator[CardPlay]:
    """Every legal play, with one card standing for all of its kind."""
    game, me = view.state, view.me
    for kind, (slot, *_) in my_hand(view).items():
        for move in _shapes(game, me, kind, slot):
            if _refusal(game, me, kind, move) is None:
                yield move


def play_refusal(view: View[Bang], move: CardPlay) -> Refusal | None:
    kind = held_kind(view, move.slot)
    return _refusal(view.state, view.me, kind, move) if kind else no.NoSuchCard()


def opponent_refusal(game: Bang, seat: Seat, target: Seat) -> Refusal | None:
    if target == seat or target not in game.seats:
        return no.NotAnOpponent()
    return None if game.players[target].alive else no.AlreadyOut(target)


def blind_pick_refusal(game: Bang, seat: Seat, target: Seat) -> Refusal | None:
    if refusal := opponent_refusal(game, seat, target):
        return refusal
    return None if game.players[target].hand else no.EmptyHand(target)


def _shapes(game: Bang, seat: Seat, kind: Kind, slot: Slot) -> list[CardPlay]:
    if game.players[seat].played_as(kind) in AIMED:
        return [Aim(slot, target) for target in game.others(seat)]
    if kind in SNATCHING:
        return [
            Snatch(slot, target, card)
            for target in (*game.others(seat), seat)
            for card in (None, *game.players[target].in_play)
        ]
    return [Use(slot)]


def _refusal(game: Bang, seat: Seat, kind: Kind, move: CardPlay) -> Refusal | None:
    player = game.players[seat]
    kind = player.played_as(kind)
    match move:
        case _ if kind is Kind.MISSED:
            return no.OnlyAnAnswer()
        case Aim() if kind in AIMED:
            target = move.target
            return opponent_refusal(game, seat, target) or _aim_refusal(game, seat, kind, target)
        case Snatch() if kind in SNATCHING:
            return _snatch_refusal(game, seat, kind, move)
        case Use() if kind not in AIMED + SNATCHING:
            return no.AlreadyInPlay(seat, kind) if kind in player.in_play else None
    return no.WrongTarget(kind)


def _aim_refusal(game: Bang, seat: Seat, kind: Kind, target: Seat) -> Refusal | None:
    match kind:
        case Kind.BANG if game.bangs_played and game.players[seat].has_bang_limit:
            return no.OneBangATurn()
        case Kind.BANG if game.distance(seat, target) > game.reach(seat):
            return no.OutOfRange(kind, target)
        case Kind.JAIL if target == game.roles.sheriff:
            return no.SheriffAboveTheLaw()
        case Kind.JAIL if kind in game.players[target].in_play:
            return no.AlreadyInPlay(target, kind)
    return None


def _snatch_refusal(game: Bang, seat: Seat, kind: Kind, move: Snatch) -> Refusal | None:
    target = move.target
    if target != seat or move.card is None:
        if refusal := opponent_refusal(game, seat, target):
            return refusal
        if kind is Kind.PANIC and game.distance(seat, target) > 1:
            return no.OutOfRange(kind, target)
    if move.card is None:
        return blind_pick_refusal(game, seat, target)
    return None if move.card in game.players[target].in_play else no.NotInPlay(target, move.card)
