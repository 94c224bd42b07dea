"""What a screen reader is told, and what it is spared."""

from types import SimpleNamespace

from cli.games.bang import SCREEN
from cli.lines import unstyled
from cli.session.table.notifications import Notifications
from cli.session.table.parts.by_ear import ByEar
from cli.session.view_model import ViewModel
from tests.cli.games.test_bang import NAMES, scene
from tests.games.bang.event_town import DEAD, EventTown
from tests.games.bang.town import P, Town


def table_screen(town, seat, heard):
    frontend = SimpleNamespace(is_person=True, tell=lambda notice: heard.extend(notice.lines))
    status = SimpleNamespace(
        names=NAMES[:5], options=town.state.options, is_done=False, my_turn=False, hurried=True
    )
    context = SimpleNamespace(by_ear=True, frontend=frontend)
    return SimpleNamespace(
        context=context, screen=SCREEN, status=status, scene=lambda: scene(town, seat)
    )


def test_a_ghost_hears_the_last_of_the_rounds_that_were_hurried_before_its_turn():
    town, heard = EventTown("ambush", P(), P(), DEAD, then="lasso ghost_town"), []
    town.load(0, 0)
    town.until_turn_of(2)
    table = table_screen(town, 2, heard)
    notifications = Notifications(table.context)
    for event in town.events:
        notifications.report([event], table)
    assert not heard
    table.status.my_turn = True
    notifications.report([], table)
    notifications.report([], table)
    told = " ".join(map(unstyled, heard))
    assert told.startswith("Dee's turn.") and told.count("'s turn.") == 5
    assert told.index("New event, Ghost Town") < told.index("Cy ") < told.index("Cy's turn.")


def test_the_full_stop_in_a_cards_name_ends_no_sentence():
    part = ByEar(table_screen(Town(P()), 0, []))
    sentences = ["Your cards: 1 Beer, 2 Rev. Carabine.", "Nobody is in range."]
    assert part._sentences_of(" ".join(sentences)) == sentences


def test_the_range_is_not_said_again_after_a_hand_that_ends_in_an_exclamation_mark():
    town = Town(P("bang bang barrel"))
    table, said = table_screen(town, 0, []), []
    table.table = SimpleNamespace(set_busy=lambda busy: None)
    table.context.auto = table.context.input_has_ended = table.status.may_move = False
    table.status.my_turn, part = True, ByEar(table)
    for turn in range(2):
        table.status.turn = turn
        part.look([])
        said.append(part.adapt(ViewModel("")).question.strip())
        if not turn:
            town.use("barrel")
    assert "In range" in said[0]
    assert said[1] == "Your cards: 1 BANG!, 2 BANG!"
