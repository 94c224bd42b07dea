"""From what a player types to a move, and back."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from cli.games.dice.forms import Verb, always, forms, verb_of
from cli.games.dice.names import LETTERS, _, die_name, face_names, face_spellings, tallied
from cli.games.screen import Scene
from cli.words import Mistake, Words, did_you_mean, nearest
from p2p_table.engine import Move, Question, Seat
from p2p_table.games.dice import moves
from p2p_table.games.dice.box import SIDES
from p2p_table.games.dice.modules.posse import WhichDuelDie, WhichRageToKeep
from p2p_table.games.dice.modules.saloon_dice import WhichSaloonDie
from p2p_table.games.dice.questions import HowMany, Whether, WhichDice, WhichPlayer, WhichTargets
from p2p_table.games.dice.state import DiceGame
from p2p_table.text import fold

RESULTS = (Verb.SHOOT, Verb.BEER, Verb.DUEL)


def commands(scene: Scene[DiceGame]) -> list[tuple[str, str]]:
    if not scene.view.awaited:
        return []
    return [(form.usage, form.purpose) for form in forms(scene, _asked(scene))]


def parse(scene: Scene[DiceGame], words: Words) -> Move:
    asked = _asked(scene)
    offered = forms(scene, asked)
    # Declining is understood everywhere, so that a compulsory result can say that it is one.
    nothing = moves.Keep() if isinstance(asked, WhichDice) else moves.Decline()
    readers = dict.fromkeys((Verb.NO, Verb.PASS), always(nothing))
    readers |= {form.verb: form.read for form in offered}
    if isinstance(asked, HowMany):
        readers[Verb.YES] = offered[0].read
    verb = _read_verb(scene, words, list(readers))
    if verb is None and not (words and isinstance(asked, WhichSaloonDie)):
        result = words.maybe(_spellings(RESULTS), whole=True)
        if result is not None and isinstance(asked, WhichDice):
            raise Mistake(_("Your dice take effect when you stop throwing. Type 'keep' first."))
        if close := nearest(words.peek(), (_(form.verb.value) for form in offered)):
            raise did_you_mean(words.peek(), close)
        usage = ", ".join(form.usage for form in offered)
        raise Mistake(_("That is no answer here. Type one of: {commands}.", commands=usage))
    move = readers[verb or offered[0].verb](words)
    words.end()
    return move


def spell(scene: Scene[DiceGame], move: Move) -> str:
    verb, *arguments = _parts(scene, _asked(scene), move)
    return " ".join((_(verb.value), *arguments))


def describe(scene: Scene[DiceGame], move: Move) -> str:
    game = scene.state
    match move:
        case moves.Reroll(dice):
            return face_names(face for at in dice if (face := game.dice[at].face))
        case moves.Aim(targets):
            return ", ".join(_life(scene, seat) for seat in dict.fromkeys(targets))
        case moves.Choose(seat) | moves.GiveFace(seat=seat):
            return _life(scene, seat)
        case moves.TakeDie(die):
            return tallied(SIDES[die])
    return ""


def _parts(
    scene: Scene[DiceGame], asked: Question[Any], move: Move
) -> tuple[Verb, *tuple[str, ...]]:
    match move:
        case moves.Keep():
            return (Verb.KEEP,)
        case moves.Reroll(dice):
            return Verb.REROLL, *(LETTERS[at] for at in dice)
        case moves.Aim(targets) if isinstance(asked, WhichTargets):
            partial = len(targets) < asked.total
            return verb_of(asked), *(
                scene.handle(seat) + (f" x{count}" if count > 1 or partial else "")
                for seat, count in Counter(targets).items()
            )
        case moves.Accept():
            return (Verb.YES,)
        case moves.Choose(seat):
            return verb_of(asked), scene.handle(seat)
        case moves.ChooseTwo(first, second):
            return verb_of(asked), scene.handle(first), scene.handle(second)
        case moves.Count(count):
            return verb_of(asked), str(count)
        case moves.ChooseFace(face):
            return Verb.RETURN, face_spellings(face)[0]
        case moves.SetDie(at, face):
            return Verb.SET, LETTERS[at], face_spellings(face)[0]
        case moves.TakeDie(die):
            return Verb.TAKE, die_name(die).lower()
        case moves.GiveFace(face, seat):
            return Verb.GIVE, face_spellings(face)[0], scene.handle(seat)
        case moves.KeepCard(slot) if isinstance(asked, WhichRageToKeep):
            return Verb.KEEP, LETTERS[asked.slots.index(slot)]
        case moves.UsePower():
            return (Verb.USE,)
        case moves.ShowRole():
            return (Verb.SHOW,)
    return (Verb.NO if isinstance(asked, Whether) else Verb.PASS,)


def _read_verb(scene: Scene[DiceGame], words: Words, verbs: list[Verb]) -> Verb | None:
    """Where the question asks for players or letters, those alone will do."""
    asked, typed, spellings = _asked(scene), words.peek(), _spellings(verbs)
    if typed and isinstance(asked, WhichTargets | WhichPlayer):
        names = [fold(name) for name, _seat in scene.seats()]
        rivals = [fold(word) for word, _verb in spellings if fold(word).startswith(typed)]
        begun = any(name.startswith(typed) for name in names)
        if typed not in rivals and (typed in names or (begun and not rivals)):
            return verb_of(asked)
    if typed and set(typed) <= set(LETTERS):
        if isinstance(asked, WhichDice | WhichDuelDie):
            return Verb.REROLL
        if isinstance(asked, WhichRageToKeep):
            return Verb.KEEP
    return words.maybe(spellings)


def _spellings(verbs: Iterable[Verb]) -> list[tuple[str, Verb]]:
    return [(word, verb) for verb in verbs for word in _.spellings(verb.value)]


def _asked(scene: Scene[DiceGame]) -> Question[Any]:
    assert scene.view.question is not None
    return scene.view.question


def _life(scene: Scene[DiceGame], seat: Seat) -> str:
    player = scene.state.players[seat]
    return f"{scene.names[seat]} {player.life}/{player.cap}"
