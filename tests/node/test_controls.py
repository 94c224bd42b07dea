"""Being ready, pausing, holding a poll and aborting, between real nodes."""

import pytest
import trio

from p2p_table.node import TablePhase, Task, saved_games
from p2p_table.node.events import AbortProposed, Paused, TimeRanOut, Unpaused
from p2p_table.node.wishes.controls import MOST_PAUSES
from p2p_table.node.wishes.replacing import SUGGEST_UNREADY_AFTER
from p2p_table.table.notes import Abort, Pause
from tests.node.stories import carry_on, hold
from tests.node.world import run

PEOPLE = {"program": False, "auto": False, "pace": 0.1}


def test_nobody_moves_until_everyone_is_ready_and_one_who_never_is_can_be_replaced(tmp_path):
    async def story(world):
        ana, ben, cy = machines = await world.seat("dice", 3, bots=2, reads_first=True, **PEOPLE)
        ana.table.set_ready(), ben.table.set_ready()
        await trio.sleep(SUGGEST_UNREADY_AFTER + 1)
        assert not ana.replica.driver.has_begun and not any(m.status.may_move for m in machines)
        assert ana.status.not_ready == ana.status.vote.suggested == (cy.seat,)
        ana.propose(cy), ben.propose(cy)
        await world.until(lambda: ana.status.my_turn or ben.status.my_turn, within=60)

    run(story, tmp_path)


def test_a_pause_stops_bots_and_clocks_everywhere_until_anyone_goes_on(tmp_path):
    async def story(world):
        ana, ben = await world.seat("dice", 2, bots=2, clock=5, **PEOPLE)
        await world.until(lambda: ana.replica.driver.has_begun)
        ben.table.pause()
        await trio.sleep(1)
        step, timeouts = ana.replica.step, len(ana.told(TimeRanOut) + ben.told(TimeRanOut))
        await ben.crash(), await ben.resume()
        await trio.sleep(60)
        assert ana.replica.step == step and ben.status.paused and ana.status.deadline is None
        assert len(ana.told(TimeRanOut) + ben.told(TimeRanOut)) == timeouts
        ana.table.play_on()
        await world.until(lambda: ana.replica.step > step, within=7)
        assert ana.told((Paused, Unpaused)) == [Paused(ben.seat), Unpaused(ana.seat)]

    run(story, tmp_path)


def test_nobody_can_pause_a_table_for_good(tmp_path):
    async def story(world):
        ana, ben, _ = await world.seat("dice", 3)
        await hold(world, ana)
        for count in (MOST_PAUSES - 1, MOST_PAUSES + 1):
            ben.runner.controls.pause = Pause(count, ben.seat)
            ben.runner.wake()
            await trio.sleep(1)
            if ana.status.paused:
                ana.table.play_on()
            await trio.sleep(1)
            assert not ana.status.paused

    run(story, tmp_path)


@pytest.mark.slow
def test_anyone_can_hold_a_poll_and_then_no_machine_answers(tmp_path):
    async def story(world):
        machines = await world.seat("dice", 5, options={"special-roles": 1}, program=False, pace=0)
        replica = machines[0].replica
        await world.until(
            lambda: replica.round.task is Task.POLL and replica.prompt.question.beat(), every=0.001
        )
        step = replica.step
        machines[3].table.set_holding(True)
        await trio.sleep(30)
        assert replica.step == step and not any(machine.peer.entries for machine in machines)
        assert machines[0].status.holders == (machines[3].seat,)
        machines[3].table.set_holding(False)
        await world.until(lambda: replica.step > step, within=1)

    run(story, tmp_path)


def test_a_game_is_aborted_only_when_all_agree_and_leaves_nothing_to_resume(tmp_path):
    async def story(world):
        ana, ben, cy = machines = await world.seat("dice", 3, bots=1, **PEOPLE)
        ana.table.abort(), ben.table.abort()
        await trio.sleep(5)
        assert cy.status.phase is TablePhase.RUNNING and len(cy.told(AbortProposed)) == 1
        cy.table.abort()
        for machine in machines:
            await world.until(lambda m=machine: m.status.phase is TablePhase.ABORTED, within=1)
            assert await machine.node.wind_up()
        for machine in machines:
            await machine.crash()
            assert not saved_games(machine.player.home)

    run(story, tmp_path)


def test_one_player_cannot_abort_a_game_by_saying_that_all_have_agreed(tmp_path):
    async def story(world):
        ana, ben, _ = await world.seat("dice", 3, **PEOPLE)
        ana.table.abort(), ana.table.play_on()
        forged = tuple((seat, bytes(64)) for seat in range(3))
        ben.runner.wishes.abort.state = Abort(0, forged, done=True)
        ben.runner.show_presence()
        await trio.sleep(5)
        assert ana.status.phase is TablePhase.RUNNING

    run(story, tmp_path)


def test_a_node_names_the_dealers_job_only_while_it_has_nothing_else_to_show(tmp_path):
    async def story(world):
        ana, ben, cy = await world.seat("dice", 3)
        await hold(world, ana)
        ana.node.take_events()
        assert ana.node.dealers_job is None
        await cy.crash()
        carry_on(ana)
        await world.until(lambda: ana.status.task is Task.TOSS)
        ana.node.take_events()
        assert ana.node.dealers_job is ana.replica.match.pending
        ben.table.say("hello")
        await trio.sleep(0.1)
        assert ana.node.dealers_job is None

    run(story, tmp_path)
