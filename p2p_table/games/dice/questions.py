"""The questions of a turn, and the shapes that characters and modules give to theirs."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, combinations, combinations_with_replacement, islice, product
from typing import ClassVar

from p2p_table.engine import Move, Play, Question, Refusal, Seat, View, ask
from p2p_table.games.dice.box import SIDES, Face
from p2p_table.games.dice.moves import (
    Accept,
    Aim,
    Choose,
    Count,
    Decline,
    Keep,
    Reroll,
    SetDie,
    ShowRole,
    UsePower,
)
from p2p_table.games.dice.refusals import (
    Compulsory,
    DieLocked,
    NotEligible,
    NotOffered,
    NotYourRole,
    OutOfReach,
    TooMuchDynamite,
    WrongCount,
)
from p2p_table.games.dice.state import DiceGame

MOST_LISTED = 60


class Choice(Question[DiceGame]):
    """A question whose legal answers follow from public facts."""

    @abstractmethod
    def choices(self, game: DiceGame, seat: Seat) -> Sequence[Move]: ...

    def moves(self, view: View[DiceGame]) -> Sequence[Move]:
        return self.choices(view.state, view.me)

    def refusal(self, view: View[DiceGame], move: Move) -> Refusal | None:
        if move in self.moves(view):
            return None
        return Compulsory() if isinstance(move, Decline) else NotOffered()


def _declining(is_allowed: bool) -> list[Move]:
    return [Decline()] if is_allowed else []


def decide(game: DiceGame, seat: Seat, question: Choice) -> Play[Move]:
    """A seat's answer. Where everyone can see that there is only one, nobody is asked."""
    choices = question.choices(game, seat)
    return choices[0] if len(choices) == 1 else (yield from ask(seat, question))


@dataclass(frozen=True)
class Whether(Choice):
    """A question of yes or no."""

    by_default: ClassVar[bool] = True

    def choices(self, game: DiceGame, seat: Seat) -> Sequence[Move]:
        return (Accept(), Decline()) if self.by_default else (Decline(), Accept())


def agrees(seat: Seat, question: Whether) -> Play[bool]:
    return isinstance((yield from ask(seat, question)), Accept)


@dataclass(frozen=True)
class HowMany(Choice):
    """A number from 1 to `most`, or none."""

    most: int
    by_default: ClassVar[bool] = True

    def choices(self, game: DiceGame, seat: Seat) -> Sequence[Move]:
        counts = [Count(count) for count in range(self.most, 0, -1)]
        return [*counts, Decline()] if self.by_default else [Decline(), *counts]


def how_many(game: DiceGame, seat: Seat, question: HowMany) -> Play[int]:
    move = yield from decide(game, seat, question)
    return move.count if isinstance(move, Count) else 0


@dataclass(frozen=True)
class WhichPlayer(Choice):
    """One of `seats` or, if that is `optional`, nobody."""

    seats: tuple[Seat, ...]
    optional: bool = True
    helps: ClassVar[bool] = True

    def choices(self, game: DiceGame, seat: Seat) -> Sequence[Move]:
        """By default help goes to the chooser, and harm to nobody or else not to the Sheriff."""
        mine = [Choose(seat)] if self.helps and seat in self.seats else []
        seats = self.seats if self.helps else sheriff_last(game, self.seats)
        rest = [Choose(other) for other in seats if Choose(other) not in mine]
        return [*mine, *_declining(self.optional or not self.seats), *rest]

    def refusal(self, view: View[DiceGame], move: Move) -> Refusal | None:
        if isinstance(move, Choose) and move.seat not in self.seats:
            return NotEligible(move.seat, self.seats)
        return super().refusal(view, move)


def which_player(game: DiceGame, seat: Seat, question: WhichPlayer) -> Play[Seat | None]:
    """The seat chosen, if any. A free choice goes into the tally of who helps and harms whom."""
    move = yield from decide(game, seat, question)
    if not isinstance(move, Choose):
        return None
    if question.optional or len(question.seats) > 1:
        game.roles.hurt(seat, move.seat, -1 if question.helps else 1)
    return move.seat


def sheriff_last(game: DiceGame, seats: Sequence[Seat]) -> list[Seat]:
    sheriff = game.roles.sheriff
    return sorted(seats, key=lambda seat: seat == sheriff)


@dataclass(frozen=True)
class WhichDice(Choice):
    """Keep, or throw again any of `free` and up to `most_dynamite` of `dynamite`."""

    free: tuple[int, ...]
    dynamite: tuple[int, ...] = ()
    most_dynamite: int = 0

    @property
    def loose(self) -> tuple[int, ...]:
        return tuple(sorted(self.free + (self.dynamite if self.most_dynamite else ())))

    def choices(self, game: DiceGame, seat: Seat) -> Sequence[Move]:
        return _rerolls(self)

    def refusal(self, view: View[DiceGame], move: Move) -> Refusal | None:
        if isinstance(move, Reroll) and len(move.dice) <= len(view.state.dice):
            for die in move.dice:
                if die in range(len(view.state.dice)) and die not in self.loose:
                    return DieLocked(die)
            if sum(die in self.dynamite for die in move.dice) > self.most_dynamite:
                return TooMuchDynamite(self.most_dynamite)
        return None if move in self.moves(view) else NotOffered()


