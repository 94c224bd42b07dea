"""The bot. It guesses the sides from who has attacked whom, and makes the play worth most."""

from collections.abc import Set
from random import Random

from p2p_table.engine import Move, Seat, View
from p2p_table.games.bang.cards import Kind
from p2p_table.games.bang.characters import Character
from p2p_table.games.bang.judgement import Judgement
from p2p_table.games.bang.moves import (
    Decline,
    Discard,
    Draw,
    EndTurn,
    Heal,
    PutBack,
    Rob,
    Stack,
    Take,
    UseBarrel,
)
from p2p_table.games.bang.plays import plays
from p2p_table.games.bang.questions import (
    DiscardDown,
    DiscardOrDraw,
    Dodge,
    Dying,
    FightBack,
    PlayOrEnd,
    RobOrDraw,
    ShootBack,
    WantBounty,
    WhichGoesBack,
    WhichOnTop,
    WhichWare,
)
from p2p_table.games.bang.state import Bang, by_kind

MOST_PLAYS = 30
UNSEEN_CARD = 0.5


def bot(view: View[Bang], chance: Random, idle: Set[Seat]) -> Move | None:
    """Sid Ketchum never heals unasked: he loses nothing by waiting until he is dying."""
    if view.prompt is None or not view.awaited:
        return None
    game, mind = view.state, Judgement(view)
    match question := view.prompt.question:
        case PlayOrEnd():
            return _play(mind, chance) or _end_turn(mind)
        case DiscardDown():
            return _end_turn(mind)
        case Dodge():
            return _dodge(mind, question)
        case FightBack():
            return _fight_back(mind, question)
        case ShootBack(target=target) if mind.hit(target) < 0.5 or mind.me.life < 2:
            return Decline()
        case Dying():
            return _cling_to_life(mind, question)
        case RobOrDraw():
            robs = [move for move in view.moves() if isinstance(move, Rob)]
            best = max(robs, key=lambda move: mind.enmity[move.target])
            return best if mind.enmity[best.target] > 0.1 else Draw()
        case DiscardOrDraw() if mind.worth(game.discards[-1].face.kind) > UNSEEN_CARD:
            return Take(game.discards[-1].index)
        case WhichGoesBack():
            seen = by_kind(view, game.peeked)
            return PutBack(seen[min(seen, key=mind.worth)][0])
        case WhichWare():
            return Take(max(game.spread, key=lambda card: mind.worth(card.face.kind)).index)
        case WhichOnTop():
            pedro = game.seat_of(Character.PEDRO_RAMIREZ)
            pick = min if pedro is None or mind.enmity[pedro] > 0 else max
            return Stack((pick(game.spread, key=lambda card: mind.worth(card.face.kind)).index,))
        case WantBounty():
            return question.answers(view)[-1]
    return view.moves()[0]


def _play(mind: Judgement, chance: Random) -> Move | None:
    if mind.game.cards_played >= MOST_PLAYS:
        return None
    rated = [(mind.rate(move), move) for move in plays(mind.view)]
    good = [(rating + chance.random() / 50, move) for rating, move in rated if rating > 0]
    return max(good, key=lambda pair: pair[0])[1] if good else None


def _end_turn(mind: Judgement) -> Move:
    me = mind.me
    if me.can_heal and me.excess:
        return _heal(mind)
    return Discard(tuple(mind.spare_first()[: me.excess])) if me.excess else EndTurn()


def _heal(mind: Judgement) -> Move:
    first, second, *_ = mind.spare_first()
    return Heal((first, second))


def _dodge(mind: Judgement, question: Dodge) -> Move:
    if question.barrels:
        return UseBarrel()
    cards = question.cards(mind.view)
    draws_another = mind.me.character is Character.SUZY_LAFAYETTE and len(mind.me.hand) == 1
    return cards[0] if len(cards) + draws_another >= question.needed and cards else Decline()


def _fight_back(mind: Judgement, question: FightBack) -> Move:
    cards = question.cards(mind.view)
    spares_rival = question.attack is Kind.DUEL and mind.must_spare(question.attacker)
    return cards[0] if cards and not spares_rival else Decline()


def _cling_to_life(mind: Judgement, question: Dying) -> Move:
    beers = question.cards(mind.view) if mind.game.beer_works else []
    if beers:
        return beers[0]
    return _heal(mind) if mind.me.can_heal else Decline()
