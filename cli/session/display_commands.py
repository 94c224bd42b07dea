"""`/mouse` and `/motion`, which the full screen remembers."""

from collections.abc import Callable
from typing import NamedTuple

from cli.catalogue import N_, _
from cli.lines import line
from cli.session.context import SessionContext
from cli.session.view_model import HasDisplay, Kind, Notice
from cli.words import Words


class Switch(NamedTuple):
    """A command's word and its description, as messages of the catalogue, and what it does."""

    word: str
    about: str
    run: Callable[[str], None]
    takes: str = N_("[on/off]")


def display_switches(context: SessionContext) -> list[Switch]:
    """None, unless the front end is the full screen."""
    if not isinstance(context.frontend, HasDisplay):
        return []
    display = context.frontend.display

    def announce(text: str, setting: str) -> None:
        context.frontend.tell(Notice(Kind.HINT, [line(text)]))
        if context.owns_profile:
            context.remember(lambda profile: setattr(profile, setting, getattr(display, setting)))

    def mouse(rest: str) -> None:
        display.mouse = wanted(rest, now=display.mouse)
        on = _("The mouse is on. Most terminals select text while Shift is held.")
        off = _("The mouse is off, so the terminal can select text. /mouse turns it on.")
        announce(on if display.mouse else off, "mouse")

    def motion(rest: str) -> None:
        display.motion = wanted(rest, now=display.motion)
        announce(_("Motion is on.") if display.motion else _("Motion is off."), "motion")

    return [
        Switch(N_("command|mouse"), N_("point with the mouse, or leave it to the terminal"), mouse),
        Switch(N_("command|motion"), N_("let dice tumble and cards turn, or not"), motion),
    ]


def wanted(rest: str, *, now: bool) -> bool:
    """Without a word, the opposite of what it is now."""
    if not rest:
        return not now
    on, off = _.spellings("switch|on"), _.spellings("switch|off")
    choices = [*((word, True) for word in on), *((word, False) for word in off)]
    words = Words(rest)
    chosen = words.take(choices, _("On or off?"))
    words.end()
    return chosen
