"""The moves of an empty seat: it scores what it can and attacks nobody."""

from p2p_table.engine import Move, View
from p2p_table.games.wyatt.cards import DEEDS, Kind, Outlaw
from p2p_table.games.wyatt.moves import Discard, Draw, DrawMore, Lift
from p2p_table.games.wyatt.plays import lays, sheriff_moves
from p2p_table.games.wyatt.questions import AnswerHideout, PlayOrDiscard, WhichPile
from p2p_table.games.wyatt.state import Wyatt, known_hand

UNUSED = (Kind.HIDEOUT, Kind.MOST_WANTED)


def stand_in(view: View[Wyatt]) -> Move:
    match view.question:
        case WhichPile():
            return Draw()
        case PlayOrDiscard():
            return _play_or_discard(view)
        case AnswerHideout():
            return next((move for move in view.moves() if isinstance(move, Lift)), view.moves()[0])
    (only,) = view.moves()
    return only


def _play_or_discard(view: View[Wyatt]) -> Move:
    hand = known_hand(view, view.me)
    plays: list[Move] = [lay for outlaw in Outlaw for lay in lays(view, hand, outlaw)]
    for kind in DEEDS:
        plays += sheriff_moves(view, hand, kind)
    earps = sheriff_moves(view, hand, Kind.WYATT_EARP)
    plays += [move for move in earps if isinstance(move, Lift | DrawMore)]
    if plays:
        return plays[0]
    spare = min(hand, key=lambda face: (face.kind not in UNUSED, not face.hits, len(hand[face])))
    return Discard(hand[spare][0])
