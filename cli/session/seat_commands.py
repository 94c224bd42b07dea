"""What a player can do about a seat that is empty, theirs included: leave, replace, and vote."""

from cli.catalogue import N_, _
from cli.session.context import SessionContext
from cli.session.destinations import Browse, Quit
from cli.session.screen import Command
from cli.text.narration import named
from cli.words import Mistake, Words, seat_choices
from p2p_table.engine import Seat
from p2p_table.node.game_runner import GameRunner
from p2p_table.table.voting import is_binding, whole_machines

OFFER_VOTE_AFTER = 30.0


def duration(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


class SeatCommands:
    def __init__(self, context: SessionContext, playing: GameRunner) -> None:
        self._context, self._playing = context, playing
        self._peer, self._signer = playing.peer, playing.signer
        self._names = playing.peer.charter.names

    def commands(self) -> list[Command]:
        asked = bool(self._signer.asked())
        return [
            Command(N_("command|away"), N_("let your bot play until you press a key"), self._away),
            Command(N_("command|leave"), N_("go for good; a stand-in plays on"), self._leave),
            Command(
                N_("command|replace"),
                N_("vote to replace someone who is gone"),
                self._replace,
                N_("NAME"),
            ),
            Command(N_("command|yes"), N_("agree to a ballot"), self._agree, fits=asked),
            Command(N_("command|no"), N_("vote against a ballot"), self._decline, fits=asked),
        ]

    def status(self) -> str | None:
        missing = self._playing.presence.missing()
        people = [seat for seat in missing if not self._peer.charter.players[seat].bot]
        gone = ", ".join(f"{self._names[seat]} {duration(missing[seat])}" for seat in people)
        return _("missing: {names}", names=gone) if people else None

    def question(self) -> tuple[str, str | None] | None:
        """What to say about a ballot, and the command that one key stands for."""
        peer, names = self._peer, self._names
        if asked := self._signer.asked():
            binding = peer.ballots.tallies[asked[0]].binding
            text = N_("Replace {names} by a stand-in? Press ! to agree, or type {no}.")
            if not binding:
                text = N_("Play on without {names}, as a minority? Press ! to agree, or type {no}.")
            return _(text, names=named(names, asked[0].seats), no="/" + _("command|no")), "/yes"
        if promise := peer.promise:
            silent = [
                s
                for s in peer.ballots.tallies[promise].silent
                if s in self._playing.presence.people
            ]
            waiting = _(
                "The vote to replace {names} waits for {voters}.",
                names=named(names, promise.seats),
                voters=named(names, sorted(silent)),
            )
            return waiting, None
        return None

    def offer(self) -> str | None:
        if not (seats := self._overdue()):
            return None
        return _("Press ! to vote to replace {names}.", names=named(self._names, seats))

    def _overdue(self) -> tuple[Seat, ...]:
        replica, missing = self._peer.replica, self._playing.presence.missing()
        seats = {*replica.cheats, *(s for s, gone in missing.items() if gone >= OFFER_VOTE_AFTER)}
        seats |= self._peer.seceded
        seats -= {*self._signer.motion_for(()), *self._peer.seats}
        return whole_machines(replica.charter, replica.live, seats)

    def _away(self, rest: str) -> None:
        self._playing.away = True
        self._playing.show_presence()
        self._playing.wake()

    def _leave(self, rest: str) -> None:
        def leave() -> None:
            self._signer.leaving = True
            self._playing.wake()

        def give_up() -> None:
            self._playing.abandoned = True
            self._context.go(Browse() if self._context.frontend.lingers else Quit())

        if self._peer.replica.live <= self._peer.seats:
            self._context.confirm(_("Give this game up for good?"), give_up)
        else:
            question = _("Leave for good? Your cards and role are shown, and a stand-in plays on.")
            self._context.confirm(question, leave)

    def _replace(self, rest: str) -> None:
        replica, words = self._peer.replica, Words(rest)
        seats = set() if words else {*(self._overdue() or self._playing.presence.missing())}
        while words or not seats:
            seats.add(seat := words.take(seat_choices(self._names), _("Whom?")))
            if seat in self._peer.seats:
                raise Mistake(
                    _(
                        "{name} plays from this machine. /leave gives a seat up.",
                        name=self._names[seat],
                    )
                )
            if seat not in replica.live:
                raise Mistake(_("{name} already has a stand-in.", name=self._names[seat]))
        motion = self._signer.motion_for(seats)
        present = set(motion) - {*self._playing.presence.missing(), *replica.cheats}

        def propose() -> None:
            self._signer.unwanted.update(motion)
            self._playing.wake()

        if not is_binding(replica.charter, replica.live, motion):
            question = _(
                "No majority would remain, so the log will not count as finished. Play on?"
            )
            self._context.confirm(question, propose)
        elif absent := sorted(self._playing.presence.missing().keys() - {*motion}):
            warning = _(
                "Missing too, and needed for the vote: {names}. After a yes you stand still "
                "until they answer.",
                names=named(self._names, absent),
            )
            self._context.caution(warning, propose)
        elif present:
            names = named(self._names, sorted(present))
            self._context.confirm(
                _("Still connected: {names}. Replace all the same?", names=names), propose
            )
        else:
            propose()

    def _agree(self, rest: str) -> None:
        if not (asked := self._signer.asked()):
            raise Mistake(_("No ballot is waiting for your vote."))
        self._signer.unwanted.update(asked[0].seats)
        self._playing.wake()

    def _decline(self, rest: str) -> None:
        if not (asked := self._signer.asked()):
            raise Mistake(_("No ballot is waiting for your vote."))
        self._signer.decline(asked[0])
        self._playing.wake()
