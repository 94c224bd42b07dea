"""The words and pictures of Dodge City."""

from collections.abc import Iterator
from dataclasses import replace

from cli.catalogue import N_, listed
from cli.games.bang.commands import arguments
from cli.games.bang.commands.declaration import Declared, draw, pick_card
from cli.games.bang.commands.vocabulary import Word, spellings
from cli.games.bang.names import _, character_name, kind_name, motto, power
from cli.games.bang.sets.base import AS_RANGE
from cli.games.bang.wording import (
    CARDS,
    CHARACTERS,
    OPTIONS,
    TIPS,
    TOPICS,
    CardWords,
    CharacterWords,
    OptionWords,
    box_commands,
    box_description,
    box_narration,
    box_question,
    box_refusal,
    box_speech,
)
from cli.games.commands import Command
from cli.games.guide import Tip
from cli.games.screen import Scene, Topic
from p2p_table.engine import Event, Options, Seat
from p2p_table.games.bang import events
from p2p_table.games.bang.cards import RECORDS, Colour, Kind, Need
from p2p_table.games.bang.moves import Copy
from p2p_table.games.bang.options import House
from p2p_table.games.bang.questions import PlayOrEnd
from p2p_table.games.bang.sets import dodge_city as box
from p2p_table.games.bang.state import Bang, my_hand

OPTIONS[box.OPTION.name] = OptionWords(
    N_("Dodge City"), N_("40 cards, 15 characters and an eighth seat, which turns it on.")
)


def _shield(name: str, art: str, short: str = "", also: str = "") -> CardWords:
    return CardWords(
        name=name,
        short=short,
        tag=N_("tag|Cancel"),
        gist=N_("cancels a shot"),
        effect=N_("From play, it cancels a shot at you."),
        art=art,
        also=also,
    )


