import pytest

from cli.session.screen import Command, SessionScreen


class WithCommands(SessionScreen):
    view_model = take = own_commands = None

    def __init__(self, *words):
        self.words, self.obeyed = words, []

    def commands(self):
        return [
            Command(f"command|{w}", "", lambda rest, w=w: self.obeyed.append(w)) for w in self.words
        ]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("/pa", "pace"), ("/pau", "pause"), ("/le", "leave"), ("/lev", "level"), ("/play", "play")],
)
def test_a_short_form_keeps_its_meaning_when_a_later_command_begins_alike(typed, meant):
    screen = WithCommands("pause", "pace", "level", "leave", "player", "play")
    screen.obey(typed)
    assert screen.obeyed == [meant]
