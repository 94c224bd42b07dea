"""What the table wants of the player, and what each move would do."""

from cli.games.bang.names import OUTCOMES, _, gist, kind_name, pips
from cli.games.bang.vocabulary import Word, said
from cli.games.screen import Scene
from cli.games.west import role_name
from p2p_table.engine import Move, Seat
from p2p_table.games.bang import moves, questions
from p2p_table.games.bang.cards import DECK, Kind
from p2p_table.games.bang.plays import held_kind, plays
from p2p_table.games.bang.state import REWARD, Bang


def asked(scene: Scene[Bang]) -> questions.Asked | None:
    """The question, if it is put to the viewer."""
    question = scene.view.question
    return question if isinstance(question, questions.Asked) and scene.view.awaited else None


def question(scene: Scene[Bang]) -> str:
    game, names, me = scene.state, scene.names, scene.state.players[scene.view.me]
    match asked(scene):
        case questions.PlayOrEnd() if me.excess:
            return _(
                "Your turn: play cards. To end it, 'discard' down to {life} ({count} too many).",
                life=me.life,
                count=me.excess,
            )
        case questions.PlayOrEnd():
            return _("Your turn: play cards, then 'end'.")
        case questions.DiscardDown():
            return _.plural(
                "Discard {count} more card to end your turn.",
                "Discard {count} more cards to end your turn.",
                me.excess,
            )
        case questions.CardOrNot() as threat:
            return f"{_threat(scene, threat)} {_answers(scene, threat)}"
        case questions.RobOrDraw():
            return _(
                "Your first card: 'draw' it from the deck, or 'steal' it from a player's hand."
            )
        case questions.DiscardOrDraw():
            top = kind_name(game.discards[-1].face.kind)
            return _("Your first card: 'draw' it, or 'take' the top discard ({card}).", card=top)
        case questions.WhichGoesBack():
            return _("You keep two of these three cards. Which do you 'return' to the deck?")
        case questions.WhichCounts(checked=checked):
            return _("{card}: 'take' the card that is to count.", card=kind_name(checked))
        case questions.WhichWare():
            return _("General Store: 'take' one card.")
        case questions.WhichOnTop():
            return _("Pedro Ramirez may take the top discard. Which goes on 'top'? Or 'pass'.")
        case questions.WantBounty(victim=victim):
            return _(
                "You killed {name}. An Outlaw may show that role and 'claim' 3 cards. Or 'pass'.",
                name=names[victim],
            )
    return _("You may 'heal' at any time.")


def _threat(scene: Scene[Bang], threat: questions.CardOrNot) -> str:
    names = scene.names
    match threat:
        case questions.Dodge(attacker=attacker, attack=Kind.GATLING):
            return _("{name}'s Gatling fires at you.", name=names[attacker])
        case questions.Dodge(attacker=attacker, needed=1):
            return _("{name} shoots at you.", name=names[attacker])
        case questions.Dodge(attacker=attacker):
            return _("{name} shoots at you, and it takes two Missed!.", name=names[attacker])
        case questions.FightBack(attacker=attacker, attack=Kind.INDIANS):
            return _("{name}'s Indians attack you.", name=names[attacker])
        case questions.FightBack(attacker=attacker):
            return _("Duel with {name}: your shot.", name=names[attacker])
        case questions.ShootBack(target=target):
            return _("You may shoot back at {name}.", name=names[target])
    return _(
        "You are dying, and need {count} life.", count=1 - scene.state.players[threat.seat].life
    )


def _answers(scene: Scene[Bang], threat: questions.CardOrNot) -> str:
    """Those that the table knows to be allowed, held or not."""
    game = scene.state
    terms: list[Word | Kind] = [*threat.kinds(game)]
    if isinstance(threat, questions.Dodge) and threat.barrels:
        terms.insert(0, Kind.BARREL)
    if isinstance(threat, questions.Dying):
        terms = terms * game.beer_works + [Word.HEAL] * game.players[threat.seat].can_heal
    return _(
        "Answer {answers}, or 'pass' and {cost}.",
        answers=", ".join(f"'{said(term)}'" for term in terms),
        cost=_cost_of_passing(threat),
    )


def _cost_of_passing(question: questions.Asked | None) -> str:
    match question:
        case questions.Dying():
            return _("die")
        case questions.ShootBack():
            return _("hold your fire")
        case questions.WantBounty():
            return _("keep your role hidden")
    return _("lose a life")


