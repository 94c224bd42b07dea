"""The table in sentences, for a screen reader."""

from collections.abc import Iterable

from cli.catalogue import N_, listed
from cli.games.bang.commands.card_numbering import numbered, numbered_hand, on_offer
from cli.games.bang.messages.questions import secret
from cli.games.bang.names import (
    _,
    candidates,
    character_name,
    effect,
    fuse_left,
    in_force,
    kind_name,
    outcome,
    power,
    suit_name,
)
from cli.games.bang.narration import about_cards
from cli.games.bang.wording import CARDS, box_speech
from cli.games.guide import Speech
from cli.games.screen import Scene
from cli.games.west import casting, goal, role_name
from p2p_table.engine import Event, Seat
from p2p_table.games.bang import events, questions
from p2p_table.games.bang.cards import Face, Suit
from p2p_table.games.bang.state import Bang, known_roles

_SUITS = {
    Suit.SPADES: N_("{rank} of spades"),
    Suit.HEARTS: N_("{rank} of hearts"),
    Suit.DIAMONDS: N_("{rank} of diamonds"),
    Suit.CLUBS: N_("{rank} of clubs"),
}
_COURT = {11: N_("jack"), 12: N_("queen"), 13: N_("king"), 14: N_("ace")}


def hand(scene: Scene[Bang]) -> list[str]:
    game, seat = scene.state, scene.view.me
    lines = [_my_cards(scene), *_character(scene, seat), *_belongings(scene, seat)]
    if role := known_roles(scene.view).get(seat):
        mine = _("Your role: {role}.", role=role_name(role))
        lines.append(f"{mine} {goal(role, hunt=game.roles.hunt)}")
    return lines


def player(scene: Scene[Bang], seat: Seat) -> list[str]:
    return [_headline(scene, seat), *_character(scene, seat), *_belongings(scene, seat)]


def board(scene: Scene[Bang]) -> list[str]:
    game = scene.state
    piles = [about_piles(game)]
    if game.active is not None:
        piles.append(_("{name}'s turn.", name=scene.names[game.active]))
    seats = [" ".join([_headline(scene, s), *_belongings(scene, s)]) for s in game.seats]
    return [" ".join(piles), *_events(game), *_offer(scene), *seats]


def about_piles(game: Bang) -> str:
    deck = _.plural("The deck has {count} card.", "The deck has {count} cards.", len(game.deck))
    if not game.discards:
        return deck
    return f"{deck} {_('The top discard is {card}.', card=kind_name(game.discards[-1].face.kind))}"


def before_question(scene: Scene[Bang]) -> list[str]:
    game, seat = scene.state, scene.view.me
    if offered := candidates(scene):
        return casting.spoken(offered, known_roles(scene.view).get(seat))
    if shown := secret(scene):
        return [shown]
    match scene.view.question:
        case questions.Asked(asked) if game.peeked and asked == seat:
            peeked = numbered(scene.view, game.peeked).values()
            return [_("From the deck: {cards}.", cards=_numbered(peeked))]
        case questions.PlayOrEnd():
            names = [scene.names[other] for other in game.within(seat, game.reach(seat))]
            reach = _("In range: {names}.", names=listed(names))
            reach = reach if names else _("Nobody is in range.")
            if ready := [kind_name(kind) for kind in game.ready(seat)]:
                reach += " " + _("Green cards ready: {cards}.", cards=listed(ready))
            return [_my_cards(scene), f"{reach} {in_force(game)}".strip()]
        case questions.WhatIsLost(victim=victim):
            cards = _names(card.face for card in game.players[victim].in_play.values())
            return [_("In play: {cards}.", cards=cards)]
        case questions.Asked() as other if facts := box_speech(other, scene):
            return [_my_cards(scene), facts]
    return _offer(scene) or [_my_cards(scene)]


def event(scene: Scene[Bang], told: Event) -> str | None:
    if isinstance(told, events.ShowedDraw):
        name, card = scene.names[told.seat], told.card
        shown = f"{kind_name(card.kind)}, {_suit_and_rank(card)}"
        return _("{name} shows the second card: {card}.", name=name, card=shown)
    return about_cards(scene, told, _names, _suit_and_rank)