@cache
def _rerolls(question: WhichDice) -> Sequence[Move]:
    dice = sorted(question.free + question.dynamite)
    return (
        Keep(),
        *(
            Reroll(some)
            for count in range(len(dice), 0, -1)
            for some in combinations(dice, count)
            if sum(die in question.dynamite for die in some) <= question.most_dynamite
        ),
    )


@dataclass(frozen=True)
class Symbols:
    """Equal symbols, and the seats at which each may be aimed, the default first."""

    face: Face
    count: int
    reach: tuple[Seat, ...]


@dataclass(frozen=True)
class WhichTargets(Choice):
    """A target for each symbol, of one or two kinds. The move need not say which takes which."""

    symbols: tuple[Symbols, ...]
    optional: bool
    helps: ClassVar[bool] = False

    @property
    def total(self) -> int:
        return sum(kind.count for kind in self.symbols)

    def choices(self, game: DiceGame, seat: Seat) -> Sequence[Move]:
        aims = dict.fromkeys(tuple(sorted(chain(*parts))) for parts in self._spreads())
        return [*map(Aim, islice(aims, MOST_LISTED)), *_declining(self.optional)]

    def refusal(self, view: View[DiceGame], move: Move) -> Refusal | None:
        if isinstance(move, Decline):
            return None if self.optional else Compulsory()
        if not isinstance(move, Aim) or list(move.targets) != sorted(move.targets):
            return NotOffered()
        if not (1 if self.optional else self.total) <= len(move.targets) <= self.total:
            return WrongCount(self.total)
        eligible = tuple(dict.fromkeys(seat for kind in self.symbols for seat in kind.reach))
        for target in move.targets:
            if target not in eligible:
                return NotEligible(target, eligible)
        # With two kinds, symbols and targets match unless one kind is needed too often.
        for kind in self.symbols:
            elsewhere = {seat for other in self.symbols if other != kind for seat in other.reach}
            needing = [target for target in move.targets if target not in elsewhere]
            if len(needing) > kind.count:
                return OutOfReach(tuple(dict.fromkeys(needing)), kind.count)
        return None

    def _spreads(self) -> Iterator[tuple[tuple[Seat, ...], ...]]:
        """Each kind all on one seat first, and then a sample of the ways to split them."""
        yield from product(*([(seat,) * k.count for seat in k.reach] for k in self.symbols))
        splits = (combinations_with_replacement(k.reach, k.count) for k in self.symbols)
        yield from islice(product(*(islice(split, MOST_LISTED) for split in splits)), MOST_LISTED)


def which_targets(game: DiceGame, seat: Seat, question: WhichTargets) -> Play[tuple[Seat, ...]]:
    choices = question.choices(game, seat)
    forced = len(choices) == 1
    move = choices[0] if forced else (yield from ask(seat, question))
    targets = move.targets if isinstance(move, Aim) else ()
    for target in () if forced else targets:
        game.roles.hurt(seat, target, -1 if question.helps else 1)
    return targets


@dataclass(frozen=True)
class WhichSetting(Choice):
    """Set one of the active player's dice to another of its faces."""

    dice: tuple[int, ...]
    optional: bool

    def choices(self, game: DiceGame, seat: Seat) -> Sequence[Move]:
        settings = (
            SetDie(at, face)
            for at in self.dice
            for face in dict.fromkeys(reversed(SIDES[game.dice[at].die]))
            if face is not game.dice[at].face
        )
        return [*_declining(self.optional), *settings]


class Window(Question[DiceGame]):
    """A poll for something that a hidden role card may allow. Declining comes first.

    An empty seat answers by showing its card, which is face up already: the rules then know it,
    and stop making the others wait for it.
    """

    @abstractmethod
    def claims(self, view: View[DiceGame]) -> Sequence[Move]:
        """Those that the view cannot rule out: one at most, for a seat that sees its own card."""

    def moves(self, view: View[DiceGame]) -> Sequence[Move]:
        return [Decline(), *self.claims(view)]

    def refusal(self, view: View[DiceGame], move: Move) -> Refusal | None:
        showing = view.me in view.stand_ins and move == ShowRole(view.state.roles.slots[view.me])
        if showing or move in self.moves(view):
            return None
        return NotYourRole() if isinstance(move, UsePower) else NotOffered()


class WhomToShoot(WhichTargets):
    """The active player aims every shot."""


class WhomToHeal(WhichTargets):
    """The active player gives every Beer."""

    helps = True


class WhetherToDropArrows(Whether):
    """Under `optional-results`, whether to return one's arrows after the Gatling."""
