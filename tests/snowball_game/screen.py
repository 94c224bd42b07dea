"""The screen of Snowballs: a worked example of commands that are declared once."""

from cli.drawing.cards import CardFace, draw_hand
from cli.drawing.layout import FILL, rows
from cli.drawing.panels import draw_news
from cli.drawing.picks import Thing
from cli.drawing.seats import clockwise_from, round_table, seat_box
from cli.games.commands import Choice, Command, Commands, Many, NotNow, One, player, player_choices
from cli.games.screen import Screen
from cli.lines import line
from tests.snowball_game.rules import Drop, Play, Splash, TooFar, Wait


def declare(scene):
    me = scene.view.me
    near = scene.state.neighbours(me)
    cards = [
        Choice(card, card, Thing("card", card), spellings=[str(number)])
        for number, card in enumerate(scene.state.hands[me], 1)
    ]

    def target(card):
        """An argument that depends on the one before it: only a ball has a target."""
        return player(scene, "PLAYER", "At whom?", near) if card == "ball" else None

    # Spelled `ball ben`; `play ball ben` and `1 ben` are understood too.
    yield Command(
        ["play"],
        "play a card",
        Play,
        [One("CARD", "Which card?", cards), target],
        usage="CARD [PLAYER]",
        bare=True,
        writes_verb=False,
        implied=True,
    )
    # A pick on a card means the first implied command that can use it, so ice is dropped.
    # For the other cards, dropping is one button away.
    yield Command(
        ["drop", "discard"],
        "drop one or two cards",
        Drop,
        [Many("CARD...", "Drop which cards?", cards, most=2, sort=True)],
        implied=True,
        confirm=lambda move: f"Drop {len(move.cards)}",
    )
    seats = player_choices(scene, near)
    yield Command(
        ["splash"],
        "share two splashes among your neighbours",
        Splash,
        [Many("PLAYER PLAYER", "Splash whom?", seats, least=2, most=2, repeats=True, sort=True)],
        implied=True,
        at_once=True,
        public=True,
    )
    yield Command(["wait", "pass"], "do nothing", Wait, public=True)
    yield NotNow(["draw", "wade"], "There is nothing to draw in this game.")


def explain(scene, refusal):
    return f"{scene.names[refusal.seat]} is too far away." if isinstance(refusal, TooFar) else None


def board(scene):
    return [line(scene.label(seat), f" {wet}") for seat, wet in enumerate(scene.state.wet)]


def draw(canvas, scene, frame):
    """Seats and cards carry the same things as the choices above, and light up by themselves."""
    game, me = scene.state, scene.view.seat
    others, mine, news = rows(canvas, FILL, 6, 2)
    ring = round_table(others, clockwise_from(me, len(game.wet)), width=24, height=4)
    for seat, place in ring.places.items():
        seat_box(place, frame, seat, scene.label(seat)).write(0, 0, f"{game.wet[seat]} wet")
    if me is not None and not frame.hidden:
        faces = [CardFace(card, thing=Thing("card", card)) for card in game.hands[me]]
        draw_hand(mine, frame, faces)
    draw_news(news, frame)


COMMANDS = Commands(declare, explain)

SCREEN = Screen(
    title=lambda: "Snowballs",
    how_to_play=lambda: ["Wet your neighbours. After two rounds the driest wins."],
    topics=lambda options: [],
    board=board,
    draw=draw,
    hand=lambda scene: [line(", ".join(scene.state.hands[scene.view.me]))],
    question=lambda scene: "What do you do?",
    commands=COMMANDS.usage,
    read=COMMANDS.read,
    spell=COMMANDS.spell,
    draft=COMMANDS.draft,
    explain=explain,
    seat_aliases=lambda scene, seat: ["Snow Queen"] if seat == 1 else [],
    narrate=lambda scene, event: None,
    gauge=lambda scene: ("Wet", scene.state.wet),
    summary=board,
)
