"""Real nodes ask for seats, and tables answer: who is asked, what is refused, and what can fail."""

import pytest
import trio
from msgspec.structs import replace

from cli.report.findings import examine
from cli.report.verdict_json import as_data
from p2p_table.net.frames import SeatWanted
from p2p_table.node import Obstacle, SeatRefusedError, SeatState, saved_games
from p2p_table.node.events import SeatRefused, SeatRequested, SeatRequestLapsed, Spoke
from p2p_table.node.wishes import admitting
from p2p_table.table.events import BallotOpened, NewcomerDropped, SeatChangedHands
from p2p_table.table.notes import Chat
from p2p_table.table.rounds import Task
from tests.node.stories import assert_sound, carry_on, guest_of
from tests.node.world import run


async def table_at_rest(world, people=2, bots=1, game="wyatt", **options):
    """Nobody moves until told to. Returns the machines, and the seat of a bot."""
    machines = await world.seat(game, people, bots=bots, auto=False, **options)
    await world.until(lambda: any(m.autoplay.is_up_to_the_person() for m in machines))
    await trio.sleep(1)
    players = enumerate(machines[0].status.players)
    return machines, next((seat for seat, player in players if player.bot), None)


async def latecomer(host, name=None):
    late = await guest_of(host, name, watching=True)
    late.table.look_for_seat()
    await host.world.until(lambda: late.status.sitting.is_level)
    return late


async def all_agree(world, *machines):
    await world.until(lambda: all(m.status.sitting.request for m in machines), within=20)
    for machine in machines:
        machine.table.answer_request(yes=True)


async def seated(world, machine):
    await world.until(lambda: machine.status.seat_state is SeatState.PLAYING, within=3, every=0.01)


async def refusal_of(world, machine, seat, *, within=3):
    known = len(machine.told(SeatRefused))
    machine.table.ask_for_seat(seat)
    await world.until(lambda: machine.told(SeatRefused)[known:], within=within)
    return machine.told(SeatRefused)[-1].reason


async def play_out(world, *machines, replaced=()):
    for machine in machines:
        carry_on(machine)
    await world.finish(machines)
    assert_sound(world, machines, replaced=replaced)


def story(test):
    def run_it(tmp_path):
        run(test, tmp_path)

    run_it.__name__ = test.__name__
    return run_it


@pytest.mark.slow
@story
async def test_a_late_friend_gets_a_bots_seat_and_can_resume_it(world):
    (ana, ben), bot = await table_at_rest(world, game="dice", bots=2)
    cy = await latecomer(ana)
    assert bot in [terms.seat for terms in cy.status.sitting.open_seats if terms.from_bot]
    assert len(cy.status.sitting.open_seats) == 2
    cy.table.ask_for_seat(bot)
    await all_agree(world, ana)
    await trio.sleep(30)
    assert cy.status.sitting.undecided == (ben.seat,) and not saved_games(cy.player.home)
    assert not list(cy.player.home.glob("journals/*")) and not ana.runner.signer.succession
    await all_agree(world, ben)
    await seated(world, cy)
    known = dict(cy.status.view.known)
    assert [event.name for event in ben.told(SeatRequested) + ben.told(SeatChangedHands)] == [
        "Cy"
    ] * 2
    assert cy.seat == bot and bot not in ana.status.own_seats and ben.status.names[bot] == "Cy"
    await cy.crash(), await cy.resume()
    assert dict(cy.status.view.known) == known
    await play_out(world, ana, ben, cy)


