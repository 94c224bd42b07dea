"""From a move to the command that makes it."""

from cli.games.screen import Scene
from cli.games.wyatt.vocabulary import Term, Word, said
from p2p_table.engine import Move
from p2p_table.games.wyatt import moves
from p2p_table.games.wyatt.cards import DECK, Face, Kind
from p2p_table.games.wyatt.plays import opened_faces
from p2p_table.games.wyatt.state import Wyatt


def spell(scene: Scene[Wyatt], move: Move) -> str:
    return said(*_parts(scene, move))


def _parts(scene: Scene[Wyatt], move: Move) -> tuple[Term | str, ...]:
    faces = opened_faces(scene.view, move)
    match move:
        case moves.Lay() if outlaw := faces[0].outlaw:
            count = sum(face.kind is Kind.OUTLAW for face in faces)
            photo = (Kind.PHOTO,) * (len(faces) - count)
            return (Word.LAY, str(count), outlaw, *photo) if count else (*photo, outlaw)
        case moves.Pin(outlaw=outlaw):
            return faces[0].kind, outlaw
        case moves.AskFor(outlaw=outlaw, clockwise=clockwise):
            return Word.ASK, outlaw, Word.LEFT if clockwise else Word.RIGHT
        case moves.Steal(victim=victim, outlaw=outlaw):
            return Word.STEAL, scene.handle(victim), outlaw
        case moves.Cover(victim=victim, outlaw=outlaw):
            return Kind.HIDEOUT, scene.handle(victim), outlaw
        case moves.DrawMore():
            return Kind.WYATT_EARP, Word.DRAW
        case moves.Retrieve(card=index):
            return Kind.WYATT_EARP, Word.TAKE, *_terms(DECK.cards[index].face)
        case moves.Lift(outlaw=outlaw):
            return Kind.WYATT_EARP, Word.LIFT, outlaw
        case moves.Discard():
            return Word.DISCARD, *_terms(faces[0])
        case moves.HandOver():
            return Word.GIVE, *_terms(faces[0])
    return (_BARE[type(move)],)


def _terms(face: Face) -> tuple[Term, ...]:
    if face.outlaw is None:
        return (face.kind,)
    return (face.outlaw,) if face.kind is Kind.OUTLAW else (face.kind, face.outlaw)


_BARE: dict[type[Move], Word] = {
    moves.Draw: Word.DRAW,
    moves.TakeDiscard: Word.TAKE,
    moves.HaveNone: Word.NONE,
    moves.Decline: Word.PASS,
    moves.Ready: Word.READY,
}
