"""The bot. It prices every play by what it does to the payout, and makes the best."""

from collections.abc import Set
from random import Random

from p2p_table.engine import Move, Seat, View
from p2p_table.games.wyatt.cards import DEEDS, TRICKS, Outlaw
from p2p_table.games.wyatt.moves import AskFor, Discard, Draw, DrawMore, Lay, Retrieve, TakeDiscard
from p2p_table.games.wyatt.outlook import BLIND_DRAW, Outlook
from p2p_table.games.wyatt.plays import lays, opened_faces, sheriff_moves
from p2p_table.games.wyatt.questions import PlayOrDiscard, WhichPile
from p2p_table.games.wyatt.state import Wyatt


def bot(view: View[Wyatt], chance: Random, idle: Set[Seat]) -> Move | None:
    match view.question:
        case WhichPile():
            return _choose_pile(Outlook(view))
        case PlayOrDiscard():
            return _play_or_discard(Outlook(view))
    # The other questions have one answer, or else Wyatt Earp against a Hideout.
    return view.moves()[-1]


def _choose_pile(outlook: Outlook) -> Move:
    top = outlook.game.discards[-1].face
    if outlook.game.drawing_ends_round:
        return Draw() if outlook.ending_pays() or outlook.card_value(top) < 1 else TakeDiscard()
    goes_out = outlook.size == 1 and outlook.layable(top, 1) and outlook.ending_pays()
    return TakeDiscard() if goes_out or outlook.card_value(top) > BLIND_DRAW else Draw()


def _play_or_discard(outlook: Outlook) -> Move:
    """The sheriff card comes before the lays that can wait, since it may bring more to lay."""
    options = [lay for outlaw in Outlaw for lay in lays(outlook.view, outlook.hand, outlaw)]
    plain = [lay for lay in options if all(face.hits for face in opened_faces(outlook.view, lay))]
    plays: list[Move] = [lay for lay in options if lay not in plain]
    for kind in (*DEEDS, *TRICKS):
        plays += sheriff_moves(outlook.view, outlook.hand, kind)
    best = max(plays, key=outlook.play_value, default=None)
    if best is not None and outlook.play_value(best) <= 0:
        best = None
    new_groups = [lay for lay in plain if _starts_group(outlook, lay)]
    for move in (*new_groups, best, *plain):
        if move is not None and not _ends_round_badly(outlook, move):
            return move
    return Discard(outlook.hand[min(outlook.hand, key=outlook.keep_value)][0])


def _starts_group(outlook: Outlook, lay: Lay) -> bool:
    return opened_faces(outlook.view, lay)[0].outlaw not in outlook.game.players[outlook.me].groups


def _ends_round_badly(outlook: Outlook, move: Move) -> bool:
    """Whether a play leaves only the card to go out with, at a time when that does not pay."""
    if isinstance(move, DrawMore | Retrieve | AskFor) or outlook.size - len(move.opens()) > 1:
        return False
    return not outlook.ending_pays(max(outlook.play_value(move), 0))
