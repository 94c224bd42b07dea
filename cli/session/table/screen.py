"""A game in progress: what the player sees, and the moves that they type."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

import trio

from cli.catalogue import N_, Catalogue, _
from cli.drawing.history import History
from cli.drawing.picks import Button, Send, Thing, Write
from cli.games import load_screen, series
from cli.games.guide import guide_of
from cli.games.screen import Scene
from cli.grammar.parsing import NoMove, is_sentence, read_move
from cli.lines import Line, line
from cli.session.context import SessionContext
from cli.session.screen import SessionScreen
from cli.session.slash import Slash, SlashCommand
from cli.session.table import status_line
from cli.session.table.picks import Suggestion, move_menu, table_draft
from cli.session.table.program_output import ProgramOutput, prompt_data
from cli.session.view_model import Kind, Notice, ViewModel
from cli.text.not_offered import what_to_do_instead
from cli.text.rules_pages import player_page, rules_page
from cli.words import Mistake, Words
from p2p_table.engine import Event, Game, Move, Options, Refusal, View
from p2p_table.engine.data import kind_of
from p2p_table.engine.prompts import NotYourCard, NotYourMove
from p2p_table.node import SeatState, Table, TablePhase, TableStatus
from p2p_table.text import fold

PATIENCE = 3.0
"""How long a typed move waits for the dealer, or for programs, to finish."""


class TableScreen(SessionScreen):
    """Shows one `Table`, real or a lesson's, and turns typed lines into its moves."""

    moves_apply = True

    def __init__(self, context: SessionContext, table: Table) -> None:
        super().__init__(context)
        self.table, self.status = table, table.status
        self.screen = load_screen(self.status.game.name, self.status.game.version)
        if context.frontend.is_full_screen:
            # A key is read as it is typed, against names in every language. Looking one up now
            # reads the game's catalogues, for which the first key would otherwise wait.
            Catalogue(self.status.game.name).everywhere(self.status.game.name)
        self.ending: list[Line] = []
        self._program_output = ProgramOutput(context, self.screen)
        self._copy: tuple[bytes, View[Any]] | None = None
        self.history = History()
        self.taught: str | None = None
        """A command that a lesson wants made. The board points the way to it."""
        self._memory = self.screen.memory()
        self._followed: Sequence[Event] = ()
        self._suggestion = Suggestion(self.screen)
        self._hinted: tuple[object, str] | None = None
        """The turn in which a hint was asked for, and its command."""
        self._unsent = ""
        """The last line that was no move, and may have been meant as chat."""
        self._offers_chat = False
        """Whether a button offers to send that line. Esc and the next question take it away."""
        self._acted_at: bytes | None = None

    def refresh(self) -> TableStatus:
        asked, self.status = self._own_question(), self.table.status
        self._offers_chat &= asked == self._own_question()
        if self.context.frontend.is_person:
            self._follow()
        self._move_automatically()
        return self.status

    def game(self) -> tuple[Game[Any], Options]:
        return self.status.game, self.status.options

    def scene(self) -> Scene[Any]:
        status = self.status
        return Scene(
            status.view,
            status.names,
            status.idle,
            frozenset(status.missing),
            memory=self._memory,
            closes_at=_by_the_clock(status.closes_at),
            holders=status.holders,
        )

    def view_model(self) -> ViewModel:
        status, screen, scene = self.status, self.screen, self._lasting(self.scene())
        self._program_output.offer_moves(status, scene)
        if not self.context.frontend.is_person and not status.my_turn:
            return ViewModel("")  # A program is shown prompts only.
        offered, ending = self.offered(), self.ending
        commands = [command.entry for command in offered]
        call = status_line.call(status, screen, scene)
        is_finished = bool(ending) and status.phase is TablePhase.FINISHED

        def board(width: int, height: int) -> list[Line]:
            sized = replace(scene, width=width, height=height)
            return screen.summary(sized) if is_finished else screen.board(sized)

        def hand(width: int, height: int) -> list[Line]:
            seated = scene.view.seat is not None and not ending
            return screen.hand(replace(scene, width=width, height=height)) if seated else []

        draft = partial(
            table_draft,
            screen,
            scene,
            may_move=status.may_move and not status.vote.asked,
            buttons=self._buttons(offered),
            has_default=self.taught is None,
        )
        return ViewModel(
            _("{game} - turn {turn}", game=screen.title(), turn=scene.state.turn),
            board,
            hand,
            status=status_line.summary(status),
            question=call.text,
            urgent=call.urgent,
            discreet=call.discreet,
            hints=[form for form, _about in self.moves_help()]
            or [command.slash.typed() for command in self.own_commands()[:3]],
            menu=cache(partial(move_menu, screen, scene)) if status.may_move else lambda: commands,
            commands=commands,
            hot_key=call.hot_key,
            deadline=_by_the_clock(status.deadline),
            turn=self._own_question(),
            data=partial(prompt_data, screen, scene),
            draw=partial(screen.draw_in, scene) if screen.draw and not is_finished else None,
            draft=draft,
            history=self.history,
            stage=() if is_finished else guide_of(screen).stage(scene),
            suggested=self._suggested(scene),
            ticking=status.closes_at is not None,
        )

    def rules(self, wanted: str) -> list[Line]:
        """A player's name in full goes before a topic, and the start of one after."""
        scene, words = self.scene(), Words(wanted)
        seat = words.copy().maybe(scene.seats(), whole=True) if len(words) else None
        try:
            if seat is None or len(words) > len(Words(scene.names[seat])):
                return rules_page(*self.game(), wanted, len(scene.names))
        except Mistake:
            if (seat := words.whole_of(scene.seats())) is None:
                raise
        return player_page(*self.game(), scene.names[seat], self.screen.seat_aliases(scene, seat))

    def moves_help(self) -> Sequence[tuple[str, str]]:
        return self.screen.commands(self.scene()) if self.status.may_move else ()

    def own_commands(self) -> list[SlashCommand]:
        hints = [] if self.status.is_done else [SlashCommand(Slash.HINT, self._hint)]
        return [*hints, *self._program_output.commands(self.scene)]

    def step_back(self) -> None:
        self._offers_chat = False

    async def obey(self, text: str) -> None:
        """`/say` alone sends the sentence that was just refused as a move."""
        unsent, self._unsent = self._unsent, ""
        is_bare_say = fold(text) in map(fold, Slash.SAY.spellings)
        await super().obey(Slash.SAY.typed(unsent) if is_bare_say and unsent else text)

    async def take(self, text: str) -> None:
        await self._wait_for_prompt()
        try:
            if not self.status.may_move:
                raise status_line.why_not(self.status)
            move = read_move(self.screen, self.scene(), text)
        except Mistake as mistake:
            if not self.names_command(text):
                raise what_to_do_instead(text) or self._with_chat_offered(mistake, text) from None
            await self.obey(text)
            return
        self._unsent = ""
        self._complain_of(self.table.refusal(move))
        if warning := self.screen.warning(self.scene(), move):
            question = _("{warning} Go ahead?", warning=warning)
            is_advised = self.screen.spell(self.scene(), move) == self._advised_command()
            self.context.confirm(question, partial(self._play, text, move), is_advised=is_advised)
        else:
            self._play(text, move)

    def _play(self, text: str, move: Move) -> None:
        self._complain_of(self.table.refusal(move))
        self.screen.on_move(self.scene(), text, move)
        self._complain_of(self.table.play(move))

    def _with_chat_offered(self, mistake: Mistake, text: str) -> Mistake:
        """Never sent unasked: a mistyped move could name a card."""
        is_chatty = is_sentence(text, mistake) or (
            len(Words(text)) > 1 and not self.status.may_move
        )
        can_chat = self.context.frontend.is_person and self.names_command(_(Slash.SAY.word))
        self._unsent = text if is_chatty and can_chat else ""
        if not self._unsent:
            return mistake
        self._offers_chat = True
        offer = _("If that was chat, type just {say} to send it.", say=Slash.SAY.typed())
        reason = mistake.brief if isinstance(mistake, NoMove) else str(mistake)
        if not self.status.may_move and not self.status.is_done:
            reason = _("It is not your move.")
        return Mistake(f"{reason} {offer}", code=mistake.code)

    def _own_question(self) -> object:
        return self.status.turn if self.status.my_turn else None

    async def _wait_for_prompt(self) -> None:
        with trio.move_on_after(PATIENCE):
            while not (status := self.refresh()).is_done:
                others_decide = status.view.prompt and not (status.brisk and status.is_alone)
                if status.settled and (status.may_move or others_decide):
                    return
                await self.table.wait_for_change()
        self.refresh()

    def _complain_of(self, refusal: Refusal | None) -> None:
        if refusal is None:
            return
        if isinstance(refusal, NotYourMove):
            raise status_line.why_not(self.status)
        if isinstance(refusal, NotYourCard):
            raise Mistake(_("You do not hold that card."), code=kind_of(refusal))
        forms = ", ".join(form for form, _about in self.moves_help())
        general = _("That is not possible now. You can: {forms}.", forms=forms)
        raise Mistake(self.screen.explain(self.scene(), refusal) or general, code=kind_of(refusal))

    def _lasting(self, scene: Scene[Any]) -> Scene[Any]:
        if not self.context.frontend.is_full_screen:
            return scene
        if self._copy is None or self._copy[0] != self.status.head:
            self._copy = self.status.head, scene.view.frozen()
        return replace(scene, view=self._copy[1])

    async def _hint(self, rest: str) -> None:
        """If the table moves on while the bot thinks, it is asked again."""
        asked_at = choice = None
        while self.refresh().may_move and self.status.head != asked_at:
            asked_at = self.status.head
            choice = await self.table.hint()
        if not self.status.may_move:
            raise status_line.why_not(self.status)
        if choice is None:
            self.context.inform(_("The bot would wait."))
            return
        scene, screen = self.scene(), self.screen
        command = screen.spell(scene, choice.move)
        self._hinted = self.status.turn, command
        lines, data = [line(_("The bot would type: {command}", command=command))], {"move": command}
        if choice.reason and (reason := screen.word_reason(scene, choice.move, choice.reason)):
            data["reason"] = reason
            if self.context.frontend.is_person:
                lines.insert(0, line(reason))
        self.context.frontend.tell(Notice(Kind.HINT, lines, data))

    def _advised_command(self) -> str | None:
        """A lesson's, or this turn's hint."""
        if self.taught is None and self._hinted and self._hinted[0] == self.status.turn:
            return self._hinted[1]
        return self.taught

    def _suggested(self, scene: Scene[Any]) -> tuple[Thing, ...]:
        status, command = self.status, self._advised_command()
        if not (command and status.may_move and self.context.frontend.is_full_screen):
            return ()
        return self._suggestion.picks(scene, command, status.head)

    def _buttons(self, commands: Sequence[SlashCommand]) -> list[Button]:
        """Those of the table, as opposed to the game's. Only commands that exist here get one."""
        status, offered = self.status, {command.slash: command for command in commands}
        wanted = [(Slash.SAY, N_("Send it as chat"))] if self._unsent and self._offers_chat else []
        if status.is_done:
            wanted += [(Slash.AGAIN, N_("Play again")), (Slash.LEAVE, N_("button|Leave"))]
        elif status.vote.asked:
            wanted += [(Slash.YES, N_("button|Yes")), (Slash.NO, N_("button|No"))]
        elif status.vote.suggested:
            wanted.append((Slash.REPLACE, N_("Vote to replace")))
        if status.may_move and self.taught is None and not status.vote.asked:
            wanted.append((Slash.HINT, N_("button|Hint")))
        buttons = [
            Button(_(label), Send(slash.typed()), offered[slash].help, key=slash.word)
            for slash, label in wanted
            if slash in offered
        ]
        if Slash.SAY in offered and status.networked and not status.may_move:
            buttons.append(Button(_("button|Chat"), Write(Slash.SAY.typed() + " "), key="chat"))
        return buttons

    def _follow(self) -> None:
        """Events that were there before the screen was, or that replace others, do not move."""
        events, known = self.status.history, self._followed
        goes_on = len(events) >= len(known) and (not known or events[len(known) - 1] is known[-1])
        is_current = self.history.names and self.history.viewer == self.status.seat
        if goes_on and len(events) == len(known) and is_current:
            return
        history, new = (self.history, events[len(known) :]) if goes_on else (History(), events)
        at = time.monotonic() if history.names else 0
        self.history = series.follow(self.screen, history, self.scene(), new, at)
        self._followed = events

    def _move_automatically(self) -> None:
        status = self.status
        is_playing = status.seat_state is SeatState.PLAYING and status.may_move and status.settled
        if is_playing and status.head != self._acted_at:
            move = self.screen.automatic(self.scene())
            if move is not None and self.table.play(move) is None:
                self._acted_at, self.status = status.head, self.table.status


def _by_the_clock(moment: float | None) -> float | None:
    """From trio's time to `time.monotonic`."""
    return moment and moment - trio.current_time() + time.monotonic()
