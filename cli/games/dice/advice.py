"""What the table wants of the player, and what each move would do."""

from cli.catalogue import either, labelled
from cli.games.dice import old_saloon, undead_or_alive
from cli.games.dice.forms import asked_in, forms
from cli.games.dice.names import _, face_name, face_names, tallied
from cli.games.screen import Scene
from cli.lines import times, width_of
from p2p_table.engine import Move, Seat
from p2p_table.games.dice import characters, moves
from p2p_table.games.dice.box import SIDES
from p2p_table.games.dice.modules.fight_on import WhetherToClaimTheKill
from p2p_table.games.dice.questions import (
    Symbols,
    WhetherToDropArrows,
    WhichDice,
    WhomToHeal,
    WhomToShoot,
)
from p2p_table.games.dice.state import DiceGame

MOST_FOR_NAMES = 40
"""Cells. A longer list of targets gives their seats instead."""


def question(scene: Scene[DiceGame]) -> str:
    return old_saloon.question(scene) or undead_or_alive.question(scene) or _base_question(scene)


def _base_question(scene: Scene[DiceGame]) -> str:
    game = scene.state
    match scene.view.question:
        case WhichDice():
            return _.plural(
                "Reroll some dice ('reroll a c'), or keep them all? {count} throw left.",
                "Reroll some dice ('reroll a c'), or keep them all? {count} throws left.",
                game.most_throws - game.throws,
            )
        case WhomToShoot(symbols):
            shots = " ".join(reach(scene, kind) for kind in symbols)
            return _("Whom do you shoot? {shots}", shots=shots)
        case WhomToHeal() as asked:
            return _.plural(
                "Who gets your Beer, worth 1 life?",
                "Who gets your {count} Beers, worth 1 life each?",
                asked.total,
            )
        case WhetherToDropArrows():
            return _("Your Gatling fires. Do you return your arrows?")
        case WhetherToClaimTheKill():
            return _("You killed the Sheriff. An Outlaw who shows the role card now wins.")
        case characters.HowManyArrowsInstead(most):
            return _.plural(
                "You are hit. Take an arrow in place of losing 1 life?",
                "You are hit. Take up to {count} arrows, each in place of 1 life?",
                most,
            )
        case characters.HowManyArrowsToDrop(most):
            return _.plural(
                "You lost life. Return an arrow?",
                "You lost life. Return up to {count} arrows?",
                most,
            )
        case characters.WhoseArrow():
            return _("Your Gatling symbol may return an arrow. Whose?")
        case characters.WhomToMend():
            return _("Who gains 1 life?")
        case characters.WhichShotToDouble():
            return _("Spend a Beer to double a shot? Choose its target.")
    return ""


def reach(scene: Scene[DiceGame], kind: Symbols) -> str:
    """`Shot 1 ×2: Ana or Ben.`"""
    names = [scene.names[seat] for seat in sorted(kind.reach)]
    if width_of(", ".join(names)) > MOST_FOR_NAMES:
        names = [f"@{seat + 1}" for seat in sorted(kind.reach)]
    return labelled(times(face_name(kind.face), kind.count)) + either(names) + "."


def commands(scene: Scene[DiceGame]) -> list[tuple[str, str]]:
    if not scene.view.awaited:
        return []
    return [(form.usage, form.purpose) for form in forms(scene, asked_in(scene))]


def describe(scene: Scene[DiceGame], move: Move) -> str:
    game = scene.state
    match move:
        case moves.Reroll(dice):
            return face_names(face for at in dice if (face := game.dice[at].face))
        case moves.Aim(targets):
            return ", ".join(_life(scene, seat) for seat in dict.fromkeys(targets))
        case moves.Choose(seat) | moves.GiveFace(seat=seat):
            return _life(scene, seat)
        case moves.TakeDie(die):
            return tallied(SIDES[die])
    return ""


def _life(scene: Scene[DiceGame], seat: Seat) -> str:
    player = scene.state.players[seat]
    return f"{scene.names[seat]} {player.life}/{player.cap}"
