"""What a move would do, said before it is made."""

from copy import copy
from dataclasses import replace

from cli.catalogue import listed
from cli.games.bang.messages.questions import asked
from cli.games.bang.messages.warnings import warning
from cli.games.bang.names import _, effect, kind_name
from cli.games.screen import Scene
from p2p_table.engine import Move, Seat, Slot
from p2p_table.games.bang import moves, questions
from p2p_table.games.bang.cards import DECK, WEAPONS, Kind
from p2p_table.games.bang.plays import held_kind
from p2p_table.games.bang.state import Bang


def preview(scene: Scene[Bang], move: Move) -> str:
    """For a legal move. Empty where the question says it all."""
    game, me = scene.state, scene.state.players[scene.view.me]
    if slip := warning(scene, move):
        return slip
    if not isinstance(asked(scene), questions.PlayOrEnd) or not isinstance(move, moves.CardMove):
        return ""
    held = held_kind(scene.view, move.slot)
    assert held is not None
    match me.played_as(held), move:
        case Kind.BANG, moves.Aim(target=target):
            return _shot(scene, target)
        case Kind.DUEL, moves.Aim(target=target):
            bangs = sum(held_kind(scene.view, s) in me.kinds_for(Kind.BANG) for s in me.hand)
            return _(
                "{name} must fire first. You hold {count} BANG!.",
                name=scene.names[target],
                count=bangs,
            )
        case Kind.PANIC | Kind.CAT_BALOU, moves.Snatch(target=target, card=card):
            lost = kind_name(card) if card else _("a card from the hand, picked blind")
            return _("{name} would lose {card}.", name=scene.names[target], card=lost)
        case Kind.BEER, _:
            return _("Your life goes from {life} to {more}.", life=me.life, more=me.life + 1)
        case Kind.SALOON, _:
            healed = [scene.names[seat] for seat in game.living if game.players[seat].wounded]
            return _("+1 life for {names}.", names=listed(healed))
    if held in WEAPONS or held is Kind.SCOPE:
        return _new_range(scene, move.slot)
    return effect(held, game.options)


def _shot(scene: Scene[Bang], target: Seat) -> str:
    game, victim = scene.state, scene.state.players[target]
    name = scene.names[target]
    if victim.life == 1:
        sentences = [_("A hit takes {name}'s last life.", name=name)]
    else:
        sentences = [_("A hit leaves {name} {life} life.", name=name, life=victim.life - 1)]
    if victim.barrels:
        sentences.append(_("A Barrel may stop it."))
    elif len(victim.hand) < game.players[scene.view.me].traits.missed_per_bang:
        sentences.append(_("It cannot be dodged."))
    return " ".join(sentences)


def _new_range(scene: Scene[Bang], slot: Slot) -> str:
    """Who would be in range with this weapon or Scope in play."""
    game, seat, card = copy(scene.state), scene.view.me, scene.view.card(DECK, slot)
    assert card is not None
    me, kind = game.players[seat], card.face.kind
    kept = {k: old for k, old in me.in_play.items() if k not in WEAPONS or kind not in WEAPONS}
    game.players = [*game.players]
    game.players[seat] = replace(me, in_play=kept | {kind: card})
    names = [scene.names[other] for other in game.within(seat, game.reach(seat))]
    return _("In range: {names}.", names=listed(names)) if names else _("Nobody is in range.")
