"""Legal moves that look like slips."""

from cli.games.bang.messages.questions import asked
from cli.games.bang.names import _, kind_name
from cli.games.screen import Scene
from p2p_table.engine import Move
from p2p_table.games.bang import moves, questions
from p2p_table.games.bang.cards import WEAPONS, Kind
from p2p_table.games.bang.characters import Character
from p2p_table.games.bang.plays import held_kind
from p2p_table.games.bang.state import CARDS_TO_HEAL, Bang, known_roles
from p2p_table.games.west import Role


def warning(scene: Scene[Bang], move: Move) -> str | None:
    match asked(scene):
        case questions.PlayOrEnd() if isinstance(move, moves.CardMove):
            kind = held_kind(scene.view, move.slot)
            return kind and (_wasted(scene, kind, move) or _treason(scene, kind, move))
        case questions.CardOrNot() as threat if isinstance(move, moves.Use):
            return _answer_in_vain(scene, threat)
        case questions.CardOrNot() as threat if isinstance(move, moves.Decline):
            return _giving_up_early(scene, threat)
    return None


def _wasted(scene: Scene[Bang], kind: Kind, move: Move) -> str | None:
    game, seat = scene.state, scene.view.me
    me = game.players[seat]
    match move:
        case moves.Snatch(target=target, card=Kind() as card) if target == seat:
            if card is not Kind.DYNAMITE:
                return _("That {card} is your own.", card=kind_name(card))
        case _ if kind is Kind.BEER and not game.beer_works:
            return _("Beer has no effect with two players left.")
        case _ if kind is Kind.BEER and not me.wounded:
            return _("You are at full life.")
        case _ if kind is Kind.SALOON and not any(game.players[s].wounded for s in game.living):
            return _("Everyone is at full life.")
        case _ if kind in WEAPONS and me.weapon and WEAPONS[kind] < WEAPONS[me.weapon]:
            if kind is not Kind.VOLCANIC or me.traits.no_bang_limit:
                return _(
                    "This discards your {card}, which reaches further.", card=kind_name(me.weapon)
                )
    return None


def _treason(scene: Scene[Bang], kind: Kind, move: Move) -> str | None:
    """A card that may kill the Sheriff, played by someone who would lose by it."""
    game, me, sheriff = scene.state, scene.view.me, scene.state.roles.sheriff
    role = known_roles(scene.view).get(me)
    if sheriff in (None, me) or role is Role.OUTLAW or len(game.living) == 2:
        return None
    aimed = isinstance(move, moves.Aim) and move.target == sheriff
    if (aimed or kind in (Kind.GATLING, Kind.INDIANS)) and game.players[sheriff].life == 1:
        return _("{name} has one life left, and is the Sheriff.", name=scene.names[sheriff])
    return None


def _answer_in_vain(scene: Scene[Bang], threat: questions.CardOrNot) -> str | None:
    me, held = scene.state.players[threat.seat], len(threat.cards(scene.view))
    may_draw_more = me.character is Character.SUZY_LAFAYETTE and held == len(me.hand)
    match threat:
        case questions.Dying() if not scene.state.beer_works:
            return _("Beer has no effect with two players left.")
        case questions.Dodge(needed=needed, barrels=barrels) if barrels and needed == 1:
            return _("You could try your Barrel first, and play this if it fails.")
        case questions.Dodge(needed=needed, barrels=barrels) if held + barrels < needed:
            return None if may_draw_more else _("This shot takes two Missed!, and you have one.")
    return None


def _giving_up_early(scene: Scene[Bang], threat: questions.CardOrNot) -> str | None:
    game = scene.state
    me, held = game.players[threat.seat], len(threat.cards(scene.view))
    match threat:
        case questions.Dying():
            beers = held if game.beer_works else 0
            heals = (len(me.hand) - beers) // CARDS_TO_HEAL if me.can_heal else 0
            return _("You could still save yourself.") if me.life + beers + heals > 0 else None
        case questions.Dodge(barrels=barrels) if barrels:
            return _("You have not tried your Barrel, which costs nothing.")
        case questions.Dodge(needed=needed) if me.life == 1 and held >= needed:
            return _("This is your last life, and you hold an answer.")
        case questions.FightBack() if me.life == 1 and held:
            return _("This is your last life, and you hold an answer.")
    return None


def gives_away(scene: Scene[Bang], move: Move) -> bool:
    """Cards, the rest of the turn, or the chance to answer."""
    return isinstance(move, moves.Discard | moves.Heal | moves.EndTurn | moves.Decline)
