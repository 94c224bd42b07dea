"""A film on the full screen, forward and back."""

import signal
import sys
from collections.abc import Callable

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from cli.catalogue import _
from cli.frontends import layout
from cli.frontends.palette import PALETTE
from cli.lines import Line
from cli.report.film import Film
from cli.session.view_model import ViewModel
from cli.text.terminal import HANG_UPS
from p2p_table.engine import Seat

STILLS_TOLD = 40


class Projector:
    def __init__(self, film: Film, seat: Seat | None) -> None:
        self.film, self.seat, self.at = film, seat, 0
        self._turns = [still.turn for still in film.stills]

    def go_to(self, at: int) -> None:
        self.at = max(min(at, len(self._turns) - 1), 0)

    def next_turn(self) -> None:
        later = (at for at, turn in enumerate(self._turns) if turn > self._turns[self.at])
        self.go_to(next(later, len(self._turns)))

    def previous_turn(self) -> None:
        self.go_to(self._turns.index(self._turns[max(self.at - 1, 0)]))

    def next_eyes(self) -> None:
        order = [None, *range(len(self.film.names)), None]
        self.seat = order[order.index(self.seat) + 1]

    def draw(self, width: int, height: int) -> list[Line]:
        film, seat, still = self.film, self.seat, self.film.stills[self.at]
        over = film.finished and still is film.stills[-1]
        draw = film.screen.summary if over else film.screen.board
        if seat is not None:
            eyes = _("as {name} saw it", name=film.names[seat])
        else:
            eyes = _("hands open") if film.finished else _("only what was public")
        view_model = ViewModel(
            film.title(still),
            lambda *size: draw(film.scene(still, seat, *size)),
            lambda *size: (
                [] if over or seat is None else film.screen.hand(film.scene(still, seat, *size))
            ),
            status=f"{eyes}, {self.at + 1}/{len(film.stills)}",
        )
        recent = film.stills[max(self.at - STILLS_TOLD, 0) : self.at + 1]
        sheet = layout.ScreenState(view_model, [event for each in recent for event in each.events])
        keys = _("Left, Right: move   Up, Down: turn   Tab: whose eyes   q: quit")
        return [*layout.upper_part(sheet, width, height - 1), layout.bar(keys, "", width)]


def project(film: Film, seat: Seat | None) -> None:
    projector, keys = Projector(film, seat), KeyBindings()

    def fragments() -> StyleAndTextTuples:
        height, width = app.output.get_size()
        return layout.as_fragments(projector.draw(width, height), width)

    def bind(names: str, action: Callable[[], None]) -> None:
        for name in names.split():
            keys.add(name)(lambda event: action())

    window = Window(FormattedTextControl(fragments), always_hide_cursor=True)
    app: Application[None] = Application(
        Layout(window), PALETTE, key_bindings=keys, full_screen=True
    )
    bind("right space enter", lambda: projector.go_to(projector.at + 1))
    bind("left backspace", lambda: projector.go_to(projector.at - 1))
    bind("down pagedown", projector.next_turn)
    bind("up pageup", projector.previous_turn)
    bind("home", lambda: projector.go_to(0))
    bind("end", lambda: projector.go_to(len(film.stills)))
    bind("tab", projector.next_eyes)
    bind("q c-c c-d escape <sigint>", app.exit)
    for number in HANG_UPS:
        signal.signal(number, lambda *_: sys.exit(0))
    app.run()