def commands(scene: Scene[Bang]) -> list[tuple[str, str]]:
    card, player = _("CARD"), _("PLAYER")
    draw = said(Word.DRAW), _("draw both cards from the deck")
    found: list[tuple[str, str]] = []
    match question := asked(scene):
        case questions.PlayOrEnd():
            found = [_ending(scene), *_plays(scene)]
        case questions.DiscardDown():
            found = [_ending(scene)]
        case questions.RobOrDraw():
            found = [draw, (said(Word.STEAL, player), _("take a card blind from that hand"))]
        case questions.DiscardOrDraw():
            found = [draw, (said(Word.TAKE), _("take the top discard"))]
        case questions.WhichGoesBack():
            found = [(said(Word.RETURN, card), _("put it back on the deck, unseen"))]
        case questions.WhichCounts() | questions.WhichWare():
            found = [(said(Word.TAKE, card), _("choose it, by name or number"))]
        case questions.WhichOnTop():
            found = [(f"{said(Word.TOP)} {card}...", _("discard these last, the top one first"))]
            found += [(said(Word.PASS), _("in any order"))]
        case questions.Asked():
            answers = question.answers(scene.view)
            found = [(said(_word_for(scene, move)), describe(scene, move)) for move in answers]
    if scene.state.players[scene.view.me].can_heal:
        found.append((said(Word.HEAL, card, card), _("discard two cards for a life")))
    return found


def _word_for(scene: Scene[Bang], answer: Move) -> Word | Kind:
    match answer:
        case moves.Use(slot) if kind := held_kind(scene.view, slot):
            return kind
        case moves.UseBarrel():
            return Kind.BARREL
    return Word.CLAIM if isinstance(answer, moves.ClaimBounty) else Word.PASS


def _ending(scene: Scene[Bang]) -> tuple[str, str]:
    if scene.state.players[scene.view.me].excess:
        return f"{said(Word.DISCARD)} {_('CARD')}...", _("end your turn, by name or number")
    return said(Word.END), _("end your turn")


def _plays(scene: Scene[Bang]) -> list[tuple[str, str]]:
    """Only what this hand can do now."""
    found = {}
    for move in plays(scene.view):
        kind = held_kind(scene.view, move.slot)
        assert kind is not None
        arguments = {moves.Aim: [_("PLAYER")], moves.Snatch: [_("PLAYER"), f"[{_('CARD')}]"]}
        form = said(kind, *arguments.get(type(move), []))
        found[form] = _gist(scene, scene.state.players[scene.view.me].played_as(kind))
    return list(found.items())


def describe(scene: Scene[Bang], move: Move) -> str:
    question = asked(scene)
    match move:
        case moves.Heal():
            return _("discard two cards for a life")
        case moves.Decline():
            return _cost_of_passing(question)
        case moves.UseBarrel():
            return _("turn up a card: a heart counts as a Missed!")
        case moves.ClaimBounty():
            return _("show your role and draw {count}", count=REWARD)
        case moves.Use() if isinstance(question, questions.Dodge):
            return _gist(scene, Kind.MISSED)
        case moves.Use() if isinstance(question, questions.FightBack | questions.ShootBack):
            return _("fire back")
        case moves.Aim(target=target) | moves.Rob(target):
            return _sketch(scene, target)
        case moves.Snatch(card=kind):
            return _gist(scene, kind) if kind else _("a blind pick")
        case moves.Use(slot) | moves.PutBack(slot) if face := scene.view.face(DECK, slot):
            return _gist(scene, face.kind)
        case moves.Take(card) if isinstance(question, questions.WhichCounts):
            face, checked = DECK.cards[card].face, question.checked
            return f"{pips(face)}: {_(OUTCOMES[checked, face.sets_off(checked)])}"
        case moves.Take(card):
            return _gist(scene, DECK.cards[card].face.kind)
        case moves.EndTurn() | moves.Discard():
            return _("end your turn")
    return ""


def _gist(scene: Scene[Bang], kind: Kind) -> str:
    return gist(kind, scene.state.options)


def _sketch(scene: Scene[Bang], seat: Seat) -> str:
    player = scene.state.players[seat]
    facts = _("life {life}, hand {count}", life=player.life, count=len(player.hand))
    role = scene.state.roles.shown.get(seat)
    return f"{role_name(role)}, {facts}" if role else facts
