"""A seeded evening: people's commands, mixed with sleeps, outages, crashes and restored copies.

Nobody cheats. `Evening.judge` says what must hold however they fall, and it knows who could really
reach whom from the world, not from the nodes.
"""

from contextlib import suppress
from contextvars import Context
from math import inf

import trio

from p2p_table.node import KeyInUseError, SeatState, TablePhase, WrongMomentError, saved_games
from p2p_table.node.wishes.attendance import MISSING_AFTER
from p2p_table.node.wishes.autovote import PROPOSE_AFTER
from p2p_table.table.catch_up import CopyHasMovedError
from tests.node.world import OWNER, run

PEOPLE = {"program": False, "auto": False, "pace": 0.5, "reads_first": True}
GAPS = (0, 0, 0.01, 0.3, 1, 4, 7)
LENGTHS = (0.5, 3, 6, 6, 14, 14, 35, 130)
DAYS = 3 * 86400
COMMANDS = ("move", "ready", "pause", "play_on", "away", "come_back", "abort", "replace", "yes")
COMMANDS += ("no", "leave", "again", "others_go_away", "others_abort")
ACCIDENTS = ("sleep", "cut_off", "outage", "crash", "restore", "twin")
SEQUELS = {
    "pause": ("leave", "others_go_away", "crash"),
    "others_go_away": ("outage", "outage", "cut_off", "sleep"),
    "abort": ("play_on", "play_on", "crash", "others_abort"),
    "play_on": ("others_abort", "move"),
    "others_abort": ("abort", "leave", "sleep"),
    "replace": ("yes", "sleep", "no"),
    "yes": ("no", "sleep", "cut_off"),
    "crash": ("replace", "others_abort"),
    "cut_off": ("replace", "abort"),
}
"""What is likely to come next, at the same machine. Faults lie where two such things meet."""


class Violation(Exception):
    pass


def require(holds, otherwise):
    if not holds:
        raise Violation(otherwise)


def has_seat(machine, *, seen_by):
    seating = seen_by.replica.seating
    return machine.key in seating.machines(seating.live)