CARDS[box.DODGE] = CardWords(
    name=N_("Dodge"),
    short=N_("narrow|Dodge"),
    tag=N_("tag|Cancel+1"),
    gist=N_("cancels; draw 1"),
    effect=N_("Keep it: it cancels a shot at you, and you draw 1."),
    art="e.ee.kko ........ ....nnn. ...nnnnn ....ss.. ..bbbb.. .bbb.b.. k..k....",
    details=N_("The new card may be the second Missed! against Slab the Killer."),
)
CARDS[box.PUNCH] = CardWords(
    name=N_("Punch"),
    short=N_("narrow|Punch"),
    tag=N_("tag|Hit at 1"),
    gist=N_("a shot at 1"),
    effect=N_("A shot at distance 1. It is not your turn's BANG!."),
    art="......y. ..oooo.y bbonnoo. bboooooy bbonnoo. bboooo.y ...oo.y. ........",
    details=N_("Weapons do not make it reach further."),
)
CARDS[box.SPRINGFIELD] = CardWords(
    name=N_("Springfield"),
    short=N_("narrow|Spring."),
    tag=N_("tag|Far shot"),
    gist=N_("pay 1: any shot"),
    effect=N_("With one more card: a shot at any distance."),
    art="........ ..bbb... ...k.... .nnkkkkk nnnnnn.. nn.k.... n....... ........",
    details=N_("'springfield ben with beer'. It is not your turn's BANG!."),
)
CARDS[box.WHISKY] = CardWords(
    name=N_("Whisky"),
    tag=N_("tag|+2 life"),
    gist=N_("pay 1: +2 life"),
    effect=N_("With one more card: +2 life for you."),
    art="...kk... ...nn... ..nnnn.. .nooonn. .nkkkkn. .nkyykn. .nooonn. .nnnnnn.",
    also=N_("also|whiskey"),
    details=N_("It works with two players left, but cannot save the dying."),
)
CARDS[box.TEQUILA] = CardWords(
    name=N_("Tequila"),
    tag=N_("tag|Heal any"),
    gist=N_("pay 1: heal anyone"),
    effect=N_("With one more card: +1 life for any player."),
    art=".....gg. e....egg e....e.g eyyyye.. .eyye... .eyye... .eeee... ........",
    details=N_("It works with two players left, but cannot save the dying."),
)
CARDS[box.RAG_TIME] = CardWords(
    name=N_("Rag Time"),
    tag=N_("tag|Steal"),
    gist=N_("pay 1: steal"),
    effect=N_("With one more card: take a card, at any distance."),
    art="..kkkkk. ..k...k. ..k...k. kkk.kkk. kkk.kkk. ........ nnnnnnnn ekekekek",
)
CARDS[box.BRAWL] = CardWords(
    name=N_("Brawl"),
    short=N_("narrow|Brawl"),
    tag=N_("tag|All lose"),
    gist=N_("pay 1: all lose 1"),
    effect=N_("With one more card: everyone else discards a card."),
    art="y..ee..y .eeeeee. ooeekeee ooeeeeoo .ekeeeoo .eeeeke. .n.ee.b. nn....bb",
    details=N_("You choose for each in turn: blind from the hand, or a card in play."),
)
CARDS[box.HIDEOUT] = CardWords(
    name=N_("Hideout"),
    tag=N_("tag|+1 away"),
    gist=N_("you are 1 further"),
    effect=N_("Others see you 1 further away."),
    art="...ee... ..eeee.. .eeeeeee eeekkeee eekkkkee eekyykee eekkkkee gggggggg",
    details=N_("It adds to a Mustang."),
)
CARDS[box.BINOCULAR] = CardWords(
    name=N_("Binocular"),
    short=N_("narrow|Binoc."),
    tag=N_("tag|-1 away"),
    gist=N_("all are 1 closer"),
    effect=N_("You see the others 1 closer."),
    art=".kk..kk. .kk..kk. .kkeekk. kkkeekkk kkk..kkk kbk..kbk kbk..kbk .k....k.",
    details=N_("It adds to a Scope."),
    under={House.SCOPE_IS_RANGE: AS_RANGE},
)
CARDS[box.BIBLE] = CardWords(
    name=N_("Bible"),
    tag=N_("tag|Cancel+1"),
    gist=N_("cancels; draw 1"),
    effect=N_("From play, it cancels a shot at you, and you draw 1."),
    art=".kkkkkk. .kkykkke .kyyykke .kkykkke .kkykkke .kkkkkke ..eeeeee ...r....",
)
CARDS[box.IRON_PLATE] = _shield(
    N_("Iron Plate"),
    ".eeeeee. ekeeeeke eeeeeeee eeekeeee eeeeeeee ekeeeeke .eeeeee. ........",
    N_("narrow|Plate"),
    N_("also|plate"),
)
CARDS[box.SOMBRERO] = _shield(
    N_("Sombrero"), "........ ...oo... ...oo... ..rgrg.. o.oooo.o oooooooo .oooooo. ........"
)
CARDS[box.TEN_GALLON_HAT] = _shield(
    N_("Ten Gallon Hat"),
    "..nn.n.. ..nnnn.. ..nnnn.. ..nnnn.. n.yyyy.n nnnnnnnn .nnnnnn. ........",
    N_("narrow|Hat"),
    N_("also|hat"),
)
CARDS[box.KNIFE] = CardWords(
    name=N_("Knife"),
    tag=N_("tag|Hit at 1"),
    gist=N_("a shot at 1"),
    effect=N_("A shot at distance 1. It is not your turn's BANG!."),
    art="......ee .....eee ....eee. .y.eee.. ..yee... .nny.... nnn.y... nn......",
    details=N_("Weapons do not make it reach further."),
)
CARDS[box.DERRINGER] = CardWords(
    name=N_("Derringer"),
    short=N_("narrow|Derrin."),
    tag=N_("tag|Hit at 1"),
    gist=N_("shot at 1; draw 1"),
    effect=N_("Draw 1 card, and fire a shot at distance 1."),
    art="........ ........ ..k..... ..eeeee. .ieeeee. .iik.... .ii..... ........",
    details=N_("Weapons do not make it reach further."),
)
CARDS[box.PEPPERBOX] = CardWords(
    name=N_("Pepperbox"),
    short=N_("narrow|Pepper."),
    tag=N_("tag|Shoot"),
    gist=N_("a shot in range"),
    effect=N_("A shot within your weapon's range."),
    art="........ .k...... .keeeeek .kkkkkkk .keeeeek nnk..... nn...... nn......",
    details=N_("It is not your turn's BANG!."),
)
CARDS[box.BUFFALO_RIFLE] = CardWords(
    name=N_("Buffalo Rifle"),
    short=N_("narrow|Buffalo"),
    tag=N_("tag|Far shot"),
    gist=N_("shoot anyone"),
    effect=N_("A shot at any distance."),
    art="e.nnnn.e eennnnee .nknnkn. ..nnnn.. ...kk... ........ nnnkkkkk nn.k....",
    also=N_("also|rifle"),
    details=N_("It is not your turn's BANG!."),
)
CARDS[box.HOWITZER] = CardWords(
    name=N_("Howitzer"),
    tag=N_("tag|Hit all"),
    gist=N_("shoot everyone"),
    effect=N_("Shoot everyone else, at any distance."),
    art=".......o .....kky ...kkkk. .kkkkk.. kknnk... .nyyn... .nyynn.. ..nn.nnn",
    details=N_("It is not your turn's BANG!."),
)
CARDS[box.CANTEEN] = CardWords(
    name=N_("Canteen"),
    short=N_("narrow|Canteen"),
    tag=N_("tag|+1 life"),
    gist=N_("+1 life"),
    effect=N_("+1 life for you."),
    art="...kk... n..ee..n n.tttt.n .tttttt. .ttbbtt. .ttbbtt. .tttttt. ..tttt..",
    details=N_("It works with two players left, but cannot save the dying."),
)
CARDS[box.CAN_CAN] = CardWords(
    name=N_("Can Can"),
    tag=N_("tag|Destroy"),
    gist=N_("destroy a card"),
    effect=N_("Make any player discard a card."),
    art="..kk...k ..oo..k. .orro.k. ..rr.k.. .rrrrr.. riririr. ..k..... ..kk....",
)
CARDS[box.CONESTOGA] = CardWords(
    name=N_("Conestoga"),
    short=N_("narrow|Conest."),
    tag=N_("tag|Steal"),
    gist=N_("steal from anyone"),
    effect=N_("Take a card from a player at any distance."),
    art=".eeeeee. eeseesee eeseesee eeseesee nnnnnnnn .k....k. k.k..k.k .k....k.",
)
CARDS[box.PONY_EXPRESS] = CardWords(
    name=N_("Pony Express"),
    tag=N_("tag|Draw 3"),
    gist=N_("draw 3"),
    effect=N_("Draw 3 cards."),
    art="........ nnnnnnnn nnssssnn nsnssnsn nssrrssn nssssssn nnnnnnnn ........",
)

