"""What the other seats can learn from a real log, even with all of their keys together."""

from p2p_table.engine.requests import Pass
from p2p_table.store.logfile import LogReader
from p2p_table.table.replica import Replica
from p2p_table.table.sealed_dealer import point_of
from protocol.group import G
from tests.store.record import STORED


def steps_of(name):
    with LogReader(STORED / f"{name}.p2plog") as log:
        founding, records = log.founding(), list(log.records())
    ended = Replica(founding)
    for record in records:
        ended.apply(record)
    keys = {
        seat: seed.deck_key(founding.charter.table) for seat, seed in ended.results[0].seeds.items()
    }
    replica = Replica(founding)
    for record in records:
        replica.apply(record)
        yield replica, keys


def test_all_other_keys_together_open_none_of_a_seats_cards_and_none_of_the_deck():
    replica, keys = next(step for step in steps_of("bang") if step[0].prompt)
    assert len(replica.dealer.slots) > 80
    for slot, locked in replica.dealer.slots.items():
        cards = set(map(point_of, replica.match.ledger.deck_of(slot).cards))
        victim = min(locked.locks)
        for seats in (keys.keys() - {victim}, locked.locks - {victim}, locked.locks):
            key = sum(keys[seat] for seat in seats)
            opened = locked.card.c - locked.card.r.times_public(key)
            assert (opened in cards) == (seats == locked.locks)


def test_a_stolen_card_shares_no_point_with_any_card_that_was_in_the_hand_before():
    seen, thefts = set(), 0
    for replica, _ in steps_of("bang"):
        job, slots = replica.match.pending, replica.dealer.slots
        if isinstance(job, Pass) and job.receiver is not None and len(job.slots) == 1:
            holder = replica.match.ledger.places[job.slots[0]].holder
            hand = replica.match.state.players[holder].hand
            if len(hand := {*hand, *job.slots}) > 1:
                thefts += 1
                assert not any(replica.match.ledger.places[slot].shown for slot in hand)
                assert not {slots[slot].card.r for slot in hand} & {*seen, G}
        elif replica.prompt:
            seen |= {locked.card.r for locked in slots.values()}
    assert thefts
