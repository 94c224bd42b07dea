"""How a game went: each side's chance to win, turn by turn, and the turns that decided it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cli.catalogue import N_, _, listed
from cli.drawing.history import History
from cli.games.guide import guide_of
from cli.games.screen import Scene
from cli.report.causes import causes
from cli.report.findings import Findings
from cli.report.replay import Keep, Replay, examine_for_replay
from cli.report.verdict_text import unrevealed
from cli.text.narration import as_sentence
from p2p_table.engine import Seat
from p2p_table.engine.chances import Chances, Estimate, SideName
from p2p_table.games.dice.modules.zombies import Camp
from p2p_table.games.west import Role
from p2p_table.games.west_sides import LAW, OUTLAWS, RENEGADE, side_of
from p2p_table.table.audit import Verdict

LEAST_THIRD_SWING = 0.1
"""A third turning point must move a side's chance by this much."""


class _Words(NamedTuple):
    """A team's name, and what a turn does to its chance."""

    label: str
    swing: str


_TEAMS = {
    LAW: _Words(N_("The law"), N_("That takes the law from {before} to {after}.")),
    OUTLAWS: _Words(N_("The Outlaws"), N_("That takes the Outlaws from {before} to {after}.")),
    RENEGADE: _Words(N_("The Renegade"), N_("That takes the Renegade from {before} to {after}.")),
    Camp.SURVIVORS.value: _Words(
        N_("The survivors"), N_("That takes the survivors from {before} to {after}.")
    ),
    Camp.ZOMBIES.value: _Words(
        N_("The zombies"), N_("That takes the zombies from {before} to {after}.")
    ),
}
_RENEGADES = _Words(N_("The Renegades"), N_("That takes the Renegades from {before} to {after}."))
_SEAT_SWING = N_("That takes {name} from {before} to {after}.")


class Curve(NamedTuple):
    """One side's chance at the start of a game, and then after each of its turns."""

    side: SideName
    label: str
    chances: list[float]


class TurningPoint(NamedTuple):
    """A turn that moved the chances, and the side that gained most by it."""

    turn: int
    """Counted on through the games of a series, as `Replay.turns` is."""
    side: SideName
    text: str


class SeatStory(NamedTuple):
    """Who a seat was, as far as the log shows."""

    role: str
    """In words. Empty if it is not known, or the game has no roles."""
    side: SideName | None
    deaths: list[int]
    """The turns of its game in which it was eliminated. A zombie falls twice."""


@dataclass(frozen=True)
class GameReview:
    """One game, or as much of it as the log holds."""

    turns_before: int
    """Those of the earlier games of a series."""
    curves: list[Curve]
    seat_chances: list[list[float]]
    """For the start and then after each turn, each seat's chance."""
    parts: list[SeatStory]
    turning_points: list[TurningPoint]
    """In the order of play."""

    @property
    def turns(self) -> int:
        return len(self.seat_chances) - 1


@dataclass(frozen=True)
class Review:
    """One log. It has no games if no turn was played, or if its game has no estimate."""

    names: tuple[str, ...]
    games: list[GameReview]
    remarks: list[str]
    """What the chances are, and what the log leaves out. Show these with any curve."""

    @property
    def turning_points(self) -> list[TurningPoint]:
        return [point for game in self.games for point in game.turning_points]


def review_log(path: Path, *, quiet: bool = False) -> tuple[Findings, Review | None]:
    """Check a log and review it in one pass. A log with no sound charter has no review."""
    findings, replay = examine_for_replay(path, Keep.TURN_STARTS, quiet=quiet)
    return findings, review_of(findings, replay) if replay else None


def review_of(findings: Findings, replay: Replay) -> Review:
    """From a replay that has kept `Keep.TURN_STARTS`."""
    assert findings.replica is not None
    if (estimate := findings.replica.game.estimate) is None:
        return Review(replay.names, [], [_("This game has no estimate of the chance to win.")])
    ends = [*replay.game_starts[1:], len(replay.turns)]
    games = []
    for number, (start, end) in enumerate(zip(replay.game_starts, ends, strict=True), 1):
        scenes = {at: replay.scene(at, None) for at in range(start, end)}
        scenes = {at: scene for at, scene in scenes.items() if scene.state.turn}
        if len(scenes) > 1:
            games.append(_Game(replay, estimate, scenes, number if len(ends) > 1 else 0).review())
    return Review(replay.names, games, _remarks(findings, games))


def _remarks(findings: Findings, games: list[GameReview]) -> list[str]:
    replica = findings.replica
    assert replica is not None
    remarks = [findings.problem] if findings.problem else []
    if findings.verdict is Verdict.CHEATED:
        remarks.append(_("Somebody cheated in this game. '{program} verify' says who."))
    if not games:
        return [*remarks, _("The log holds no whole turn, so there is nothing to review.")]
    if not replica.finished:
        unfinished = _(
            "The log ends before the game does. It is reviewed as far as it goes, and cards and "
            "roles that were never shown stay hidden."
        )
        return [*remarks, unfinished, _("The chances are a bot's estimate.")]
    if closed := unrevealed(replica):
        remarks.append(_("The cards of {names} stay closed.", names=listed(closed)))
    return [*remarks, _("The chances are a bot's estimate, with hands open.")]