CARDS[box.CHUCKS_DRAW] = CardWords(
    name=N_("Chuck"),
    tag=N_("tag|Draw 2"),
    gist=N_("a life for 2 cards"),
    effect=N_("Pay a life, and draw 2 cards."),
    art="rr.rr... rrrrr... .rrr.... ..r..... ....nn.. ....nnbb ....nnbb ......bb",
)
CARDS[box.DOCS_SHOT] = CardWords(
    name=N_("Doc"),
    tag=N_("tag|Shoot"),
    gist=N_("2 cards for a shot"),
    effect=N_("Discard 2 cards for a shot in range, once a turn."),
    art="nn.bb... nn.bb... nn.bb... ........ ..keeeee ..kee... .nnk.... .nn.....",
    told=N_("{name} uses Doc Holyday's power, and shoots at {other}."),
)
CARDS[box.JOSES_DRAW] = CardWords(
    name=N_("José"),
    tag=N_("tag|Draw 2"),
    gist=N_("a blue card for 2"),
    effect=N_("Discard a blue card and draw 2, twice a turn."),
    art="bbb..... bbb..... bbb..... bbb..... ...nn.nn ...nn.nn ...nn.nn ........",
    told=N_("{name} uses {card}'s power."),
)

CHARACTERS[box.APACHE_KID] = CharacterWords(
    N_("Apache Kid"),
    N_("Immune to diamonds"),
    N_("Diamonds that others play at him do nothing."),
    N_("The card is spent all the same. Within a Duel, and as an answer to him, diamonds count."),
    art="..kkkk.. .kkkkkk. .rrrrrr. kokookok kooooook k.ommo.k .bbrrbb. bbbrrbbb",
)
CHARACTERS[box.BELLE_STAR] = CharacterWords(
    N_("Belle Star"),
    N_("Ignores cards in play"),
    N_("In her turn, the others' cards in play do nothing."),
    N_("Their powers still work."),
    art="..pypp.. ..yyyp.. pppypppp kskssksk kssssssk k.srrs.k ...ss... .pppppp.",
)
CHARACTERS[box.BILL_NOFACE] = CharacterWords(
    N_("Bill Noface"),
    N_("Draws 1 + his wounds"),
    N_("Draws 1 card, and 1 more for each life that he lacks."),
    art="..nnnn.. ..nnnn.. nnnnnnnn .kkkkkk. .kkkkkk. e.kkkk.e eeeeeeee eeeeeeee",
)
CHARACTERS[box.CHUCK_WENGAM] = CharacterWords(
    N_("Chuck Wengam"),
    N_("A life buys 2 cards"),
    N_("In his turn, 'chuck' pays a life to draw 2 cards."),
    N_("As often as he likes, but never his last life."),
    art="..vvvv.. .vvvvvvv .skssks. .ssssss. .oossoo. .oommoo. .oooooo. mmmoommm",
)
CHARACTERS[box.DOC_HOLYDAY] = CharacterWords(
    N_("Doc Holyday"),
    N_("2 cards buy a shot"),
    N_("Once a turn, 'doc' discards 2 cards for a shot in range."),
    N_("'doc ben with 1 2'. It is not his turn's BANG!. Two diamonds do nothing to Apache Kid."),
    art="..vvvv.. ..vvvv.. .vvvvvv. .skssks. .ssssss. .eeeeee. ..ssss.. vvrkkrvv",
)
CHARACTERS[box.ELENA_FUENTE] = CharacterWords(
    N_("Elena Fuente"),
    N_("Any card is a Missed!"),
    N_("May use any card of her hand as a Missed!."),
    art=".kkkkrr. kkkkkrrg kokookok kooooook kkorrokk k..oo.yy .rrrryyy rrrrrryy",
)
CHARACTERS[box.GREG_DIGGER] = CharacterWords(
    N_("Greg Digger"),
    N_("+2 life at a death"),
    N_("Gains 2 life whenever another player dies."),
    art=".kkkk.ee .kkkk.ee kkkkkkee skssks.n ssssss.n .skks..n vvvvvvss vvvvvv.n",
)
CHARACTERS[box.HERB_HUNTER] = CharacterWords(
    N_("Herb Hunter"),
    N_("Draws 2 at a death"),
    N_("Draws 2 cards whenever another player dies."),
    art=".....r.. ..gggr.. .gggggg. .nknnkn. .nnnnnn. .eeeeee. ..eeee.. llgllgll",
)
CHARACTERS[box.JOSE_DELGADO] = CharacterWords(
    N_("José Delgado"),
    N_("A blue card buys 2"),
    N_("Twice a turn, 'jose' discards a blue hand card to draw 2."),
    art="...bb... b.bwwb.b bbbbbbbb .okooko. .oooooo. ..kkkk.. ..okko.. bbbwwbbb",
)
CHARACTERS[box.MOLLY_STARK] = CharacterWords(
    N_("Molly Stark"),
    N_("Redraws her answers"),
    N_("Draws a card for each that she plays out of turn."),
    N_("She draws when the attack on her is over. Green cards in play do not count."),
    art="...nn... ..nnnn.. .nssssn. .skssks. yssssssy ..srrs.. ...ss... .llllll.",
)
CHARACTERS[box.PAT_BRENNAN] = CharacterWords(
    N_("Pat Brennan"),
    N_("May draw from play"),
    N_("May take any card in play in place of his whole draw."),
    art="........ ..mmmm.. mmmmmmm. .sssskk. .sksskk. .ssssss. ..smms.. ovovovov",
)
CHARACTERS[box.PIXIE_PETE] = CharacterWords(
    N_("Pixie Pete"),
    N_("Draws 3"),
    N_("Draws 3 cards in place of 2."),
    art="...l.... ..lll... .llllll. ssksskss .ssssss. .esmmse. ..eeee.. gggeeggg",
)
CHARACTERS[box.SEAN_MALLORY] = CharacterWords(
    N_("Sean Mallory"),
    N_("Keeps up to 10 cards"),
    N_("May end his turn with up to 10 cards in hand."),
    art="..oooo.. ..kkkk.. oooooooo .skssks. .ssssss. vbvbvbvb .vbvbvb. nnvbvbnn",
)
CHARACTERS[box.TEQUILA_JOE] = CharacterWords(
    N_("Tequila Joe"),
    N_("A Beer heals 2"),
    N_("A Beer gives him 2 life, also when he is dying."),
    art="..nnnn.. nnnnnnnn .skssks. .ssrrss. .nnnnnee ..ssssyy ggggggyy ggggggyy",
)
CHARACTERS[box.VERA_CUSTER] = CharacterWords(
    N_("Vera Custer"),
    N_("Copies a power"),
    N_("Before her draw, copies a power until her next turn."),
    N_(
        "She checks Dynamite and Jail with the old one, and has none if she stays in Jail. "
        "As Vulture Sam she shares the loot with him, a card each in turn."
    ),
    art="..eeee.. .eeeeee. epwppwpe eppssppe esssssse e.smms.e ...ss... .vvvvvv.",
)

