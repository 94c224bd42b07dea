"""A small picture for each kind of card, eight pixels square. Each letter is a hue."""

from p2p_table.games.bang.cards import Kind

_DRAWINGS = {
    Kind.BANG: "r..r...r .rroorr. .royyor. royyyyo. .oyyyyor .royyor. .rroorr. r...r..r",
    Kind.MISSED: "........ ..nnnn.. ..nnnn.. ..kkkk.. nnnnnnnn ........ e.ee.kk. ........",
    Kind.BEER: ".eeee... eeeeee.. ooooonn. oyooo.n. oyooo.n. oyooonn. ooooo... nnnnn...",
    Kind.SALOON: "k......k kn....nk knn..nnk knn..nnk koo..ook knn..nnk kn....nk k......k",
    Kind.STAGECOACH: "........ mmmmmmm. myymyym. myymyym. mmmmmmmn .k...k.. k.k.k.k. .k...k..",
    Kind.WELLS_FARGO: "........ ..y.yy.. .gggggg. gggggggg kkkyykkk gggyyggg gggggggg ........",
    Kind.GENERAL_STORE: ".rwrwrw. rwrwrwrw rwrwrwrw n......n n.g.o..n n.g.obbn nnnnnnnn nnnnnnnn",
    Kind.PANIC: "..n..n.. ...nn... ...kk... ..nnnn.. .nnyynn. nnnyynnn nnnnnnnn .nnnnnn.",
    Kind.CAT_BALOU: "k......k kk....kk kkkkkkkk kgkkkkgk kggkkggk kkkiikkk .kkkkkk. ..kkkk..",
    Kind.DUEL: "e......e .e....e. ..e..e.. ...ee... ...ee... ..k..k.. nn....nn nn....nn",
    Kind.INDIANS: ".....kkk ......kk .....n.k ....n... ...n.... rrn..... .rr..... r.r.....",
    Kind.GATLING: "........ kkeeeee. kkkkkkko kkeeeee. ..nn.... .n..n... .n..n... ..nn....",
    Kind.JAIL: "kkkkkkk. k.k.k.k. k.k.k.k. k.k.k.k. kkkyykk. k.kyk.k. k.k.k.k. kkkkkkk.",
    Kind.DYNAMITE: ".....oy. ....k.o. ...k.... rr.rr.rr rr.rr.rr kkkkkkkk rr.rr.rr rr.rr.rr",
    Kind.BARREL: "..nnnn.. .kkkkkk. nnonnnnn nnonnnnn nnonnnnn nnonnnnn .kkkkkk. ..nnnn..",
    Kind.MUSTANG: "....kn.. ...knnnn ...knnnn knnnnn.. knnnnn.. .nnnnn.. .n...n.. .k...k..",
    Kind.SCOPE: "..kkk... .k.r.k.. k..r..k. krr.rrk. k..r..k. .k.r.k.. ..kkk... ........",
    Kind.VOLCANIC: "........ .k....o. kkkkkkyo kkkkkkyo nnk...o. nn...... nn...... ........",
    Kind.SCHOFIELD: "........ .k....k. keeeeee. kee..... nnk..... nn...... nn...... ........",
    Kind.REMINGTON: "........ .k.....k keekkkkk keekkk.. nnk..... nn...... nn...... ........",
    Kind.REV_CARABINE: "........ ........ ...k...k ..neekkk nnnee... nnn..... n....... ........",
    Kind.WINCHESTER: ".......k ......k. .....kn. ....kn.. ...yy... .nnn.k.. nnn..... nn......",
}
ART = {kind: tuple(drawing.split()) for kind, drawing in _DRAWINGS.items()}
