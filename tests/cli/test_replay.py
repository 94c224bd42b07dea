"""What a replay knows of hidden cards, and how it keeps its positions."""

from functools import cache
from pathlib import Path

from cli.report.replay import examine_for_replay
from cli.report.replay_screen import ReplayScreen
from cli.report.replay_store import BATCH, SnapshotList
from p2p_table.games.bang.cards import DECK
from p2p_table.games.bang.state import known_roles

STORED = Path(__file__).parents[1] / "stored"


@cache
def replay_of(name):
    return examine_for_replay(STORED / f"{name}.p2plog")[1]


def test_a_replaced_players_cards_are_open_from_the_start_if_they_were_shown_later():
    replay = replay_of("bang-replaced")
    dee, ana = replay.names.index("Dee"), replay.names.index("Ana")
    role = replay.scene(len(replay.turns) - 1, None).state.roles.shown[dee]
    assert known_roles(replay.scene(0, None).view)[dee] is role
    assert dee not in known_roles(replay.scene(0, ana).view)


def test_cards_that_were_dealt_anew_are_not_shown_as_the_ones_that_they_replaced():
    replay = replay_of("bang-replaced")
    dee = replay.names.index("Dee")
    before = max(at for at in range(len(replay.turns)) if not replay.scene(at, 0).view.stand_ins)
    public = replay.public_scene(before)
    hand = [slot for slot in public.state.players[dee].hand if slot not in public.view.known]
    assert hand and not replay.scene(before, None).view.known.keys() & hand


def test_snapshots_are_copies_that_share_the_cards():
    snapshots, hand = SnapshotList(), []
    for card in DECK.cards[: 2 * BATCH + 3]:
        hand.append(card)
        snapshots.append(hand)
    for at in (2 * BATCH + 2, 0, BATCH, BATCH - 1):
        assert snapshots[at] == list(DECK.cards[: at + 1])


def opened(name):
    closed = []
    return ReplayScreen(replay_of(name), None, lambda: closed.append(True)), closed


def click_on(screen, text):
    rows = screen.draw(80, 24).text()
    screen.click((rows[22].index(text), 22))


def test_a_replay_can_be_walked_through_and_left_by_mouse_alone():
    screen, closed = opened("dice")
    click_on(screen, " ► ")
    click_on(screen, "Eyes")
    assert (screen.at, screen.seat) == (1, 0)
    screen.click((40, 21))
    assert abs(screen.at - screen.last / 2) <= 1
    click_on(screen, "►|")
    assert screen.at == screen.last and not closed
    click_on(screen, "Quit")
    assert closed


def test_a_position_looks_the_same_by_whichever_way_it_was_reached():
    screen, _closed = opened("dice-series")
    stops = [5, 150, 160, screen.last - 1]
    pictures = {}
    for at in [*stops, *reversed(stops), 160]:
        screen.go_to(at)
        picture = screen.draw(120, 30).text()
        assert pictures.setdefault(at, picture) == picture
