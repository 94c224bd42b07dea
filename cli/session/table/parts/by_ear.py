"""The table for a screen reader: what is asked comes in sentences, and the rest on request."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from cli.catalogue import _
from cli.games.screen import SMALL_WIDTH
from cli.lines import Text, line
from cli.session.slash import Slash, SlashCommand
from cli.session.table.parts.part import Part
from cli.session.table.screen import TableScreen
from cli.session.view_model import ViewModel, no_lines
from cli.words import Mistake, Words
from p2p_table.engine import Event, Seat
from p2p_table.node import table_events

TALL = 40
MOST_RECAP_LINES = 7


class OnRequest(Part):
    """`/hand`, `/board`, `/market`, `/player` and `/recap`. Only `/board` is offered to the eye."""

    def commands(self) -> list[SlashCommand]:
        board = SlashCommand(Slash.BOARD, self._board)
        others = [
            SlashCommand(Slash.HAND, self._hand),
            SlashCommand(Slash.MARKET, self._market),
            SlashCommand(Slash.PLAYER, self._player),
            SlashCommand(Slash.RECAP, self._recap),
        ]
        return [board, *(command._replace(fits=self.context.by_ear) for command in others)]

    def _say(self, lines: Sequence[Text]) -> None:
        if self.context.by_ear:
            self.context.inform(*lines)
        else:
            self.context.page([line(text) for text in lines])

    def _board(self, rest: str) -> None:
        if self.guide.speech and self.context.by_ear:
            self._say(self.guide.speech.board(self.table_screen.scene()))
            return
        shown = TableScreen.view_model(self.table_screen)
        # The full screen may have been told to hide the hand, and shows it anyway if not.
        hand = [] if self.context.frontend.is_full_screen else shown.hand(SMALL_WIDTH, TALL)
        table = [*shown.board(SMALL_WIDTH, TALL), *hand]
        self.context.page([line(shown.status), *table, line(shown.question)])

    def _hand(self, rest: str) -> None:
        scene, speech = self.table_screen.scene(), self.guide.speech
        if scene.view.seat is None:
            raise Mistake(_("You are only watching."), code="not_seated")
        self._say(speech.hand(scene) if speech else self.screen.hand(scene))

    def _market(self, rest: str) -> None:
        market = self.guide.speech.market(self.table_screen.scene()) if self.guide.speech else []
        self._say(market or [_("No market is open.")])

    def _player(self, rest: str) -> None:
        scene, words = self.table_screen.scene(), Words(rest)
        seats = range(len(scene.names))
        aliases = [
            (alias, seat) for seat in seats for alias in self.screen.seat_aliases(scene, seat)
        ]
        seat = words.take([*scene.seats(), *aliases], _("Whom?"))
        words.end()
        if self.guide.speech:
            self._say(self.guide.speech.player(scene, seat))
        else:
            self._board("")

    def _recap(self, rest: str) -> None:
        """A line for each turn since the player's last, or for a spectator the last round."""
        status = self.status
        turns: list[tuple[Seat | None, list[Event]]] = [(None, [])]
        for event in status.history:
            if (seat := self.screen.turn_of(event)) is not None:
                turns.append((seat, []))
            turns[-1][1].append(event)
        lines: list[str] = []
        for back, (seat, events) in enumerate(reversed(turns[-len(status.names) - 1 :])):
            if back and seat is not None and seat == status.seat:
                break
            sentences = (spoken(self.table_screen, event) for event in events)
            lines.insert(0, " ".join(filter(None, sentences)))
        lines = [text for text in lines if text][-MOST_RECAP_LINES:]
        self._say(lines or [_("Nothing has happened yet.")])


class ByEar(Part):
    """Takes the board away, announces markets, and keeps bots from closing one on the player."""

    def __init__(self, table_screen: TableScreen) -> None:
        super().__init__(table_screen)
        self._market_turn: int | None = None
        self._turn: object = None
        self._said: list[str] = []
        self._preface = ""

    def look(self, events: Sequence[Event]) -> None:
        status, speech, context = self.status, self.guide.speech, self.context
        if not context.by_ear or speech is None or status.is_done:
            return
        self.table_screen.table.set_busy(not (context.auto or context.input_has_ended))
        scene = self.table_screen.scene()
        is_invited = status.may_move and not status.view.awaited
        if (
            is_invited
            and self._market_turn != scene.state.turn
            and (market := speech.market(scene))
        ):
            self._market_turn = scene.state.turn
            invitation = _(
                "You can trade, and /market lists the offers. Say 'stop' when you are done."
            )
            context.inform(f"{market[0]} {invitation}")
        if status.my_turn and speech.market(scene):
            self._market_turn = scene.state.turn
        if status.my_turn and self._turn != status.turn:
            lines = speech.before_question(scene)
            needed = [sentence for text in lines for sentence in self._sentences_of(text)]
            self._preface = " ".join(text for text in needed if text not in self._said)
            self._turn, self._said = status.turn, needed
        elif any(self.screen.turn_of(event) is not None for event in events):
            self._said = []

    def adapt(self, view_model: ViewModel) -> ViewModel:
        if not self.context.by_ear or self.guide.speech is None:
            return view_model
        question = view_model.question
        if self.status.my_turn and self._preface:
            question = f"{self._preface} {question}"
        return replace(view_model, board=no_lines, hand=no_lines, question=question)

    def _sentences_of(self, text: str) -> list[str]:
        """A full stop in the name of a card ends no sentence."""
        return re.split(rf"(?<=\.){self._not_in_a_name} ", text)

    @cached_property
    def _not_in_a_name(self) -> str:
        titles = (topic.title for topic in self.screen.topics(self.status.options))
        starts = (title.partition(". ")[0] + "." for title in titles if ". " in title)
        return "".join(f"(?<!{re.escape(start)})" for start in starts)


def spoken(table_screen: TableScreen, event: Event) -> str:
    """One of the game's own events, in words for the ear. Empty for any other."""
    if isinstance(event, table_events.TableEvent):
        return ""
    screen, scene = table_screen.screen, table_screen.scene()
    speech = screen.guide and screen.guide.speech
    text = speech.event(scene, event) if speech else None
    return (screen.narrate(scene, event) or "") if text is None else text
