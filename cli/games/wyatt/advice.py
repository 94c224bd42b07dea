"""What the table wants of the player, and what each move would do."""

from cli.catalogue import N_
from cli.games.screen import Scene
from cli.games.wyatt.names import OUTLAWS, _, card_name, dollars, kind_name
from cli.games.wyatt.vocabulary import Word, said
from p2p_table.engine import Move
from p2p_table.games.wyatt import moves
from p2p_table.games.wyatt.cards import DEEDS, POINTS, TRICKS, Face, Kind, Outlaw
from p2p_table.games.wyatt.plays import lays, opened_faces, sheriff_moves
from p2p_table.games.wyatt.questions import AnswerHideout, GotOne, PlayOrDiscard, WhichPile
from p2p_table.games.wyatt.state import Wyatt, known_hand

LAY = N_("lay [N] OUTLAW"), N_("lay outlaw cards; all that you hold, without a number")
PHOTO = N_("photo OUTLAW"), N_("lay the Photo of an open outlaw")
DISCARD = N_("discard CARD"), N_("end your turn")
USES: dict[type[Move], tuple[str, str]] = {
    moves.AskFor: (N_("ask OUTLAW [right]"), N_("Most Wanted: whoever holds one must give it")),
    moves.Steal: (N_("steal PLAYER OUTLAW"), N_("Most Wanted: shoot to take a laid card")),
    moves.Cover: (N_("hideout PLAYER OUTLAW"), N_("shoot to make a group count 0")),
    moves.DrawMore: (N_("earp draw"), N_("draw two more cards")),
    moves.Retrieve: (N_("earp take CARD"), N_("take a card from the discard pile")),
    moves.Lift: (N_("earp lift OUTLAW"), N_("shoot to lift a Hideout from your group")),
}


def question(scene: Scene[Wyatt]) -> str:
    game = scene.state
    match scene.view.question:
        case WhichPile():
            top = card_name(game.discards[-1].face)
            if game.drawing_ends_round:
                return _("The supply is spent: 'draw' ends the round. Or 'take' {card}.", card=top)
            return _("Your turn: 'draw' two cards, or 'take' the discard, {card}.", card=top)
        case PlayOrDiscard() if game.retrieved is not None:
            return _("You may play the card that Wyatt Earp took. End your turn with a discard.")
        case PlayOrDiscard() if game.sheriff_played:
            return _("Lay outlaw cards if you wish, then discard one card.")
        case PlayOrDiscard():
            return _("Lay outlaws and play one sheriff card if you wish, then discard one card.")
        case GotOne(asker, outlaw):
            return _(
                "{name} asks for {outlaw}. If you hold one, you must 'give' it.",
                name=scene.names[asker],
                outlaw=OUTLAWS[outlaw],
            )
        case AnswerHideout(attacker, outlaw):
            return _(
                "{name} put your {outlaw} in a Hideout. Answer with a Wyatt Earp, or 'pass'.",
                name=scene.names[attacker],
                outlaw=OUTLAWS[outlaw],
            )
    return _("Type 'ready' when you have read the payout.")


def commands(scene: Scene[Wyatt]) -> list[tuple[str, str]]:
    match scene.view.question:
        case WhichPile():
            return [
                (said(Word.DRAW), _("draw two cards from the supply")),
                (said(Word.TAKE), _("take the top discard")),
            ]
        case PlayOrDiscard():
            return _plays(scene)
        case GotOne():
            return [
                (said(Word.GIVE), _("hand the card over")),
                (said(Word.NONE), _("prove that you hold none")),
            ]
        case AnswerHideout():
            return [
                (_("earp lift"), _("shoot to lift a Hideout from your group")),
                (said(Word.PASS), _("leave the Hideout there")),
            ]
    return [(said(Word.READY), _("go on to the next round"))]


def _plays(scene: Scene[Wyatt]) -> list[tuple[str, str]]:
    """Only what this hand can do now: the whole list is too long for a line."""
    view, hand = scene.view, known_hand(scene.view, scene.view.me)
    laid = [opened_faces(view, lay)[0].kind for o in Outlaw for lay in lays(view, hand, o)]
    forms = [DISCARD, *[LAY] * (Kind.OUTLAW in laid), *[PHOTO] * (Kind.PHOTO in laid)]
    found = [(_(form), _(effect)) for form, effect in forms]
    for kind in DEEDS:
        if sheriff_moves(view, hand, kind):
            effect = _("{card}: shoot to add it to your group", card=kind_name(kind))
            found.append((_("{card} OUTLAW", card=said(kind)), effect))
    possible = {type(move) for kind in TRICKS for move in sheriff_moves(view, hand, kind)}
    return found + [(_(form), _(effect)) for use, (form, effect) in USES.items() if use in possible]


def describe(scene: Scene[Wyatt], move: Move) -> str:
    game, faces = scene.state, opened_faces(scene.view, move)
    match move:
        case moves.Draw() if game.drawing_ends_round:
            return _("ends the round")
        case moves.TakeDiscard():
            return card_name(game.discards[-1].face)
        case moves.Lay():
            return _scores(game, faces)
        case moves.Pin():
            return _("on a hit: {gain}", gain=_scores(game, faces))
        case moves.AskFor(clockwise=clockwise):
            first = game.others(scene.view.me, clockwise=clockwise)[0]
            return _("{name} answers first", name=scene.names[first])
        case moves.Steal():
            return _("on a hit: one card to your hand")
        case moves.Cover(victim=victim, outlaw=outlaw):
            lost = game.players[victim].groups[outlaw].points
            return _("on a hit: {points} points count 0", points=lost)
        case moves.Lift(outlaw=outlaw):
            regained = game.players[scene.view.me].groups[outlaw].points
            return _("on a hit: {points} points count again", points=regained)
        case moves.DrawMore():
            return _("draw two more cards")
        case moves.Discard() if len(game.players[scene.view.me].hand) == 1:
            return _("ends the round")
    return ""


def _scores(game: Wyatt, faces: list[Face]) -> str:
    points, added = sum(POINTS[face.kind] for face in faces), game.added_by(faces)
    gain = _.plural("{count} point", "{count} points", points)
    return _("{points}, reward +{added}", points=gain, added=dollars(added)) if added else gain
