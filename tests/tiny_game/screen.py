from cli.games.screen import Screen, Topic
from cli.lines import line
from tests.tiny_game.rules import DECK, Lay


def cards(scene):
    return [(str(scene.view.face(DECK, slot)), slot) for slot in scene.state.hands[scene.view.me]]


def board(scene):
    played = scene.state.played
    return [line(scene.label(seat), f" {played.get(seat, '')}") for seat in range(len(scene.names))]


def read(scene, words):
    words.take([("lay", Lay)], "What?")
    return Lay(words.take(cards(scene), "Which card?"))


def gauge(scene):
    return "Rank", [scene.state.played.get(seat, 0) for seat in range(len(scene.names))]


SCREEN = Screen(
    title=lambda: "High Card",
    how_to_play=lambda: ["Lay one of your two cards. The highest wins."],
    topics=lambda options: [Topic("Cards", "Ranks", "There is one card each of 1 to 12.")],
    board=board,
    hand=lambda scene: [line("Your cards: ", ", ".join(rank for rank, _ in cards(scene)))],
    question=lambda scene: "Which card do you lay?",
    commands=lambda scene: [("lay RANK", "lay that card")],
    read=read,
    spell=lambda scene, move: f"lay {scene.view.face(DECK, move.slot)}",
    narrate=lambda scene, event: f"{scene.names[event.seat]} lays {event.rank}.",
    gauge=gauge,
    summary=board,
)
