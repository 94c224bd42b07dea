"""Ordinary accidents, one at a time. `test_evenings.py` mixes them."""

import pytest
import trio

from p2p_table.games import MODULES
from p2p_table.node import SeatState, TablePhase, WrongMoment, WrongMomentError, saved_games
from p2p_table.node.events import AbortLapsed, Unpaused
from p2p_table.node.wishes.autovote import PROPOSE_AFTER
from p2p_table.table.catch_up import CopyHasMovedError
from p2p_table.table.notes import Abort
from protocol.log import Purpose
from tests.node.world import run


@pytest.fixture(autouse=True)
def turns(monkeypatch):
    monkeypatch.setitem(MODULES, "turns", "tests.node.turns")


async def people(world, count=3):
    """At rest, with the first machine's player to move."""
    machines = await world.seat("turns", count, program=False, auto=False, pace=0.1)
    await world.until(lambda: any(machine.status.my_turn for machine in machines))
    await trio.sleep(1)
    return sorted(machines, key=lambda machine: not machine.status.my_turn)


def move(machine, choice=0):
    return machine.table.play(machine.peer.log.view(machine.seat).moves()[choice])


async def play(machines, turns):
    for _ in range(turns):
        assert move(next(machine for machine in machines if machine.status.my_turn)) is None
        await trio.sleep(0.5)


async def finish(world, machines):
    for machine in machines:
        machine.table.set_away()
    await world.finish(machines)
    assert len({machine.replica.head for machine in machines}) == 1
    assert not any(machine.replica.cheats for machine in machines)


def phases(machines):
    return {machine.status.phase for machine in machines}


@pytest.mark.slow
@pytest.mark.parametrize("paused", [False, True])
def test_whoever_is_back_last_after_an_outage_keeps_their_seat(paused, tmp_path):
    async def story(world):
        cy, ana, ben = machines = await people(world)
        if paused:
            cy.table.pause()
        ana.table.set_away(), ben.table.set_away()
        await trio.sleep(1)
        between = world.wall_off([ana], [ben])
        world.wall_off([cy])
        await trio.sleep(PROPOSE_AFTER + 5)
        world.walls -= between
        await trio.sleep(PROPOSE_AFTER - 10)
        world.walls.clear()
        await trio.sleep(15)
        assert phases(machines) == {TablePhase.RUNNING} and not ana.replica.replacements

    run(story, tmp_path)


def test_no_timer_runs_in_a_pause_but_a_person_can_still_have_a_seat_replaced(tmp_path):
    async def story(world):
        cy, ana, ben = await people(world)
        ana.table.pause(), ben.table.set_away(), ana.table.set_away()
        await cy.crash()
        await trio.sleep(PROPOSE_AFTER + 20)
        assert not ana.replica.replacements and not ana.status.vote.suggested
        ana.table.touch(), ana.propose(cy)
        await world.until(lambda: ana.replica.replacements, within=2)

    run(story, tmp_path)


def test_a_wish_that_a_timer_has_made_ends_when_the_table_is_paused(tmp_path):
    async def story(world):
        cy, ana, ben = await people(world)
        ana.table.set_away()
        await cy.crash()
        await world.until(lambda: ben.status.vote.asked, every=1)
        ben.table.pause()
        await trio.sleep(1)
        assert not ana.status.vote.wanted and not ben.status.vote.asked

    run(story, tmp_path)


def test_one_of_two_who_resumes_first_is_offered_nothing_that_binds(tmp_path):
    async def story(world):
        ana, ben = await people(world, 2)
        await ana.crash(), await ben.crash(), await ana.resume()
        await trio.sleep(60)
        vote = ana.status.vote
        assert vote.suggested == (ben.seat,) and not vote.suggested_binds
        ana.propose(ben)
        await trio.sleep(1)
        await ben.resume()
        await world.until(lambda: ben.status.seat_state is SeatState.REPLACED, within=5)
        await finish(world, [ana])
        await world.finish([ben])

    run(story, tmp_path)


def test_a_question_counts_what_the_player_wants_already(tmp_path):
    async def story(world):
        ana, ben, cy, dee = await people(world, 4)
        ana.propose(dee), ben.propose(cy)
        await trio.sleep(1)
        assert ana.status.vote.asked == (cy.seat,) and not ana.status.vote.asked_binds

    run(story, tmp_path)


