"""Positions written as text. Seat 0 is the active player."""

from p2p_table.engine.scenario import Scenario
from p2p_table.games import load_game
from p2p_table.games.bohnanza.beans import DECK, Bean, beans_of
from p2p_table.games.bohnanza.moves import Accept, Done, Harvest, PlantCard, Propose
from p2p_table.games.bohnanza.rules import play_turns
from p2p_table.games.bohnanza.state import Phase, hand_of

ANA, BEN, CY, DEE = range(4)


def beans(text):
    """`2 chili soy` is two chili and a soy."""
    found, count = [], 1
    for word in text.split():
        found += [] if word.isdigit() else [Bean[word.upper()]] * count
        count = int(word) if word.isdigit() else 1
    return tuple(found)


class Position(Scenario):
    """Hands and the deck are written from the front, fields as `3 chili, 1 soy`.

    The cards that are not named lie under the deck, or with `short_deck` are out of play.
    """

    def __init__(
        self,
        *options,
        seats=4,
        hands=(),
        fields=(),
        coins=(),
        deck="",
        discards="",
        short_deck=False,
        passes_done=0,
        version=None,
    ):
        super().__init__(load_game("bohnanza", version), seats, *options)
        game = self.state
        self._box = [card for card in DECK.cards if card.face in game.variant.beans]
        for seat, text in enumerate(hands):
            game.farms[seat].hand = self.hide(self._cards(text), seat)
        for farm, text in zip(game.farms, fields, strict=False):
            crops = [self._cards(crop) for crop in text.split(",")]
            farm.fields[: len(crops)] = crops
        for farm, text in zip(game.farms, coins, strict=False):
            farm.coins = self._cards(text)
        game.discards, game.passes_done = self._cards(discards), passes_done
        pile = self._cards(deck)
        (game.out_of_play if short_deck else pile).extend(self._box)
        game.shuffled = tuple(card.index for card in pile)
        game.deck = self.hide(pile)[::-1]
        self.run(play_turns)

    def _cards(self, text):
        cards = []
        for bean in beans(text):
            cards.append(next(card for card in self._box if card.face is bean))
            self._box.remove(cards[-1])
        return cards

    def hand(self, seat):
        return tuple(hand_of(self.view(seat), seat))

    def fields(self, seat):
        return [beans_of(field) for field in self.state.farms[seat].fields]

    def aside(self, seat):
        return beans_of(self.state.farms[seat].aside)

    def coins(self, seat):
        return len(self.state.farms[seat].coins)

    def turned_up(self):
        return beans_of(self.state.turned_up)

    def market(self):
        return [offer.number for offer in self.state.offers]

    def planting(self, field, position=0):
        return PlantCard(self.state.farms[self.state.active].hand[position], field)

    def harvest_of(self, seat, field):
        crop = self.state.farms[seat].fields[field]
        return Harvest(field, crop[0].face, len(crop))

    def proposal(self, give, want, **how):
        wanted = None if want == "?" else beans(want)
        return Propose(self.state.turn, beans(give), wanted, **how)

    def offer(self, seat, give, want, **how):
        self.play(seat, self.proposal(give, want, **how))
        return self.state.last_offer

    def settle(self, tidy=False):
        """Make the moves that nodes make by themselves; if `tidy`, withdrawals too."""
        while prompt := self.prompt:
            made = [(s, prompt.question.unasked(self.view(s))) for s in prompt.others if tidy]
            made += [(s, prompt.question.obvious(self.view(s))) for s in prompt.waiting]
            if not (made := [(seat, move) for seat, move in made if move]):
                return
            self.play(*made[0])

    def deal(self, seat, give, want):
        """An offer of another seat's that the active player accepts."""
        self.play(ANA, Accept(self.offer(seat, give, want), seat))
        self.settle()

    def finish_turn(self):
        """With every seat's default moves."""
        turn = self.state.turn
        while self.prompt and self.state.turn == turn:
            seat = self.prompt.waiting[0]
            self.play(seat, self.view(seat).moves()[0])


def market(*options, turned_up="soy red", hands=("",), fields=("",), **how):
    """Trading has just begun. The active player has planted a blue bean in their first field."""
    hands = [f"blue {hands[0]}", *hands[1:]]
    table = Position(*options, hands=hands, fields=fields, deck=turned_up, **how)
    table.play(ANA, table.planting(0))
    if table.state.phase is Phase.PLANT_HAND:
        table.play(ANA, Done())
    return table
