"""Events in words, and the luck in them."""

from collections.abc import Iterator
from enum import Enum

from cli.games.dice import old_saloon, undead_or_alive
from cli.games.dice.cast import character_line
from cli.games.dice.names import _, face_name, face_names, players
from cli.games.screen import Chance, Scene
from cli.games.west import role_name, victory
from p2p_table.engine import Event
from p2p_table.games.dice import events
from p2p_table.games.dice.box import SIDES, Face
from p2p_table.games.dice.modules.fight_on import FightGoesOn
from p2p_table.games.dice.modules.zombies import Camp
from p2p_table.games.dice.state import DiceGame
from p2p_table.games.west import Role

FEARED = (Face.ARROW, Face.DYNAMITE)

OPENINGS = (events.TurnBegan,)


def narrate(scene: Scene[DiceGame], event: Event) -> str | None:
    told = old_saloon.narrate(scene, event) or undead_or_alive.narrate(scene, event)
    return told or _base_event(scene, event)


def _base_event(scene: Scene[DiceGame], event: Event) -> str | None:
    names = scene.names
    match event:
        case events.GameBegan(first, role):
            return _("{name} starts, as the {role}.", name=names[first], role=role_name(role))
        case events.TurnBegan(seat):
            return _("It is {name}'s turn.", name=names[seat])
        case events.Thrown(seat, _dice, faces, thrown) if len(thrown) == len(faces):
            return _("{name} throws: {faces}", name=names[seat], faces=face_names(faces))
        case events.Thrown(seat, _dice, faces, thrown):
            return _(
                "{name} throws: {faces} (keeping {kept})",
                name=names[seat],
                faces=face_names(faces[at] for at in thrown),
                kept=face_names(face for at, face in enumerate(faces) if at not in thrown),
            )
        case events.DieSet(seat, was, face):
            return _(
                "{name} turns a die from {was} to {face}.",
                name=names[seat],
                was=face_name(was),
                face=face_name(face),
            )
        case events.ArrowsTaken(seat, arrows, left):
            return _.plural(
                "{name} takes an arrow ({left} left).",
                "{name} takes {count} arrows ({left} left).",
                len(arrows),
                name=names[seat],
                left=left,
            )
        case events.ArrowsReturned(seat, arrows):
            return _.plural(
                "{name} returns an arrow.",
                "{name} returns {count} arrows.",
                len(arrows),
                name=names[seat],
            )
        case events.IndiansCame():
            return _("The Indians attack! Each arrow costs 1 life, and all go back.")
        case events.Exploded(seat):
            return _("Three Dynamite blow up in {name}'s hands!", name=names[seat])
        case events.ShotsFired(seat, targets):
            return _("{name} shoots {names}.", name=names[seat], names=players(scene, targets))
        case events.BeerPoured(seat, targets) if set(targets) == {seat}:
            return _.plural(
                "{name} drinks a Beer.",
                "{name} drinks {count} Beers.",
                len(targets),
                name=names[seat],
            )
        case events.BeerPoured(seat, targets):
            drinkers = players(scene, targets)
            return _("{name} pours Beer for {names}.", name=names[seat], names=drinkers)
        case events.GatlingFired(seat):
            return _("{name} fires the Gatling at everyone!", name=names[seat])
        case events.LifeLost(seat, amount, life):
            return _.plural(
                "{name} loses 1 life ({life} left).",
                "{name} loses {count} life ({life} left).",
                amount,
                name=names[seat],
                life=life,
            )
        case events.LifeGained(seat, amount, life):
            return _.plural(
                "{name} gains 1 life (now {life}).",
                "{name} gains {count} life (now {life}).",
                amount,
                name=names[seat],
                life=life,
            )
        case events.AbilityUsed(seat, character):
            return _("{name} is {character}", name=names[seat], character=character_line(character))
        case events.Eliminated(seat, role):
            return _("{name} is out, and was: {role}.", name=names[seat], role=role_name(role))
        case events.GameWon(side):
            return victory_of(scene.state, side)
        case FightGoesOn():
            return _("No Outlaw claims the Sheriff's death: the fight goes on.")
    return None


def victory_of(game: DiceGame, side: Enum | None) -> str:
    if side is None or isinstance(side, Role):
        return victory(side, hunt=game.roles.hunt)
    return _("The zombies win.") if side is Camp.ZOMBIES else _("The survivors win.")


def luck(event: Event) -> Iterator[Chance]:
    if isinstance(event, events.Thrown):
        for at in event.thrown:
            sides = SIDES[event.dice[at]]
            for face in FEARED:
                odds = sides.count(face) / len(sides)
                yield Chance(event.seat, face_name(face), event.faces[at] is face, odds)
