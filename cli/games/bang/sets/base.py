"""The words and pictures of the base box."""

from cli.catalogue import N_
from cli.games.bang.wording import CARDS, CHARACTERS, CardWords, CharacterWords, CheckWords, weapon
from p2p_table.games.bang.options import House
from p2p_table.games.bang.sets import base

AS_RANGE = {
    "tag": N_("tag|Range +1"),
    "gist": N_("range +1"),
    "effect": N_("Your weapon reaches 1 further."),
}

CARDS[base.BANG] = CardWords(
    name=N_("BANG!"),
    tag=N_("tag|Shoot"),
    gist=N_("shoot, once a turn"),
    effect=N_("Shoot a player in range. One a turn."),
    art="r..r...r .rroorr. .royyor. royyyyo. .oyyyyor .royyor. .rroorr. r...r..r",
    also=N_("also|shoot"),
    details=N_("'bang ben': Ben loses a life unless the shot is cancelled."),
)
CARDS[base.MISSED] = CardWords(
    name=N_("Missed!"),
    short=N_("narrow|Missed!"),
    tag=N_("tag|Cancel"),
    gist=N_("cancels a shot"),
    effect=N_("Keep it: it cancels a BANG! or Gatling at you."),
    art="........ ..nnnn.. ..nnnn.. ..kkkk.. nnnnnnnn ........ e.ee.kk. ........",
)
CARDS[base.BEER] = CardWords(
    name=N_("Beer"),
    tag=N_("tag|+1 life"),
    gist=N_("+1 life"),
    effect=N_("+1 life, even when dying; not with two players left."),
    art=".eeee... eeeeee.. ooooonn. oyooo.n. oyooo.n. oyooonn. ooooo... nnnnn...",
    also=N_("also|drink, drink beer"),
    details=N_("Play it in your own turn, or when you are asked because you are dying."),
)
CARDS[base.SALOON] = CardWords(
    name=N_("Saloon"),
    tag=N_("tag|All +1"),
    gist=N_("+1 life for all"),
    effect=N_("+1 life for everyone."),
    art="k......k kn....nk knn..nnk knn..nnk koo..ook knn..nnk kn....nk k......k",
    details=N_("It works with two players left, but cannot save the dying."),
)
CARDS[base.STAGECOACH] = CardWords(
    name=N_("Stagecoach"),
    short=N_("narrow|Coach"),
    tag=N_("tag|Draw 2"),
    gist=N_("draw 2"),
    effect=N_("Draw 2 cards."),
    art="........ mmmmmmm. myymyym. myymyym. mmmmmmmn .k...k.. k.k.k.k. .k...k..",
)
CARDS[base.WELLS_FARGO] = CardWords(
    name=N_("Wells Fargo"),
    short=N_("narrow|Fargo"),
    tag=N_("tag|Draw 3"),
    gist=N_("draw 3"),
    effect=N_("Draw 3 cards."),
    art="........ ..y.yy.. .gggggg. gggggggg kkkyykkk gggyyggg gggggggg ........",
)
CARDS[base.GENERAL_STORE] = CardWords(
    name=N_("General Store"),
    short=N_("narrow|Store"),
    tag=N_("tag|1 each"),
    gist=N_("a card for each"),
    effect=N_("Everyone takes a card from a spread, you first."),
    art=".rwrwrw. rwrwrwrw rwrwrwrw n......n n.g.o..n n.g.obbn nnnnnnnn nnnnnnnn",
    also=N_("also|store"),
)
CARDS[base.PANIC] = CardWords(
    name=N_("Panic!"),
    short=N_("narrow|Panic!"),
    tag=N_("tag|Steal"),
    gist=N_("steal at distance 1"),
    effect=N_("Take a card from a player at distance 1."),
    art="..n..n.. ...nn... ...kk... ..nnnn.. .nnyynn. nnnyynnn nnnnnnnn .nnnnnn.",
    details=N_(
        "'panic ben' picks blind from the hand; 'panic ben barrel' takes a card in play, "
        "which may be your own. Weapons do not make it reach further."
    ),
)
CARDS[base.CAT_BALOU] = CardWords(
    name=N_("Cat Balou"),
    tag=N_("tag|Destroy"),
    gist=N_("destroy a card"),
    effect=N_("Make any player discard a card."),
    art="k......k kk....kk kkkkkkkk kgkkkkgk kggkkggk kkkiikkk .kkkkkk. ..kkkk..",
    also=N_("also|balou"),
    details=N_(
        "'cat ben' picks blind from the hand; 'cat ben barrel' names a card in play, "
        "which may be your own."
    ),
)
CARDS[base.DUEL] = CardWords(
    name=N_("Duel"),
    tag=N_("tag|1 on 1"),
    gist=N_("trade BANG! or -1"),
    effect=N_("Take turns to discard BANG!; who stops loses a life."),
    art="e......e .e....e. ..e..e.. ...ee... ...ee... ..k..k.. nn....nn nn....nn",
    details=N_("'duel ben', at any distance: Ben goes first. It is not your turn's BANG!."),
)
CARDS[base.INDIANS] = CardWords(
    name=N_("Indians!"),
    short=N_("narrow|Indians!"),
    tag=N_("tag|Hit all"),
    gist=N_("all: BANG! or -1"),
    effect=N_("Everyone else discards a BANG! or loses a life."),
    art=".....kkk ......kk .....n.k ....n... ...n.... rrn..... .rr..... r.r.....",
    details=N_("Missed! and Barrels are no help."),
    threat=N_("{name}'s Indians attack you."),
)
CARDS[base.GATLING] = CardWords(
    name=N_("Gatling"),
    tag=N_("tag|Hit all"),
    gist=N_("shoot everyone"),
    effect=N_("Shoot everyone else, at any distance."),
    art="........ kkeeeee. kkkkkkko kkeeeee. ..nn.... .n..n... .n..n... ..nn....",
    details=N_("One Missed! or a Barrel cancels it. It is not your turn's BANG!."),
    threat=N_("{name}'s Gatling fires at you."),
)
CARDS[base.JAIL] = CardWords(
    name=N_("Jail"),
    short=N_("narrow|Jail"),
    tag=N_("tag|Skip"),
    gist=N_("may cost a turn"),
    effect=N_("A player loses a turn unless they turn up a heart."),
    art="kkkkkkk. k.k.k.k. k.k.k.k. k.k.k.k. kkkyykk. k.kyk.k. k.k.k.k. kkkkkkk.",
    details=N_(
        "'jail ben', on anyone but the Sheriff. It is discarded after one check. A "
        "prisoner can still be attacked, and answer."
    ),
    check=CheckWords(N_("free"), N_("the turn is lost"), N_("Escapes from Jail")),
)
CARDS[base.DYNAMITE] = CardWords(
    name=N_("Dynamite"),
    tag=N_("tag|-3 life"),
    gist=N_("goes round: -3"),
    effect=N_("Goes round until 2-9 of spades: 3 damage."),
    art=".....oy. ....k.o. ...k.... rr.rr.rr rr.rr.rr kkkkkkkk rr.rr.rr rr.rr.rr",
    details=N_(
        "It lies before you, is checked as each holder's turn starts, and passes to the "
        "left if it does not go off."
    ),
    check=CheckWords(N_("it explodes"), N_("no blast"), N_("Dynamite that did not go off")),
    changed_by=(House.SLOW_FUSE,),
    under={House.SLOW_FUSE: {"effect": N_("Safe for 3 rounds; then 2-9 of spades: 3 damage.")}},
)
CARDS[base.BARREL] = CardWords(
    name=N_("Barrel"),
    tag=N_("tag|Cover"),
    gist=N_("stops 1 shot in 4"),
    effect=N_("When shot at, turn up a card: a heart saves you."),
    art="..nnnn.. .kkkkkk. nnonnnnn nnonnnnn nnonnnnn nnonnnnn .kkkkkk. ..nnnn..",
    also=N_("also|barrel"),
    details=N_("Answer 'barrel', once for each shot. If it fails you can still play Missed!."),
    check=CheckWords(N_("it stops a shot"), N_("no help"), N_("Barrels that stopped a shot")),
    changed_by=(House.SLAB_NEEDS_CARD,),
)
CARDS[base.MUSTANG] = CardWords(
    name=N_("Mustang"),
    tag=N_("tag|+1 away"),
    gist=N_("you are 1 further"),
    effect=N_("Others see you 1 further away."),
    art="....kn.. ...knnnn ...knnnn knnnnn.. knnnnn.. .nnnnn.. .n...n.. .k...k..",
)
CARDS[base.SCOPE] = CardWords(
    name=N_("Scope"),
    short=N_("narrow|Scope"),
    tag=N_("tag|-1 away"),
    gist=N_("all are 1 closer"),
    effect=N_("You see the others 1 closer."),
    art="..kkk... .k.r.k.. k..r..k. krr.rrk. k..r..k. .k.r.k.. ..kkk... ........",
    also=N_("also|scope"),
    under={House.SCOPE_IS_RANGE: AS_RANGE},
)
CARDS[base.VOLCANIC] = CardWords(
    name=N_("Volcanic"),
    tag=N_("tag|Rapid"),
    gist=N_("no BANG! limit"),
    effect=N_("Weapon: any number of BANG!, at distance 1."),
    art="........ .k....o. kkkkkkyo kkkkkkyo nnk...o. nn...... nn...... ........",
)
CARDS[base.SCHOFIELD] = weapon(
    name=N_("Schofield"),
    short=N_("narrow|Schof."),
    art="........ .k....k. keeeeee. kee..... nnk..... nn...... nn...... ........",
)
CARDS[base.REMINGTON] = weapon(
    name=N_("Remington"),
    short=N_("narrow|Reming."),
    art="........ .k.....k keekkkkk keekkk.. nnk..... nn...... nn...... ........",
)
CARDS[base.REV_CARABINE] = weapon(
    name=N_("Rev. Carabine"),
    art="........ ........ ...k...k ..neekkk nnnee... nnn..... n....... ........",
    also=N_("also|carabine"),
)
CARDS[base.WINCHESTER] = weapon(
    name=N_("Winchester"),
    short=N_("narrow|Winch."),
    art=".......k ......k. .....kn. ....kn.. ...yy... .nnn.k.. nnn..... nn......",
)

