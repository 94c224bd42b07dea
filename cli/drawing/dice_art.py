"""The faces of the dice in three sizes, side by side. `sprites.HUES` says what the letters mean."""

SIGNS = {
    "arrow": ("»─►", ">->"),
    "dynamite": ("TNT", "TNT"),
    "shot_1": ("(1)", "(1)"),
    "shot_2": ("(2)", "(2)"),
    "beer": ("[♥]D", "[_]D"),
    "gatling": ("●●●", "ooo"),
    "bullet": ("■■►", "==D"),
    "broken_arrow": ("»/►", ">/>"),
    "whiskey": ("\\♥/", "\\_/"),
    "duel": ("►×◄", ">x<"),
}
"""For a terminal without colour, and for one without Unicode."""


def _faces(*strips: str) -> dict[str, list[str]]:
    """Each strip holds five sprites, in the order of `SIGNS`."""
    sprites = [
        list(sprite)
        for strip in strips
        for sprite in zip(*(row.split() for row in strip.strip().splitlines()), strict=True)
    ]
    return dict(zip(SIGNS, sprites, strict=True))


SMALL = _faces(
    """
    ...bbbb  ....ko.  ...kk..  .pppp..  eeeee..
    .....bb  ...k...  ..kkk..  pp..pp.  oooonnn
    ....b.b  .r.r.r.  ...kk..  ...ppp.  oooo..n
    .b.b..b  .kkkkk.  ...kk..  .ppp...  oooo..n
    bbb....  .r.r.r.  ...kk..  pp.....  oooonnn
    .bb....  .r.r.r.  ..kkkk.  pppppp.  oooo...
    """,
    """
    ..ttt..  ...k...  ....bbb  ...k...  k.....k
    ..tkt..  ..kkk..  .....bb  ...n...  .k...k.
    ..ttt..  ..ooo..  .r..b.b  ..nnn..  ..k.k..
    ttt.ttt  ..ooo..  ..r....  ..www..  ...k...
    tkt.tkt  ..ooo..  bb.r...  ..nnn..  .rk.kr.
    ttt.ttt  .nnnnn.  bb.....  ..nnn..  rr...rr
    """,
)

MEDIUM = _faces(
    """
    ....bbbbb  ......o.o  ..kkkkk..  ..ppppp..  .eeeee...
    ......bbb  .....kkr.  .kkkwkkk.  .ppwwwpp.  ewwwwwe..
    .....bbbb  ....k...o  kkkwwkkkk  pppppwppp  .ooooonn.
    ....bb..b  .rr.rr.rr  kkkkwkkkk  pppwwwppp  .oyooo..n
    .t.bb...b  .rr.rr.rr  kkkkwkkkk  pppwppppp  .oyooo..n
    ttbb.....  .kkkkkkkk  kkkwwwkkk  pppwwwppp  .oyooonn.
    .bbtt....  .rr.rr.rr  .kkkkkkk.  .ppppppp.  .ooooo...
    b..t.....  .rr.rr.rr  ..kkkkk..  ..ppppp..  .nnnnn...
    """,
    """
    ...ttt...  ....k....  .....bbbb  ....k....  kk.....kk
    ...tkt...  ...kkk...  .......bb  ....n....  .kk...kk.
    ...ttt...  ...kkk...  ..r...b.b  ...nnn...  ..kk.kk..
    .........  ...ooo...  ...r.b..b  ..nnnnn..  ...kkk...
    .ttt.ttt.  ...oyo...  ....r....  ..wwwww..  ...kkk...
    .tkt.tkt.  ...oyo...  .t.b.r...  ..wkkkw..  .rkk.kkr.
    .ttt.ttt.  ...ooo...  ttb...r..  ..nnnnn..  rrr...rrr
    .........  ..nnnnn..  .btt.....  ..nnnnn..  rr.....rr
    """,
)

LARGE = _faces(
    """
    .......bbbbbb  .........o..o  ....kkkkk....  ....ppppp....  ..eee.ee.....
    ........bbbbb  .......kk.ro.  ..kkkkkkkkk..  ..ppppppppp..  .ewwwewwe....
    .........bbbb  ......k..krr.  .kkkkkwwkkkk.  .ppppwwwpppp.  ewwwwwwwwe...
    ........bbbbb  ......k...o.o  .kkkkwwwkkkk.  .pppwwpwwppp.  .ewooowwoe...
    .......bbb.bb  .rrr.rrr.rrr.  kkkkkkwwkkkkk  pppppppwwpppp  .noooooooonn.
    ......bbb...b  .rrr.rrr.rrr.  kkkkkkwwkkkkk  ppppppwwppppp  .noyoooooo.nn
    ..t..bbb.....  .rrr.rrr.rrr.  kkkkkkwwkkkkk  pppppwwpppppp  .noyoooooo..n
    .tt.bbb......  .kkkkkkkkkkk.  kkkkkkwwkkkkk  ppppwwppppppp  .noyoooooo..n
    tttbbb.......  .kkkkkkkkkkk.  .kkkkwwwwkkk.  .pppwwwwwppp.  .noyoooooo.nn
    ..bbbttt.....  .rrr.rrr.rrr.  .kkkkkkkkkkk.  .ppppppppppp.  .noooooooonn.
    .bbbttt......  .rrr.rrr.rrr.  ..kkkkkkkkk..  ..ppppppppp..  .noooooooo...
    .bb.tt.......  .rrr.rrr.rrr.  ....kkkkk....  ....ppppp....  .nnnnnnnnn...
    """,
    """
    .....ttt.....  ......k......  ........bbbbb  .....kkk.....  kk.........kk
    ....ttttt....  .....kkk.....  .........bbbb  .....nnn.....  kkk.......kkk
    ....ttktt....  ....kkkkk....  ..r......bbbb  .....nnn.....  .kkk.....kkk.
    ....ttttt....  ....kekkk....  ..rr....bbbbb  ....nnnnn....  ..kkk...kkk..
    .....ttt.....  ....kekkk....  ...rr..bbb..b  ...nnnnnnn...  ...kkk.kkk...
    .............  ....nnnnn....  ....rr..b....  ...nonnnnn...  ....kkkkk....
    .ttt.....ttt.  ....oyooo....  ..t..rr......  ...wwwwwww...  .....kkk.....
    ttttt...ttttt  ....oyooo....  .tt.b.rr.....  ...wkwkwkw...  ..eekkkkkee..
    ttktt...ttktt  ....oyooo....  tttbbb.rr....  ...wwwwwww...  .rrkkk.kkkrr.
    ttttt...ttttt  ....oyooo....  ..bbbtt.rr...  ...nonnnnn...  rrrre...errrr
    .ttt.....ttt.  ....ooooo....  .bbbttt......  ...nnnnnnn...  rrr.......rrr
    .............  ...nnnnnnn...  .bb.tt.......  ...nnnnnnn...  .rr.......rr.
    """,
)
