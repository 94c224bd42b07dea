"""Positions written out in a few words, on which the real rules then run.

Cards are named as in `jesse*3 jesse-photo bank`. The invariants are checked after every move.
"""

from collections import Counter

from p2p_table.engine.playout import check_invariants
from p2p_table.engine.scenario import Scenario
from p2p_table.games import load_game
from p2p_table.games.wyatt.cards import DECK, Face, Kind, Outlaw
from p2p_table.games.wyatt.moves import Discard, Draw, Lay, Ready, TakeDiscard
from p2p_table.games.wyatt.rules import play_on
from p2p_table.games.wyatt.state import Group, Odds, known_hand

ANA, BEN, CY, DEE = range(4)
BELLE, BILLY, BOB, BUTCH, JESSE, SUNDANCE, WES = Outlaw
HIT, MISS = "sundance", "sundance-photo"

FACES = {
    **{o.split("_")[0]: Face(Kind.OUTLAW, o) for o in Outlaw},
    **{o.split("_")[0] + "-photo": Face(Kind.PHOTO, o) for o in Outlaw},
    "stagecoach": Face(Kind.STAGECOACH_ROBBERY),
    "bank": Face(Kind.BANK_ROBBERY),
    "gun": Face(Kind.FASTEST_GUN),
    "wanted": Face(Kind.MOST_WANTED),
    "hideout": Face(Kind.HIDEOUT),
    "earp": Face(Kind.WYATT_EARP),
}


def faces(text):
    parts = (word.partition("*") for word in text.split())
    return [FACES[name] for name, _, count in parts for _ in range(int(count or 1))]


def cards(text):
    return Counter(faces(text))


class Position(Scenario):
    """Ana's turn. Unless `drawn` is false she has just taken her hand's last card as her draw.

    `laid` has a seat's groups, each starting with its anchor, as in `jesse*3 hideout, wes`.
    Piles are listed from the top. The cards that are not named go under the supply, or, if
    `left` says which supply is running out, under the discards. Every poster has $1,000.
    """

    def __init__(
        self,
        *hands,
        laid=None,
        supply="",
        discards="",
        left=None,
        options="",
        drawn=True,
        seed=0,
        version=None,
    ):
        super().__init__(load_game("wyatt", version), len(hands), *options.split(), seed=seed)
        game, box = self.state, list(DECK.cards)

        def take(text):
            return [box.pop([card.face for card in box].index(face)) for face in faces(text)]

        for seat, groups in (laid or {}).items():
            for group in map(take, groups.split(",")):
                hideout = group.pop() if group[-1].face.kind is Kind.HIDEOUT else None
                game.players[seat].groups[group[0].face.outlaw] = Group(group, hideout)
                game.posters[group[0].face.outlaw].open = True
        held, pile, thrown = [take(hand) for hand in hands], take(supply), take(discards)
        if drawn:
            thrown.insert(0, held[ANA].pop())
        elif not thrown:
            thrown.append(box.pop())
        (thrown if left else pile).extend(box)
        for seat, hand in enumerate(held):
            game.players[seat].hand = self.hide(hand, seat)
        game.supply, game.discards = self.hide(pile[::-1]), thrown[::-1]
        game.odds = Odds(sum(card.face.hits for card in pile), len(pile))
        game.round, game.starter, game.second_supply = 1, ANA, left == "second"
        for poster in game.posters.values():
            poster.reward = 1000
        self.run(lambda game: play_on(game, ANA))
        if drawn:
            self.play(ANA, TakeDiscard())

    def play(self, seat, move):
        super().play(seat, move)
        check_invariants(self)

    def slots(self, seat, text):
        hand = known_hand(self.view(seat), seat)
        return tuple(hand[face].pop(0) for face in faces(text))

    def faces_of(self, slots):
        view = self.view(None, all_open=True)
        return [view.face(DECK, slot) for slot in slots]

    def move(self, seat, kind, text, *targets):
        """A move of this kind with the cards named, from the seat's hand."""
        slots = self.slots(seat, text)
        return Lay(slots) if kind is Lay else kind(*slots, *targets)

    def do(self, seat, *move):
        self.play(seat, self.move(seat, *move))

    def why_not(self, seat, *move):
        return self.refusal(seat, self.move(seat, *move))

    def idle_turn(self, seat, draw=False):
        self.play(seat, Draw() if draw else TakeDiscard())
        self.play(seat, Discard(self.state.players[seat].hand[0]))

    def next_round(self):
        for seat in self.state.seats:
            self.play(seat, Ready(self.state.round))

    def hand(self, seat):
        return Counter(self.faces_of(self.state.players[seat].hand))

    def points(self, outlaw):
        return self.state.settlement(outlaw).points

    def reward(self, outlaw):
        return self.state.posters[outlaw].reward

    def discarded(self, count):
        """The top of the discard pile, from the top."""
        return [card.face for card in self.state.discards[::-1][:count]]

    def in_discards(self, name):
        """The deck index of the highest such card."""
        return next(card.index for card in self.state.discards[::-1] if card.face == FACES[name])

    @property
    def money(self):
        return [player.money for player in self.state.players]

    @property
    def asked(self):
        """Who is waited for, and with which kind of question."""
        return (*self.prompt.waiting, type(self.prompt.question))
