"""Who is paid what, and that no money is made or lost."""

from itertools import chain, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from p2p_table.engine.playout import play_out
from p2p_table.games.wyatt import events
from p2p_table.games.wyatt.moves import Discard
from p2p_table.games.wyatt.payout import Verdict, divide
from tests.games.wyatt.positions import ANA, JESSE, Position
from tests.tables import assorted

GROUPS = {
    2: "jesse",
    3: "jesse stagecoach",
    4: "jesse bank",
    5: "jesse gun",
    6: "jesse*2 bank",
    8: "jesse*3 bank",
    9: "jesse*2 jesse-photo stagecoach",
    11: "jesse*2 jesse-photo gun",
}


def settled(groups, reward, options=""):
    """What each seat has, and what is left on the poster, after the round; in thousands."""
    laid = {seat: group for seat, group in enumerate(groups) if group}
    table = Position(*["wes"] * len(groups), laid=laid, options=options)
    table.state.posters[JESSE].reward = 1000 * reward
    table.do(ANA, Discard, "wes")
    (poster,) = (p for p in table.told(events.PaidOut)[0].posters if p.outlaw is JESSE)
    assert list(poster.paid) == table.money and poster.left == table.reward(JESSE)
    return [money // 1000 for money in table.money], poster.left // 1000, poster


@pytest.mark.parametrize(
    ("points", "reward", "paid", "left", "verdict"),
    [
        ((11, 6, 2), 9, [9, 0, 0], 0, Verdict.CLEAR_LEAD),
        ((9, 5, 4), 8, [5, 3, 0], 0, Verdict.SHARED),
        ((4, 4, 2), 3, [0, 0, 0], 3, Verdict.SHARED),
        ((4, 4, 2), 6, [2, 2, 1], 1, Verdict.SHARED),
        ((4, 3, 0), 5, [0, 0, 0], 5, Verdict.AT_LARGE),
        ((6, 2), 4, [3, 1], 0, Verdict.SHARED),
        ((6, 6), 7, [3, 3], 1, Verdict.SHARED),
        ((8, 4, 4), 3, [2, 0, 0], 1, Verdict.SHARED),
        ((8, 6, 4), 8, [4, 2, 2], 0, Verdict.SHARED),
        # Within 4 of the leader, but with no point.
        ((4, 4, 0), 7, [3, 3, 0], 1, Verdict.SHARED),
        # The tier that cannot be paid ends the payout, though a smaller one below could be.
        ((6, 4, 4, 2), 3, [2, 0, 0, 0], 1, Verdict.SHARED),
        ((8, 0), 1, [1, 0], 0, Verdict.CLEAR_LEAD),
    ],
)
def test_the_payout_table(points, reward, paid, left, verdict):
    *outcome, poster = settled([GROUPS.get(count) for count in points], reward)
    assert (poster.points, outcome, poster.verdict) == (points, [paid, left], verdict)


@pytest.mark.parametrize(
    ("groups", "options", "paid", "verdict"),
    [
        (["jesse*3", "jesse*4 hideout"], "", [0, 0], Verdict.AT_LARGE),
        (["jesse*3", "jesse*4 hideout"], "hideouts-count", [4, 0], Verdict.CLEAR_LEAD),
        (["jesse", "jesse*4 hideout"], "hideouts-count", [4, 0], Verdict.SHARED),
        (["", "jesse*4 hideout"], "hideouts-count", [0, 0], Verdict.ALL_COVERED),
    ],
)
def test_a_covered_group_earns_nothing_and_helps_the_capture_only_by_the_house_rule(
    groups, options, paid, verdict
):
    money, left, poster = settled(groups, 4, options)
    assert (money, left, poster.verdict) == (paid, 4 - sum(paid), verdict)


@given(st.lists(st.integers(0, 14), min_size=2, max_size=5), st.integers(0, 40), st.data())
def test_a_reward_is_never_overpaid_and_seats_do_not_matter(points, thousands, data):
    paid = divide(1000 * thousands, tuple(points))
    assert sum(paid) <= 1000 * thousands
    assert all(share >= 0 and share % 1000 == 0 for share in paid)
    assert not any(points) or 1000 * thousands - sum(paid) < 2000 * len(points)
    order = data.draw(st.permutations(range(len(points))))
    assert divide(1000 * thousands, tuple(points[i] for i in order)) == tuple(
        paid[i] for i in order
    )


@given(st.lists(st.integers(0, 14), min_size=2, max_size=5))
def test_more_points_never_earn_less_than_fewer_on_the_same_poster(points):
    for thousands in range(25):
        shares = list(zip(points, divide(1000 * thousands, tuple(points)), strict=True))
        for (mine, paid), (theirs, their_pay) in product(shares, shares):
            assert mine < theirs or paid >= their_pay


def test_all_money_is_what_the_rounds_and_the_cards_put_on_the_posters(soak):
    for table, chance, at_random in assorted("wyatt", 200 if soak else 8):
        game, issued, counted, before = table.state, 0, 0, [0] * 7
        for _ in chain(play_out(table, chance, at_random), ["the end"]):
            news, counted = table.events[counted:], len(table.events)
            issued += sum(e.added for e in news if isinstance(e, events.Laid | events.Pinned))
            rewards = [poster.reward for poster in game.posters.values()]
            assert sum(rewards) + sum(p.money for p in game.players) == issued + 7000 * game.round
            if not any(isinstance(event, events.PaidOut) for event in news):
                assert all(now >= was for now, was in zip(rewards, before, strict=True))
            before = rewards