RULES = {
    N_("Green cards"): N_(
        "Lay a green card before you. In a later turn, pick it there or type its name, and it is "
        "discarded for its effect. Those that cancel a shot work from the next player's turn on. "
        "You cannot have two of one name, and they can be stolen like any card in play."
    ),
    N_("Costs"): N_(
        "Springfield, Whisky, Tequila, Rag Time and Brawl cost any one other card of your hand, "
        "which is discarded with no effect. Pick it last, or type it after 'with'."
    ),
    N_("Shots"): N_(
        "A Barrel and anything that works as a Missed! answer any shot. Only a BANG! card counts "
        "as your turn's one, is doubled by Slab the Killer, or answers a Duel and Indians!."
    ),
    N_("Eight players"): N_(
        "There are two Renegades, and they are rivals: one wins only as the last player alive. "
        "If the Sheriff dies while both live, the Outlaws win."
    ),
    N_("Two Dynamites"): N_(
        "One that passes goes to the next living player who has none. If there is none, it stays."
    ),
}


@TOPICS.append
def _topics(options: Options | None) -> Iterator[Topic]:
    if options is None or box.OPTION.name in options:
        for title, text in RULES.items():
            yield Topic(_("Rules"), _(title), _(text), _.everywhere(title))


@TIPS.append
def _tips(scene: Scene[Bang], event: Event | None) -> Iterator[Tip]:
    """On a card of the viewer's that is new, or on the first that anyone plays."""
    kinds: list[Kind] = [event.played_as] if isinstance(event, events.Played) else []
    if event is None and isinstance(scene.view.question, PlayOrEnd):
        kinds = [] if scene.hidden else list(my_hand(scene.view))
        if any(RECORDS[k].answers is not Need.DODGE for k in scene.state.ready(scene.view.me)):
            yield Tip("ready", _("Your green card is ready: use it from where it lies."))
    if any(RECORDS[kind].colour is Colour.GREEN for kind in kinds):
        yield Tip("green", _("A green card is laid first, and used once in a later turn."))
    if any(RECORDS[kind].colour and RECORDS[kind].cost.cards for kind in kinds):
        yield Tip("cost", _("Some cards cost another: pick the card, any target, then the price."))