def _events(game: Bang) -> list[str]:
    sentences = [in_force(game)] if game.event else []
    if game.named_suit:
        sentences.append(_("The suit is {suit}.", suit=suit_name(game.named_suit)))
    if game.next_event:
        coming = {"event": kind_name(game.next_event), "effect": effect(game.next_event, {})}
        sentences.append(_("Next event, {event}: {effect}", **coming))
    return [" ".join(sentences)] if sentences else []


def _headline(scene: Scene[Bang], seat: Seat) -> str:
    """Who a seat is, and where. The viewer's hidden role is left to `hand`."""
    game, me = scene.state, scene.view.seat
    known = game.roles.shown if seat == me else known_roles(scene.view)
    facts = [
        character_name(game.players[seat].character),
        role_name(known[seat]) if seat in known else _("role hidden"),
    ]
    if not game.players[seat].alive:
        facts.append(_("out"))
    elif game.players[seat].ghost:
        facts.append(_("a ghost"))
    elif me is not None and me != seat and me in game.living:
        facts.append(_("{count} away", count=game.distance(me, seat)))
    return _("{name}: {facts}.", name=scene.names[seat], facts=", ".join(filter(None, facts)))


def _character(scene: Scene[Bang], seat: Seat) -> list[str]:
    player, options = scene.state.players[seat], scene.state.options
    if (who := player.character) is None:
        return []
    text = f"{character_name(who)}. {power(who, options)}"
    if player.copied:
        now = _("For now, as {character}:", character=character_name(player.copied))
        text = f"{character_name(who)}. {now} {power(player.copied, options)}"
    if not scene.state.conditions.powers_work:
        text = f"{text} {_('No power for now.')}"
    return [text]


def _belongings(scene: Scene[Bang], seat: Seat) -> list[str]:
    game, owner = scene.state, scene.state.players[seat]
    if not owner.alive:
        return []
    sentences = [
        _("Life {life} of {most}.", life=owner.life, most=owner.cap),
        _.plural("{count} card in hand.", "{count} cards in hand.", len(owner.hand)),
    ]
    if owner.in_play:
        cards = _names(card.face for card in owner.in_play.values())
        sentences.append(_("In play: {cards}.", cards=cards))
        if not game.working(seat):
            sentences.append(_("Cards in play do nothing for now."))
    if fresh := [kind_name(kind) for kind in owner.fresh if kind in owner.in_play]:
        sentences.append(_("Just laid: {cards}.", cards=listed(fresh)))
    sentences += [fuse_left(f.turns) for f in map(game.fuse_of, owner.in_play.values()) if f]
    known = numbered(scene.view, owner.hand).values()
    if known and seat != scene.view.seat:
        sentences.append(_("Known to be in that hand: {cards}.", cards=_names(known)))
    return [" ".join(sentences)]


def _my_cards(scene: Scene[Bang]) -> str:
    faces = numbered_hand(scene).values()
    event, cards = scene.state.event, _numbered(faces)
    if event and CARDS[event].asks_for_suits:
        cards = "; ".join(
            f"{number} {kind_name(face.kind)}, {suit_name(face.suit)}"
            for number, face in enumerate(faces, 1)
        )
    return _("Your cards: {cards}.", cards=cards) if faces else _("No cards in hand.")


def _offer(scene: Scene[Bang]) -> list[str]:
    faces, question = [card.face for card in on_offer(scene.view)], scene.view.question
    cards = _numbered(faces)
    if isinstance(question, questions.WhichCounts):
        checked = question.checked
        cards = "; ".join(
            f"{number}, {_suit_and_rank(face)}, {outcome(checked, face.sets_off(checked))}"
            for number, face in enumerate(map(scene.state.as_read, faces), 1)
        )
    return [_("On the table: {cards}.", cards=cards)] if faces else []


def _numbered(faces: Iterable[Face]) -> str:
    return ", ".join(f"{number} {kind_name(face.kind)}" for number, face in enumerate(faces, 1))


def _names(faces: Iterable[Face]) -> str:
    return listed([kind_name(face.kind) for face in faces])


def _suit_and_rank(face: Face) -> str:
    return _(_SUITS[face.suit], rank=_(_COURT[face.rank]) if face.rank in _COURT else face.rank)


SPEECH = Speech(hand=hand, player=player, board=board, before_question=before_question, event=event)
