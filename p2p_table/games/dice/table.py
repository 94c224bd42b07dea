"""Modules, which hang their rules on moments, and the table that calls them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from p2p_table.engine import Option, Options, Play, Seat, View
from p2p_table.games.dice.moments import Moment, Own, Step
from p2p_table.games.dice.options import House
from p2p_table.games.dice.state import Character, DiceGame

M = TypeVar("M", bound=Moment)
Hook: TypeAlias = Callable[["Table", M], Play[None] | None]
Ability: TypeAlias = Callable[["Table", Seat, M], Play[None] | None]
Audit: TypeAlias = Callable[[View[DiceGame]], Iterable[str]]


@dataclass(frozen=True)
class CharacterCard:
    """A character's life, and any module without which it is left out."""

    life: int
    needs: Option | None


class Module:
    """Characters and hooks that one option brings. Without an option they are always in play."""

    def __init__(self, option: Option | None = None) -> None:
        self.option = option
        self.characters: dict[Character, CharacterCard] = {}
        self.audits: list[Audit] = []
        self.hooks: list[tuple[type[Moment], Hook[Any]]] = []

    def character(self, name: str, life: int, needs: Option | None = None) -> Character:
        self.characters[Character(name)] = CharacterCard(life, needs)
        return Character(name)

    def audit(self, audit: Audit) -> Audit:
        """Register a function that names this module's broken invariants."""
        self.audits.append(audit)
        return audit

    def is_on(self, options: Options) -> bool:
        return self.option is None or self.option.name in options

    def on(self, moment: type[M]) -> Callable[[Hook[M]], Hook[M]]:
        def register(hook: Hook[M]) -> Hook[M]:
            self.hooks.append((moment, hook))
            return hook

        return register

    def power(self, character: Character, moment: type[M]) -> Callable[[Ability[M]], Ability[M]]:
        """Like `on`, while the character is in the game and alive."""

        def register(ability: Ability[M]) -> Ability[M]:
            @self.on(moment)
            def hook(table: Table, now: M) -> Play[None] | None:
                me = table.game.seat_of(character)
                if me is None or table.game.players[me].out:
                    return None
                return None if isinstance(now, Own) and now.seat != me else ability(table, me, now)

            return ability

        return register


def characters_in(options: Options, modules: Iterable[Module]) -> dict[Character, int]:
    """The characters that these options put in the game, each with its life."""
    return {
        character: card.life
        for module in modules
        if module.is_on(options)
        for character, card in module.characters.items()
        if card.needs is None or card.needs.name in options
    }


class Table:
    """A game with the modules that its options turn on. Hooks run in the modules' order."""

    def __init__(self, game: DiceGame, modules: Sequence[Module]) -> None:
        self.game = game
        self.life_of = characters_in(game.options, modules)
        self._hooks: dict[type[Moment], list[Hook[Any]]] = defaultdict(list)
        for module in modules:
            if module.is_on(game.options):
                for moment, hook in module.hooks:
                    self._hooks[moment].append(hook)

    @property
    def may_decline(self) -> bool:
        """Whether results that are usually compulsory may be declined."""
        return House.OPTIONAL_RESULTS in self.game.options

    def at(self, moment: M) -> Play[M]:
        for hook in self._hooks[type(moment)]:
            if isinstance(moment, Step) and self.game.players[moment.seat].out:
                break
            if (play := hook(self, moment)) is not None:
                yield from play
        return moment
