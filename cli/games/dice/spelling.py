"""From a move to the command that makes it."""

from collections import Counter
from typing import Any

from cli.games.dice.forms import asked_in, verb_of
from cli.games.dice.names import LETTERS, die_name, face_spellings
from cli.games.dice.vocabulary import Verb, said
from cli.games.screen import Scene
from p2p_table.engine import Move, Question
from p2p_table.games.dice import moves
from p2p_table.games.dice.modules.posse import WhichRageToKeep
from p2p_table.games.dice.questions import Whether, WhichTargets
from p2p_table.games.dice.state import DiceGame


def spell(scene: Scene[DiceGame], move: Move) -> str:
    return said(*_parts(scene, asked_in(scene), move))


def _parts(scene: Scene[DiceGame], asked: Question[Any], move: Move) -> tuple[Verb | str, ...]:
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
