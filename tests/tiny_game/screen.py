from cli.games.screen import Screen, Topic
from cli.lines import line
from tests.tiny_game.rules import DECK, Lay


class HighCardScreen(Screen):
    def title(self):
        return "High Card"

    def how_to_play(self):
        return ["Lay one of your two cards. The highest wins."]

    def topics(self, options):
        return [Topic("Cards", "Ranks", "There is one card each of 1 to 12.")]

    def board(self, scene):
        played = scene.state.played
        return [
            line(scene.label(seat), f" {played.get(seat, '')}") for seat in range(len(scene.names))
        ]

    def hand(self, scene):
        return [line("Your cards: ", ", ".join(rank for rank, _ in self._cards(scene)))]

    def question(self, scene):
        return "Which card do you lay?"

    def commands(self, scene):
        return [("lay RANK", "lay that card")]

    def parse(self, scene, words):
        words.take([("lay", Lay)], "What?")
        return Lay(words.take(self._cards(scene), "Which card?"))

    def spell(self, scene, move):
        return f"lay {scene.view.face(DECK, move.slot)}"

    def explain(self, scene, refusal):
        return None

    def narrate(self, scene, event):
        return f"{scene.names[event.seat]} lays {event.rank}."

    def summary(self, scene):
        return self.board(scene)

    def gauge(self, scene):
        return "Rank", [scene.state.played.get(seat, 0) for seat in range(len(scene.names))]

    def luck(self, event):
        return ()

    def _cards(self, scene):
        return [
            (str(scene.view.face(DECK, slot)), slot) for slot in scene.state.hands[scene.view.me]
        ]


SCREEN = HighCardScreen()
