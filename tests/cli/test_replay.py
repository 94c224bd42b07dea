"""What a replay knows of hidden cards, and how it keeps its positions."""

from pathlib import Path

from cli.report.replay import examine_for_replay
from cli.report.replay_store import BATCH, SnapshotList
from p2p_table.games.bang.cards import DECK
from p2p_table.games.bang.state import known_roles

STORED = Path(__file__).parents[1] / "stored"


def test_a_replaced_players_cards_are_open_from_the_start_if_they_were_shown_later():
    _findings, replay = examine_for_replay(STORED / "bang-replaced.p2plog")
    dee, ana = replay.names.index("Dee"), replay.names.index("Ana")
    first, last = replay.positions[0], replay.positions[len(replay.turns) - 1]
    role = last.view.state.roles.shown[dee]
    assert known_roles(replay.scene(first, None).view)[dee] is role
    assert dee not in known_roles(replay.scene(first, ana).view)


def test_cards_that_were_dealt_anew_are_not_shown_as_the_ones_that_they_replaced():
    _findings, replay = examine_for_replay(STORED / "bang-replaced.p2plog")
    dee = replay.names.index("Dee")
    positions = [replay.positions[at] for at in range(len(replay.turns))]
    before = [position for position in positions if not position.view.stand_ins][-1]
    hand = [slot for slot in before.view.state.players[dee].hand if slot in before.seen_by]
    assert hand and not replay.scene(before, None).view.known.keys() & hand


def test_snapshots_are_copies_that_share_the_cards():
    snapshots, hand = SnapshotList(), []
    for card in DECK.cards[: 2 * BATCH + 3]:
        hand.append(card)
        snapshots.append(hand)
    for at in (2 * BATCH + 2, 0, BATCH, BATCH - 1):
        assert snapshots[at] == list(DECK.cards[: at + 1])
