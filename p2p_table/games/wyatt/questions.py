"""What the table asks, and which answers stand."""

from dataclasses import dataclass

from p2p_table.engine import Move, Question, Refusal, Seat, View
from p2p_table.games.wyatt import refusals as no
from p2p_table.games.wyatt.cards import COPIES, DEEDS, TRICKS, Face, Kind, Outlaw
from p2p_table.games.wyatt.moves import (
    Decline,
    Discard,
    Draw,
    HandOver,
    HaveNone,
    Lay,
    Lift,
    Ready,
    SheriffMove,
    TakeDiscard,
)
from p2p_table.games.wyatt.plays import (
    lay_refusal,
    lays,
    opened_faces,
    sheriff_moves,
    sheriff_refusal,
    use_refusal,
)
from p2p_table.games.wyatt.state import Wyatt, known_hand

MOST_MOVES = 60
MOST_USES = 20
"""Of one card, so that a card with many targets does not crowd the others out of the list."""


@dataclass(frozen=True)
class WhichPile(Question[Wyatt]):
    """Draw from the supply, or take the top discard. The discard pile is never empty here."""

    def moves(self, view: View[Wyatt]) -> list[Move]:
        return [Draw(), TakeDiscard()]

    def refusal(self, view: View[Wyatt], move: Move) -> Refusal | None:
        return None if isinstance(move, Draw | TakeDiscard) else no.NotNow()


@dataclass(frozen=True)
class PlayOrDiscard(Question[Wyatt]):
    """Lay cards, play a sheriff card, or end the turn. Asked again until the discard."""

    def moves(self, view: View[Wyatt]) -> list[Move]:
        """What scores, then the discards, and then the plays that need some thought."""
        hand = known_hand(view, view.me)
        by_outlaw = [lays(view, hand, outlaw) for outlaw in Outlaw]
        moves: list[Move] = [plays[0] for plays in by_outlaw if plays]
        for deed in DEEDS:
            moves += sheriff_moves(view, hand, deed)
        held = (face for face in COPIES if face in hand)
        spare_first = sorted(held, key=lambda face: (face.kind is not Kind.OUTLAW, len(hand[face])))
        moves += [Discard(hand[face][0]) for face in spare_first]
        moves += [lay for plays in by_outlaw for lay in reversed(plays[1:])]
        for kind in TRICKS:
            moves += sheriff_moves(view, hand, kind)[:MOST_USES]
        return moves[:MOST_MOVES]

    def refusal(self, view: View[Wyatt], move: Move) -> Refusal | None:
        match move:
            case Lay():
                return lay_refusal(view, move)
            case SheriffMove():
                return sheriff_refusal(view, move)
            case Discard():
                return None if opened_faces(view, move) else no.WrongCard()
        return no.NotNow()


@dataclass(frozen=True)
class GotOne(Question[Wyatt]):
    """Most Wanted asks for a card. Only the seat's own view can refuse a false `HaveNone`."""

    asker: Seat
    outlaw: Outlaw

    def moves(self, view: View[Wyatt]) -> list[Move]:
        slots = known_hand(view, view.me).get(Face(Kind.OUTLAW, self.outlaw))
        return [HandOver(slots[0]) if slots else HaveNone()]

    def refusal(self, view: View[Wyatt], move: Move) -> Refusal | None:
        match move:
            case HandOver():
                fits = opened_faces(view, move) == [Face(Kind.OUTLAW, self.outlaw)]
                return None if fits else no.WrongCard()
            case HaveNone():
                return None if move in self.moves(view) else no.MustHandOver(self.outlaw)
        return no.NotNow()

    def obvious(self, view: View[Wyatt]) -> Move | None:
        return HaveNone() if HaveNone() in self.moves(view) else None


@dataclass(frozen=True)
class AnswerHideout(Question[Wyatt]):
    """Lift a new Hideout, or not. Every victim is asked, so that asking shows no hand."""

    attacker: Seat
    outlaw: Outlaw

    def moves(self, view: View[Wyatt]) -> list[Move]:
        earps = known_hand(view, view.me).get(Face(Kind.WYATT_EARP), [])
        lifts = [Lift(slot, self.outlaw) for slot in earps[:1]]
        return [Decline(), *(lift for lift in lifts if self.refusal(view, lift) is None)]

    def refusal(self, view: View[Wyatt], move: Move) -> Refusal | None:
        if not isinstance(move, Lift):
            return None if isinstance(move, Decline) else no.NotNow()
        if not (faces := opened_faces(view, move)):
            return no.WrongCard()
        if move.outlaw is not self.outlaw:
            return no.OtherHideout(self.outlaw)
        return use_refusal(view.state, view.me, faces[0].kind, move)

    def obvious(self, view: View[Wyatt]) -> Move | None:
        """Only where all can see that no answer is possible."""
        game = view.state
        return None if game.players[view.me].hand and game.can_supply(1) else Decline()


@dataclass(frozen=True)
class NextRound(Question[Wyatt]):
    """The cards stay on the table until everyone has read the payout."""

    def moves(self, view: View[Wyatt]) -> list[Move]:
        return [Ready(view.state.round)]

    def refusal(self, view: View[Wyatt], move: Move) -> Refusal | None:
        return None if move in self.moves(view) else no.NotNow()
