"""What the bot thinks that each card and each play is worth, from one seat's view.

The unit is a life of a sure enemy. A play is made if it rates above 0, the highest first, so plays
that cost nothing and may open up better ones rate far above any attack.
"""

from functools import cached_property

from p2p_table.engine import Seat, Slot, View
from p2p_table.games import west
from p2p_table.games.bang.cards import DRAWS, WEAPONS, Kind
from p2p_table.games.bang.moves import Aim, Snatch
from p2p_table.games.bang.plays import CardPlay, held_kind
from p2p_table.games.bang.state import Bang, by_kind, known_roles, my_hand
from p2p_table.games.west import Role

FIRST = 10.0
NEVER = -100.0
CIRCUITS_OF_DOUBT = 2

WORTH = dict.fromkeys(WEAPONS, 0.55) | {
    Kind.BANG: 0.55,
    Kind.MISSED: 0.75,
    Kind.BEER: 0.9,
    Kind.SALOON: 0.35,
    Kind.STAGECOACH: 1.1,
    Kind.WELLS_FARGO: 1.6,
    Kind.GENERAL_STORE: 0.45,
    Kind.PANIC: 0.8,
    Kind.CAT_BALOU: 0.55,
    Kind.DUEL: 0.5,
    Kind.INDIANS: 0.65,
    Kind.GATLING: 0.7,
    Kind.JAIL: 0.5,
    Kind.DYNAMITE: 0.05,
    Kind.BARREL: 0.85,
    Kind.MUSTANG: 0.85,
    Kind.SCOPE: 0.5,
}
# How likely an unseen card that someone has kept is to be of a kind.
HELD = {Kind.BANG: 0.35, Kind.MISSED: 0.25}


