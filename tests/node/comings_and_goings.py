"""An evening at which people also ask for seats, and close the game to go on another day."""

from contextlib import suppress
from contextvars import Context

import trio

from p2p_table.node import SeatRefusedError, SeatState, UnreachableError
from tests.node.evenings import COMMANDS, PEOPLE, SEQUELS, Evening
from tests.node.world import OWNER

AFTER_ASKING = ("admit", "turn_down", "move", "pause", "adjourn", "leave", "others_abort", "abort")
AFTER_ASKING += ("sleep", "crash", "outage", "restore")


class ComingsAndGoings(Evening):
    commands = (*COMMANDS, "sit", "admit", *["latecomer"] * 4, *["adjourn"] * 2)
    sequels = SEQUELS | {
        "leave": ("sit",),
        "yes": ("sit", "sit", "sleep"),
        "sit": AFTER_ASKING,
        "latecomer": AFTER_ASKING,
        "adjourn": ("next_day", "next_day", "leave", "crash"),
    }
    bots = (0, 1, 1, 2)

    def __init__(self, world, machines):
        super().__init__(world, machines)
        world.expected += (UnreachableError,)
        self.adjourned, self.visitors = set(), {}
        """Machines that have closed for the day; and those with no seat yet, with their wish."""

    async def adjourn(self, machine):
        self.command(machine, machine.table.adjourn)
        if self.chance.random() < 0.7:
            await trio.sleep(self.chance.choice([1, 6, 200]))
            await self.next_day(machine)

    async def next_day(self, machine):
        for each in [m for m in self.machines if m in self.adjourned and m not in self.busy]:
            await self.resume(each)
            await trio.sleep(self.chance.choice([0, 0, 3]))

    async def sit(self, machine):
        await trio.sleep(1)
        for each in filter(self.is_there, self.machines):
            is_closing = not self.stays and each.status.seat_state is SeatState.LEFT
            if not is_closing and any(terms.is_own for terms in each.status.sitting.open_seats):
                await self.ask(each, self.seats[each])

    async def latecomer(self, machine):
        late = self.world.machine(f"Late{len(self.world.machines)}", **PEOPLE)
        await late.boot(lambda node: node.visit([machine.address], None, watching=True))
        await trio.sleep(2)
        if late.up and late.runner:
            late.table.look_for_seat()
            if seats := late.status.sitting.open_seats:
                self.visitors[late] = self.chance.choice(seats).seat
                await self.ask(late, self.visitors[late])

    async def ask(self, machine, seat):
        self.note(f"asks for seat {seat}", machine)
        with suppress(SeatRefusedError):
            machine.table.ask_for_seat(seat)
        await trio.sleep(1)
        if self.chance.random() < 0.7:
            await self.admit(machine)

    async def admit(self, machine):
        for each in filter(self.is_there, self.machines):
            if (request := each.status.sitting.request) and request.terms.binds:
                self.named_on_purpose.update(request.terms.replaces)
                self.command(each, lambda each=each: each.table.answer_request(yes=True))

    async def restore(self, machine):
        # A lost move that only a watcher has heard is a limit in fairness.md. Of two other people,
        # one hears it.
        others = [m for m in self.machines if m not in self.busy and self.is_there(m)]
        if len(others) > 1 or not any(late.up for late in self.visitors):
            await super().restore(machine)

    async def turn_down(self, machine):
        self.command(machine, lambda: machine.table.answer_request(yes=False))

    def note(self, what, machine):
        self.count_in_newcomers()
        super().note(what, machine)

    def count_in_newcomers(self):
        """Once seated, they are people like the rest."""
        for late in [m for m in self.visitors if m.up and m.peer.live_tenures]:
            self.seats[late] = self.visitors.pop(late)
            self.machines.append(late)
            self.attend(late)
            self.command(late, late.table.set_ready)

    def attend(self, machine):
        table, power = machine.table, machine.power

        async def close_for_the_day():
            while not table.status.may_close:
                await table.wait_for_change()
            self.note("closes for the day", machine)
            self.adjourned.add(machine)
            machine.up = False
            machine.unplug(noticed=True)
            power.cancel()
            self.survey()

        self.adjourned.discard(machine)
        super().attend(machine)
        context = Context()
        context.run(OWNER.set, machine)
        context.run(machine.node._context.tasks.start_soon, close_for_the_day)

    async def resume(self, machine):
        if not machine.up:
            await machine.stopped.wait()
        await super().resume(machine)

    def is_due_back(self, machine):
        return machine in self.adjourned or super().is_due_back(machine)

    def has_a_game_to_play(self, machine):
        self.count_in_newcomers()
        return machine in self.adjourned or super().has_a_game_to_play(machine)
