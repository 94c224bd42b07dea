"""From a typed command to a move. Whether the move is legal is for the rules to say."""

from cli.games.dice.forms import always, asked_in, forms, verb_of
from cli.games.dice.names import LETTERS, _
from cli.games.dice.vocabulary import Verb, choices
from cli.games.screen import Scene
from cli.words import Mistake, Words
from p2p_table.engine import Move
from p2p_table.games.dice import moves
from p2p_table.games.dice.modules.posse import WhichDuelDie, WhichRageToKeep
from p2p_table.games.dice.modules.saloon_dice import WhichSaloonDie
from p2p_table.games.dice.questions import HowMany, WhichDice, WhichPlayer, WhichTargets
from p2p_table.games.dice.state import DiceGame
from p2p_table.text import fold

RESULTS = (Verb.SHOOT, Verb.BEER, Verb.DUEL)


def read(scene: Scene[DiceGame], words: Words) -> Move:
    asked = asked_in(scene)
    offered = forms(scene, asked)
    # Declining is understood everywhere, so that a compulsory result can say that it is one.
    nothing = moves.Keep() if isinstance(asked, WhichDice) else moves.Decline()
    readers = dict.fromkeys((Verb.NO, Verb.PASS), always(nothing))
    readers |= {form.verb: form.read for form in offered}
    if isinstance(asked, HowMany):
        readers[Verb.YES] = offered[0].read
    verb = _read_verb(scene, words, list(readers))
    if verb is None and not (words and isinstance(asked, WhichSaloonDie)):
        result = words.maybe(choices(*RESULTS), whole=True)
        if result is not None and isinstance(asked, WhichDice):
            raise Mistake(_("Your dice take effect when you stop throwing. Type 'keep' first."))
        verb = words.take(choices(*(form.verb for form in offered)), _("What do you do?"))
    return readers[verb or offered[0].verb](words)


def _read_verb(scene: Scene[DiceGame], words: Words, verbs: list[Verb]) -> Verb | None:
    """Where the question asks for players or letters, those alone will do."""
    asked, typed, spellings = asked_in(scene), words.peek(), choices(*verbs)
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
