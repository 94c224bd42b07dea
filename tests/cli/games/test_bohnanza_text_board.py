"""The table as lines of text."""

import re

import pytest

from cli.catalogue import LANGUAGES, speaking
from cli.games.bohnanza import SCREEN
from cli.games.screen import SMALL_HEIGHT, SMALL_WIDTH, Scene
from cli.lines import line, seat_style, unstyled, width_of
from p2p_table.games.bohnanza.moves import Bid, Stop, Wish
from p2p_table.games.bohnanza.state import Mark
from tests.games.bohnanza.positions import ANA, BEN, CY, DEE, Position, beans, market

NAMES = ("Ana", "Ben", "Cy", "Dee", "Wolfgang Amadeus", "Flo", "Gus")


def scene(table, seat, **how):
    return Scene(table.view(seat), NAMES[: table.match.seats], **how)


def shown(table, seat, **how):
    at = scene(table, seat, **how)
    rows = SCREEN.board(at) + SCREEN.hand(at)
    assert len(rows) <= at.height and max(map(width_of, rows)) <= at.width
    return "\n".join(map(unstyled, rows))


def row(text, name):
    return " ".join(next(each for each in text.splitlines()[1:] if name in each).split())


def test_seven_seats_see_all_that_trading_needs_on_a_small_terminal():
    table = market(
        seats=7,
        hands=["green wax", "chili stink", "soy"],
        fields=["", "5 chili, 10 blue", "2 red"],
        coins=["", "4 wax"],
        discards="3 coffee",
    )
    table.deal(BEN, "stink", "red")
    table.play(CY, Bid(table.offer(ANA, "green", "soy")))
    table.offer(BEN, "chili", "?")
    table.play(DEE, Stop(1))
    table.play(DEE, Wish(beans("blue"), Mark.WANT))
    assert shown(table, ANA, idle=frozenset({CY})).splitlines() == [
        "Ana: trade                                      deck 112 · discards 3 · pass 1/3",
        "$1/2/3/4:  Coffee 4/7/10/12  Wax 4/7/9/11  Blue 4/6/8/10  Chili 3/6/8/9",
        "Stink 3/5/7/8  Green 3/5/6/7  Soy 2/4/6/7  Black-eyed 2/4/5/6  Red 2/3/4/5",
        "► Ana           hand 2  $0  1 Blue $0 +3→$1   empty             aside Stink",
        "  Ben           hand 1  $4  5 Chili $1 +1→$2  10 Blue $4 full   aside Red",
        "  Cy z          hand 1  $0  2 Red $1 +1→$2    empty",
        "■ Dee           hand 0  $0  empty             empty             wants Blue",
        "  Wolfgang Am…  hand 0  $0  empty             empty",
        "  Flo           hand 0  $0  empty             empty",
        "  Gus           hand 0  $0  empty             empty",
        "Turned up: Soy",
        "#2 Ana offers Green for Soy (bids: Cy)",
        "#3 Ben offers Chili for ?",
        "",
        "Hand:  ►Green  Wax",
    ]


def test_a_player_is_told_that_the_market_is_open_until_they_stop():
    table = market()
    assert "or type 'stop'" in shown(table, BEN)
    table.play(BEN, Stop(1))
    assert "stop" not in shown(table, BEN) + shown(table, ANA)


def test_an_offer_is_in_its_authors_colour():
    table = market(hands=["", "", "soy"])
    table.offer(CY, "soy", "")
    assert (seat_style(CY), "Cy offers Soy free") in line(*SCREEN.board(scene(table, ANA)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_crowded_market_keeps_the_viewers_offers_and_counts_the_rest(language):
    table = market(seats=7, hands=["3 green", *["wax chili"] * 6])
    for seat in range(1, 7):
        for want in ("soy", "red", "green"):
            table.offer(seat, "wax", want)
    with speaking(language):
        text = shown(table, 6)
    numbers = set(map(int, re.findall(r"#(\d+)", text)))
    assert numbers >= {16, 17, 18}
    assert f"+{18 - len(numbers)} " in text


def test_a_long_hand_is_counted_where_it_cannot_be_shown():
    table = Position(seats=7, hands=["20 coffee 20 wax 9 black_eyed"])
    text = shown(table, ANA).partition("Hand:")[2]
    assert len(text.split()) - 1 + int(text.rpartition("+")[2]) == 49


def test_a_wish_that_matches_one_of_mine_is_marked():
    table = market()
    table.play(BEN, Wish(beans("blue soy"), Mark.WANT))
    table.play(CY, Wish(beans("soy"), Mark.SPARE))
    assert row(shown(table, CY), "Ben").endswith("wants Blue, Soy*")
    assert row(shown(table, BEN), "Cy").endswith("spares Soy*")
    assert "*" not in shown(table, ANA)


def test_hiddenmoney_hides_the_coins_of_others_until_the_end():
    table = market("hiddenmoney", coins=["red", "7 chili"], turned_up="2 blue", short_deck=True)
    assert row(shown(table, ANA), "Ben").startswith("Ben 0 $? ")
    assert row(shown(table, BEN), "Ben").startswith("Ben 0 $7 ")
    table.finish_turn()
    assert row(shown(table, ANA), "Ben").startswith("Ben 0 $7 ")


def test_a_stand_ins_hand_is_face_up():
    table = market(hands=["", "garden green"])
    table.vacate([BEN], vanished=False)
    assert "holds Garden Green" in shown(table, ANA)


def test_only_the_hand_lines_depend_on_the_viewers_cards():
    def public(hand):
        at = scene(Position(hands=[hand], fields=["2 soy, 2 blue"]), ANA)
        return SCREEN.board(at), SCREEN.question(at), SCREEN.commands(at)

    assert public("9 soy") == public("9 black_eyed")


def test_a_large_terminal_gets_the_whole_bean_table():
    text = shown(market(), ANA, width=SMALL_WIDTH + 20, height=SMALL_HEIGHT + 20)
    assert row(text, "$3") == "$3 8 8 7 6 6 5 4 3"
    assert row(text, "in all") == "in all 20 18 16 14 12 10 8 6"


def test_a_turn_is_told_and_counted():
    table = market(
        hands=["", "2 chili", "stink"],
        coins=["", "", "red"],
        fields=["", "soy"],
        turned_up="soy blue",
        short_deck=True,
    )
    table.deal(BEN, "", "soy")
    table.finish_turn()
    end = scene(table, None)
    told = [SCREEN.narrate(end, event) for event in table.events]
    assert told[-8:] == [
        "The deck has run out for good: the game ends with this turn.",
        "Ana turns up Soy + Blue.",
        "Ben asks for Soy (#1, to Ana).",
        "Deal #1: Ana gives Soy to Ben.",
        "Ana plants 1 Blue, making 2.",
        "Ben plants 1 Soy, making 2.",
        "Ana harvests 2 Blue for 0 coins.",
        "Ben harvests 2 Soy for 1 coin.",
    ]
    assert unstyled(SCREEN.summary(end)[0]) == "Ben wins with 1 coin. Cards in hand broke the tie."
