"""Legal moves that look like slips."""

from cli.games.screen import Scene
from cli.games.wyatt.names import _, card_name
from p2p_table.engine import Move
from p2p_table.games.wyatt import moves
from p2p_table.games.wyatt.plays import lay_refusal, opened_faces
from p2p_table.games.wyatt.state import Wyatt


def warning(scene: Scene[Wyatt], move: Move) -> str | None:
    game, view = scene.state, scene.view
    match move:
        case moves.Draw() if game.drawing_ends_round:
            return _("The supply is spent, so this ends the round without your turn.")
        case moves.Discard(slot) if lay_refusal(view, moves.Lay((slot,))) is None:
            (face,) = opened_faces(view, move)
            return _("You could lay {card} instead, for points.", card=card_name(face))
    return None