@pytest.mark.slow
@story
async def test_a_dead_laptops_seat_is_voted_out_and_taken_on_one_answer(world):
    (ana, ben, cy), _ = await table_at_rest(world, 3, 0, "dice")
    seat, is_hidden = cy.seat, cy.seat not in ana.replica.match.state.roles.shown
    await cy.crash()
    borrowed = await latecomer(ana, "Cy")
    borrowed.table.ask_for_seat(seat)
    await world.until(lambda: ana.status.sitting.request)
    terms = ana.status.sitting.request.terms
    assert (
        terms.replaces == (seat,) and terms.binds and terms.deals_hand == terms.barred == is_hidden
    )
    await all_agree(world, ana, ben)
    await seated(world, borrowed)
    assert not ana.told(BallotOpened) and not ben.told(BallotOpened)
    await cy.resume()
    await world.until(lambda: cy.status.seat is None)
    cy.runner.send_note(Chat("It is me"))
    await trio.sleep(3)
    assert not ana.told(Spoke) and not cy.status.sitting.open_seats
    await play_out(world, ana, ben, borrowed, replaced=["Cy"])


@pytest.mark.slow
@pytest.mark.parametrize("people", [3, 2], ids=["a majority", "a minority"])
def test_a_player_who_was_voted_out_asleep_is_offered_the_seat_back(people, tmp_path):
    async def back(world):
        (*others, sleeper), _ = await table_at_rest(world, people, 2, "dice")
        seat, walls = sleeper.seat, world.wall_off([sleeper])
        await trio.sleep(10)
        for machine in others:
            machine.propose(sleeper)
        await world.until(lambda: all(seat not in m.status.live for m in others))
        world.walls -= walls
        await world.until(lambda: sleeper.status.sitting.open_seats)
        assert [(t.seat, t.is_own) for t in sleeper.status.sitting.open_seats] == [(seat, True)]
        sleeper.table.ask_for_seat(seat)
        await all_agree(world, *others)
        await seated(world, sleeper)
        await sleeper.crash(), await sleeper.resume()
        for machine in (*others, sleeper):
            carry_on(machine)
        await world.finish([*others, sleeper])
        report = as_data(examine(sleeper.runner.files.log))
        assert report["verdict"] == ("fair" if people == 3 else "unfinished")
        assert report["head"] == others[0].replica.head.hex() and len(report["successions"]) == 1

    run(back, tmp_path)


@pytest.mark.slow
@story
async def test_one_no_is_enough_and_that_key_must_wait_a_minute(world):
    (ana, ben), bot = await table_at_rest(world, game="dice")
    cy = await latecomer(ana)
    cy.table.ask_for_seat(bot)
    await all_agree(world, ana)
    ben.table.answer_request(yes=False)
    await world.until(lambda: cy.told(SeatRefused) and ana.told(SeatRequestLapsed), within=1)
    assert cy.told(SeatRefused)[0].reason is Obstacle.DECLINED and not ana.status.sitting.request
    assert await refusal_of(world, cy, bot) is Obstacle.TOO_OFTEN
    await trio.sleep(60)
    cy.table.ask_for_seat(bot)
    await world.until(lambda: ana.status.sitting.request)
    assert not ana.status.sitting.request.has_agreed and len(ben.told(SeatRequested)) <= 2


@story
async def test_a_persons_live_seat_and_a_second_seat_are_refused_without_a_question(world):
    (ana, ben), bot = await table_at_rest(world, game="dice")
    cy = await latecomer(ana)
    assert await refusal_of(world, cy, ben.seat, within=1) is Obstacle.OCCUPIED
    with pytest.raises(SeatRefusedError) as refused:
        ben.table.ask_for_seat(bot)
    assert refused.value.reason is Obstacle.SECOND_SEAT and ben.peer.live_tenures
    assert not ana.told(SeatRequested)


@story
async def test_a_request_ends_when_the_missing_player_is_back(world):
    (ana, ben, cy), _ = await table_at_rest(world, 3, 0, "dice")
    walls, dee = world.wall_off([cy], [ana, ben]), await latecomer(ana)
    walls |= world.wall_off([cy], [dee])
    await trio.sleep(8)
    dee.table.ask_for_seat(cy.seat)
    await all_agree(world, ana)
    world.walls -= walls
    await world.until(lambda: dee.told(SeatRefused), within=20)
    assert dee.told(SeatRefused)[0].reason is Obstacle.OCCUPIED and cy.seat in ana.status.live


