"""Whole games under seeded schedules of faults. `--soak -k seed7_` repeats the seventh."""

import trio

from p2p_table.games import MODULES, load_game
from p2p_table.table.audit import Verdict, verdict_on
from p2p_table.table.voting import is_binding
from tests.node.oracle import assert_cards_are_whole_and_secret, assert_nobody_contradicts_itself
from tests.node.world import run
from tests.tables import options_for

QUICK, SOAK = 8, 1000
WRITES = (b"\xa4seed", b"\xa5entry", b"\xa7request", b"\xa4vote", b"\xa4step", b"\xa6ballot", b"")


def pytest_generate_tests(metafunc):
    count = SOAK if metafunc.config.getoption("--soak") else QUICK
    metafunc.parametrize("seed", range(count), ids="seed{}_".format)


class Mischief:
    def __init__(self, world, machines):
        self.world, self.chance, self.machines = world, world.chance, machines
        self.gone, self.busy, self.story = set(), set(), []

    def present(self):
        return [m for m in self.machines if m.up and m not in self.gone]

    def can_spare(self, machine):
        replica = max((m.replica for m in self.present()), key=lambda replica: replica.step)
        seats = [s for m in (*self.gone, machine) for s in replica.charter.seats_of(m.key)]
        return is_binding(replica.charter, replica.live, seats)

    async def strike(self):
        if free := [m for m in self.present() if m not in self.busy]:
            faults = [self.cut, self.partition, self.crash, self.torn_write, self.move, self.race]
            fault = self.chance.choice([*faults, *faults, self.leave, self.vanish, self.vanish])
            machine = self.chance.choice(free)
            self.story.append(f"{fault.__name__} {machine.name} at step {machine.replica.step}")
            self.busy.add(machine)
            await fault(machine)
            self.busy.remove(machine)

    async def cut(self, machine):
        machine.unplug(noticed=self.chance.random() < 0.5)

    async def partition(self, machine):
        others = [m for m in self.machines if m is not machine]
        group = [machine, *self.chance.sample(others, self.chance.randrange(2))]
        walls = self.world.wall_off(group, self.chance.choice([None, others[:1]]))
        await trio.sleep(self.chance.uniform(0.1, 30))
        self.world.walls -= walls

    async def crash(self, machine):
        await machine.crash()
        await trio.sleep(self.chance.uniform(0, 8))
        await machine.resume()

    async def torn_write(self, machine):
        kind = self.chance.choice(WRITES)
        machine.cut_at_write = lambda data: kind in data
        await machine.stopped.wait()
        await trio.sleep(self.chance.uniform(0, 8))
        await machine.resume()

    async def move(self, machine):
        """One at a time: without beacons, two machines that move together lose each other."""
        if len(self.busy) == 1 and not any(m.runner.presence.missing() for m in self.present()):
            self.busy.update(others := {*self.machines} - {machine})
            machine.unplug()
            machine.ip = self.world.new_ip()
            await trio.sleep(20)
            self.busy -= others

    async def race(self, machine):
        """The others vote on a seat that comes back at about the same moment."""
        walls = self.world.wall_off([machine])
        await trio.sleep(self.chance.uniform(0, 8))
        for voter in self.present() if self.can_spare(machine) else ():
            if voter is not machine and voter.up:
                if self.chance.random() < 0.3:
                    self.world.walls -= walls
                voter.propose(machine)
                await trio.sleep(self.chance.choice([0, self.world.most_delay, 1]))
        self.world.walls -= walls

    async def leave(self, machine):
        if self.can_spare(machine):
            machine.table.leave()

    async def vanish(self, machine):
        if self.can_spare(machine):
            self.gone.add(machine)
            await machine.crash()
            await trio.sleep(self.chance.choice([0, 0.05, 6]))
            for voter in self.present():
                voter.propose(machine)

    async def insist(self):
        """People would not wait for ever for a seat that is gone, majority or not."""
        while True:
            await trio.sleep(45)
            for voter in self.present():
                gone = [m for m in self.gone if not voter.runner.is_done]
                if gone:
                    voter.propose(*gone)


def test_honest_seats_agree_and_finish_under_any_schedule(seed, tmp_path):
    name = list(MODULES)[seed % len(MODULES)]

    async def story(world):
        chance = world.chance
        people = chance.choice([3, 3, 4, 4, 5] if name in ("dice", "bang") else [3, 3, 4])
        bots = chance.choice([0, 0, 1])
        rules = chance.choice(["published", "house"] + ["everything"] * (seed % 3 == 0))
        options = dict(options_for(load_game(name), people + bots, rules))
        world.most_delay = chance.choice([0.002, 0.02, 0.08])
        machines = await world.seat(name, people, bots=bots, options=options)
        world.mangling = chance.choice([0, 0.002, 0.01])
        mischief = Mischief(world, machines)
        try:
            async with trio.open_nursery() as faults:
                faults.start_soon(mischief.insist)
                for _ in range(chance.randrange(2, 7)):
                    step = max(m.replica.step for m in machines) + chance.choice([0, 1, 3, 9, 30])
                    with trio.move_on_after(10):
                        await world.until(
                            lambda step=step: any(m.replica.step >= step for m in machines),
                            every=world.most_delay,
                        )
                    faults.start_soon(mischief.strike)
                staying = lambda: [m for m in machines if m not in mischief.gone]  # noqa: E731
                await world.until(
                    lambda: all(m.up and _has_ended(m, machines) for m in staying()), every=0.5
                )
                faults.cancel_scope.cancel()
        finally:
            print(
                f"seed {seed}: {name}, {people} people, {bots} bots, {rules}",
                *mischief.story,
                sep="\n",
            )
            print(
                [(m.name, m.up, m.replica.step, sorted(m.replica.live), m.seat) for m in machines]
            )
        _judge(world, machines, staying())

    run(story, tmp_path, seed)


def _has_ended(machine, machines):
    """A seat without a part in the game need not follow a minority that plays on."""
    minority = any(not ballot.binding for m in machines for ballot in m.replica.replacements)
    return machine.replica.finished or (minority and any(m.replica.finished for m in machines))


def _judge(world, machines, staying):
    assert not any(machine.replica.cheats or machine.peer.void for machine in machines)
    assert_nobody_contradicts_itself(world.tapped.values())
    finished = [machine for machine in staying if machine.replica.finished]
    fair = [machine for machine in finished if verdict_on(machine.replica) is Verdict.FAIR]
    assert len({machine.replica.head for machine in fair}) <= 1
    assert fair or any(not ballot.binding for ballot in finished[0].replica.replacements)
    seeds = {place: seed for machine in machines for place, seed in machine.peer.seeds.items()}
    assert_cards_are_whole_and_secret((fair or finished)[0].peer.log, seeds, world.tapped.values())
