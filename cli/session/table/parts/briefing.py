"""Before the first move: the player reads their role, goal and power, and says they are ready."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cli.catalogue import _, labelled
from cli.drawing.canvas import Canvas
from cli.drawing.frame import Frame
from cli.drawing.layout import FILL, centred, columns, rows
from cli.drawing.palette import FELT
from cli.drawing.panels import draw_chat
from cli.drawing.sprites import draw_portrait, has_pixels
from cli.drawing.widgets import panel
from cli.games.guide import Fact, primer
from cli.lines import Line, Style, flow, glyph, line, seat_style, wrap
from cli.session import emblems
from cli.session.slash import Slash, SlashCommand
from cli.session.table.parts.part import Part, only_buttons
from cli.session.table.screen import TableScreen
from cli.session.view_model import ViewModel
from p2p_table.engine import Event
from p2p_table.node import NetworkTable, TablePhase, TableStatus

WIDEST = 100


class Briefing(Part):
    """Takes the board's place until this player is ready."""

    def __init__(
        self, table_screen: TableScreen, table: NetworkTable, *, is_newcomer: bool
    ) -> None:
        super().__init__(table_screen)
        self._table = table
        self._told_game: int | None = None
        context = self.context
        self._is_new_here = is_newcomer and context.is_at_terminal and not context.by_ear
        """A newcomer reads while the game goes on."""

    @property
    def _is_due(self) -> bool:
        status = self.status
        is_running = status.phase is TablePhase.RUNNING and not status.is_done
        return is_running and (self._is_new_here or status.seat in status.not_ready)

    def look(self, events: Sequence[Event]) -> None:
        """By ear it is said once for each game, whether or not the table waits."""
        status = self.status
        is_new = self._told_game != status.games_played and not status.is_done
        if self.context.by_ear and is_new and (facts := self._facts()):
            self._told_game = status.games_played
            self.context.inform(" ".join(map(_sentence, facts)))

    def commands(self) -> list[SlashCommand]:
        return [SlashCommand(Slash.READY, self._set_ready, fits=self._is_due)]

    def adapt(self, view_model: ViewModel) -> ViewModel:
        status = self.status
        if not self._is_due:
            return view_model
        facts = self._facts()
        how_to_play = primer(self.screen, status.options, len(status.players))
        people = _readiness(status) if status.not_ready else []
        draw = partial(_draw, status.game.name, facts, how_to_play, people)
        view_model = replace(view_model, draw=draw, title=self.screen.title(), tip="")
        if not (facts or status.view.prompt) or status.vote.asked:
            return view_model
        ready = Slash.READY.button(_("I am ready"), primary=True)
        rules = Slash.RULES.button(_("Rules"))
        question = _("Take your time. Press Enter when you are ready.")
        if not status.not_ready:
            question = _("The seat is yours, and the game goes on. Press Enter to see the table.")
        return only_buttons(replace(view_model, question=question, urgent=True), ready, rules)

    def _set_ready(self, rest: str) -> None:
        was_new, self._is_new_here = self._is_new_here, False
        if self.status.seat in self.status.not_ready or not was_new:
            self._table.set_ready()

    def _facts(self) -> list[Fact]:
        return self.guide.briefing(self.table_screen.scene())


def _sentence(fact: Fact) -> str:
    name = f"{fact.name}. " if fact.name else ""
    return f"{labelled(fact.label)}{name}{fact.text}".strip()


def _readiness(status: TableStatus) -> list[Line]:
    """Each person, and whether the table waits for them."""
    people = [seat for seat in sorted(status.live) if not status.players[seat].bot]
    reading = (Style.FAINT, f"{glyph('○', '-')} {_('reading')}")
    ready = (Style.GOOD, f"{glyph('●', '+')} {_('ready')}")
    return [
        line(
            (seat_style(seat), status.names[seat]),
            " ",
            reading if seat in status.not_ready else ready,
        )
        for seat in people
        if len(people) > 1
    ]


def _draw(
    game: str,
    facts: list[Fact],
    how_to_play: list[str],
    people: list[Line],
    canvas: Canvas,
    frame: Frame,
) -> None:
    """The facts on the felt, the primer as far as there is room, and who is ready."""
    width = min(canvas.width, WIDEST)
    has_portrait = width == WIDEST and has_pixels()
    art = next((fact.art for fact in facts if fact.art and has_portrait), ())
    indent = len(art[0]) + 2 if art else 0
    room = width - 4 - indent
    lines = [part for fact in facts for part in _fact_lines(fact, room, hidden=frame.hidden)]
    lines += [[]] * (len(art) // 2 - len(lines))
    readiness = flow(people, width - 2, gap="   ")
    chat_rows = 1 if frame.chat else 0
    spare = canvas.height - len(lines) - len(how_to_play) - len(readiness) - chat_rows
    margin = 1 if spare >= 5 and facts else 0
    picture_rows = min(max(spare - 8, 0) // emblems.HEIGHT, 3) * emblems.HEIGHT
    felt_rows = picture_rows + len(lines) + 2 * margin + (1 if picture_rows else 0)
    is_boxed = spare - 2 * margin >= 2 and width >= 82
    primer_rows = len(how_to_play) + (2 if is_boxed else 0)
    gap = 1 if spare - 2 * margin >= 5 or (spare >= 2 and not is_boxed) else 0
    height = felt_rows + primer_rows + len(readiness) + chat_rows + 2 * gap
    body, foot = rows(centred(canvas, width, height), FILL, len(readiness) + chat_rows)
    felt, rules = rows(body, felt_rows, primer_rows, gap=gap)

    felt.fill(FELT)
    picture, words = rows(felt.inset(2, margin), FILL, len(lines))
    if picture_rows:
        emblems.draw_emblem(picture.part(0, 0, picture.width, picture_rows), game)
    face, words = columns(words, indent, FILL)
    if art:
        draw_portrait(face, art)
    words.write_lines(lines)
    (panel(rules, _("How to play")) if is_boxed else rules.inset()).write_lines(how_to_play)
    if rules.height < primer_rows and rules.height:
        last = rules.part(0, rules.height - 1, width, 1)
        last.fill()
        last.write(1, 0, (Style.NOTICE, _("{command} has the rest.", command=Slash.RULES.typed())))
    below = foot.inset().write_lines(readiness)
    draw_chat(foot.part(1, below, width - 2, chat_rows), frame)


def _fact_lines(fact: Fact, width: int, *, hidden: bool) -> list[Line]:
    label = (Style.NOTICE, labelled(fact.label))
    if fact.secret and hidden:
        return [line(label, _("hidden; F2 shows it"))]
    name = (Style.STRONG, f"{fact.name}. " if fact.name and fact.text else fact.name)
    return wrap(line(label, name, fact.text), width, "  ")
