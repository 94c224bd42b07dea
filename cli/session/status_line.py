"""What a table is waiting for, and from whom, in words."""

from typing import Any, NamedTuple

from cli.catalogue import N_, _
from cli.games.screen import Scene, Screen
from cli.session.seat_commands import SeatCommands
from cli.text.narration import named
from p2p_table.node.game_runner import GameRunner
from p2p_table.table.rounds import Task

_WORK = {
    Task.SHUFFLE: N_("Shuffling: {names}."),
    Task.SCALE: N_("Recovering the deck: {names}."),
    Task.END: N_("Signing the result: {names}."),
}


class Call(NamedTuple):
    text: str
    urgent: bool = False
    hot_key: str | None = None
    discreet: bool = False


class StatusLine:
    def __init__(
        self, playing: GameRunner, screen: Screen[Any], seat_commands: SeatCommands
    ) -> None:
        self._playing, self._peer = playing, playing.peer
        self._screen, self._seat_commands = screen, seat_commands

    @property
    def may_move(self) -> bool:
        return self._playing.seat is not None and self._playing.signer.can_move(self._playing.seat)

    def call(self, scene: Scene[Any], *, my_turn: bool) -> Call:
        """The line above the input."""
        playing, prompt = self._playing, scene.view.prompt
        if playing.is_done:
            return Call(self.why_not() if self._peer.over else self._waiting())
        offer, ballot = self._seat_commands.offer(), self._seat_commands.question()
        if ballot and (ballot[1] or not offer):
            return Call(ballot[0], ballot[1] is not None, ballot[1])
        if playing.away:
            return Call(_("Your bot is playing for you. Any key takes the seat back."))
        text = self._screen.question(scene) if my_turn else self._waiting()
        if my_turn and prompt and prompt.floor is None:
            claim = self._screen.spell(scene, scene.view.moves()[1])
            return Call(_("{question} Press ! to act.", question=text), True, claim, discreet=True)
        if self.may_move and not scene.view.awaited:
            text = _("{waiting} You can move meanwhile.", waiting=text)
        if playing.signer.leaving:
            text = _("Handing over your seat. {waiting}", waiting=text)
        return Call(f"{text} {offer}", True, "/replace") if offer else Call(text, my_turn)

    def status(self) -> str:
        replica, parts = self._peer.replica, []
        if replica.cheats:
            parts.append(_("cheated: {names}", names=named(replica.charter.names, replica.cheats)))
        if not self._peer.over and (missing := self._seat_commands.status()):
            parts.append(missing)
        parts.append(_.plural("{count} step checked", "{count} steps checked", replica.step))
        return ", ".join(parts)

    def why_not(self) -> str:
        """Why the player cannot move."""
        if self._peer.over:
            return _("The game is over. /again starts another.")
        if self._playing.is_done:
            return _("You are only watching.")
        return _(
            "It is not your move. {waiting} To chat, start with /say.", waiting=self._waiting()
        )

    def _waiting(self) -> str:
        peer, replica = self._peer, self._peer.replica
        prompt, missing = replica.prompt, self._playing.presence.missing()
        if ballot := self._seat_commands.question():
            return ballot[0]
        if prompt and prompt.floor is None and not missing:
            return _("A moment for hidden roles to act...")
        floor_is_there = prompt and prompt.floor not in (None, *missing)
        if not (seats := prompt.waiting if prompt and floor_is_there else peer.awaited):
            return ""
        work = _WORK.get(replica.round.task) if replica.round and not missing else None
        return _(work or N_("Waiting for {names}."), names=named(peer.charter.names, seats))