@story
async def test_of_two_newcomers_at_once_one_is_put_to_the_table(world):
    (ana, ben), bot = await table_at_rest(world, game="dice")
    both = [await latecomer(ana), await latecomer(ben)]
    for late in both:
        late.table.ask_for_seat(bot)
    await all_agree(world, ana, ben)
    await trio.sleep(3)
    assert sorted(late.seat == bot for late in both) == [False, True]
    reasons = [event.reason for late in both for event in late.told(SeatRefused)]
    assert reasons == [Obstacle.ANOTHER_NEWCOMER] and len(ana.told(SeatRequested)) == 1


@pytest.mark.slow
@story
async def test_an_unattended_seat_says_yes_only_after_a_person_has(world):
    (ana, ben), bot = await table_at_rest(world, game="dice")
    ana.table.pause(), ana.table.set_away(), ben.table.set_away()
    cy = await latecomer(ana)
    assert await refusal_of(world, cy, bot, within=130) is Obstacle.UNANSWERED
    ana.table.touch(), cy.table.ask_for_seat(bot)
    await all_agree(world, ana)
    await seated(world, cy)


@pytest.mark.slow
@story
async def test_an_unattended_seat_never_agrees_to_play_on_as_a_minority(world):
    (ana, ben, cy, dee), _ = await table_at_rest(world, 4, 0, "dice")
    await cy.crash(), await dee.crash()
    ana.table.pause(), ben.propose(dee), ben.table.set_away()
    eve = await latecomer(ana)
    eve.table.ask_for_seat(cy.seat)
    await world.until(lambda: ana.status.sitting.request, within=20)
    await all_agree(world, ana)
    await trio.sleep(3)
    assert ana.status.sitting.request.has_agreed
    assert not ben.status.sitting.request.terms.binds and not ben.status.sitting.request.has_agreed


@story
async def test_a_yes_is_asked_again_once_it_would_leave_no_majority(world):
    (ana, ben, cy), _ = await table_at_rest(world, 3, 0, "dice")
    await cy.crash()
    dee = await latecomer(ana)
    dee.table.ask_for_seat(cy.seat)
    await all_agree(world, ana)
    await ben.crash()
    ana.propose(ben)
    request = ana.status.sitting.request
    assert not request.terms.binds and not request.has_agreed


@pytest.mark.slow
@story
async def test_a_newcomer_who_vanishes_half_way_is_dropped_without_a_question(world):
    (ana, ben), bot = await table_at_rest(world)
    cy, slots = await latecomer(ana), dict(ana.replica.dealer.slots)
    cy.table.ask_for_seat(bot)
    await all_agree(world, ana, ben)
    await world.until(lambda: cy.replica.round.task is Task.COMMIT, within=1, every=0.0005)
    await cy.crash()
    await world.until(lambda: ben.told(NewcomerDropped) and ben.replica.prompt, within=15)
    assert ana.replica.dealer.slots == slots and bot in ana.status.own_seats
    assert not ana.told(BallotOpened) and not ben.told(BallotOpened)
    await cy.resume()
    await world.until(lambda: cy.status.sitting.open_seats)
    cy.table.ask_for_seat(bot)
    await all_agree(world, ana, ben)
    await seated(world, cy)


@pytest.mark.parametrize("stays", [True, False])
def test_a_floor_that_crashes_with_a_succession_unsent_does_not_wait_for_ever(stays, tmp_path):
    async def story(world):
        (ana, ben), bot = await table_at_rest(world)
        floor, other = (ana, ben) if ana.peer.tenures >= set(ana.peer.awaited) else (ben, ana)
        cy = await latecomer(ana)
        cy.table.ask_for_seat(bot)
        await all_agree(world, ana, ben)
        await world.until(lambda: floor.replica.seating.joining, within=1, every=0.00005)
        walls = world.wall_off([floor])
        await floor.crash()
        await trio.sleep(1)
        assert other.replica.seating.joining is cy.replica.seating.joining is None
        if not stays:
            await cy.crash()
        world.walls -= walls
        await floor.resume()
        outcome = SeatChangedHands if stays else NewcomerDropped
        await world.until(lambda: other.told(outcome), within=30)
        await world.until(lambda: floor.replica.prompt and floor.peer.catch_up is None, within=5)
        assert not other.replica.cheats and floor.replica.head == other.replica.head

    run(story, tmp_path)


