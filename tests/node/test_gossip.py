"""The quick path: a message reaches everyone before the next heartbeat, and seldom twice."""

from itertools import combinations

import trio

from p2p_table.net.frames import Gossip, Status
from p2p_table.net.mesh import Mesh
from p2p_table.node.events import Spoke
from protocol.log import Purpose
from tests.node.stories import hold
from tests.node.world import run


def overheard(monkeypatch):
    """A list that gets the receiver's key, the sender's and the frame, of all that arrives."""
    heard, hear = [], Mesh._hear

    def note(mesh, link, frame):
        heard.append((mesh._me.identity.key, link.key, frame))
        hear(mesh, link, frame)

    monkeypatch.setattr(Mesh, "_hear", note)
    return heard


async def linked_only_as(world, machines, pairs):
    for one, other in combinations(machines, 2):
        if (one, other) not in pairs:
            world.wall_off([one], [other])
            if link := one.mesh.links.get(other.key):
                link.close()
    await trio.sleep(30)
    assert sum(len(machine.mesh.links) for machine in machines) == 2 * len(pairs)


def test_a_line_of_chat_runs_down_a_chain_of_machines_at_once(tmp_path):
    async def story(world):
        machines = ana, ben, cy, dee = await world.seat("dice", 4)
        await hold(world, ana)
        await linked_only_as(world, machines, [(ana, ben), (ben, cy), (cy, dee)])
        for text in ("one", "two", "three"):  # No heartbeat can fall beside them all.
            ana.table.say(text)
            await trio.sleep(0.2)
            assert dee.told(Spoke)[-1] == Spoke("Ana", text)

    run(story, tmp_path)


def test_those_who_had_a_message_from_one_machine_do_not_pass_it_to_each_other(
    tmp_path, monkeypatch
):
    heard = overheard(monkeypatch)

    async def story(world):
        machines = ana, ben, cy, dee = await world.seat("dice", 4)
        await hold(world, ana)
        await linked_only_as(world, machines, [(ana, ben), (ben, cy), (ben, dee), (cy, dee)])
        ana.table.say("once")
        await trio.sleep(0.2)
        ways = [
            (to, source)
            for to, source, frame in heard
            if isinstance(frame, Gossip) and b"once" in frame.message.body
        ]
        assert sorted(ways) == sorted([(ben.key, ana.key), (cy.key, ben.key), (dee.key, ben.key)])

    run(story, tmp_path)


def test_a_start_has_one_status_from_the_host_and_one_note_from_each(tmp_path, monkeypatch):
    heard = overheard(monkeypatch)

    async def story(world):
        host, ben, *others = await world.seat("dice", 5)
        await trio.sleep(0.04)  # The guests have yet to dial each other.
        frames = [frame for to, source, frame in heard if (to, source) == (ben.key, host.key)]
        assert sum(isinstance(frame, Status) and frame.step == 0 for frame in frames) == 1
        messages = (frame.message for frame in frames if isinstance(frame, Gossip))
        notes = {message.id for message in messages if message.purpose is Purpose.NOTE}
        assert len(notes) == 1 + len(others)

    run(story, tmp_path)
