"""The guided first game: an Outlaw beside the Sheriff wins in three turns."""

from cli.games.dice.names import _
from cli.lesson.script import Act, Explain, Lesson, StackedTable, Step, Teach
from p2p_table.games.dice import characters
from p2p_table.games.dice.box import ROLE_CARDS, SIDES, DieKind, Face, RoleCard
from p2p_table.games.dice.modules import MODULES
from p2p_table.games.dice.moves import Aim
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.dice.table import characters_in
from p2p_table.games.west import Role

ADA, BILL, CORA, DOC = range(1, 5)
"""The other Outlaw, the Renegade, the Deputy and the Sheriff."""
HIDDEN_ROLES = (Role.OUTLAW, Role.OUTLAW, Role.RENEGADE, Role.DEPUTY)
CAST = (
    characters.PAUL_REGRET,
    characters.CALAMITY_JANET,
    characters.BLACK_JACK,
    characters.ROSE_DOOLAN,
    characters.LUCKY_DUKE,
)
SIGNS = {
    "A": Face.ARROW,
    "D": Face.DYNAMITE,
    "1": Face.SHOT_1,
    "2": Face.SHOT_2,
    "B": Face.BEER,
    "G": Face.GATLING,
}


def lesson() -> Lesson[DiceGame]:
    farewell = _(
        "In a real game nobody's dice are loaded, and your role may be any of the four. Point at "
        "a seat to read its character's power, and type /hint when in doubt."
    )
    steps = [*_first_round(), *_second_round(), *_last_round()]
    return Lesson(seats=len(CAST), begin=_begin, steps=steps, farewell=farewell)


def _dice(signs: str) -> list[int]:
    """The tosses that give these faces."""
    return [SIDES[DieKind.BASE].index(SIGNS[sign]) for sign in signs.split()]


def _begin(table: StackedTable[DiceGame]) -> None:
    table.stack(ROLE_CARDS, list(map(RoleCard, HIDDEN_ROLES)))
    table.load(DOC)
    box = list(characters_in({}, MODULES))
    for character in CAST:
        table.load(box.index(character))
        box.remove(character)
    table.load(*_dice("1 1 G G D"))
    table.start()


def _first_round() -> list[Step]:
    return [
        Explain(
            _(
                "You are an Outlaw: you win when the Sheriff, Doc, is eliminated. Only his role is "
                "public. Among the rest hide another Outlaw, a Deputy and a Renegade. Doc starts."
            )
        ),
        Act(DOC, "keep"),
        Act(DOC, "shoot @1", _dice("1 G B 2 G")),
        Teach(
            _(
                "Doc shot you, and now it is your turn. Shot 1 hits a neighbour, and Doc sits next "
                "to you. Keep that die, and throw the other four again."
            ),
            "reroll b c d e",
            rolls=_dice("A D 1 B"),
        ),
        Teach(
            _(
                "An Arrow counts at once: you took one from the pile. Dynamite is locked for the "
                "rest of your turn. You have one more throw, so try the Arrow die again."
            ),
            "reroll b",
            rolls=_dice("1"),
        ),
        Teach(
            _("After the third throw your dice take effect. Aim all three shots at the Sheriff."),
            "shoot @5",
        ),
        Teach(
            _("A Beer gives 1 life to any player. You are hurt, so drink it yourself."),
            "beer",
            rolls=_dice("2 2 A G G"),
        ),
        Act(ADA, "keep"),
        Act(ADA, "shoot @5", _dice("A A A G G")),
        Act(BILL, "keep", _dice("B B A G D")),
        Act(CORA, "keep"),
        Act(CORA, "beer @5", _dice("A A G G D")),
        Explain(
            _(
                "Deeds give roles away. Ada shot the Sheriff, so she is probably your fellow "
                "Outlaw. Cora gave him Beer, as a Deputy would."
            )
        ),
        Act(DOC, "keep", _dice("2 2 G G B")),
    ]


def _second_round() -> list[Step]:
    return [
        Teach(
            _(
                "Three Gatlings hit everyone else, and you have two. Throw the Beer again to try "
                "for the third. There is a risk: only one arrow is left in the pile."
            ),
            "reroll e",
            rolls=_dice("A"),
        ),
        Teach(
            _(
                "You took the last arrow, so the Indians attacked: everyone lost 1 life for each "
                "arrow held, and the pile is full again. Throw that die once more."
            ),
            "reroll e",
            rolls=_dice("G"),
        ),
        Teach(
            _(
                "Shots come first, and you must use them. Shot 2 hits exactly two seats away, so "
                "not Doc. Shoot Cora, who looks like his Deputy. Then your Gatling fires."
            ),
            "shoot @4",
            also=lambda view, move: isinstance(move, Aim),
            rolls=_dice("2 2 G G D"),
        ),
        Act(ADA, "keep"),
        Act(ADA, "shoot @5", _dice("G G D D B")),
        Act(BILL, "keep"),
        Act(BILL, "beer", _dice("D D D G G 1 G G D D")),
        Explain(
            _("Cora threw three Dynamite. They cost her 1 life, and she could not throw again.")
        ),
        Act(DOC, "keep"),
        Act(DOC, "shoot @1", _dice("1 1 D D B")),
    ]


def _last_round() -> list[Step]:
    return [
        Teach(
            _(
                "You may stop after any throw. Doc has 2 life left and you have two shots, while a "
                "third Dynamite would blow up. Keep them all."
            ),
            "keep",
        ),
        Teach(
            _("Finish the Sheriff. All Outlaws win together, even those who have fallen."),
            "shoot @5",
        ),
    ]
