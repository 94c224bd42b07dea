"""The commands that each question takes, and how each is read."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cli.games.dice.arguments import read_dice, read_face, read_letter, read_player, read_targets
from cli.games.dice.names import DICE, _
from cli.games.dice.vocabulary import Verb, said
from cli.games.screen import Scene
from cli.words import Words
from p2p_table.engine import Move, Question
from p2p_table.games.dice import characters, moves
from p2p_table.games.dice.box import SIDES
from p2p_table.games.dice.modules import duelling, duels, ghost, posse, saloon_dice, special_roles
from p2p_table.games.dice.modules.fight_on import WhetherToClaimTheKill
from p2p_table.games.dice.questions import (
    HowMany,
    Whether,
    WhichDice,
    WhichPlayer,
    WhichSetting,
    WhichTargets,
    WhomToHeal,
    WhomToShoot,
)
from p2p_table.games.dice.state import DiceGame


@dataclass(frozen=True)
class Form:
    verb: Verb
    arguments: str
    purpose: str
    read: Callable[[Words], Move]

    @property
    def usage(self) -> str:
        return said(self.verb, self.arguments).rstrip()


_VERBS: dict[type[Question[Any]], Verb] = {
    WhomToShoot: Verb.SHOOT,
    WhomToHeal: Verb.BEER,
    duelling.WhomToChallenge: Verb.DUEL,
    characters.HowManyArrowsToDrop: Verb.RETURN,
    special_roles.WhoSwapsArrows: Verb.SWAP,
    posse.WhoseRageToMove: Verb.MOVE,
}


def verb_of(asked: Question[Any]) -> Verb:
    """For a question that is answered with players or a number."""
    return _VERBS.get(type(asked), Verb.TAKE if isinstance(asked, HowMany) else Verb.CHOOSE)


def always(move: Move) -> Callable[[Words], Move]:
    return lambda words: move


def forms(scene: Scene[DiceGame], asked: Question[Any]) -> list[Form]:
    """The main command comes first. They are the same whatever role the viewer holds."""
    main = _main_form(scene, asked)
    if isinstance(asked, WhichDice):
        purpose = _("stop throwing; with letters, keep those dice and reroll the rest")
        return [main, Form(Verb.KEEP, "", purpose, lambda words: _keep(scene.state, words, asked))]
    if moves.Decline() not in scene.view.moves():
        return [main]
    verb = Verb.NO if isinstance(asked, Whether) else Verb.PASS
    return [main, Form(verb, "", _("do nothing"), always(moves.Decline()))]


def _main_form(scene: Scene[DiceGame], asked: Question[Any]) -> Form:
    game, me = scene.state, scene.view.me
    match asked:
        case WhichDice(loose=dice) | posse.WhichDuelDie(dice):
            return Form(
                Verb.REROLL,
                _("<letters>") if isinstance(asked, WhichDice) else _("<letter>"),
                _("throw again the dice with these letters"),
                lambda words: moves.Reroll(read_dice(game, words, dice)),
            )
        case WhichTargets():
            return Form(
                verb_of(asked),
                _("<names>"),
                _("a name for each symbol, or one name for all"),
                lambda words: moves.Aim(read_targets(scene, words, asked)),
            )
        case WhichPlayer():
            return Form(
                verb_of(asked),
                _("<name>"),
                _("pick this player"),
                lambda words: moves.Choose(read_player(scene, words)),
            )
        case HowMany(most):
            span = f"<1-{most}>" if most > 1 else ""
            return Form(verb_of(asked), span, _("do it"), lambda words: _count(words, most))
        case WhichSetting():
            return Form(
                Verb.SET,
                _("<letter> <face>"),
                _("turn this die to this face"),
                lambda words: _setting(game, words),
            )
        case saloon_dice.WhichSaloonDie():
            offer = saloon_dice.on_offer(game.options)
            names = [(name, die) for die in offer for name in _.spellings(DICE[die])]
            return Form(
                Verb.TAKE,
                "|".join(_(DICE[die]).lower() for die in offer),
                _("throw this die in this turn"),
                lambda words: moves.TakeDie(words.take(names, _("Which die?"))),
            )
        case ghost.WhichGift(faces):
            return Form(
                Verb.GIVE,
                _("<face> <name>"),
                _("load this player's next throw"),
                lambda words: moves.GiveFace(read_face(words, faces), read_player(scene, words)),
            )
        case special_roles.WhoSwapsArrows():
            return Form(
                Verb.SWAP,
                _("<name> <name>"),
                _("pick these two players"),
                lambda words: moves.ChooseTwo(*sorted(_two_players(scene, words))),
            )
        case posse.WhoseRageToMove():
            return Form(
                Verb.MOVE,
                _("<from> <to>"),
                _("pick these two players"),
                lambda words: moves.ChooseTwo(*_two_players(scene, words)),
            )
        case duels.WhichWoundToHeal():
            held = game.part(duels.Wounds).held[me]
            return Form(
                Verb.RETURN,
                _("<face>"),
                _("be rid of this Wound"),
                lambda words: moves.ChooseFace(read_face(words, held)),
            )
        case posse.WhichRageToKeep(slots):
            return Form(
                Verb.KEEP,
                "a|b",
                _("keep this card"),
                lambda words: moves.KeepCard(slots[read_letter(words, 2, _("Which card?"))]),
            )
        case special_roles.WhetherToUsePower(powers):
            claim = next(iter(asked.claims(scene.view)), moves.UsePower(powers[0]))
            purpose = _("show your role card, if it is this one, and spend its power")
            return Form(Verb.USE, "", purpose, always(claim))
        case WhetherToClaimTheKill():
            shown = moves.ShowRole(game.roles.slots[me])
            return Form(Verb.SHOW, "", _("show your role card"), always(shown))
    return Form(Verb.YES, "", _("do it"), always(moves.Accept()))


def _keep(game: DiceGame, words: Words, asked: WhichDice) -> Move:
    kept = read_dice(game, words, asked.loose) if words else asked.loose
    rest = tuple(at for at in asked.loose if at not in kept)
    return moves.Reroll(rest) if rest else moves.Keep()


def _count(words: Words, most: int) -> Move:
    count = words.number()
    return moves.Decline() if count == 0 else moves.Count(count or most)


def _setting(game: DiceGame, words: Words) -> Move:
    at = read_letter(words, len(game.dice), _("Which die?"))
    return moves.SetDie(at, read_face(words, SIDES[game.dice[at].die]))


def _two_players(scene: Scene[DiceGame], words: Words) -> tuple[int, int]:
    return read_player(scene, words), read_player(scene, words)


def asked_in(scene: Scene[DiceGame]) -> Question[Any]:
    assert scene.view.question is not None
    return scene.view.question
