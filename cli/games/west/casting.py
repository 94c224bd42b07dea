"""Picking one of two characters, as both BANG! games ask it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cli.catalogue import N_, Catalogue
from cli.drawing.canvas import Canvas
from cli.drawing.cards import CardFace, draw_card
from cli.drawing.frame import Frame
from cli.drawing.layout import centred, spread
from cli.drawing.palette import Hue
from cli.drawing.picks import Thing
from cli.drawing.widgets import meter
from cli.games.commands import Choice, Command, One
from cli.games.screen import Scene
from cli.games.west import role_name
from cli.lines import wrap
from p2p_table.engine import Move
from p2p_table.games.casting import KeepCharacter, WhichCharacter
from p2p_table.games.west import Role
from p2p_table.text import fold

_ = Catalogue("west")

CARD_WIDTH, CARD_HEIGHT = 34, 9


@dataclass(frozen=True)
class Candidate:
    """One of the viewer's two characters, in the player's language."""

    character: str
    name: str
    life: int
    power: str
    other_names: Sequence[str]
    """Its name in every language."""
    art: Sequence[str] = ()

    @property
    def thing(self) -> Thing:
        return Thing("character", self.character)

    @property
    def about(self) -> str:
        return _("{life} life. {power}", life=self.life, power=self.power)


def candidates(scene: Scene[Any], describe: Callable[[Any], Candidate]) -> list[Candidate]:
    """Empty unless the viewer is picking a character."""
    question, seat = scene.view.question, scene.view.seat
    if not isinstance(question, WhichCharacter) or seat is None:
        return []
    return [describe(character) for character in question.offers[seat]]


def option_name() -> str:
    return _("Pick a character")


def option_help() -> str:
    return _("Each player is shown two characters, and keeps one.")


def question(offered: Sequence[Candidate]) -> str:
    first, second = (each.name for each in offered)
    return _("Which character do you 'keep': {first} or {second}?", first=first, second=second)


def spoken(offered: Sequence[Candidate], role: Role | None) -> list[str]:
    """Two lines. The role comes first, since the choice may depend on it."""
    lines = [f"{at}, {each.name}. {each.about}" for at, each in enumerate(offered, 1)]
    if role:
        lines[0] = f"{_('You are the {role}.', role=role_name(role))} {lines[0]}"
    return lines


def description(offered: Sequence[Candidate], move: Move) -> str:
    return next((each.about for each in offered if move == KeepCharacter(each.character)), "")


def draw_candidates(canvas: Canvas, frame: Frame, offered: Sequence[Candidate]) -> None:
    """Two cards side by side, each with its life, its power and, in any room left, its face."""
    places = spread(centred(canvas, canvas.width, CARD_HEIGHT), len(offered), CARD_WIDTH, gap=2)
    for at, (place, each) in enumerate(zip(places, offered, strict=True), 1):
        rows_needed = 2 + len(each.art) // 2 + len(wrap(each.power, place.width - 2))
        face = CardFace(
            each.name,
            [each.power],
            corner=meter(each.life, each.life, Hue.RED),
            index=str(at),
            hue=Hue.BROWN,
            thing=each.thing,
            about=each.about,
            art=each.art if rows_needed <= place.height else (),
        )
        draw_card(place, frame, face)


def command(offered: Sequence[Candidate]) -> Command:
    """A character is typed by its number, or by its name from any word on."""
    choices = [
        Choice(
            each.character,
            "-".join(map(fold, each.name.split())),
            each.thing,
            [str(at), *each.other_names, *_own_words(each, offered)],
            label=each.name,
            about=each.about,
        )
        for at, each in enumerate(offered, 1)
    ]
    names = {each.character: each.name for each in offered}
    return Command(
        _.spellings(N_("command|keep, take, choose")),
        _("play as this character"),
        KeepCharacter,
        [One(_("CHARACTER"), _("Which character?"), choices)],
        bare=True,
        implied=True,
        confirm=lambda move: _("Play as {character}", character=names[move.character]),
        public=True,
    )


def _own_words(candidate: Candidate, offered: Sequence[Candidate]) -> list[str]:
    """The words of a name that the other one lacks."""
    others = {word for each in offered if each != candidate for word in each.name.split()}
    return [word for word in candidate.name.split() if word not in others]
