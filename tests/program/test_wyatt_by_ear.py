"""Wyatt Earp in `--ui plain`, as a screen reader would speak it."""

import re

MOST_LINES = 8
QUESTION = re.compile(
    r"Your turn:|then discard one|later turn\.|you must 'give'|"
    r"or 'pass'|'ready'|is spent: 'draw'|Verdict|\(yes/no\)"
)
SENTENCES = re.compile(r"[\w\s$.,:;!?'()/\[\]|-]*")


def answer(screen, command, until=QUESTION):
    """The lines said between a command and the next question."""
    start = len(screen.raw)
    screen.enter(command)
    screen.until(lambda: until.search(screen.raw[start:].decode(errors="ignore")))
    screen.settle()
    _echo, *lines = re.sub(r"\x1b\[[\d;?]*\w", "", screen.raw[start:].decode()).splitlines()
    return [line for line in lines if line.strip()]


def test_a_game_is_told_in_sentences_and_no_command_gets_more_than_eight_lines(terminal, soak):
    screen = terminal(
        "Ana", "play", "wyatt", "--bots", 4 if soak else 1, "--ui", "plain", "--pace", 0
    )
    screen.expect("Press Enter when you are ready")
    answers = [answer(screen, "")]
    while b"Verdict" not in screen.raw and (soak or len(answers) < 6):
        answers.append(answer(screen, "/hint", re.compile("would type: .*\n")))
        answers.append(answer(screen, answers[-1][-1].partition("would type: ")[2]))
        if "(yes/no)" in " ".join(answers[-1]):
            answers.append(answer(screen, "yes"))
    assert [lines for lines in answers if len(lines) > MOST_LINES] == []
    assert [line for lines in answers for line in lines if not SENTENCES.fullmatch(line)] == []
    assert not soak or b"Verdict: fair" in screen.raw
