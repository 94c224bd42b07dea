"""Scenes of the dice game for the tests of its screen."""

from functools import cache
from random import Random

from cli.games.screen import Scene
from p2p_table.engine import Event, Question
from p2p_table.engine.playout import play_out
from p2p_table.engine.scenario import Scenario
from p2p_table.games.dice import GAME, characters
from p2p_table.games.dice.modules import posse
from p2p_table.games.dice.moves import (
    Choose,
    Decline,
    Keep,
)
from tests.games.dice.positions import Position

NAMES = ("Ana", "Ben", "Cy", "Dee", "Pas", "Flo", "Gus", "Hal")
LONG_NAMES = tuple(f"{name} Longfellowes" for name in NAMES)


def position(*options, cast=None, **how):
    """Everyone else is a character who changes nothing in these tests."""
    plain = dict.fromkeys(range(how.get("seats", 5)), characters.JOURDONNAIS)
    return Position(*options, cast=plain | (cast or {}), **how)


def scene(at, seat="asked", **how):
    seat = at.prompt.waiting[0] if seat == "asked" else seat
    return Scene(at.view(seat), NAMES[: at.match.seats], **how)


def kinds(ancestor):
    """The game's own subclasses that are not just a shape for others."""
    found = {kind for kind in ancestor.__subclasses__() if not kind.__subclasses__()}
    found = {kind for kind in found if kind.__module__.startswith("p2p_table.games.dice")}
    return found.union(*map(kinds, ancestor.__subclasses__()))


@cache
def one_of_everything():
    """A view of each question and an example of each event, from random games."""
    # Random play nearly always spends Sean Mallory's power before he can miss.
    sean = position("posse", "duels", seats=8, cast={0: posse.SEAN_MALLORY})
    sean.start_turn(0, "G G D D duel duel A")
    sean.do(Decline(), Keep(), Choose(2))
    views, events = {(type(sean.asked), None): sean.view(0)}, {}
    for seed in range(300):
        options = ["old-saloon", "undead-or-alive", "fight-on", "optional-results"]
        table = Scenario(GAME, 8, *options, *["legacy=2"] * (seed == 0), seed=seed)
        table.start()
        for prompt in play_out(table, Random(seed), set(range(8))):
            key = type(prompt.question), getattr(prompt.question, "powers", None)
            if key not in views:
                views[key] = table.view(prompt.waiting[0]).frozen()
        events |= {type(event): event for event in table.events}
        if {kind for kind, _ in views} >= kinds(Question) and events.keys() >= kinds(Event):
            return list(views.values()), list(events.values())
    raise AssertionError(
        (kinds(Question) - {kind for kind, _ in views}, kinds(Event) - events.keys())
    )
