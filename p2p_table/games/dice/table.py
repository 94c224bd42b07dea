"""Modules, which hang their rules on moments, and the table that calls them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from p2p_table.engine import Option, Play, Seat
from p2p_table.games.dice.moments import Moment, Own
from p2p_table.games.dice.state import Character, DiceGame

M = TypeVar("M", bound=Moment)
Hook: TypeAlias = Callable[["Table", M], Play[None] | None]
Ability: TypeAlias = Callable[["Table", Seat, M], Play[None] | None]


@dataclass(frozen=True)
class CharacterCard:
    life: int
    needs: str | None


class Module:
    """Characters and hooks that one option brings. Without an option they are always in play."""

    def __init__(self, option: Option | None = None) -> None:
        self.option = option
        self.characters: dict[Character, CharacterCard] = {}
        self.hooks: list[tuple[type[Moment], Hook[Any]]] = []

    def character(self, name: str, life: int, needs: str | None = None) -> Character:
        self.characters[Character(name)] = CharacterCard(life, needs)
        return Character(name)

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


class Table:
    """A game with the modules that its options turn on. Hooks run in the modules' order."""

    def __init__(self, game: DiceGame, modules: Iterable[Module]) -> None:
        self.game = game
        self.life_of: dict[Character, int] = {}
        self._hooks: dict[type[Moment], list[Hook[Any]]] = defaultdict(list)
        for module in modules:
            if module.option is None or module.option.name in game.options:
                for character, card in module.characters.items():
                    if card.needs is None or card.needs in game.options:
                        self.life_of[character] = card.life
                for moment, hook in module.hooks:
                    self._hooks[moment].append(hook)

    @property
    def may_decline(self) -> bool:
        """Whether results that are usually compulsory may be declined."""
        return "optional-results" in self.game.options

    def at(self, moment: M) -> Play[M]:
        for hook in self._hooks[type(moment)]:
            if (play := hook(self, moment)) is not None:
                yield from play
        return moment

    def while_alive(self, seat: Seat, steps: Sequence[Callable[[], Play[object]]]) -> Play[None]:
        for step in steps:
            if not self.game.players[seat].out:
                yield from step()
