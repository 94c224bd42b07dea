"""A table of dice set up by hand, on which a test plays single turns with loaded dice."""

from p2p_table.engine import pick_up
from p2p_table.engine.scenario import Scenario
from p2p_table.games.dice import GAME
from p2p_table.games.dice.box import ROLE_CARDS, Arrow, Power
from p2p_table.games.dice.life import GameOver
from p2p_table.games.dice.modules import MODULES
from p2p_table.games.dice.modules.duels import Wounds
from p2p_table.games.dice.modules.rage import RAGE_CARDS, Rage
from p2p_table.games.dice.modules.special_roles import CARDS, Powers
from p2p_table.games.dice.moments import NewGame
from p2p_table.games.dice.moves import Aim, Decline, Keep, Reroll
from p2p_table.games.dice.rules import name_winners, visit
from p2p_table.games.dice.table import Table
from p2p_table.games.west import Role

SIDE_OF = {
    token: side
    for die in (
        "A D 1 2 B G",
        "A D bullet 11 22 GG",
        "A D broken coward1 cowardB BB",
        "A D W duelG duel",
    )
    for side, token in enumerate(die.split())
}
"""Arrow, Dynamite, the shots, Beer and Gatling; then the Loudmouth, Coward and Duel dice."""

SHERIFF, DEPUTY, OUTLAW, OUTLAW_2, RENEGADE = range(5)
"""The seats at a table of five. Other tables also sit in the order of their line-up."""


class Position(Scenario):
    """Everyone has 8 life of 8, and no power unless `cast` or `powers` gives them one."""

    def __init__(self, *options, seats=5, cast=None, powers=None, life=None, arrows=None):
        super().__init__(GAME, seats, *options)
        game = self.state
        self.table = Table(game, MODULES)
        self.run(lambda _: self.table.at(NewGame([], [])))
        self._deal_roles(powers or {})
        game.cast = tuple((cast or {}).get(seat, "nobody") for seat in range(seats))
        for seat, player in enumerate(game.players):
            player.character, player.cap = game.cast[seat], 8
            player.life = (life or {}).get(seat, 8)
            player.arrows = [game.pile.pop(0) for _ in range((arrows or {}).get(seat, 0))]
        self.events.clear()
        self.next_seat = None

    def _deal_roles(self, powers):
        game, roles = self.state, self.state.roles
        cards = ROLE_CARDS.cards_for(roles.line_up)
        for seat, power in powers.items():
            assert CARDS[power].face.role is cards[seat].face.role
            cards[seat] = CARDS[power]
        for seat, card in enumerate(cards):
            if roles.hunt or card.face.role is Role.SHERIFF:
                self.run(lambda _, seat=seat, card=card: self._show(seat, card))
            else:
                (roles.slots[seat],) = self.hide([card], seat)
        if game.find(Powers):
            holders = {power: seat for seat, power in powers.items() if seat in roles.shown}
            game.add(Powers([p for p in powers.values() if p is not Power.BEAR], holders))

    def _show(self, seat, card):
        (self.state.roles.slots[seat],) = yield from pick_up(seat, [card])
        self.state.roles.shown[seat] = card.face.role

    def bury(self, *seats):
        """These seats were out before the test begins."""
        for seat in seats:
            slot, player = self.state.roles.slots[seat], self.state.players[seat]
            player.life, player.out = 0, True
            if seat not in self.state.roles.shown:
                self.match.ledger.show(slot, self.faces[slot])
                self.state.roles.shown[seat] = self.faces[slot].face.role
        return self

    def give_chief(self, seat):
        self.state.pile.remove(Arrow.CHIEF)
        self.state.players[seat].arrows.append(Arrow.CHIEF)

    def give_wounds(self, seat, *faces):
        for face in faces:
            self.state.part(Wounds).bag.remove(face)
            self.state.part(Wounds).held[seat].append(face)

    def give_rage(self, seat, *faces):
        """Put these cards in a seat's hand or, for None, on the deck."""
        rage, cards = self.state.part(Rage), []
        for face in faces:
            cards.append(next(card for card in rage.discards if card.face == face))
            rage.discards.remove(cards[-1])
        (rage.deck if seat is None else rage.hands[seat]).extend(self.hide(cards, seat))

    def rage_of(self, seat, seen_by):
        view = self.view(seen_by)
        return [view.face(RAGE_CARDS, slot) for slot in self.state.part(Rage).hands[seat]]

    def dice(self, tokens):
        self.load(*(SIDE_OF[token] for token in tokens.split()))

    def start_turn(self, seat, tokens=""):
        def script(game):
            try:
                self.next_seat = yield from visit(self.table, seat)
            except GameOver as over:
                yield from name_winners(self.table, over.ending)

        self.dice(tokens)
        self.run(script)

    def turn(self, seat, tokens, *moves):
        """Throw once, keep, and make these moves."""
        self.start_turn(seat, tokens)
        self.do(Keep(), *moves)

    def do(self, *moves):
        for move in moves:
            self.play(self.prompt.floor, move)

    def reroll(self, letters, tokens):
        self.dice(tokens)
        self.do(Reroll(tuple(map("abcdef".index, letters))))

    def claim(self, *seats):
        """Answer a poll: these seats claim the power, and the rest pass."""
        answers = dict.fromkeys(self.prompt.waiting, Decline())
        self.answer_poll(answers | {seat: self.view(seat).moves()[1] for seat in seats})

    def why_not(self, move):
        return self.refusal(self.prompt.floor, move)

    @property
    def asked(self):
        """The open question; None once the turn is over."""
        return self.prompt and self.prompt.question

    @property
    def lives(self):
        return [player.life for player in self.state.players]

    @property
    def arrows(self):
        """What each seat's arrows count for."""
        return [sum(player.arrows) for player in self.state.players]

    @property
    def reach(self):
        return [sorted(kind.reach) for kind in self.asked.symbols]

    @property
    def winners(self):
        return self.state.ending and self.state.ending.winners


def aim(*targets):
    return Aim(tuple(sorted(targets)))
