from dataclasses import replace

import pytest

from cli.games import MODULES, load_screen
from cli.games.guide import guide_of
from cli.lesson.progress import Answer, ScriptError
from cli.lesson.script import Act, Explain, Lesson, Teach
from p2p_table.games import load_game
from tests.lessons import begin, check_lesson, questions
from tests.tiny_game.rules import DECK, GAME
from tests.tiny_game.screen import SCREEN


def stack(table):
    table.load(1)
    table.stack(DECK, [12, 1, 5, 6, 7, 8], from_end=True)
    table.start()


def high_card(*steps):
    usual = [Explain("The highest card wins."), Act(1, "lay 5"), Teach("Beat the 8.", "lay 12")]
    return lambda: Lesson(seats=3, begin=stack, steps=steps or usual)


def test_the_cards_are_stacked_and_unscripted_seats_play_as_stand_ins():
    progress = begin(GAME, SCREEN, high_card())
    for _ in questions(progress):
        progress.answer(progress.taught)
    assert progress.table.state.played == {1: 5, 2: 8, 0: 12}


def test_another_move_is_not_made_and_the_second_time_the_lesson_makes_its_own():
    progress = begin(GAME, SCREEN, high_card())
    next(questions(progress))
    (losing,) = set(progress.scene().view.moves()) - {progress.taught}
    assert progress.answer(losing) is Answer.ASKED_AGAIN
    assert 0 not in progress.table.state.played
    assert progress.answer(losing) is Answer.PLAYED_INSTEAD
    assert progress.table.outcome.winners == (0,)


def test_the_check_passes_a_sound_lesson_and_fails_one_that_can_be_lost():
    check_lesson(GAME, SCREEN, high_card())
    careless = replace(Teach("Any card.", "lay 12"), also=lambda view, move: True)
    with pytest.raises(AssertionError):
        check_lesson(GAME, SCREEN, high_card(careless))
    with pytest.raises(ScriptError):
        check_lesson(GAME, SCREEN, high_card(Teach("Not in the hand.", "lay 11")))


@pytest.mark.parametrize("name", [name for name in MODULES if guide_of(load_screen(name)).lesson])
def test_a_games_lesson_is_won_whatever_the_learner_does(name):
    check_lesson(load_game(name), load_screen(name))
