"""A game in progress: what the player sees, and the moves that they type."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, Protocol

import trio

from cli.catalogue import N_, _
from cli.games import load_screen
from cli.games.parsing import read_move
from cli.games.screen import Scene, Screen
from cli.lines import Line, line
from cli.session import status_line
from cli.session.context import SessionContext
from cli.session.program_output import ProgramOutput, prompt_data
from cli.session.screen import Command, SessionScreen
from cli.session.view_model import Entry, Kind, Notice, ViewModel
from cli.words import Mistake
from p2p_table.engine import Game, Options, Refusal, View
from p2p_table.engine.data import kind_of
from p2p_table.engine.prompts import NotYourCard, NotYourMove
from p2p_table.node import Table, TablePhase, TableStatus

PATIENCE = 3.0
"""How long a typed move waits for the dealer, or for programs, to finish."""


class SlashCommands(Protocol):
    """What can be typed besides moves. A real table and a lesson each have their own."""

    def commands(self) -> list[Command]: ...

    def quit(self) -> None: ...


class TableScreen(SessionScreen):
    """Shows one `Table`, real or a lesson's, and turns typed lines into its moves."""

    moves_apply = True

    def __init__(
        self,
        context: SessionContext,
        table: Table,
        slash_commands: Callable[["TableScreen"], SlashCommands],
    ) -> None:
        super().__init__(context)
        self.table, self.status = table, table.status
        self.screen = load_screen(self.status.game.name, self.status.game.version)
        self.ending: list[Line] = []
        self._slash_commands = slash_commands(self)
        self._program_output = ProgramOutput(context, self.screen)
        self._copy: tuple[bytes, View[Any]] | None = None

    def refresh(self) -> TableStatus:
        self.status = self.table.status
        return self.status

    def game(self) -> tuple[Game[Any], Options]:
        return self.status.game, self.status.options

    def scene(self) -> Scene[Any]:
        status = self.status
        return Scene(status.view, status.names, status.idle, frozenset(status.missing))

    def view_model(self) -> ViewModel:
        status, screen, scene = self.status, self.screen, self._lasting(self.scene())
        commands, ending = self.entries(), self.ending
        call = status_line.call(status, screen, scene)
        self._program_output.offer_moves(status, scene)

        def board(width: int, height: int) -> list[Line]:
            sized = replace(scene, width=width, height=height)
            is_finished = ending and status.phase is TablePhase.FINISHED
            return screen.summary(sized) if is_finished else screen.board(sized)

        def hand(width: int, height: int) -> list[Line]:
            seated = scene.view.seat is not None and not ending
            return screen.hand(replace(scene, width=width, height=height)) if seated else []

        return ViewModel(
            _("{game} - turn {turn}", game=screen.title(), turn=scene.state.turn),
            board,
            hand,
            status=status_line.summary(status),
            question=call.text,
            urgent=call.urgent,
            discreet=call.discreet,
            hints=[form for form, _about in self.moves_help()]
            or [command.typed for command in self.own_commands()[:3]],
            menu=cache(partial(_menu, screen, scene)) if status.may_move else lambda: commands,
            commands=commands,
            hot_key=call.hot_key,
            deadline=status.deadline and status.deadline - trio.current_time() + time.monotonic(),
            turn=status.turn if status.my_turn else None,
            data=partial(prompt_data, screen, scene),
        )

    def moves_help(self) -> Sequence[tuple[str, str]]:
        return self.screen.commands(self.scene()) if self.status.may_move else ()

    def own_commands(self) -> list[Command]:
        first, *others = self._slash_commands.commands()
        hint = Command(N_("command|hint"), N_("what the bot would do in your place"), self._hint)
        hints = [] if self.status.is_done else [hint]
        return [first, *hints, *others, *self._program_output.commands(self.scene)]

    def quit(self, rest: str = "") -> None:
        self._slash_commands.quit()

    async def take(self, text: str) -> None:
        await self._wait_for_prompt()
        try:
            if not self.status.may_move:
                raise status_line.why_not(self.status)
            move = read_move(self.screen, self.scene(), text)
        except Mistake:
            if not self.names_command(text):
                raise
            self.obey(text)
            return
        self._complain_of(self.table.refusal(move))
        if warning := self.screen.warning(self.scene(), move):
            self.context.caution(warning, lambda: self._complain_of(self.table.play(move)))
        else:
            self._complain_of(self.table.play(move))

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
        if not self.context.frontend.needs_copies:
            return scene
        if self._copy is None or self._copy[0] != self.status.head:
            self._copy = self.status.head, scene.view.frozen()
        return replace(scene, view=self._copy[1])

    def _hint(self, rest: str) -> None:
        if not self.status.may_move:
            raise status_line.why_not(self.status)
        if (choice := self.table.hint()) is None:
            self.context.inform(_("The bot would wait."))
            return
        command = self.screen.spell(self.scene(), choice.move)
        text = _("The bot would type: {command}", command=command)
        self.context.frontend.tell(Notice(Kind.HINT, [line(text)], {"move": command}))


def _menu(screen: Screen[Any], scene: Scene[Any]) -> list[Entry]:
    return [Entry(screen.spell(scene, m), screen.describe(scene, m)) for m in scene.view.moves()]