@story
async def test_a_petition_reaches_a_machine_that_the_newcomer_cannot(world):
    (ana, ben), bot = await table_at_rest(world, game="dice")
    cy = world.machine(auto=False)
    world.wall_off([cy], [ben])
    await cy.boot(lambda node: node.visit([ana.address], None, watching=True))
    await trio.sleep(1)
    cy.table.ask_for_seat(bot)
    await all_agree(world, ana, ben)
    await seated(world, cy)


@story
async def test_forged_borrowed_and_endless_petitions_ask_nobody_anything(world):
    (ana, _), bot = await table_at_rest(world, game="dice")
    cy, dee = await latecomer(ana), await latecomer(ana)
    signed = cy.runner.signer.petition(bot, "Cy")
    dee.mesh.broadcast(SeatWanted(signed))
    cy.mesh.broadcast(
        SeatWanted(replace(cy.runner.signer.petition(bot, "Cy"), signature=bytes(64)))
    )
    cy.mesh.broadcast(SeatWanted(cy.runner.signer.petition(bot, "ANA")))
    await trio.sleep(1)
    cy.mesh.broadcast(SeatWanted(cy.runner.signer.petition(bot, "...")))
    await trio.sleep(1)
    admission = ana.runner.wishes.admitting.admission()
    assert not ana.told(SeatRequested)
    assert [reason for _id, reason in admission.refusals] == ["forged", "name_taken", "bad_name"]
    for _ in range(60):
        cy.mesh.broadcast(SeatWanted(cy.runner.signer.petition(bot, "Cy")))
        await trio.sleep(0.1)
    assert len(ana.told(SeatRequested)) == admitting.MOST_IN_VAIN
    assert len(ana.runner.wishes.admitting._refused) <= 2 * admitting.MOST_NEW
    assert not ana.status.missing


@story
async def test_a_request_lapses_when_it_is_taken_back_or_its_author_goes(world):
    (ana, _), bot = await table_at_rest(world, game="dice")
    cy = await latecomer(ana)
    cy.table.ask_for_seat(bot)
    await world.until(lambda: ana.status.sitting.request)
    cy.table.withdraw_request()
    await world.until(lambda: not ana.status.sitting.request, within=1)
    cy.table.ask_for_seat(bot)
    await world.until(lambda: ana.status.sitting.request)
    await cy.crash()
    await world.until(lambda: not ana.status.sitting.request, within=15)
    assert [event.reason for event in ana.told(SeatRequestLapsed)] == [Obstacle.WITHDRAWN] * 2


@pytest.mark.slow
@story
async def test_a_newcomer_votes_and_counts_towards_a_majority(world):
    (ana, ben), bot = await table_at_rest(world, game="dice", bots=2)
    cy = await latecomer(ana)
    cy.table.ask_for_seat(bot)
    await all_agree(world, ana, ben)
    await seated(world, cy)
    await ben.crash()
    await trio.sleep(8)
    cy.table.propose_replacement([ben.seat])
    await world.until(ana.agree)
    assert ana.told(BallotOpened) == [BallotOpened(bot, (ben.seat,))]
    await play_out(world, ana, cy, replaced=["Ben"])


@pytest.mark.slow
@story
async def test_a_newcomer_that_has_only_its_seeds_left_signs_nothing_on_an_old_head(world):
    (ana, ben), bot = await table_at_rest(world, game="dice", bots=2)
    cy = await latecomer(ana)
    cy.table.ask_for_seat(bot)
    await all_agree(world, ana, ben)
    await seated(world, cy)
    cy.runner.files.forget_all_but_seeds()
    await cy.crash()
    walls = world.wall_off([cy])
    await cy.resume(), await trio.sleep(3)
    assert cy.peer.catch_up and cy.replica.step == 0
    world.walls -= walls
    await play_out(world, ana, ben, cy)


