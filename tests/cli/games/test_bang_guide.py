"""What is said around a game of BANG!: the primer, the briefing, hints, speech and the ending."""

import re

import pytest

from cli.catalogue import LANGUAGES, speaking
from cli.drawing.canvas import Canvas
from cli.drawing.frame import Frame
from cli.games.bang import SCREEN
from cli.games.bang.guide import GUIDE
from cli.games.bang.messages.hints import REASONS
from cli.games.bang.speech import SPEECH
from cli.games.guide import primer
from cli.games.screen import Scene
from cli.lines import width_of
from cli.session.table.parts import briefing
from cli.text.rules_pages import rules_page
from p2p_table.engine.match import Match
from p2p_table.engine.playout import play_out
from p2p_table.engine.requests import Shuffle
from p2p_table.games.bang import GAME
from p2p_table.games.bang.bots.strong.reasons import Why
from p2p_table.games.bang.options import House
from tests.cli.games.test_bang import DEAD, NAMES, scene, text
from tests.games.bang.town import P, Town
from tests.tables import assorted, started

# What the manual says under each house rule, and what it must no longer say.
CHANGES = {
    House.DEPUTY_ROLES: ("One more Deputy", None),
    House.OUTLAW_BOUNTY: ("An Outlaw who kills", "Outlaw (pays|draws) 3 cards"),
    House.GRINGO_BANG_ONLY: ("whoever hits him with BANG!", "whoever wounds him"),
    House.SLOW_FUSE: ("Safe for 3 rounds", "Goes round until 2-9"),
    House.JANET_SHOOTS_BACK: ("shoots back after a dodge", None),
    House.SUZY_AT_ONCE: ("the moment her hand is empty", "when her hand is empty"),
    House.SCOPE_IS_RANGE: ("weapon reaches 1 further", "(Scope brings|You see) the others"),
    House.SLAB_NEEDS_CARD: ("at least one of them a card", "two Missed! to cancel"),
}


def manual(options):
    page = text(rules_page(GAME, options, "all")).splitlines()
    return "\n".join(GUIDE.primer(options) + page[: page.index("House rules")])


@pytest.mark.parametrize("rule", House)
def test_the_primer_and_the_rules_describe_the_table_as_it_is_played(rule):
    new, old = CHANGES[rule]
    assert new in manual({rule: 1}) and new not in manual({})
    assert old is None or (re.search(old, manual({})) and not re.search(old, manual({rule: 1})))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_primer_fits_with_every_house_rule(language):
    with speaking(language):
        lines = GUIDE.primer(dict.fromkeys(House, 1))
        assert len(lines) <= 10 and max(map(width_of, lines + GUIDE.primer_opening(3))) <= 78


def test_the_primer_for_three_has_no_sheriff_and_no_bounty():
    three = " ".join(primer(SCREEN, {House.OUTLAW_BOUNTY: 1}, 3))
    assert "Any kill pays 3" in three and "Sheriff" not in three and "who kills" not in three


def test_role_and_character_can_be_read_before_the_deck_is_shuffled(monkeypatch):
    advance, at_the_shuffle = Match._advance, []

    def watch(match):
        advance(match)
        if isinstance(match.pending, Shuffle) and len(match.pending.sources) == 80:
            roles = match.state.roles.slots.values()
            at_the_shuffle.append([match.ledger.places[slot].seen_by for slot in roles])
            assert all(player.character for player in match.state.players)

    monkeypatch.setattr(Match, "_advance", watch)
    table = started("bang", 7, "published", 0)
    assert sum(map(len, at_the_shuffle[0])) == 6
    labels = [fact.label for fact in GUIDE.briefing(scene(table, 0))]
    assert labels == ["Role", "Goal", "Character"]


@pytest.mark.parametrize(("width", "has_portrait"), [(80, False), (120, True)])
def test_a_wide_briefing_shows_the_players_character_beside_the_facts(width, has_portrait):
    facts, canvas = GUIDE.briefing(scene(Town(P(who="el_gringo")), 0)), Canvas.blank(width, 18)
    briefing._draw("bang", facts, ["A primer."] * 9, [], canvas, Frame())
    (row,) = (row for row in canvas.text() if "Role: Sheriff" in row)
    assert ("▀" in row.partition("Role")[0]) == has_portrait
    assert "Character: El Gringo. Takes a card" in "".join(canvas.text())


def test_the_briefing_keeps_a_hidden_role_and_its_goal_secret():
    town = Town(P(who="el_gringo"), P(who="lucky_duke"))
    secrets = [[fact.secret for fact in GUIDE.briefing(scene(town, seat))] for seat in (0, 1)]
    assert secrets == [[False, False, False], [True, True, False]]


@pytest.mark.parametrize(
    ("players", "seat", "words"),
    [
        ((P(), DEAD), 1, "if the Sheriff outlives"),
        ((P(), P(), DEAD), 2, "an Outlaw is still after him"),
        ((P(), P(), DEAD, DEAD), 2, "while two others live"),
        ((P(), DEAD, DEAD, DEAD), 2, "the Outlaws have lost"),
        ((P(), P(), P(), P(), DEAD), 4, "can no longer win"),
    ],
)
def test_the_dead_are_told_whether_their_side_can_win(players, seat, words):
    assert words in GUIDE.prospects(scene(Town(*players), seat))


def test_the_ending_counts_wounds_kills_and_dodges():
    town = Town(P("gatling"), P("missed"), P(life=1)).use("gatling").use("missed")
    assert GUIDE.deeds(scene(town), town.events, 0) == ["3 wounds dealt", "1 kill"]
    assert GUIDE.deeds(scene(town), town.events, 1) == ["0 wounds dealt", "1 dodge"]


def test_a_hint_says_why_and_whom_it_suspects():
    town = Town(P("bang"))
    town.state.roles.hurt(4, 0, 2)
    choice = town.choice(0)
    said = SCREEN.word_reason(scene(town), choice.move, choice.reason)
    assert re.fullmatch(r"This is the best shot in range\. Eve: Outlaw, .* \d\d%\.", said)
    assert set(REASONS) == set(Why)


def test_a_player_is_described_in_sentences():
    town = Town(P(), P("duel", "barrel mustang", life=2, who="black_jack"))
    assert SPEECH.player(scene(town), 1) == [
        "Ben: Black Jack, role hidden, 2 away.",
        "Black Jack. Shows his second card; if it is red he draws a third.",
        "Life 2 of 4. 1 card in hand. In play: Barrel and Mustang.",
    ]


def is_words(said):
    return said.replace("José", "Jose").isascii()


def test_speech_has_no_symbol_and_stays_short():
    for table, chance, at_random in assorted("bang", 2):
        for step, prompt in enumerate(play_out(table, chance, at_random)):
            at = Scene(table.view(prompt.waiting[0]), NAMES[: table.match.seats])
            asked = SPEECH.before_question(at) if step % 5 == 0 else []
            assert len(asked) <= 2 and is_words("".join(asked))
            if step % 25 == 0:
                assert max(len(SPEECH.hand(at)), len(SPEECH.player(at, 0))) <= 6
                assert is_words("".join(SPEECH.hand(at) + SPEECH.board(at)))
        for event in table.events:
            assert is_words(SPEECH.event(at, event) or SCREEN.narrate(at, event) or "")
