"""The commands that each question takes: how they are listed, read and written."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any

from cli.catalogue import N_
from cli.games.dice.arguments import read_dice, read_player, read_targets
from cli.games.dice.names import LETTERS, _, face_names
from cli.games.screen import Scene
from cli.words import Mistake, Words
from p2p_table.engine import Move, Question
from p2p_table.games.dice import characters
from p2p_table.games.dice.modules.fight_on import WhetherToClaimTheKill
from p2p_table.games.dice.moves import Accept, Aim, Choose, Count, Decline, Keep, Reroll, ShowRole
from p2p_table.games.dice.questions import HowMany, Whether, WhichDice, WhichPlayer, WhichTargets
from p2p_table.games.dice.state import DiceGame
from p2p_table.text import fold


class Verb(Enum):
    REROLL = N_("verb|reroll")
    KEEP = N_("verb|keep")
    SHOOT = N_("verb|shoot")
    BEER = N_("verb|beer")
    CHOOSE = N_("verb|choose")
    TAKE = N_("verb|take")
    RETURN = N_("verb|return")
    SHOW = N_("verb|show")
    YES = N_("verb|yes")
    NO = N_("verb|no")
    PASS = N_("verb|pass")


@dataclass(frozen=True)
class Form:
    verb: Verb
    arguments: str
    purpose: str
    read: Callable[[Words], Move]

    @property
    def usage(self) -> str:
        return f"{_(self.verb.value)} {self.arguments}".rstrip()


_VERBS: dict[type[Question[Any]], Verb] = {
    characters.HowManyArrowsInstead: Verb.TAKE,
    characters.HowManyArrowsToDrop: Verb.RETURN,
}


def commands(scene: Scene[DiceGame]) -> list[tuple[str, str]]:
    if not scene.view.awaited:
        return []
    return [(form.usage, form.purpose) for form in _forms(scene)]


def parse(scene: Scene[DiceGame], words: Words) -> Move:
    forms = _forms(scene)
    readers = {form.verb: form.read for form in forms}
    # Declining is understood everywhere, so that a compulsory result can say that it is one.
    readers = dict.fromkeys((Verb.NO, Verb.PASS), _always(Decline())) | readers
    if isinstance(_asked(scene), HowMany):
        readers[Verb.YES] = forms[0].read
    elif isinstance(_asked(scene), WhichDice):
        readers[Verb.NO] = readers[Verb.PASS] = _always(Keep())
    verb = _read_verb(scene, words, list(readers))
    if verb is None:
        usage = ", ".join(form.usage for form in forms)
        raise Mistake(_("That is no answer here. Type one of: {commands}.", commands=usage))
    move = readers[verb](words)
    words.end()
    return move


def spell(scene: Scene[DiceGame], move: Move) -> str:
    asked = _asked(scene)
    match move:
        case Keep():
            return _say(Verb.KEEP)
        case Reroll(dice):
            return _say(Verb.REROLL, *(LETTERS[at] for at in dice))
        case Aim(targets):
            assert isinstance(asked, WhichTargets)
            partial = len(targets) < asked.total
            aims = (
                scene.handle(seat) + (f" x{count}" if count > 1 or partial else "")
                for seat, count in Counter(targets).items()
            )
            return _say(_verb(asked), *aims)
        case Accept():
            return _say(Verb.YES)
        case Choose(seat):
            return _say(_verb(asked), scene.handle(seat))
        case Count(count):
            return _say(_verb(asked), str(count))
        case ShowRole():
            return _say(Verb.SHOW)
    return _say(Verb.NO if isinstance(asked, Whether) else Verb.PASS)


def describe(scene: Scene[DiceGame], move: Move) -> str:
    game = scene.state
    match move:
        case Reroll(dice):
            return face_names(face for at in dice if (face := game.dice[at].face))
        case Aim(targets):
            return ", ".join(_life(scene, seat) for seat in dict.fromkeys(targets))
        case Choose(seat):
            return _life(scene, seat)
    return ""


def _forms(scene: Scene[DiceGame]) -> list[Form]:
    game, asked = scene.state, _asked(scene)
    decline = [Form(Verb.PASS, "", _("do nothing"), _always(Decline()))]
    match asked:
        case WhichDice():
            return [
                Form(
                    Verb.REROLL,
                    _("<letters>"),
                    _("throw these dice again, as in: reroll a c"),
                    lambda words: Reroll(read_dice(game, words, asked.loose)),
                ),
                Form(
                    Verb.KEEP,
                    "",
                    _("stop throwing; with letters, keep those dice and reroll the rest"),
                    lambda words: _keep(game, words, asked),
                ),
            ]
        case WhichTargets():
            aim = Form(
                _verb(asked),
                _("<names>"),
                _("a name for each symbol, or one name for all"),
                lambda words: Aim(read_targets(scene, words, asked)),
            )
            return [aim, *decline * asked.optional]
        case WhichPlayer():
            choose = Form(
                _verb(asked),
                _("<name>"),
                _("pick this player"),
                lambda words: Choose(read_player(scene, words)),
            )
            return [choose, *decline * asked.optional]
        case HowMany(most):
            span = f"<1-{most}>" if most > 1 else ""
            return [Form(_verb(asked), span, _("do it"), lambda w: _count(w, most)), *decline]
        case Whether():
            return [
                Form(Verb.YES, "", _("do it"), _always(Accept())),
                Form(Verb.NO, "", _("do nothing"), _always(Decline())),
            ]
        case WhetherToClaimTheKill():
            shown = ShowRole(game.roles.slots[scene.view.me])
            return [Form(Verb.SHOW, "", _("show your role card"), _always(shown)), *decline]
    return decline


def _read_verb(scene: Scene[DiceGame], words: Words, verbs: list[Verb]) -> Verb | None:
    """Where the question asks for players, their names alone will do."""
    asked = _asked(scene)
    spellings = [(word, verb) for verb in verbs for word in _.spellings(verb.value)]
    if not isinstance(asked, WhichTargets | WhichPlayer):
        return words.maybe(spellings)
    if verb := words.maybe(spellings, whole=True):
        return verb
    if words and any(fold(name).startswith(words.peek()) for name, _seat in scene.seats()):
        begins = any(fold(word).startswith(words.peek()) for word, _verb in spellings)
        if not begins or words.peek() in map(fold, scene.names):
            return _verb(asked)
    return words.maybe(spellings)


def _keep(game: DiceGame, words: Words, asked: WhichDice) -> Move:
    kept = read_dice(game, words, asked.loose) if words else asked.loose
    rest = tuple(at for at in asked.loose if at not in kept)
    return Reroll(rest) if rest else Keep()


def _count(words: Words, most: int) -> Move:
    count = words.number()
    return Decline() if count == 0 else Count(count or most)


def _always(move: Move) -> Callable[[Words], Move]:
    return lambda words: move


def _asked(scene: Scene[DiceGame]) -> Question[Any]:
    assert scene.view.prompt is not None
    return scene.view.prompt.question


def _verb(asked: Question[Any]) -> Verb:
    if isinstance(asked, WhichTargets):
        return Verb.BEER if asked.helps else Verb.SHOOT
    return _VERBS.get(type(asked), Verb.CHOOSE)


def _say(verb: Verb, *arguments: str) -> str:
    return " ".join((_(verb.value), *arguments))


def _life(scene: Scene[DiceGame], seat: int) -> str:
    player = scene.state.players[seat]
    return f"{scene.names[seat]} {player.life}/{player.cap}"