CHARACTERS[base.BART_CASSIDY] = CharacterWords(
    N_("Bart Cassidy"),
    N_("Draws when wounded"),
    N_("Draws a card for each life lost."),
    art="..nnnn.. ..nnnn.. nnnnnnnn .eeeere. .skssks. .ssssss. ..smms.. gggssggg",
)
CHARACTERS[base.BLACK_JACK] = CharacterWords(
    N_("Black Jack"),
    N_("May draw a third card"),
    N_("Shows his second card; if it is red he draws a third."),
    art="..kkkk.. ..kkkk.. ..rrrr.. .kkkkkk. .skssks. .ssssss. ..kkkk.. kkwrrwkk",
)
CHARACTERS[base.CALAMITY_JANET] = CharacterWords(
    N_("Calamity Janet"),
    N_("Swaps BANG!, Missed!"),
    N_("Uses BANG! and Missed! as each other."),
    art="..nnnn.. nnnnnnnn .rssssr. rskssksr rssssssr r.smms.r r.gggg.r .gggggg.",
    under={House.JANET_SHOOTS_BACK: N_("Swaps BANG! and Missed!; shoots back after a dodge.")},
)
CHARACTERS[base.EL_GRINGO] = CharacterWords(
    N_("El Gringo"),
    N_("Robs whoever hits him"),
    N_("Takes a card from the hand of whoever wounds him."),
    art="...yy... y.yrry.y yyyyyyyy .okooko. .oooooo. .kkookk. ..oooo.. rgrgrgrg",
    under={
        House.GRINGO_BANG_ONLY: N_("Takes a card from the hand of whoever hits him with BANG!.")
    },
)
CHARACTERS[base.JESSE_JONES] = CharacterWords(
    N_("Jesse Jones"),
    N_("May draw from a hand"),
    N_("May draw his first card from anyone's hand."),
    art="..eeee.. ..kkkk.. eeeeeeee .skssks. .bbbbbb. .bbwbbb. ..bbbb.. nnnbbnnn",
)
CHARACTERS[base.JOURDONNAIS] = CharacterWords(
    N_("Jourdonnais"),
    N_("Always has a Barrel"),
    N_("Always has a Barrel; a real one is a second."),
    art="...vvvv. .vvvvvv. .skssks. .ssnnss. nnnnnnnn kkkkkkkk nnonnnnn .kkkkkk.",
)
CHARACTERS[base.KIT_CARLSON] = CharacterWords(
    N_("Kit Carlson"),
    N_("Draws the best 2 of 3"),
    N_("Draws 3 cards and puts one back on the deck."),
    art=".eeeeee. .enenene .skssksk .sssssse .nnssnnk .nnmmnn. ..nnnn.. oooooooo",
)
CHARACTERS[base.LUCKY_DUKE] = CharacterWords(
    N_("Lucky Duke"),
    N_("Two tries at a check"),
    N_("Turns up 2 cards for a check and picks one."),
    art="..gggg.. ..gygg.. .gggggg. .skssks. .ssssss. .osmmso. ..oooo.. ggwyywgg",
)
CHARACTERS[base.PAUL_REGRET] = CharacterWords(
    N_("Paul Regret"),
    N_("Always 1 further away"),
    N_("Is always 1 further away for the others."),
    art="......yy ...kk.yy ..kkkk.. ...ss... ..pppp.. ...pp... ...kk... oooooooo",
)
CHARACTERS[base.PEDRO_RAMIREZ] = CharacterWords(
    N_("Pedro Ramirez"),
    N_("May draw the discard"),
    N_("May take the top discard as his first card."),
    art="..oooo.. ..gggg.. oooooooo .nknnkn. .nnnnnn. .kkkkkk. .knnnnk. mmmyymmm",
)
CHARACTERS[base.ROSE_DOOLAN] = CharacterWords(
    N_("Rose Doolan"),
    N_("Sees all 1 closer"),
    N_("Always sees the others 1 closer."),
    art="..iiii.. .iiiiri. .yssssy. ybwbbwby yssssssy y.srrs.y ...ss... .iiiiii.",
)
CHARACTERS[base.SID_KETCHUM] = CharacterWords(
    N_("Sid Ketchum"),
    N_("2 cards buy a life"),
    N_("At any time, 'heal' discards 2 cards for a life."),
    art=".eerree. .rrrrrr. .eerree. .skssks. .ssssss. .nnmmnn. ..nnnn.. bbbbbbbb",
)
CHARACTERS[base.SLAB_THE_KILLER] = CharacterWords(
    N_("Slab the Killer"),
    N_("Takes 2 to dodge him"),
    N_("His BANG! takes two Missed! to cancel."),
    art="..kkkk.. .kkkkkk. kkkkkkkk .srssks. .ssrsss. .eeeeee. .eekkee. kkkkkkkk",
    under={House.SLAB_NEEDS_CARD: N_("His BANG! takes two Missed!, at least one of them a card.")},
)
CHARACTERS[base.SUZY_LAFAYETTE] = CharacterWords(
    N_("Suzy Lafayette"),
    N_("Never out of cards"),
    N_("Draws a card when her hand is empty."),
    art=".....pp. .yyyyp.. yyssssyy yskssksy yssssssy yysrrsyy ...ss... .mmmmmm.",
    under={House.SUZY_AT_ONCE: N_("Draws a card the moment her hand is empty.")},
)
CHARACTERS[base.VULTURE_SAM] = CharacterWords(
    N_("Vulture Sam"),
    N_("Loots the dead"),
    N_("Takes all the cards of each player who dies."),
    art="..iiii.. .iiiiii. .ikiiki. .iiooii. ..iooi.. .eeoeee. kkeeeekk kkkkkkkk",
)
CHARACTERS[base.WILLY_THE_KID] = CharacterWords(
    N_("Willy the Kid"),
    N_("Any number of BANG!"),
    N_("May play any number of BANG! in a turn."),
    art=".bbbbbb. .bbbbbb. bbbbbbbb .ykssky. ..ssss.. e.smms.e e..rr..e nnrrrrnn",
)