class Evaluation:
    """The easy bot's ratings for one decision."""

    def __init__(self, view: View[Bang]) -> None:
        self.view, self.game, self.seat = view, view.state, view.me
        self.me = self.game.players[view.me]
        self.hand = my_hand(view)
        self.roles = known_roles(view)

    @cached_property
    def enmity(self) -> list[float]:
        game = self.game
        life = {seat: max(game.players[seat].life, 1) for seat in game.living}
        return west.enmity(game.roles, self.roles, self.seat, life)

    def must_spare(self, seat: Seat) -> bool:
        """Whether one more wound to this seat could lose me the game."""
        game, mine = self.game, self.roles[self.seat]
        if game.players[seat].life > 1 or len(game.living) == 2:
            return False
        return seat == game.roles.sheriff and mine is not Role.OUTLAW

    def hit(self, seat: Seat) -> float:
        """The worth of one wound to a seat. The nearer to death, the more it matters."""
        if self.must_spare(seat):
            return NEVER
        life = self.game.players[seat].life
        worth = self.enmity[seat] * (1 + 1 / life)
        return min(worth, 0) if life <= 2 and self._is_stranger(seat) else worth

    def _is_stranger(self, seat: Seat) -> bool:
        """Too early to be sure of: it has had little chance to take a side, and has taken none."""
        game = self.game
        early = game.turn <= CIRCUITS_OF_DOUBT * len(game.players)
        return early and seat not in self.roles and not any(game.roles.harm[seat])

    def worth(self, kind: Kind, copies: int | None = None) -> float:
        """Of holding this card beside so many more of its kind; by default, those in my hand."""
        copies = len(self.hand.get(kind, ())) if copies is None else copies
        if kind in self.me.in_play or (kind in WEAPONS and self._rate_weapon(kind) <= 0):
            return 0.1
        if kind is Kind.BEER and not self.game.beer_works:
            return 0.0
        fades = kind is not Kind.BANG or self.me.has_bang_limit
        return WORTH[kind] * (0.7 if fades else 1.0) ** copies

    def spare_first(self) -> list[Slot]:
        worths = {
            slot: self.worth(kind, copies)
            for kind, slots in self.hand.items()
            for copies, slot in enumerate(reversed(slots))
        }
        return sorted(worths, key=worths.__getitem__)

    def rate(self, move: CardPlay) -> float:
        held = held_kind(self.view, move.slot)
        assert held is not None
        kind = self.me.played_as(held)
        match kind, move:
            case Kind.BANG, Aim(target=target):
                return self._rate_bang(held, target)
            case Kind.DUEL, Aim(target=target):
                return self._rate_duel(target)
            case Kind.JAIL, Aim(target=target):
                return self.enmity[target]
            case _, Snatch() as snatch:
                return self._rate_snatch(kind, snatch)
        return self._rate_untargeted(kind)

    def _rate_untargeted(self, kind: Kind) -> float:
        game, me = self.game, self.me
        others = game.others(self.seat)
        match kind:
            case Kind.BEER:
                return FIRST if me.wounded and game.beer_works else 0
            case Kind.SALOON:
                healed = [seat for seat in others if game.players[seat].wounded]
                return (2 if me.wounded else 0) - sum(self.enmity[seat] for seat in healed)
            case Kind.GATLING | Kind.INDIANS:
                answer = Kind.MISSED if kind is Kind.GATLING else Kind.BANG
                gain = sum(self.hit(seat) * (1 + self._lacks(seat, answer)) / 2 for seat in others)
                return gain + 3 if gain > 0 else 0
            case Kind.DYNAMITE:
                return 0
            case _ if kind in WEAPONS:
                return self._rate_weapon(kind)
        return FIRST + DRAWS.get(kind, 0)

    def _rate_weapon(self, kind: Kind) -> float:
        gain = self._firepower(kind) - self._firepower(self.me.weapon)
        return FIRST / 2 + gain if gain > 0 else 0

    def _firepower(self, weapon: Kind | None) -> float:
        game = self.game
        reach = WEAPONS[weapon] if weapon else 1
        scope = game.reach(self.seat) - (WEAPONS[self.me.weapon] if self.me.weapon else 1)
        best = max([0.0] + [self.enmity[seat] for seat in game.within(self.seat, reach + scope)])
        rapid = weapon is Kind.VOLCANIC and not self.me.traits.no_bang_limit
        return (
            best * (1.2 + self._bangs() / 5 if rapid else 1)
            + reach / 100
            + (0.005 if weapon else 0)
        )

    def _rate_bang(self, held: Kind, target: Seat) -> float:
        last_defence = held is Kind.MISSED and self._bangs() == 1 and not self.me.excess
        lands = self._lacks(target, Kind.MISSED) * 0.75 ** self.game.players[target].barrels
        return 0 if last_defence else self.hit(target) * (1 + lands) / 2

    def _rate_duel(self, target: Seat) -> float:
        if self.hit(target) <= 0:
            return 0
        lacks = self._lacks(target, Kind.BANG)
        loses = (1 - lacks) ** (1 + self._bangs())
        gain = (1 - loses) * self.hit(target) - loses * (1 + 4 / self.me.life**2)
        return gain + 2 if gain > 0 else 0

    def _rate_snatch(self, kind: Kind, move: Snatch) -> float:
        victim, enmity = self.game.players[move.target], self.enmity[move.target]
        if move.card is None:
            loss, gain = 0.5 + 0.3 / len(victim.hand), 0.55
        elif move.card in (Kind.JAIL, Kind.DYNAMITE):
            loss, gain = (-0.9, 0.5) if move.card is Kind.JAIL else (-0.3, 0.0)
        else:
            loss, gain = WORTH[move.card] + 0.1, self.worth(move.card)
        value = enmity * loss + (gain if kind is Kind.PANIC else 0)
        return FIRST / 2 + value if value > 0.1 else 0

    def _bangs(self) -> int:
        return sum(len(self.hand.get(kind, ())) for kind in self.me.kinds_for(Kind.BANG))

    def _lacks(self, seat: Seat, wanted: Kind) -> float:
        """How likely it is that a seat has no card to use as this one."""
        player = self.game.players[seat]
        known, kinds = by_kind(self.view, player.hand), player.kinds_for(wanted)
        if any(kind in known for kind in kinds):
            return 0.0
        unseen = len(player.hand) - sum(map(len, known.values()))
        return (1 - sum(HELD[kind] for kind in kinds)) ** unseen
