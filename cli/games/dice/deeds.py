"""What each event comes to, for the recap, the badges on the seats and the grid of who did what."""

from collections.abc import Iterator, Sequence

from cli.drawing.history import Deed
from cli.games.dice.names import _, face_name, power_name
from cli.games.screen import Scene
from cli.games.west import role_name
from p2p_table.engine import Event, Seat
from p2p_table.games.dice import characters, events
from p2p_table.games.dice.modules import (
    duelling,
    ghost,
    posse,
    saloon_characters,
    special_roles,
    zombies,
)
from p2p_table.games.dice.state import Cause, DiceGame

HEALERS = (characters.SID_KETCHUM, posse.SAM_THE_HEALER)


def turn_of(event: Event) -> Seat | None:
    return event.seat if isinstance(event, events.TurnBegan) else None


def deeds(scene: Scene[DiceGame], event: Event, earlier: Sequence[Event]) -> Iterator[Deed]:
    """The grid counts what a player aimed, and the badges what came of it."""
    names = scene.names
    match event:
        case events.ShotsFired(seat, targets):
            for target in targets:
                yield Deed(seat, _("shot {name}", name=names[target]), target, favour=-1)
        case events.BeerPoured(seat, targets):
            for target in targets:
                given = _("Beer to {name}", name=names[target])
                yield Deed(seat, _("drank a Beer") if target == seat else given, target, favour=1)
        case events.GatlingFired(seat):
            yield Deed(seat, _("fired the Gatling"))
        case events.Exploded(seat):
            yield Deed(seat, _("blew up"))
        case events.IndiansCame():
            yield Deed(_last_arrow_taker(earlier), _("brought the Indians"))
        case events.LifeLost(seat, amount, _life, Cause.INDIANS):
            toll = f"{names[seat]} -{amount}"
            yield Deed(_last_arrow_taker(earlier), toll, seat, -amount, favour=0)
        case events.LifeLost(seat, amount):
            yield Deed(None, "", seat, -amount)
        case events.LifeGained(seat, amount):
            yield _gain(scene, seat, amount, earlier[-1] if earlier else None)
        case events.Eliminated(seat, role, None):
            yield Deed(seat, _("is out ({role})", role=role_name(role)))
        case events.Eliminated(seat, role, killer):
            text = _("eliminated {name} ({role})", name=names[seat], role=role_name(role))
            yield Deed(killer, text)
        case duelling.Challenged(seat, target):
            yield Deed(seat, _("challenged {name}", name=names[target]), target, favour=-1)
        case saloon_characters.LossCovered(seat, ward, amount):
            yield Deed(seat, _("shielded {name}", name=names[ward]), ward, favour=amount)
        case special_roles.PowerUsed(seat, power):
            yield Deed(seat, _("used {power}", power=power_name(power)))
        case special_roles.Saved(seat, life):
            yield Deed(seat, _("was saved"), seat, life)
        case ghost.GiftGiven(giver, seat, face):
            yield Deed(giver, _("{face} to {name}", face=face_name(face), name=names[seat]))
        case zombies.Outbreak():
            yield Deed(None, _("the dead rose"))


def _last_arrow_taker(earlier: Sequence[Event]) -> Seat | None:
    takers = (event.seat for event in reversed(earlier) if isinstance(event, events.ArrowsTaken))
    return next(takers, None)


def _gain(scene: Scene[DiceGame], seat: Seat, amount: int, before: Event | None) -> Deed:
    if isinstance(before, events.AbilityUsed) and before.character in HEALERS:
        return Deed(before.seat, _("healed {name}", name=scene.names[seat]), seat, amount)
    return Deed(None, "", seat, amount)
