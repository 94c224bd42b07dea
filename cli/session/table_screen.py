"""A game in progress: what the player sees, and what they can type."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

import trio

from cli.catalogue import N_, _, speaking
from cli.games import load_screen
from cli.games.parsing import read_move
from cli.games.screen import SMALL_WIDTH, Scene, Screen
from cli.lines import Line, line
from cli.session.context import SessionContext
from cli.session.destinations import Browse, Host, Quit, Visit
from cli.session.screen import Command, SessionScreen
from cli.session.seat_commands import SeatCommands
from cli.session.status_line import StatusLine
from cli.session.view_model import Entry, Kind, Notice, ViewModel
from cli.text.game_choice import take_game
from cli.words import Mistake, Words
from p2p_table.engine import Game, Move, Options, Refusal, View
from p2p_table.engine.data import as_data, kind_of
from p2p_table.engine.prompts import NotYourCard, NotYourMove
from p2p_table.node.game_runner import GameRunner
from p2p_table.node.interface import Node
from p2p_table.node.lobby_host import Plan

TALL = 40
PATIENCE = 3.0
"""How long a typed move waits for the dealer, or for programs, to finish."""


class TableScreen(SessionScreen):
    moves_apply = True

    def __init__(self, context: SessionContext, node: Node, playing: GameRunner) -> None:
        super().__init__(context)
        self.ending: list[Line] = []
        self._node, self._playing, self._peer = node, playing, playing.peer
        self.screen = load_screen(self._peer.charter.game)
        self._seat_commands = SeatCommands(context, playing)
        self._status_line = StatusLine(playing, self.screen, self._seat_commands)
        self._copy: tuple[bytes, View[Any]] | None = None

    def game(self) -> tuple[Game[Any], Options]:
        return self._peer.replica.game, dict(self._peer.charter.options)

    def scene(self) -> Scene[Any]:
        presence, view = self._playing.presence, self._peer.log.view(self._playing.seat)
        idle = presence.idle() - {self._playing.seat}
        return Scene(view, self._peer.charter.names, idle, frozenset(presence.missing()))

    def view_model(self) -> ViewModel:
        screen, scene, peer = self.screen, self._lasting(self.scene()), self._peer
        my_turn = self._node.autoplay.is_up_to_the_person()
        may_move, commands = self._status_line.may_move, self.entries()
        call = self._status_line.call(scene, my_turn=my_turn)
        ending, deadline = self.ending, self._node.autoplay.deadline if my_turn else None
        turn = self._node.autoplay.moves_made, len(peer.replica.replacements)

        def board(width: int, height: int) -> list[Line]:
            sized = replace(scene, width=width, height=height)
            return screen.summary(sized) if ending and not peer.void else screen.board(sized)

        def hand(width: int, height: int) -> list[Line]:
            seated = scene.view.seat is not None and not ending
            return screen.hand(replace(scene, width=width, height=height)) if seated else []

        return ViewModel(
            _("{game} - turn {turn}", game=screen.title(), turn=scene.state.turn),
            board,
            hand,
            status=self._status_line.status(),
            question=call.text,
            urgent=call.urgent,
            discreet=call.discreet,
            hints=[form for form, _about in self.moves_help()]
            or [command.typed for command in self.own_commands()[:3]],
            menu=cache(partial(_menu, screen, scene)) if may_move else lambda: commands,
            commands=commands,
            hot_key=call.hot_key,
            deadline=deadline and deadline - trio.current_time() + time.monotonic(),
            turn=turn if my_turn else None,
            data=partial(_prompt_data, screen, scene),
        )

    def moves_help(self) -> Sequence[tuple[str, str]]:
        return self.screen.commands(self.scene()) if self._status_line.may_move else ()

    def own_commands(self) -> list[Command]:
        say = Command(N_("command|say"), N_("chat"), self._say, N_("TEXT"))
        board = Command(N_("command|board"), N_("show the table again"), self._show_board)
        if self._playing.is_done:
            return [
                Command(
                    N_("command|again"),
                    N_("another game, with whoever wants to"),
                    self._again,
                    N_("[GAME]"),
                ),
                say,
                Command(
                    N_("command|leave"),
                    N_("back to the start screen"),
                    lambda rest: self.context.go(Browse()),
                ),
                board,
            ]
        arm = Command(N_("command|arm"), N_("use your role's power at the next chance"), self._arm)
        return [
            say,
            Command(N_("command|hint"), N_("what the bot would do in your place"), self._hint),
            *self._seat_commands.commands(),
            Command(
                N_("command|hide"),
                N_("hide or show your hand and role"),
                lambda rest: self.context.frontend.toggle_secrets(),
            ),
            *[arm] * self.screen.has_polls(self.game()[1]),
            Command(
                N_("command|pace"),
                N_("seconds that your bots take over a move"),
                self._pace,
                N_("SECONDS"),
            ),
            board,
        ]

    def quit(self, rest: str = "") -> None:
        if self._playing.is_done:
            self.context.go(Quit())
            return
        question = _("Close the game? '{program} resume' brings you back to your seat.")
        self.context.confirm(question, lambda: self.context.go(Quit()))

    async def take(self, text: str) -> None:
        await self._wait_for_prompt()
        try:
            if not self._status_line.may_move:
                raise Mistake(self._status_line.why_not())
            move = read_move(self.screen, self.scene(), text)
        except Mistake:
            if not self.names_command(text):
                raise
            self.obey(text)
            return
        self._check(move)
        if warning := self.screen.warning(self.scene(), move):
            self.context.caution(warning, partial(self._make, move))
        else:
            self._make(move)

    async def _wait_for_prompt(self) -> None:
        peer = self._peer
        with trio.move_on_after(PATIENCE):
            while not self._playing.is_done and not (
                self._playing.settled and self._status_line.may_move
            ):
                alone = peer.charter.brisk and peer.replica.live <= peer.seats
                if self._playing.settled and peer.replica.prompt and not alone:
                    return
                await self._node.changed.wait()

    def _check(self, move: Move) -> None:
        assert self._playing.seat is not None
        if (refusal := self._playing.signer.refusal(self._playing.seat, move)) is not None:
            raise Mistake(self._explain(refusal))

    def _make(self, move: Move) -> None:
        self._check(move)
        self._node.autoplay.submit(move)

    def _explain(self, refusal: Refusal) -> str:
        if isinstance(refusal, NotYourMove):
            return self._status_line.why_not()
        if isinstance(refusal, NotYourCard):
            return _("You do not hold that card.")
        forms = ", ".join(form for form, _about in self.moves_help())
        general = _("That is not possible now. You can: {forms}.", forms=forms)
        return self.screen.explain(self.scene(), refusal) or general

    def _lasting(self, scene: Scene[Any]) -> Scene[Any]:
        if not self.context.frontend.needs_copies:
            return scene
        if self._copy is None or self._copy[0] != self._peer.replica.head:
            self._copy = self._peer.replica.head, scene.view.frozen()
        return replace(scene, view=self._copy[1])

    def _say(self, text: str) -> None:
        if self._playing.seat is None:
            raise Mistake(_("Spectators cannot chat."))
        if text and not self._playing.say(text):
            raise Mistake(_("That was not sent: too many lines at once."))

    def _hint(self, rest: str) -> None:
        if self._playing.seat is None or not self._status_line.may_move:
            raise Mistake(self._status_line.why_not())
        if (move := self._node.autoplay.hint(self._playing.seat)) is None:
            self.context.inform(_("The bot would wait."))
            return
        command = self.screen.spell(self.scene(), move)
        text = _("The bot would type: {command}", command=command)
        self.context.frontend.tell(Notice(Kind.HINT, [line(text)], {"move": command}))

    def _arm(self, rest: str) -> None:
        autoplay = self._node.autoplay
        autoplay.armed = not autoplay.armed
        text = (
            _("Your power will be used at the next chance.")
            if autoplay.armed
            else _("You will be asked before your power is used.")
        )
        self.context.frontend.tell(Notice(Kind.HINT, [line(text)]))

    def _pace(self, rest: str) -> None:
        choices = [(f"{tenths / 10:g}", tenths / 10) for tenths in range(101)]
        seconds = dict(choices).get(rest.replace(",", "."))
        if seconds is None:
            raise Mistake(_("Give the seconds, from 0 to 10, such as 0.5."))
        self.context.pace = self._node.player.pace = seconds

    def _show_board(self, rest: str) -> None:
        view_model = self.view_model()
        table = [*view_model.board(SMALL_WIDTH, TALL), *view_model.hand(SMALL_WIDTH, TALL)]
        self.context.page([line(view_model.status), *table, line(view_model.question)])

    def _again(self, rest: str) -> None:
        charter, password = self._peer.charter, self._node.mesh.password
        for seat, person in self._playing.presence.people.items():
            if person.presence and person.presence.next_table and not person.missing:
                self.context.go(
                    Visit(person.presence.next_table, charter.players[seat].key, password=password)
                )
                return
        same, options = self.game()
        game = take_game(Words(rest)) if rest else same
        alone = len(charter.keys) == 1 and not self._node.mesh.transport.port
        bots = min(max(len(self._peer.seats) - 1, 0), game.seats[-1] - len(charter.keys))
        bots = max(bots, game.seats[0] - 1 if alone else 0)
        plan = Plan(
            game,
            dict(options) if game is same else {},
            bots,
            bots + 1 if alone else None,
            charter.clock,
        )
        self.context.go(Host(plan, alone=alone, password=password))


def _menu(screen: Screen[Any], scene: Scene[Any]) -> list[Entry]:
    return [Entry(screen.spell(scene, m), screen.describe(scene, m)) for m in scene.view.moves()]


def _prompt_data(screen: Screen[Any], scene: Scene[Any]) -> dict[str, Any]:
    view, prompt = scene.view, scene.view.prompt
    assert prompt is not None
    with speaking("en"):
        moves = [screen.spell(scene, move) for move in view.moves()]
    question = {"kind": kind_of(prompt.question), "facts": as_data(prompt.question)}
    seen = {
        "seat": view.seat,
        "state": view.state,
        "known": view.known,
        "stand_ins": view.stand_ins,
    }
    turn = {"floor": prompt.floor, "waiting": prompt.waiting}
    return {"view": as_data(seen | turn) | {"question": question}, "moves": moves}
