"""The guided first game: the last round of a close game against one opponent."""

from cli.games.wyatt.names import _
from cli.lesson.script import LEARNER, Act, Explain, Lesson, StackedTable, Teach
from p2p_table.games.wyatt.cards import BILL, DECK, Face, Kind, Outlaw
from p2p_table.games.wyatt.state import Wyatt

ADA = 1
BELLE, BILLY, BOB, BUTCH, JESSE, SUNDANCE, WES = (Face(Kind.OUTLAW, outlaw) for outlaw in Outlaw)
LEARNERS_HAND = (
    *(JESSE, JESSE, JESSE, BELLE, BILLY, WES, Face(Kind.PHOTO, Outlaw.BILLY_THE_KID)),
    *map(Face, (Kind.BANK_ROBBERY, Kind.MOST_WANTED, Kind.WYATT_EARP)),
)
ADAS_HAND = (BILLY, BILLY, BILLY, WES, WES, BUTCH, BUTCH, BOB, SUNDANCE, Face(Kind.HIDEOUT))
SUPPLY = (
    SUNDANCE,  # The first discard
    *(JESSE, BOB, BELLE),  # The learner's draw and shot
    *(BUTCH, BELLE, BOB, BUTCH),  # Ada's draw and shot, and the learner's answer
    *(SUNDANCE, BOB),  # Ada's draw
    *(JESSE, Face(Kind.STAGECOACH_ROBBERY)),  # The learner's draw
)


def _begin(table: StackedTable[Wyatt]) -> None:
    game = table.state
    game.round, game.players[LEARNER].money, game.players[ADA].money = 2, 18 * BILL, 19 * BILL
    table.load(LEARNER)
    table.stack(DECK, (*LEARNERS_HAND, *ADAS_HAND, *SUPPLY), from_end=True)
    table.start()


def lesson() -> Lesson[Wyatt]:
    steps = (
        Explain(
            _(
                "Seven outlaws have a price on their heads. You hunt them with the cards at the "
                "bottom. At $25,000 the richest player wins, and you have $18,000."
            )
        ),
        Teach(
            _(
                "A turn starts with a draw: two cards from the supply, or the top discard. That "
                "Sundance is no use to you."
            ),
            "draw",
        ),
        Teach(
            _(
                "Three or more cards of one outlaw open the hunt. Each is 2 points, and each but "
                "the first adds $1,000 to the reward. You hold four Jesses."
            ),
            "lay 4 jesse",
        ),
        Teach(
            _(
                "8 points catch an outlaw, so Jesse will pay. You may also play one sheriff card "
                "a turn. A robbery adds points if your shot turns up an outlaw card."
            ),
            "bank jesse",
        ),
        Teach(
            _("A hit! Every turn ends with a discard. One Bob alone is not worth much."),
            "discard bob",
        ),
        Act(ADA, "draw"),
        Act(ADA, "lay 3 billy"),
        Act(ADA, "hideout @1 jesse"),
        Teach(
            _(
                "Ada has put a Hideout on your Jesse, and your 10 points count 0. You may answer "
                "at once with a Wyatt Earp and a shot."
            ),
            "earp lift",
        ),
        Act(ADA, "discard wes"),
        Teach(
            _(
                "Your points are back. Ada has discarded a Wes, and you hold one too. Take it "
                "instead of drawing."
            ),
            "take",
        ),
        Teach(
            _(
                "You need a third Wes. Most Wanted asks for an outlaw card, and whoever holds one "
                "must give it to you."
            ),
            "ask wes",
        ),
        Act(ADA, "give"),
        Teach(_("Now you have three. Open Wes."), "lay 3 wes"),
        Teach(
            _(
                "Ada opened Billy, so anyone may lay even a single Billy. Within 4 points of the "
                "leader, you share the reward."
            ),
            "lay 1 billy",
        ),
        Teach(
            _(
                "A Photo is a sheriff card, and you have played this turn's. Keep it, and discard "
                "Belle."
            ),
            "discard belle",
        ),
        Act(ADA, "draw"),
        Act(ADA, "lay 3 butch"),
        Act(ADA, "discard belle"),
        Act(LEARNER, "draw"),
        Teach(
            _(
                "You have drawn again. A Photo is 4 points and needs no shot. It brings you level "
                "with Ada on Billy."
            ),
            "photo billy",
        ),
        Teach(
            _(
                "Lead by 5 points or more and the whole reward is yours, as with Jesse. Lay the "
                "one that you drew."
            ),
            "lay 1 jesse",
        ),
        Teach(
            _(
                "The green sum by your name is what the posters would pay you now, and it is "
                "enough. Discard your last card to end the round."
            ),
            "discard stagecoach",
        ),
    )
    farewell = _(
        "A real game takes about three rounds, and unpaid rewards stay on the posters. Wyatt Earp "
        "can also draw cards or fetch a discard, and Most Wanted can steal."
    )
    return Lesson(seats=2, begin=_begin, steps=steps, farewell=farewell)