class Evening:
    commands, sequels, bots = COMMANDS, SEQUELS, (0, 0, 1)

    def __init__(self, world, machines):
        self.world, self.chance, self.machines = world, world.chance, machines
        self.story, self.busy, self.has_had_copies = [], set(), False
        self.stays = self.chance.random() < 0.5
        """Whether people stay at the ending, or their programs close as soon as they may."""
        self.named_on_purpose, self.agreed_to_abort = set(), set()
        self.wants_minority = False
        self.apart_since, self.apart_until, self.truly_missed = {}, {}, set()
        self.now_apart = set()
        self.seats = {machine: machine.seat for machine in machines}
        """Each machine's own, also while it has lost it."""

    async def happen(self):
        for machine in self.machines:
            self.attend(machine)
            if self.chance.random() < 0.85:
                await trio.sleep(0.3)
                self.command(machine, machine.table.set_ready)
        kind, machine = "move", self.machines[0]
        async with trio.open_nursery() as tasks:
            for _ in range(self.chance.randrange(6, 16)):
                follows = kind in self.sequels and self.chance.random() < 0.6
                kinds = self.sequels[kind] if follows else self.commands + ACCIDENTS
                kind = self.chance.choice(kinds)
                free = [m for m in self.machines if self.is_there(m) and m not in self.busy]
                if free and not (kind in ACCIDENTS and len(self.busy) > 1):
                    movers = [m for m in free if m.status.my_turn]
                    if not (follows and machine in free):
                        machine = self.chance.choice(movers * 3 + free)
                    self.note(kind, machine)
                    if kind in ACCIDENTS:
                        self.busy.add(machine)
                        tasks.start_soon(self.suffer, getattr(self, kind), machine)
                    else:
                        await getattr(self, kind)(machine)
                await trio.sleep(self.chance.choice(GAPS))

    def note(self, what, machine):
        self.story.append(f"{trio.current_time():.2f} {machine.name}: {what}")

    # Commands

    def command(self, machine, action):
        """Returns whether it was taken. A refused one must change nothing."""
        if not self.is_there(machine):
            return False
        machine.runner.look_at_the_clock()
        before = machine.runner.wishes.intent(mute_spectators=False), machine.status.seat_state
        with suppress(WrongMomentError):
            action()
            return True
        after = machine.runner.wishes.intent(mute_spectators=False), machine.status.seat_state
        require(before == after, "a refused command changed something")
        return False

    def make_move(self, machine, choice):
        if self.is_there(machine) and machine.status.my_turn:
            machine.table.play(machine.status.view.moves()[choice])

    async def move(self, machine):
        for each in self.machines:
            self.make_move(each, self.chance.randrange(2))

    async def ready(self, machine):
        self.command(machine, machine.table.set_ready)

    async def pause(self, machine):
        self.command(machine, machine.table.pause)

    async def play_on(self, machine):
        is_heard = not self.busy and machine.status.abort_wanted_by
        if self.command(machine, machine.table.play_on) and is_heard and self.is_meshed():
            await trio.sleep(1)
            if not any(m.status.phase is TablePhase.ABORTED for m in self.machines):
                self.agreed_to_abort.clear()

    async def away(self, machine):
        self.command(machine, machine.table.set_away)

    async def others_go_away(self, machine):
        for other in (m for m in self.machines if m is not machine):
            await self.away(other)

    async def come_back(self, machine):
        machine.table.touch()

    async def abort(self, machine):
        if self.command(machine, machine.table.abort):
            self.agreed_to_abort.add(machine)

    async def others_abort(self, machine):
        for other in (m for m in self.machines if m is not machine):
            await self.abort(other)

    async def replace(self, machine):
        others = [self.seats[m] for m in self.machines if m is not machine]
        missing = [seat for seat in others if seat in machine.status.missing]
        self.propose(machine, missing or [self.chance.choice(others)])

    async def yes(self, machine):
        for each in filter(self.is_there, self.machines):
            self.propose(each, each.status.vote.asked)

    def propose(self, machine, seats):
        replacement = machine.table.replacement(seats)
        if seats and replacement.seats and (replacement.binds or self.chance.random() < 0.2):
            self.note(f"wants {replacement.seats} replaced", machine)
            self.named_on_purpose.update(replacement.seats)
            self.wants_minority |= not replacement.binds
            self.command(machine, lambda: machine.table.propose_replacement(seats))

    async def no(self, machine):
        self.command(machine, machine.table.refuse_replacement)

    async def leave(self, machine):
        if not machine.status.is_alone:
            self.command(machine, machine.table.leave)

    async def again(self, machine):
        if machine.status.is_done:
            machine.table.ask_for_next_game()

    # Accidents

    async def suffer(self, accident, machine):
        await accident(machine)
        self.note(f"{accident.__name__} is over", machine)
        self.busy.remove(machine)

    async def apart(self, seconds):
        """Call this after each change to who can reach whom."""
        self.survey()
        await trio.sleep(seconds)

    async def sleep(self, machine):
        machine.fall_asleep()
        await self.apart(self.chance.choice(LENGTHS))
        machine.wake_up()
        self.survey()

    async def cut_off(self, machine):
        others = [m for m in self.machines if m is not machine]
        walls = self.world.wall_off([machine], self.chance.choice([others, others, others[:1]]))
        await self.apart(self.chance.choice(LENGTHS))
        self.world.walls -= walls
        self.survey()

    async def outage(self, machine):
        """Nobody reaches anybody, and this machine is back a little after the others."""
        walls = set().union(*(self.world.wall_off([each]) for each in self.world.machines))
        length = self.chance.choice([6, 14, 35, 130, DAYS, DAYS])
        if length == DAYS and self.busy == {machine}:
            self.busy.update(self.machines)
            await self.apart(15)
            for each in self.machines:
                each.fall_asleep()
                each.unplug()
            await trio.sleep(DAYS)
            for each in self.machines:
                each.wake_up()
            self.busy.intersection_update([machine])
        else:
            await self.apart(min(length, 130))
        self.world.walls -= {wall for wall in walls if machine not in wall}
        await self.apart(self.chance.choice([0, 3, 14]))
        self.world.walls -= walls
        self.survey()

    async def crash(self, machine):
        await machine.crash()
        await self.apart(self.chance.choice(LENGTHS))
        await self.resume(machine)

    async def restore(self, machine):
        """It moves, loses its disk, and comes back from a backup. Others may miss some of that."""
        copy = machine.copy_home(f"backup of {machine.name} {len(self.story)}")
        others = [m for m in self.machines if m not in self.busy and self.is_there(m)]
        others = self.chance.sample(others, len(others))[:2]
        self.busy.update(others)
        for unaware in others[:1]:
            await unaware.crash()
        self.survey()
        self.make_move(machine, 0)
        await trio.sleep(1)
        for each in (machine, *others[1:]):
            await each.crash()
        if machine.peer.seeds and not any(m.runner.is_done for m in self.machines):
            machine.restore_home(copy)
            self.has_had_copies = True
        for each in (machine, *others[:1]):
            await self.resume(each)
        await trio.sleep(5)
        self.make_move(machine, 1)
        await trio.sleep(1)
        for each in others[1:]:
            await self.resume(each)
        self.busy.difference_update(others)

    async def twin(self, machine):
        """It sleeps while a copy of its home moves and is closed. Then it wakes, and moves too."""
        # The last machine at a table has nobody to hear out, which is a limit in fairness.md.
        if machine.runner.is_done or machine.status.is_alone:
            return
        self.has_had_copies = True
        twin, had_the_move = machine.twin(), machine.status.my_turn
        machine.fall_asleep()
        await self.apart(6)
        await twin.resume()
        self.command(twin, twin.table.set_ready)
        await trio.sleep(4)
        self.make_move(twin, 0)
        await trio.sleep(0.5)
        await twin.crash()
        machine.wake_up()
        if had_the_move:
            machine.table.play(machine.peer.log.view(machine.seat).moves()[1])
        await self.apart(20)
        await self.resume(machine)

    async def resume(self, machine):
        if not machine.up and saved_games(machine.player.home):
            await machine.resume()
            self.command(machine, machine.table.set_ready)
            self.attend(machine)
        self.survey()

    def attend(self, machine):
        """What a session does: the program closes once it has no more to do."""
        node, runner, power = machine.node, machine.runner, machine.power

        async def close():
            while not (runner.phase.state.is_over or runner.seat_state.state is SeatState.LEFT):
                await node.table.wait_for_change()
            await node.wind_up()
            self.note("closes", machine)
            power.cancel()

        if not self.stays:
            context = Context()
            context.run(OWNER.set, machine)
            context.run(node._context.tasks.start_soon, close)

    # The truth

    def is_there(self, machine):
        return machine.up and machine.asleep is None

    def is_meshed(self):
        return self.are_linked([m for m in self.machines if m.peer.live_tenures])

    def are_linked(self, machines):
        return all(
            self.is_there(m) and all(other is m or other.key in m.mesh.links for other in machines)
            for m in machines
        )

    def survey(self):
        """Note who has been out of the reach of a majority for as long as a timer needs."""
        now, apart = trio.current_time(), set()
        for pair in self.now_apart:
            self.apart_until[pair] = now
            if now - self.apart_since[pair] >= PROPOSE_AFTER - 15:  # Links take a while to mend.
                self.truly_missed.add(pair[1])
        for watcher in filter(self.is_there, self.machines):
            group = {watcher}
            for _ in self.machines:
                near = [m for m in self.machines if any(self.world.reaches(m, g) for g in group)]
                group.update(filter(self.is_there, near))
            people = watcher.replica.seating.people
            if 2 * sum(has_seat(m, seen_by=watcher) for m in group) > len(people):
                apart.update((watcher, self.seats[m]) for m in self.machines if m not in group)
        for pair in apart:
            # A break that is too short for any node to notice is none.
            if now - self.apart_until.get(pair, -inf) > MISSING_AFTER:
                self.apart_since[pair] = now
        self.now_apart = apart

    async def play_to_the_end(self):
        """All are back. They make their moves, say no to what is open, and end their own pause."""
        self.note("all are back", self.machines[0])
        deadline = trio.current_time() + 100
        for machine in self.machines:
            await self.resume(machine)
        await trio.sleep(self.chance.choice([0, 14]))
        while waiting := [m for m in self.machines if self.has_a_game_to_play(m)]:
            require(trio.current_time() < deadline, f"{waiting[0].name} waits for ever")
            for machine in filter(self.is_due_back, self.machines):
                await self.resume(machine)
            for machine in filter(self.is_there, waiting):
                self.behave(machine)
            await trio.sleep(0.5)

    def is_due_back(self, machine):
        return isinstance(machine.failure, CopyHasMovedError)

    def has_a_game_to_play(self, machine):
        """Not if the others have emptied its seat, and closed before it came back to hear that."""
        closed = [m for m in self.machines if not m.up and not self.has_seceded(m)]
        ended = (set(range(len(m.replica.seating.holders))) - m.replica.live for m in closed)
        is_out = any(machine.runner.attendance.tenure in tenures for tenures in ended)
        return machine.up and not machine.runner.is_done and not is_out

    def behave(self, machine):
        status, pause = machine.status, machine.runner.controls.pause
        self.command(machine, machine.table.set_ready)
        if status.paused and pause.tenure in machine.peer.tenures:
            self.command(machine, machine.table.play_on)
        # A minority may have finished and closed unheard. And a copy may have been the only one to
        # see others leave. The remedy for both is a vote.
        closed = [m for m in self.machines if not m.up]
        lost = [m for m in closed if self.has_seceded(m) or self.has_had_copies]
        gone = {self.seats[m] for m in lost if has_seat(m, seen_by=machine)}
        if gone := gone.union(machine.replica.seating.live_seats_of(machine.peer.seceded)):
            replacement = machine.table.replacement(gone)
            self.named_on_purpose.update(gone, replacement.seats)
            self.wants_minority |= not replacement.binds
            self.command(machine, lambda: machine.table.propose_replacement(gone))
        elif status.vote.asked or status.vote.wanted:
            self.command(machine, machine.table.refuse_replacement)
        self.make_move(machine, 0)

    def has_seceded(self, machine):
        return not all(ballot.binding for ballot in machine.replica.replacements)

    async def judge(self):
        machines = self.machines
        followers = [m for m in self.world.machines if m.runner]
        require(not any(m.replica.cheats for m in followers), "an honest player is named")
        require(not any(m.peer.void for m in machines), "an honest table is void")
        for ballot in (ballot for m in machines for ballot in m.replica.replacements):
            require(ballot.binding or self.wants_minority, "a minority plays on by accident")
            people = set(self.seats.values()).intersection(ballot.seats)
            seceded = {s for m in machines for s in m.replica.seating.seats_of(m.peer.seceded)}
            by_timer = people - self.named_on_purpose - seceded
            require(by_timer <= self.truly_missed, "a timer has replaced a seat that was there")
        main = [m for m in machines if not self.has_seceded(m)]
        seated = [m for m in main if all(has_seat(m, seen_by=other) for other in main)]
        phases = {m.runner.phase.state for m in seated}
        require(len(phases) <= 1, "the game has ended in different ways")
        if TablePhase.ABORTED in phases:
            require(set(seated) <= self.agreed_to_abort, "a stale wish has aborted")
        else:
            require(len({m.replica.head for m in seated}) <= 1, "the logs differ")
        # The last of several leavers has no ending to ask from, and is back at the start screen.
        if self.stays and all(phase.is_over for phase in phases):
            await self.ask_for_another_game([m for m in seated if m.up])

    async def ask_for_another_game(self, machines):
        if not machines or any(m.runner.wishes.next_game.is_wanted for m in self.machines):
            return
        await self.world.until(lambda: self.are_linked(machines), every=0.5)
        await trio.sleep(1)
        for machine in self.chance.sample(machines, len(machines)):
            machine.table.ask_for_next_game()
            await trio.sleep(self.chance.choice([0, 0, self.world.most_delay]))
        await trio.sleep(3)
        require(sum(m.status.may_host for m in machines) == 1, "the friends open several lobbies")


def spend_an_evening(seed, folder, kind=Evening):
    """Raises `Violation`, with the story. The game "turns" must be registered."""
    found = []

    async def story(world):
        chance, world.expected = world.chance, (KeyInUseError, CopyHasMovedError)
        world.most_delay = chance.choice([0.002, 0.02, 0.08])
        people, bots = chance.choice([2, 3, 3, 3, 4]), chance.choice(kind.bots)
        evening = kind(world, await world.seat("turns", people, bots=bots, **PEOPLE))
        await world.until(lambda: all(m.replica.prompt for m in evening.machines))
        try:
            await evening.happen()
            await evening.play_to_the_end()
            await evening.judge()
        except* Violation as violations:
            places = [
                f"{m.name} at seat {m.seat}: up {m.up}, {m.runner.phase.state.name}, "
                f"{m.runner.seat_state.state.name}, step {m.replica.step}, {set(m.replica.live)}"
                for m in evening.machines
            ]
            found.extend([f"seed {seed}: {violations.exceptions[0]}", *evening.story, *places])

    run(story, folder, seed)
    require(not found, "\n".join(found))