def test_a_wish_lapses_when_a_leaver_takes_its_majority_away(tmp_path):
    async def story(world):
        ana, ben, cy = await people(world)
        ana.propose(cy), ben.table.leave()
        await trio.sleep(5)
        assert ana.replica.live == {ana.seat, cy.seat} and not ana.status.vote.wanted

    run(story, tmp_path)


def test_a_declined_abort_is_over(tmp_path):
    async def story(world):
        ana, ben = machines = await people(world, 2)
        ana.table.abort()
        await trio.sleep(1)
        ben.table.play_on()
        await trio.sleep(1)
        ben.table.abort()
        await trio.sleep(5)
        assert phases(machines) == {TablePhase.RUNNING} and ana.told(AbortLapsed)
        assert ana.status.abort_wanted_by == (ben.seat,)

    run(story, tmp_path)


@pytest.mark.parametrize(("moves", "phase"), [(0, TablePhase.ABORTED), (3, TablePhase.RUNNING)])
def test_an_agreement_that_was_taken_back_binds_only_until_all_have_played_on(
    moves, phase, tmp_path
):
    async def story(world):
        ana, ben = machines = await people(world, 2)
        ana.table.abort()
        signatures = ana.runner.wishes.abort.state.signatures
        ana.table.play_on()
        await play(machines, moves)
        await ana.crash(), await ana.resume()
        await trio.sleep(5)
        aborting = ben.runner.wishes.abort
        aborting.state = Abort()
        aborting.agree()
        aborting.state = Abort(0, signatures + aborting.state.signatures, done=True)
        await trio.sleep(5)
        assert ana.status.phase is phase

    run(story, tmp_path)


def test_old_moves_that_are_caught_up_on_are_no_playing_on_after_an_agreement(tmp_path):
    async def story(world):
        ana, ben = machines = await people(world, 2)
        backup = ana.copy_home("backup")
        await play(machines, 5)
        await ana.crash()
        ana.restore_home(backup)
        walls = world.wall_off([ana])
        await ana.resume()
        ana.table.abort()
        signatures = ana.runner.wishes.abort.state.signatures
        ana.table.play_on()
        world.walls -= walls
        await world.until(lambda: ana.status.phase is TablePhase.RUNNING, within=30)
        aborting = ben.runner.wishes.abort
        aborting.state = Abort()
        aborting.agree()
        aborting.state = Abort(0, signatures + aborting.state.signatures, done=True)
        await trio.sleep(5)
        assert phases(machines) == {TablePhase.ABORTED}

    run(story, tmp_path)


def test_a_wish_to_replace_somebody_ends_with_its_authors_seat(tmp_path):
    async def story(world):
        ana, _ben, cy, dee = await people(world, 4)
        dee.propose(cy)
        await trio.sleep(1)
        dee.table.leave()
        await world.until(lambda: dee.status.seat_state is SeatState.LEFT)
        await trio.sleep(3)
        dee.table.ask_for_seat(dee.seat)
        await trio.sleep(3)
        assert dee.up and not dee.status.vote.wanted and ana.status.sitting.request

    run(story, tmp_path)


def test_an_abort_reaches_a_player_who_had_gone_even_after_both_have_closed(tmp_path):
    async def story(world):
        ana, ben = machines = await people(world, 2)
        ana.table.abort()
        await trio.sleep(0.1)
        await ana.crash()
        ben.table.abort()
        for _ in range(2):
            assert ben.status.phase is TablePhase.ABORTED and await ben.node.wind_up()
            await ben.crash(), await ben.resume()
        await ana.resume()
        await world.until(lambda: phases(machines) == {TablePhase.ABORTED}, within=5)
        for machine in machines:
            await machine.node.wind_up()
        for machine in machines:
            await machine.crash()
            assert not saved_games(machine.player.home)

    run(story, tmp_path)


