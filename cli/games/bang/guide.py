"""What comes before, around and after the moves: the briefing, tips, and the ending."""

from collections.abc import Iterator, Sequence

from cli.games.bang import manual
from cli.games.bang.deeds import is_dodge
from cli.games.bang.lesson import lesson
from cli.games.bang.names import _, character_name, kind_name, portrait, power
from cli.games.bang.speech import SPEECH
from cli.games.bang.wording import TIPS
from cli.games.guide import Fact, Guide, Tip
from cli.games.screen import Scene
from cli.games.west import guide as west
from cli.games.west import role_name
from p2p_table.engine import Event, Seat
from p2p_table.games.bang import events, questions
from p2p_table.games.bang.cards import RECORDS, Colour, Kind, Need
from p2p_table.games.bang.state import Bang, known_roles


def briefing(scene: Scene[Bang]) -> list[Fact]:
    game, me = scene.state, scene.view.me
    role, who = known_roles(scene.view).get(me), game.players[me].character
    if not (role and who):
        return []
    character = Fact(
        _("Character"), character_name(who), power(who, game.options), art=portrait(who)
    )
    return [*west.role_facts(game.roles, me, role), character]


def tips(scene: Scene[Bang], event: Event | None) -> Iterator[Tip]:
    for tips_of_a_box in TIPS:
        yield from tips_of_a_box(scene, event)
    if event is None:
        yield from _tips_on_the_question(scene)
    match event:
        case events.Played(played_as=kind, target=target) if (
            RECORDS[kind].answers is Need.SHOT and target == scene.state.roles.sheriff
        ):
            yield Tip("roles", _("Whoever shoots at the Sheriff is probably an Outlaw."))
        case events.Played(played_as=kind) if RECORDS[kind].colour is Colour.BLUE:
            yield Tip("blue", _("Blue cards stay in play. Point at one to read what it does."))
        case events.Checked():
            yield Tip("check", _("A check turns up the top card: only its suit and rank count."))
        case events.Died():
            yield Tip("death", _("The dead show their role, and no longer count for distance."))


def _tips_on_the_question(scene: Scene[Bang]) -> Iterator[Tip]:
    match scene.view.question:
        case questions.PlayOrEnd(seat):
            yield Tip("turn", _("Play as many cards as you like, but only one BANG! a turn."))
            if scene.state.excess(seat):
                yield Tip("limit", _("You may end your turn with no more cards than life."))
        case questions.Dodge():
            yield Tip("dodge", _("You are asked even with no Missed!, so nobody learns your hand."))
        case questions.FightBack():
            yield Tip("fight", _("Against a Duel or Indians! only a BANG! helps."))
        case questions.Dying():
            yield Tip("dying", _("A Beer can still save you, unless only two players are left."))


def prospects(scene: Scene[Bang]) -> str:
    game = scene.state
    if ways := game.may_return(scene.view.me):
        return _way_back(game, ways)
    return west.prospects(game.roles, game.living, known_roles(scene.view)[scene.view.me])


def _way_back(game: Bang, ways: list[Kind]) -> str:
    if game.event and game.event in ways:
        return _("Stay: {event} brings you back at your turn.", event=kind_name(game.event))
    if game.next_event and game.next_event in ways:
        return _("Stay: {event} brings you back next round.", event=kind_name(game.next_event))
    return _(
        "Stay: an event may yet bring you back ({events}).", events=", ".join(map(kind_name, ways))
    )


def role_of(scene: Scene[Bang], seat: Seat) -> str | None:
    role = known_roles(scene.view).get(seat)
    return west.role_key(role) if role else None


def part(scene: Scene[Bang], seat: Seat) -> str:
    role = role_name(known_roles(scene.view).get(seat))
    return f"{role}, {character_name(scene.state.players[seat].character)}"


def feats(scene: Scene[Bang], told: Sequence[Event], seat: Seat) -> list[str]:
    wounds = [e.damage for e in told if isinstance(e, events.Wounded) and e.attacker == seat]
    kills = sum(isinstance(e, events.Died) and e.killer == seat for e in told)
    dodges = sum(
        is_dodge(e)
        for e in told
        if isinstance(e, events.Answered | events.Checked) and e.seat == seat
    )
    phrases = [_.plural("{count} wound dealt", "{count} wounds dealt", sum(wounds))]
    if kills:
        phrases.append(_.plural("{count} kill", "{count} kills", kills))
    if dodges:
        phrases.append(_.plural("{count} dodge", "{count} dodges", dodges))
    return phrases


GUIDE = Guide[Bang](
    primer=manual.primer,
    primer_opening=manual.primer_opening,
    briefing=briefing,
    tips=tips,
    lesson=lesson,
    prospects=prospects,
    role_name=west.name_of_key,
    character_name=character_name,
    role_of=role_of,
    part=part,
    deeds=feats,
    speech=SPEECH,
)
