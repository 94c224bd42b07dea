"""What lives and cards are worth to one seat. The unit is a life of a sure enemy."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from p2p_table.engine import Seat, Slot, View
from p2p_table.games import west
from p2p_table.games.bang.cards import WEAPONS, Kind
from p2p_table.games.bang.characters import Character
from p2p_table.games.bang.options import House
from p2p_table.games.bang.state import REWARD, Bang, known_roles, my_hand
from p2p_table.games.bang.strong.beliefs import beliefs
from p2p_table.games.bang.strong.counting import CardCount, Shortages
from p2p_table.games.bang.strong.weights import Weights
from p2p_table.games.west import Role

LOST_GAME = -30.0
USELESS = 0.15
SECOND_COPY = 0.75

# Of holding a card, where an average one counts 1. BANG! and Missed! are among the weights.
WORTH = {
    Kind.BEER: 1.6,
    Kind.SALOON: 0.7,
    Kind.STAGECOACH: 2.0,
    Kind.WELLS_FARGO: 3.0,
    Kind.GENERAL_STORE: 0.7,
    Kind.PANIC: 1.6,
    Kind.CAT_BALOU: 1.1,
    Kind.DUEL: 1.0,
    Kind.INDIANS: 1.3,
    Kind.GATLING: 1.4,
    Kind.JAIL: 1.0,
    Kind.DYNAMITE: 0.2,
    Kind.BARREL: 1.6,
    Kind.MUSTANG: 1.8,
    Kind.SCOPE: 1.0,
}


class Position:
    """One seat's judgement of the table, from its own view and the public history."""

    def __init__(
        self, view: View[Bang], shortages: Shortages, weights: Mapping[Role, Weights]
    ) -> None:
        self.view, self.game, self.seat = view, view.state, view.me
        self.me = self.game.players[self.seat]
        self.hand = my_hand(view)
        self.roles = known_roles(view)
        self.role = self.roles[self.seat]
        self.weights = weights[self.role]
        self.count = CardCount(view, shortages)
        self.others = self.game.others(self.seat)

    # Players

    @cached_property
    def odds(self) -> Sequence[dict[Role, float]]:
        """For each seat, the chance of each role."""
        return beliefs(self.game.roles, self.roles).odds

    @cached_property
    def enmity(self) -> dict[Seat, float]:
        """How much I want each living seat hurt: about 1 for an enemy, below 0 for a friend."""
        wishes, enmity = self._wishes(), {self.seat: -self.weights.myself}
        for seat in self.others:
            odds = self.odds[seat]
            doubt = self.weights.doubt * (1 - max(odds.values()))
            enmity[seat] = sum(chance * wishes[role] for role, chance in odds.items()) - doubt
        return enmity

    def _wishes(self) -> dict[Role, float]:
        game, weights = self.game, self.weights
        if len(self.others) == 1:
            return dict.fromkeys(Role, 1.5)
        if game.roles.hunt:
            return {role: 1.5 if role is west.PREY[self.role] else 0.0 for role in Role}
        wanted = (weights.sheriff, weights.deputy, weights.outlaw, weights.renegade)
        wishes = dict(zip(Role, wanted, strict=True))
        if self.role is Role.RENEGADE:
            assert game.roles.sheriff is not None
            lead = weights.balance * self._lead_of_the_law()
            life = game.players[game.roles.sheriff].life
            wishes[Role.SHERIFF] += lead + weights.sheriff_life * (life - 3)
            wishes[Role.DEPUTY] += lead
            wishes[Role.OUTLAW] += weights.rescue * max(4 - life, 0) - lead
        elif not game.roles.left(game.living)[Role.OUTLAW]:
            wishes[Role.RENEGADE] = -wishes[Role.DEPUTY] + 0.2
        return wishes

    def _lead_of_the_law(self) -> float:
        """From -1, with only Outlaws left, to 1 with none."""
        law = outlaws = 0.0
        for seat in self.others:
            odds, strength = self.odds[seat], self.game.players[seat].life + 2
            law += (odds[Role.SHERIFF] + odds[Role.DEPUTY]) * strength
            outlaws += odds[Role.OUTLAW] * strength
        return (law - outlaws) / (law + outlaws)

    def must_spare(self, seat: Seat) -> bool:
        """Whether this seat's death would lose me the game, although it is not I."""
        is_sheriff = seat == self.game.roles.sheriff != self.seat
        return is_sheriff and self.role is not Role.OUTLAW and len(self.others) > 1

    def life(self, seat: Seat, left: int) -> float:
        """What it is worth to me that a seat with so many lives loses one."""
        if left == 1 and self.must_spare(seat):
            return LOST_GAME
        return self.enmity[seat] * (1 + self.weights.focus / left)

    def wound(self, seat: Seat) -> float:
        """What it is worth that I wound a seat, with the cards that this gains or costs."""
        player, card = self.game.players[seat], self.weights.card
        worth = self.life(seat, player.life)
        if player.life == 1:
            return worth + card * self._cards_for_killing(seat)
        if player.character is Character.BART_CASSIDY:
            return worth - card * self.enmity[seat] / 2
        if player.character is Character.EL_GRINGO and len(self.me.hand) > 1:
            return worth - card * (self.enmity[seat] + 1) / 2
        return worth

    def _cards_for_killing(self, seat: Seat) -> float:
        odds, me = self.odds[seat], self.me
        if self.game.roles.hunt:
            return REWARD
        if House.OUTLAW_BOUNTY in self.game.options:
            reward = REWARD if self.role is Role.OUTLAW else 0.0
        else:
            reward = REWARD * odds[Role.OUTLAW]
        penalty = len(me.hand) + len(me.in_play) if self.role is Role.SHERIFF else 0
        return reward - penalty * odds[Role.DEPUTY]

    def cover_lost(self, target: Seat, harm: int = 1) -> float:
        """The cost of what harming this seat, or helping it, would tell the table about me."""
        game, weights = self.game, self.weights
        left = 1 - game.turn / len(game.players) / max(weights.cover_circuits, 1)
        if left <= 0 or self.seat in game.roles.shown or target == self.seat:
            return 0.0
        public = beliefs(game.roles, game.roles.shown)
        return weights.cover * left * public.suspicion_added(self.seat, target, harm)

    # Cards

    def held(self, wanted: Kind) -> int:
        """How many of my cards can be used as this one."""
        return sum(len(self.hand.get(kind, ())) for kind in self.me.kinds_for(wanted))

    def reach_with(self, weapon: Kind | None) -> int:
        scope = self.game.reach(self.seat) - WEAPONS.get(self.me.weapon or Kind.VOLCANIC, 1)
        return (WEAPONS[weapon] if weapon else 1) + scope

    def firepower(self, weapon: Kind | None) -> float:
        """What having this weapon in play is worth in the turns to come."""
        reach = self.reach_with(weapon)
        best = max([0.0] + [self.enmity[seat] for seat in self.game.within(self.seat, reach)])
        rapid = weapon is Kind.VOLCANIC and not self.me.traits.no_bang_limit
        return best * (1.5 if rapid else 1) + min(reach, 3) / 10 + (0.01 if weapon else 0)

    def keeping(self, kind: Kind, copies: int | None = None) -> float:
        """The worth of holding this card beside so many of its kind; by default, those I hold."""
        me, weights = self.me, self.weights
        copies = len(self.hand.get(kind, ())) if copies is None else copies
        if kind in me.in_play or (kind is Kind.BEER and not self.game.beer_works):
            return USELESS
        if kind in WEAPONS:
            return USELESS + max(self.firepower(kind) - self.firepower(me.weapon), 0)
        if kind in me.kinds_for(Kind.MISSED):
            return weights.keep_missed * 0.85**copies
        if kind is Kind.BANG:
            return weights.keep_bang * (SECOND_COPY**copies if me.has_bang_limit else 1.2)
        return WORTH[kind] * 0.9**copies

    @cached_property
    def spare_first(self) -> dict[Slot, float]:
        """My cards with the worth of keeping each, the least first."""
        worths = [
            (slot, self.keeping(kind, len(slots) - 1 - at))
            for kind, slots in self.hand.items()
            for at, slot in enumerate(slots)
        ]
        return dict(sorted(worths, key=lambda pair: pair[1]))

    def spending(self, kind: Kind) -> float:
        """The cost of playing a card. Over the hand limit, it saves another from the discards."""
        worth = self.keeping(kind, len(self.hand[kind]) - 1)
        if self.me.excess:
            worth = max(worth - list(self.spare_first.values())[self.me.excess - 1], 0)
        if self.me.character is Character.SUZY_LAFAYETTE:
            worth -= 1 / len(self.me.hand)
        return worth * self.weights.card * self.weights.thrift
