from p2p_table.games.bohnanza import events, refusals
from p2p_table.games.bohnanza.moves import Accept, Bid
from tests.games.bohnanza.positions import ANA, BEN, CY, Position, beans, market


def left(table, seat):
    table.vacate([seat], vanished=False)
    return table


def test_it_plants_a_second_card_only_onto_its_own_kind_and_keeps_what_is_turned_up():
    table = left(Position(hands=["2 soy", "red"], deck="soy red"), ANA)
    assert table.fields(ANA) == [beans("3 soy"), beans("red")]
    table = left(Position(hands=["soy red", "red"], deck="2 soy"), ANA)
    assert (table.fields(ANA), table.hand(ANA)[:1]) == ([beans("3 soy"), ()], beans("red"))


def test_it_makes_room_with_its_richest_field_and_never_buys():
    table = Position(
        hands=["soy", "red"], fields=["5 blue, 3 red"], coins=["4 chili"], deck="2 soy"
    )
    assert left(table, ANA).fields(ANA) == [beans("5 blue"), beans("3 soy")]


def test_it_does_not_trade_and_its_offers_and_bids_are_void():
    table = market(hands=["", "chili", "stink"])
    theirs, mine = table.offer(BEN, "chili", "soy"), table.offer(ANA, "red", "")
    table.play(BEN, Bid(mine))
    left(table, BEN)
    for move in (Accept(theirs, BEN), Accept(mine, BEN), table.proposal("soy", "", to=BEN)):
        assert table.refusal(ANA, move) == refusals.EmptySeat(BEN)


def test_it_calls_off_a_deal_that_waits_for_its_cards():
    table = market(hands=["", "chili"])
    table.play(ANA, Accept(table.offer(BEN, "chili", "soy"), BEN))
    assert left(table, BEN).told(events.DealCancelled) == [events.DealCancelled(1, BEN)]


def test_the_next_seat_has_the_floor_while_others_plant_in_its_turn():
    table = market(hands=["", "", "chili"])
    table.deal(CY, "chili", "soy")
    assert (left(table, ANA).prompt.floor, table.prompt.waiting) == (BEN, (CY,))
