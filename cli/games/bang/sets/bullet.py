"""The words of the Bullet box's characters."""

from cli.catalogue import N_, listed
from cli.games.bang.commands import arguments
from cli.games.bang.commands.card_numbering import peeked_cards
from cli.games.bang.commands.declaration import Declared, is_number
from cli.games.bang.commands.vocabulary import Word, spellings
from cli.games.bang.names import _, gist, kind_name
from cli.games.bang.wording import (
    CARDS,
    CHARACTERS,
    OPTIONS,
    CardWords,
    CharacterWords,
    OptionWords,
    box_commands,
    box_description,
    box_narration,
    box_question,
)
from cli.games.commands import Command
from cli.games.screen import Scene
from p2p_table.games.bang.cards import DECK
from p2p_table.games.bang.moves import Give
from p2p_table.games.bang.sets import bullet as box
from p2p_table.games.bang.state import Bang

OPTIONS[box.OPTION.name] = OptionWords(
    N_("The Bullet"), N_("Three more characters, and two more events for High Noon.")
)

CARDS[box.WILLS_STORE] = CardWords(
    name=N_("Will"),
    tag=N_("tag|1 each"),
    gist=N_("any card is a store"),
    effect=N_("Play any card as a General Store, once a turn."),
    art=".rwrwrw. rwrwrwrw n......n n..kk..n n....k.n n...k..n n......n nnnknnnn",
    told=N_("{name} uses Uncle Will's power, and opens a General Store."),
)

CHARACTERS[box.CLAUS_THE_SAINT] = CharacterWords(
    N_("Claus the Saint"),
    N_("Draws for everyone"),
    N_("Draws a card for each other player too, and shares them out."),
    N_("He sees them all, chooses who gets which, and keeps 2. Each player sees only their own."),
    art="...rrre. ..rrrr.. .eeeeee. .skssks. .esiise. .eemmee. reeeeeer rrreerrr",
)
CHARACTERS[box.JOHNNY_KISCH] = CharacterWords(
    N_("Johnny Kisch"),
    N_("Discards namesakes"),
    N_("A card that he lays discards all others of its name in play."),
    art="..kkkkk. .kkkkkk. .kssssk. .kkkkkk. .skssks. .ssssss. ..smms.. kkkeekkk",
)
CHARACTERS[box.UNCLE_WILL] = CharacterWords(
    N_("Uncle Will"),
    N_("Any card is a store"),
    N_("Once a turn, 'will' plays any card as a General Store."),
    art="..eeee.. .gggggg. gggggggg .skssks. .ssssss. .eessee. ..ssss.. rrnnnnrr",
)


@box_question.register
def _ask_claus(question: box.WhichGift, scene: Scene[Bang]) -> str:
    name = scene.names[question.receiver]
    return _("Which card do you 'give' to {name}? You keep what is left at the end.", name=name)


@box_commands.register
def _give(question: box.WhichGift, scene: Scene[Bang]) -> Declared:
    cards, name = peeked_cards(scene.view), scene.names[question.receiver]
    yield Command(
        spellings(Word.GIVE),
        _("give it to {name}, unseen by the rest", name=name),
        Give,
        [arguments.one_card(scene, cards, "")],
        bare=is_number,
        implied=True,
        confirm=lambda move: _(
            "Give {card} to {name}", card=kind_name(cards.kinds[move.slot]), name=name
        ),
    )


@box_description.register
def _gift(move: Give, scene: Scene[Bang]) -> str:
    face = scene.view.face(DECK, move.slot)
    return gist(face.kind, scene.state.options) if face else ""


@box_narration.register
def _gave(event: box.GaveCards, scene: Scene[Bang]) -> str:
    names = listed([scene.names[seat] for seat in event.receivers])
    return _("{name} gives a card to {names}.", name=scene.names[event.seat], names=names)
