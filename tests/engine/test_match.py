from p2p_table.engine import ask, deal, show_claimed
from p2p_table.engine.match import FalseClaim
from p2p_table.engine.scenario import Scenario
from tests.tiny_game.rules import DECK, GAME, WhichCard


def test_a_false_claim_about_a_card_dealt_after_a_recovery_is_still_blamed():
    table = Scenario(GAME, 3)
    table.state.hands[0] = table.hide(DECK.cards[:1], 0)
    (slot,) = table.hide(DECK.cards[1:2])

    def script(game):
        yield from ask(0, WhichCard())
        yield from deal({1: [slot]})
        yield from show_claimed(DECK, {slot: 12})

    table.run(script)
    table.vacate([2], vanished=True)
    table.play(0, table.view(0).moves()[0])
    assert table.told(FalseClaim) == [FalseClaim(1)]