@pytest.mark.slow
@story
async def test_a_newcomer_plays_the_later_games_of_a_series(world):
    (ana,), bot = await table_at_rest(world, 1, 3, "dice", options={"legacy": 3})
    ben = await latecomer(ana)
    ben.table.ask_for_seat(bot)
    await all_agree(world, ana)
    await seated(world, ben)
    await play_out(world, ana, ben)
    assert [4 in result.seeds for result in ana.replica.results] == [True] * 3
    assert [bot in result.seeds for result in ana.replica.results] == [True, False, False]
    assert not as_data(examine(ben.runner.files.log))["unrevealed"]


@pytest.mark.slow
@story
async def test_of_two_who_each_played_on_alone_one_can_join_the_other(world):
    (ana, ben), _ = await table_at_rest(world, 2, 2, "dice")
    seat, walls = ben.seat, world.wall_off([ben])
    await trio.sleep(10)
    ana.propose(ben), ben.propose(ana)
    await world.until(lambda: ana.replica.replacements and ben.replica.replacements, within=20)
    world.walls -= walls
    await world.until(lambda: ben.status.sitting.was_left_behind, within=60)
    ben.table.ask_for_seat(seat)
    await all_agree(world, ana)
    await seated(world, ben)
    assert ben.replica.head in [moment.head for moment in ana.replica.moments]
    assert not ana.replica.cheats and not ben.replica.cheats


@story
async def test_a_newcomer_who_stalls_can_ask_for_no_other_seat_and_is_told_when_dropped(world):
    (ana,), bot = await table_at_rest(world, 1, 2, "dice")
    cy = await latecomer(ana)
    cy.runner.signer.perform = lambda: False
    cy.table.ask_for_seat(bot)
    await all_agree(world, ana)
    await world.until(lambda: cy.runner.is_joining, within=5)
    with pytest.raises(SeatRefusedError) as refused:
        cy.table.ask_for_seat(bot)
    assert refused.value.reason is Obstacle.SECOND_SEAT
    await world.until(lambda: cy.told(SeatRefused), within=20)
    assert [event.reason for event in cy.told(SeatRefused)] == [Obstacle.DROPPED]


@story
async def test_no_seat_is_had_once_the_game_is_over(world):
    (ana,), bot = await table_at_rest(world, 1, 2, "dice")
    cy = await latecomer(ana)
    cy.table.ask_for_seat(bot)
    await trio.sleep(1)
    ana.runner.wishes.admitting.review = lambda unattended: None
    carry_on(ana)
    await world.finish([ana, cy])
    await trio.sleep(1)
    assert [event.reason for event in cy.told(SeatRefused)] == [Obstacle.GAME_OVER]
    with pytest.raises(SeatRefusedError) as refused:
        cy.table.ask_for_seat(bot)
    assert refused.value.reason is Obstacle.GAME_OVER


@story
async def test_a_held_seat_is_refused_to_its_holder_and_also_if_its_holder_says_nothing(world):
    (ana, ben), _ = await table_at_rest(world, game="dice")
    with pytest.raises(SeatRefusedError) as refused:
        ben.table.ask_for_seat(ben.seat)
    assert refused.value.reason is Obstacle.SECOND_SEAT
    ben.runner.wishes.admitting.review = lambda unattended: None
    assert await refusal_of(world, await latecomer(ana), ben.seat, within=15) is Obstacle.OCCUPIED


@story
async def test_a_second_newcomer_is_refused_while_the_table_thinks_about_the_first(world):
    (ana,), bot = await table_at_rest(world, 1, 2, "dice")
    cy, dee = await latecomer(ana), await latecomer(ana)
    cy.table.ask_for_seat(bot)
    await world.until(lambda: ana.status.sitting.request)
    assert await refusal_of(world, dee, bot) is Obstacle.ANOTHER_NEWCOMER