def test_a_journal_is_kept_until_each_of_the_others_has_been_heard_to_know_the_ending(tmp_path):
    async def close(machine):
        await machine.node.wind_up()
        await machine.crash()
        return bool(saved_games(machine.player.home))

    async def story(world):
        ana, ben, cy = await people(world)
        cy.table.abort()
        await trio.sleep(0.1)
        await cy.crash()
        ana.table.abort(), ben.table.abort()
        await trio.sleep(1)
        await ana.crash(), await ana.resume()
        assert await close(ana) and await close(ben)
        await ana.resume(), await cy.resume()
        assert not await close(ana) and cy.status.phase is TablePhase.ABORTED

    run(story, tmp_path)


def test_a_wish_to_abort_does_not_pass_because_the_last_who_was_against_it_leaves(tmp_path):
    async def story(world):
        ana, ben, cy = await people(world)
        ana.table.abort(), ben.table.abort(), cy.table.leave()
        await trio.sleep(5)
        assert phases([ana, ben]) == {TablePhase.RUNNING} and not ana.status.abort_wanted_by

    run(story, tmp_path)


def test_a_woken_laptop_does_not_abort_on_wishes_that_have_lapsed_meanwhile(tmp_path):
    async def story(world):
        ana, ben = machines = await people(world, 2)
        ana.table.abort()
        await trio.sleep(0.1)
        ana.fall_asleep()
        await trio.sleep(8)
        ben.table.abort()
        await trio.sleep(1)
        ben.table.play_on()
        ana.wake_up()
        await trio.sleep(5)
        assert phases(machines) == {TablePhase.RUNNING}

    run(story, tmp_path)


def test_a_pause_ends_with_the_seat_of_whoever_made_it(tmp_path):
    async def story(world):
        ana, ben, cy = await people(world)
        ana.table.pause(), ana.table.leave()
        await finish(world, [ben, cy])
        assert ben.told(Unpaused) == [Unpaused(ana.seat)]

    run(story, tmp_path)


def test_the_last_of_all_who_leave_together_gives_the_game_up(tmp_path):
    async def story(world):
        ana, ben = machines = await people(world, 2)
        ana.table.leave(), ben.table.leave()
        await trio.sleep(5)
        assert {m.status.seat_state for m in machines} == {SeatState.LEFT, SeatState.ABANDONED}

    run(story, tmp_path)


def test_a_pause_outlives_everyones_resume(tmp_path):
    async def story(world):
        ana, ben = machines = await people(world, 2)
        ben.table.pause()
        await trio.sleep(1)
        await ana.crash(), await ben.crash(), await ana.resume()
        assert ana.status.paused
        await ben.resume()
        await trio.sleep(10)
        assert ben.status.paused and phases(machines) == {TablePhase.RUNNING}

    run(story, tmp_path)


def test_no_yes_is_signed_on_words_that_lay_in_a_buffer(tmp_path):
    async def story(world):
        cy, ana, ben = machines = await people(world)
        await cy.crash()
        await trio.sleep(8)
        ana.propose(cy)
        await trio.sleep(0.1)
        ana.fall_asleep(), ben.agree()
        await trio.sleep(2.5)
        ben.fall_asleep(), ana.wake_up()
        await trio.sleep(2)
        await cy.resume()
        await trio.sleep(15)
        ben.wake_up()
        await finish(world, machines)
        assert not any(message.purpose is Purpose.VOTE for message in world.tapped.values())

    run(story, tmp_path)


@pytest.mark.parametrize("clock", ["both", "wall"])
def test_a_laptop_that_has_slept_signs_nothing_before_it_has_heard_the_others(clock, tmp_path):
    async def story(world):
        ana, _, _ = await people(world)
        if clock == "both":
            ana.fall_asleep()
            await trio.sleep(6)
            ana.wake_up()
        else:
            ana.player.wall_clock = lambda: trio.current_time() + 3600
        assert move(ana) is not None
        await world.until(lambda: ana.status.my_turn, within=2)

    run(story, tmp_path)


@pytest.mark.parametrize("accident", ["asleep", "cut off"])
def test_a_copy_that_has_moved_and_closed_gets_nobody_named(accident, tmp_path):
    async def story(world):
        world.expected = (CopyHasMovedError,)
        ana, _, _ = machines = await people(world)
        twin = ana.twin()
        ana.fall_asleep() if accident == "asleep" else world.wall_off([ana])
        await trio.sleep(6)
        await twin.resume()
        await world.until(lambda: twin.status.my_turn)
        move(twin, 0)
        await trio.sleep(1)
        await twin.crash()
        ana.wake_up(), world.walls.clear()
        assert move(ana, 1) is not None
        await finish(world, machines)

    run(story, tmp_path)


