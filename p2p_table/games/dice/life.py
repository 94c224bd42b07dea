"""Gaining and losing life, elimination, and the end that it may bring."""

from collections.abc import Mapping
from dataclasses import dataclass

from p2p_table.engine import Play, Seat
from p2p_table.games.dice.box import ROLE_CARDS
from p2p_table.games.dice.events import AbilityUsed, Eliminated, LifeGained, LifeLost
from p2p_table.games.dice.moments import (
    Aftermath,
    Bleeding,
    Burial,
    Dodging,
    Dying,
    Healing,
    Judging,
    Shielding,
    Softening,
)
from p2p_table.games.dice.state import Cause, Character, DiceGame, Ending
from p2p_table.games.dice.table import Table
from p2p_table.games.west import Role, bags_prey, show_roles, winners, winning_side


@dataclass
class GameOver(Exception):
    """Ends the game from however deep within a turn."""

    ending: Ending


def heal(table: Table, gains: Mapping[Seat, int], power: Character | None = None) -> Play[None]:
    """Give life, up to each cap. A power that is its source is announced if it does anything."""
    game = table.game
    real = {seat: min(gain, game.players[seat].missing) for seat, gain in gains.items()}
    real = {seat: gain for seat, gain in real.items() if gain and not game.players[seat].out}
    if not real:
        return
    if power and (owner := game.seat_of(power)) is not None:
        yield AbilityUsed(owner, power)
    for seat, gain in (yield from table.at(Healing(real))).gains.items():
        game.players[seat].life += gain
        yield LifeGained(seat, gain, game.players[seat].life)


def hurt(
    table: Table, batch: Mapping[Seat, int], cause: Cause, killer: Seat | None = None
) -> Play[None]:
    """One batch of damage: it all lands before anyone is out, and before anyone has won."""
    game, losses = table.game, dict(batch)
    for stage in (Softening, Shielding, Dodging):
        yield from table.at(stage(losses, cause, killer))
        losses = {seat: losses[seat] for seat in game.living if losses.get(seat, 0) > 0}
    for seat, loss in losses.items():
        player = game.players[seat]
        losses[seat] = min(loss, player.life)
        player.life -= losses[seat]
        player.lost_this_turn += losses[seat]
        yield LifeLost(seat, losses[seat], player.life, cause)
    yield from table.at(Bleeding(losses, cause, killer))
    if fallen := [seat for seat in losses if not game.players[seat].life]:
        yield from table.at(Dying(losses, cause, killer, fallen))
    if fallen:
        yield from _eliminate(game, fallen, killer)
        judging = yield from table.at(Judging(losses, cause, killer, fallen))
        ending = judging.ending if judging.judged else (yield from _judge(game, fallen, killer))
        if ending:
            raise GameOver(ending)
        yield from table.at(Burial(losses, cause, killer, fallen))
    yield from table.at(Aftermath(losses, cause, killer, fallen))


def show_all_roles(game: DiceGame) -> Play[None]:
    yield from show_roles(game.roles, ROLE_CARDS, range(len(game.players)))


def victory_of(game: DiceGame, side: Role) -> Play[Ending]:
    yield from show_all_roles(game)
    return Ending(side, winners(game.roles, side, game.living))


def _eliminate(game: DiceGame, fallen: list[Seat], killer: Seat | None) -> Play[None]:
    yield from show_roles(game.roles, ROLE_CARDS, fallen)
    for seat in fallen:
        player = game.players[seat]
        game.pile, player.arrows, player.out = sorted(game.pile + player.arrows), [], True
        yield Eliminated(seat, game.roles.shown[seat], killer)


def _judge(game: DiceGame, fallen: list[Seat], killer: Seat | None) -> Play[Ending | None]:
    roles, living = game.roles, game.living
    if killer is not None and any(bags_prey(roles, killer, seat) for seat in fallen):
        return Ending(roles.shown[killer], (killer,))
    if roles.hunt and not living:
        return Ending(None, ())
    side = winning_side(roles, living)
    return None if side is None else (yield from victory_of(game, side))