class _Game:
    """Reviews the positions of one game. `number` is 0 unless it is part of a series."""

    def __init__(
        self, replay: Replay, estimate: Estimate[Any], scenes: Mapping[int, Scene[Any]], number: int
    ) -> None:
        self._replay, self._estimate, self._scenes, self._number = replay, estimate, scenes, number
        *starts, last = scenes
        self._turns_before = replay.turns[last] - scenes[last].state.turn
        # For the start and after each turn, the position. Turns that needed no step share one.
        self._positions: list[int] = []
        for at in starts:
            self._positions += [at] * (scenes[at].state.turn - len(self._positions))
        turns = scenes[last].state.turn - (last not in replay.winners)
        self._positions += [last] * (turns + 1 - len(self._positions))
        self._chances = [self._chances_at(at) for at in self._positions]
        roles = [guide_of(replay.screen).role_of(scenes[last], s) for s in range(len(replay.names))]
        self._teams = _TEAMS | ({RENEGADE: _RENEGADES} if roles.count(RENEGADE) > 1 else {})

    def review(self) -> GameReview:
        seats = range(len(self._replay.names))
        sides = dict.fromkeys(side for chances in self._chances for side in chances.sides)
        curves = [
            Curve(side, self._label(side), [each.sides.get(side, 0.0) for each in self._chances])
            for side in sides
        ]
        return GameReview(
            self._turns_before,
            curves,
            [[each.seats.get(seat, 0.0) for seat in seats] for each in self._chances],
            [self._part(seat, seat in sides) for seat in seats],
            [self._turning_point(turn, curve) for turn, curve in _decisive_turns(curves)],
        )

    def _chances_at(self, at: int) -> Chances:
        view, winners = self._scenes[at].view, self._replay.winners.get(at)
        # The last outcome of a series names the winners of the series, and not those of its game.
        if winners is None or self._number:
            return self._estimate.chances(view)
        sides = self._estimate.winning_sides(view, winners)
        return Chances(dict.fromkeys(sides, 1.0), dict.fromkeys(winners, 1.0))

    def _label(self, side: SideName) -> str:
        return _(self._teams[side].label) if isinstance(side, str) else self._replay.names[side]

    def _part(self, seat: Seat, plays_alone: bool) -> SeatStory:
        screen, scenes = self._replay.screen, [self._scenes[at] for at in self._positions]
        out = [screen.is_out(scene, seat) for scene in scenes]
        deaths = [turn for turn in range(1, len(out)) if out[turn] and not out[turn - 1]]
        if (role := guide_of(screen).role_of(scenes[-1], seat)) is None:
            return SeatStory("", seat if plays_alone else None, deaths)
        side = seat if plays_alone else side_of(Role[role.upper()])
        return SeatStory(guide_of(screen).role_name(role), side, deaths)

    def _turning_point(self, turn: int, curve: Curve) -> TurningPoint:
        counted_on = self._turns_before + turn
        when = _("Turn {turn}", turn=counted_on)
        if self._number:
            when = _("{turn} (game {game}, turn {own})", turn=when, game=self._number, own=turn)
        swing = _(
            self._teams[curve.side].swing if isinstance(curve.side, str) else _SEAT_SWING,
            name=curve.label,
            before=percent(curve.chances[turn - 1]),
            after=percent(curve.chances[turn]),
        )
        told = " ".join([*self._deeds(turn, curve), swing])
        return TurningPoint(counted_on, curve.side, _("{when}: {told}", when=when, told=told))

    def _deeds(self, turn: int, curve: Curve) -> list[str]:
        """What did most for the curve's side in that turn, in the words of the story."""
        replay, before, after = self._replay, self._positions[turn - 1], self._positions[turn]
        scene, gain = replay.public_scene(after), curve.chances[turn] - curve.chances[turn - 1]
        was, now = (self._chances[at].seats for at in (turn - 1, turn))
        leans = {s: (now.get(s, 0) - was.get(s, 0)) / (abs(gain) or 1) for s in {*was, *now}}
        history = replay.screen.follow(History(), scene, replay.events(before + 1, after), 0)
        events = causes(history.moments, leans)
        told = dict.fromkeys(replay.screen.narrate(scene, event) for event in events)
        return [as_sentence(text) for text in told if text] or [_("Small things add up.")]


def _decisive_turns(curves: Sequence[Curve]) -> list[tuple[int, Curve]]:
    """The best turn of the side that ends ahead, and the two greatest swings among the rest."""

    def gain(swing: tuple[int, Curve]) -> float:
        turn, curve = swing
        return curve.chances[turn] - curve.chances[turn - 1]

    leader = max(curves, key=lambda curve: curve.chances[-1])
    turns = range(1, len(leader.chances))
    first = max(((turn, leader) for turn in turns), key=gain)
    swings = [max(((turn, c) for c in curves), key=gain) for turn in turns if turn != first[0]]
    swings.sort(key=gain, reverse=True)
    chosen = [first, *swings[:1], *(s for s in swings[1:2] if gain(s) >= LEAST_THIRD_SWING)]
    return sorted(chosen, key=lambda swing: swing[0])


def percent(chance: float) -> str:
    """Only a certainty is written as 0% or 100%."""
    shown = round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
    return _("{number}%", number=shown)
