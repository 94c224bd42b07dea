"""A replay on the full screen, forward and back."""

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
from cli.report.replay import Replay
from cli.session.view_model import ViewModel
from cli.text.terminal import HANG_UPS
from p2p_table.engine import Seat

POSITIONS_TOLD = 40


class ReplayScreen:
    def __init__(self, replay: Replay, seat: Seat | None) -> None:
        self.replay, self.seat, self.at = replay, seat, 0
        self._turns = replay.turns

    def go_to(self, at: int) -> None:
        self.at = max(min(at, len(self._turns) - 1), 0)

    def next_turn(self) -> None:
        later = (at for at, turn in enumerate(self._turns) if turn > self._turns[self.at])
        self.go_to(next(later, len(self._turns)))

    def previous_turn(self) -> None:
        self.go_to(self._turns.index(self._turns[max(self.at - 1, 0)]))

    def next_eyes(self) -> None:
        order = [None, *range(len(self.replay.names)), None]
        self.seat = order[order.index(self.seat) + 1]

    def draw(self, width: int, height: int) -> list[Line]:
        replay, seat, position = self.replay, self.seat, self.replay.positions[self.at]
        over = replay.finished and self.at == len(replay.turns) - 1
        draw = replay.screen.summary if over else replay.screen.board
        if seat is not None:
            eyes = _("as {name} saw it", name=replay.names[seat])
        else:
            eyes = _("hands open") if replay.finished else _("only what was public")
        view_model = ViewModel(
            replay.title(position),
            lambda *size: draw(replay.scene(position, seat, *size)),
            lambda *size: (
                []
                if over or seat is None
                else replay.screen.hand(replay.scene(position, seat, *size))
            ),
            status=f"{eyes}, {self.at + 1}/{len(replay.turns)}",
        )
        recent = [
            replay.positions[at] for at in range(max(self.at - POSITIONS_TOLD, 0), self.at + 1)
        ]
        sheet = layout.ScreenState(
            view_model, [event for each in recent for event in replay.told(each)]
        )
        keys = _("Left, Right: move   Up, Down: turn   Tab: whose eyes   q: quit")
        return [*layout.upper_part(sheet, width, height - 1), layout.bar(keys, "", width)]


def show(replay: Replay, seat: Seat | None) -> None:
    screen, keys = ReplayScreen(replay, seat), KeyBindings()

    def fragments() -> StyleAndTextTuples:
        height, width = app.output.get_size()
        return layout.as_fragments(screen.draw(width, height), width)

    def bind(names: str, action: Callable[[], None]) -> None:
        for name in names.split():
            keys.add(name)(lambda event: action())

    window = Window(FormattedTextControl(fragments), always_hide_cursor=True)
    app: Application[None] = Application(
        Layout(window), PALETTE, key_bindings=keys, full_screen=True
    )
    bind("right space enter", lambda: screen.go_to(screen.at + 1))
    bind("left backspace", lambda: screen.go_to(screen.at - 1))
    bind("down pagedown", screen.next_turn)
    bind("up pageup", screen.previous_turn)
    bind("home", lambda: screen.go_to(0))
    bind("end", lambda: screen.go_to(len(replay.turns)))
    bind("tab", screen.next_eyes)
    bind("q c-c c-d escape <sigint>", app.exit)
    for number in HANG_UPS:
        signal.signal(number, lambda *_: sys.exit(0))
    app.run()