def test_a_move_that_lay_in_a_sleeping_laptops_buffer_is_not_held_against_a_backup(tmp_path):
    async def story(world):
        ana, ben = machines = await people(world, 2)
        backup, twin = ana.copy_home("backup"), ben.twin()
        ben.fall_asleep()
        move(ana, 0)
        await trio.sleep(0.1)
        await ana.crash()
        ana.restore_home(backup)
        await ana.resume(), await twin.resume()
        await world.until(lambda: ana.status.my_turn)
        move(ana, 1)
        await trio.sleep(6)
        await twin.crash()
        ben.wake_up()
        await finish(world, machines)

    run(story, tmp_path)


def test_a_restored_backup_waits_for_the_player_who_holds_its_last_move(tmp_path):
    async def story(world):
        ana, ben, cy = machines = await people(world)
        copy = ana.copy_home("backup")
        await ben.crash()
        move(ana, 0)
        await trio.sleep(1)
        await ana.crash(), await cy.crash()
        ana.restore_home(copy)
        await ana.resume(), await ben.resume()
        await trio.sleep(60)
        assert move(ana, 1) is not None and ana.status.awaited == (cy.seat,)
        await cy.resume()
        await finish(world, machines)

    run(story, tmp_path)


def test_a_machine_that_finds_the_game_void_stays_until_the_others_have_seen_why(tmp_path):
    async def story(world):
        ana, ben, cy = await people(world)
        twin = ana.twin()
        world.wall_off([ana, ben], [twin, cy])
        await trio.sleep(15)
        await twin.resume()
        for cheat in (ana, twin):
            cheat.runner.attendance._doubt = lambda: None
            cheat.peer.catch_up = None
        await trio.sleep(5)
        for honest in (ben, cy):
            honest.peer.catch_up = None
        for cheat, choice in ((ana, 0), (twin, 1)):
            cheat.runner.signer.play(cheat.seat, cheat.peer.log.view(cheat.seat).moves()[choice])
            cheat.runner.wake()
        await trio.sleep(1)
        await ana.crash(), await twin.crash()
        world.walls.clear()
        await trio.sleep(20)
        ben.propose(ana), cy.propose(ana)
        await world.until(lambda: ben.peer.void or cy.peer.void, every=0.0005, within=20)
        first = ben if ben.peer.void else cy
        await first.node.wind_up()
        await first.crash()
        await trio.sleep(5)
        assert ben.peer.void and cy.peer.void

    run(story, tmp_path)


@pytest.mark.parametrize("gap", [0, 0.002, 0.005, 1])
def test_of_those_who_ask_for_another_game_together_one_hosts(gap, tmp_path):
    async def story(world):
        machines = await people(world)
        await finish(world, machines)
        for machine in sorted(machines, key=lambda machine: -machine.seat):
            machine.table.ask_for_next_game()
            await trio.sleep(gap)
        await trio.sleep(0.5)
        assert sum(machine.status.may_host for machine in machines) == 1

    run(story, tmp_path)


def test_a_command_at_the_wrong_moment_is_refused_with_the_reason(tmp_path):
    def refusal(command):
        with pytest.raises(WrongMomentError) as error:
            command()
        return error.value.moment

    async def story(world):
        ana, ben, cy = await people(world)
        table = ana.table
        assert refusal(table.play_on) is WrongMoment.NOT_PAUSED
        assert refusal(table.set_ready) is WrongMoment.READY
        assert refusal(table.refuse_replacement) is WrongMoment.NO_BALLOT
        table.pause(), table.abort(), table.leave()
        assert (
            refusal(table.pause) is WrongMoment.PAUSED
            and refusal(table.abort) is WrongMoment.ABORTING
        )
        assert refusal(table.leave) is refusal(table.set_away) is WrongMoment.LEAVING
        await finish(world, [ben, cy])
        for command in (table.pause, table.abort, table.play_on, table.leave, ben.table.set_away):
            assert refusal(command) is WrongMoment.OVER

    run(story, tmp_path)