@box_question.register
def _ask_pat(question: box.CardOrDraw, scene: Scene[Bang]) -> str:
    return _("'draw' as usual, or 'take' one card that anyone has in play.")


@box_speech.register
def _cards_in_play(question: box.CardOrDraw, scene: Scene[Bang]) -> str:
    return " ".join(
        _("{name}: {facts}.", name=name, facts=listed(list(map(kind_name, player.in_play))))
        for name, player in zip(scene.names, scene.state.players, strict=True)
        if player.in_play
    )


@box_commands.register
def _pats_commands(question: box.CardOrDraw, scene: Scene[Bang]) -> Declared:
    yield draw()
    yield pick_card(scene, list(scene.state.seats), _("take it in place of your draw"))


@box_refusal.register
def _only_in_play(refusal: box.OnlyCardsInPlay, scene: Scene[Bang]) -> str:
    return _("Name a player and a card that lies before them, or 'draw'.")


@box_question.register
def _ask_vera(question: box.WhomToCopy, scene: Scene[Bang]) -> str:
    return _("Whose power do you 'copy' until your next turn?")


@box_speech.register
def _powers(question: box.WhomToCopy, scene: Scene[Bang]) -> str:
    game = scene.state
    return " ".join(
        _("{name}: {facts}.", name=scene.names[seat], facts=motto(who))
        for seat in game.others(question.seat)
        if (who := game.players[seat].character)
    )


@box_commands.register
def _veras_commands(question: box.WhomToCopy, scene: Scene[Bang]) -> Declared:
    def character_of(seat: Seat) -> str:
        return character_name(scene.state.players[seat].character)

    whose = arguments.opponent(scene, _("Whose power?"), character_of)
    about = [replace(each, about=_power_of(Copy(each.value), scene)) for each in whose.choices]
    yield Command(
        spellings(Word.COPY),
        _("have that player's power"),
        Copy,
        [replace(whose, choices=about)],
        bare=True,
        implied=True,
        confirm=lambda move: _("Copy {character}", character=character_of(move.target)),
        public=True,
    )


@box_description.register
def _power_of(move: Copy, scene: Scene[Bang]) -> str:
    who = scene.state.players[move.target].character
    return power(who, scene.state.options) if who else ""


@box_narration.register
def _copied(event: box.Copied, scene: Scene[Bang]) -> str:
    name, model = scene.names[event.seat], character_name(event.character)
    return _("{name} copies the power of {character}.", name=name, character=model)
