"""What a table is waiting for, and from whom, in words."""

from typing import Any, NamedTuple

from cli.catalogue import N_, _
from cli.games.screen import Scene, Screen
from cli.narration import named
from cli.session.absences import Absences
from p2p_table.net.playing import Playing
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


class Situation:
    def __init__(self, playing: Playing, screen: Screen[Any], absences: Absences) -> None:
        self._playing, self._sitting = playing, playing.sitting
        self._screen, self._absences = screen, absences

    @property
    def may_move(self) -> bool:
        return self._playing.seat is not None and self._playing.duties.can_move(self._playing.seat)

    def call(self, scene: Scene[Any], *, my_turn: bool) -> Call:
        """The line above the input."""
        playing, prompt = self._playing, scene.view.prompt
        if playing.is_done:
            return Call(self.why_not() if self._sitting.over else self._waiting())
        offer, ballot = self._absences.offer(), self._absences.question()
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
        if playing.duties.leaving:
            text = _("Handing over your seat. {waiting}", waiting=text)
        return Call(f"{text} {offer}", True, "/replace") if offer else Call(text, my_turn)

    def status(self) -> str:
        replica, parts = self._sitting.replica, []
        if replica.cheats:
            parts.append(_("cheated: {names}", names=named(replica.charter.names, replica.cheats)))
        if not self._sitting.over and (missing := self._absences.status()):
            parts.append(missing)
        parts.append(_.plural("{count} step checked", "{count} steps checked", replica.step))
        return ", ".join(parts)

    def why_not(self) -> str:
        """Why the player cannot move."""
        if self._sitting.over:
            return _("The game is over. /again starts another.")
        if self._playing.is_done:
            return _("You are only watching.")
        return _(
            "It is not your move. {waiting} To chat, start with /say.", waiting=self._waiting()
        )

    def _waiting(self) -> str:
        sitting, replica = self._sitting, self._sitting.replica
        prompt, missing = replica.prompt, self._playing.company.missing()
        if ballot := self._absences.question():
            return ballot[0]
        if prompt and prompt.floor is None and not missing:
            return _("A moment for hidden roles to act...")
        floor_is_there = prompt and prompt.floor not in (None, *missing)
        if not (seats := prompt.waiting if prompt and floor_is_there else sitting.awaited):
            return ""
        work = _WORK.get(replica.round.task) if replica.round and not missing else None
        return _(work or N_("Waiting for {names}."), names=named(sitting.charter.names, seats))
