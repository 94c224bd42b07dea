"""The guided first game: the last four turns of a game of three."""

from cli.games.bohnanza.names import _
from cli.lesson.script import Act, Explain, Lesson, StackedTable, Step, Teach
from p2p_table.engine import Move, View
from p2p_table.games.bohnanza import moves
from p2p_table.games.bohnanza.beans import DECK, Bean, Pile
from p2p_table.games.bohnanza.rules import ids_of, play_turns
from p2p_table.games.bohnanza.state import Bohnanza

ADA, BILL = 1, 2

HANDS = ("chili soy garden stink red", "blue soy green green", "green soy stink blue")
FIELDS = (("chili " * 2, ""), ("blue " * 3, "stink " * 2), ("green " * 2, "garden"))
COINS = ("blue blue", "chili", "stink stink")
DRAWN = (
    "blue chili   red green blue",
    "chili chili   stink blue green",
    "green garden   blue chili stink",
    "red soy",
)
"""For each turn, the two cards that are turned up and the three that are drawn."""


def _begin(table: StackedTable[Bohnanza]) -> None:
    game = table.state
    box = [card for card in DECK.cards if card.face in game.variant.beans]

    def take(names: str) -> Pile:
        faces = [Bean[name.upper()] for name in names.split()]
        return [box.pop([card.face for card in box].index(face)) for face in faces]

    for seat, farm in enumerate(game.farms):
        farm.hand = table.hide(take(HANDS[seat]), seat)
        farm.fields, farm.coins = list(map(take, FIELDS[seat])), take(COINS[seat])
    deck = take(" ".join(DRAWN))
    game.deck, game.shuffled = table.hide(deck)[::-1], ids_of(deck)
    game.discards, game.passes_done = box, game.variant.passes - 1
    table.run(play_turns)


def _says_yes(view: View[Bohnanza], move: Move) -> bool:
    """However it names its cards: at these steps there is one offer to say yes to."""
    return isinstance(move, moves.Accept | moves.Bid)


def _own_turn() -> list[Step]:
    return [
        Explain(
            _(
                "You grow beans and sell them for coins; most coins wins. The catch: your hand "
                "is planted from left to right, and you may never reorder it."
            )
        ),
        Teach(
            _("Your turn starts with your front card. This Chili joins the two that you grow."),
            "plant",
        ),
        Teach(
            _("You may plant the next card too. A field holds one kind, and one is still empty."),
            "plant",
        ),
        Teach(
            _(
                "Two cards are turned up, and you must plant those that you keep. The Blue fits "
                "no field of yours, but Ada grows it. Offer it for a Soy."
            ),
            "offer blue for soy",
        ),
        Act(ADA, "bid 1"),
        Teach(_("Ada says yes. Several may, and then you choose. Close the deal."), "accept 1"),
        Act(ADA, "deliver"),
        Act(BILL, "offer soy for garden"),
        Teach(
            _(
                "Bill offers a Soy for the Garden bean in your hand, which would cost you a "
                "field next turn. Trading is how you get rid of such cards. Take it."
            ),
            "accept 2",
            also=_says_yes,
        ),
        Act(BILL, "deliver"),
        Teach(
            _("What you get is set aside, and planted when the trading ends. End it now."), "done"
        ),
    ]


def _other_turns() -> list[Step]:
    return [
        Act(ADA, "offer 2 chili for stink"),
        Teach(
            _(
                "In Ada's turn everyone trades with her. Two more Chilies make six, and the bean "
                "table says that six pay 2 coins. Say yes."
            ),
            "bid 3",
            also=_says_yes,
        ),
        Teach(_("Say when you have no more to trade, so that nobody waits for you."), "stop"),
        Act(ADA, "accept 3"),
        Act(ADA, "done"),
        Act(BILL, "plant"),
        Act(BILL, "done"),
        Teach(_("A wish tells everyone what you are looking for. Wish for Soy."), "want soy"),
        Act(BILL, "done"),
        Act(BILL, "plant all"),
    ]


def _last_turn() -> list[Step]:
    return [
        Teach(
            _(
                "Your front card is a Red, and no field takes it. Harvest your Chilies: the whole "
                "field goes, and two of its cards become coins."
            ),
            "harvest 1",
        ),
        Teach(_("Now there is room. Plant the Red."), "plant"),
        Teach(_("Rare beans pay sooner: two Reds are already worth a coin. Plant it."), "plant"),
        Explain(
            _(
                "The deck has run out for the third time, so this is the last turn. Both cards "
                "fit your fields: you keep them, and then every field is harvested."
            )
        ),
        Act(0, "done"),
    ]


def lesson() -> Lesson[Bohnanza]:
    return Lesson(
        seats=len(HANDS),
        begin=_begin,
        steps=[*_own_turn(), *_other_turns(), *_last_turn()],
        farewell=_(
            "In a whole game you can also buy a third field, counter an offer, give cards away, "
            "and offer one for '?' to hear what the others would pay."
        ),
    )
