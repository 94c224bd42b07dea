"""Each side's chance to win, from everyone's role, life, hand and cards in play."""

from collections.abc import Iterator, Sequence
from math import log1p, sqrt
from operator import add

from p2p_table.engine import Seat, View
from p2p_table.engine.chances import Estimate, Features, Position, Side
from p2p_table.games.bang.bots.beliefs import beliefs, evidence
from p2p_table.games.bang.cards import DECK, RECORDS, Need
from p2p_table.games.bang.state import Bang, known_roles
from p2p_table.games.west import PREY, Role
from p2p_table.games.west_sides import Deal, side_of, sides_of

GHOST_LIFE = 0.3
UNSEEN = {Need.SHOT: 0.3, Need.DODGE: 0.25, Need.RESCUE: 0.07}
"""How likely a card that the view does not know is to answer each need."""


def lives_of(game: Bang) -> list[float]:
    return [max(player.life, GHOST_LIFE) if player.alive else 0.0 for player in game.players]


def holdings(view: View[Bang], seat: Seat) -> Features:
    """All that counts of a living seat but its role and its life."""
    game, player, first = view.state, view.state.players[seat], view.state.first_seat
    faces = [view.face(DECK, slot) for slot in player.hand]
    answers = [RECORDS[face.kind].answers for face in faces if face]
    shots, dodges, rescues = (
        answers.count(need) + share * faces.count(None) for need, share in UNSEEN.items()
    )
    traits, burdens = game.traits(seat), sum(RECORDS[kind].is_burden for kind in player.in_play)
    away = (seat - (game.active or 0)) * (1 if game.conditions.clockwise else -1)
    return (
        len(player.hand) + len(player.in_play) - 2 * burdens,
        dodges + rescues,
        shots * (1.0 if traits.no_bang_limit else 0.3),
        traits.barrels + traits.mustangs,
        seat != first and game.distance(seat, first) <= game.reach(seat),
        evidence(game.roles.harm[seat][first]),
        1 / (1 + away % len(game.players)),
    )


def _with_sheriff(
    game: Bang, deal: Deal, lives: Sequence[float], held: Sequence[Features]
) -> Position:
    """Events and a second Renegade upset a lead so often that such tables have their own fit."""
    features = _pooled([role - 1 for role in deal], lives, held)
    living = [role for role, life in zip(deal, lives, strict=True) if life]
    network = "outlaws" if Role.OUTLAW in living else "renegades"
    has_events = bool(game.event or game.next_event)
    if has_events or deal.count(Role.RENEGADE) > 1:
        returning = [role for seat, role in enumerate(deal) if game.may_return(seat)]
        network += ", unruly"
        features += (
            has_events,
            has_events / (1 + game.events_to_come),
            living.count(Role.RENEGADE) > 1,
            returning.count(Role.OUTLAW),
            returning.count(Role.DEPUTY),
        )
    return Position(network, sides_of(deal, lives, features))


def _pooled(teams: Sequence[int], lives: Sequence[float], held: Sequence[Features]) -> Features:
    """For each of four teams, the sums over its living members."""
    sums = [(0.0,) * (3 + len(held[0]))] * 4
    for team, life, row in zip(teams, lives, held, strict=True):
        if life:
            sums[team] = tuple(map(add, sums[team], (life, sqrt(life), 1.0, *row)))
    return tuple(value for life, *rest in sums for value in (log1p(life), *rest))


def _positions(view: View[Bang]) -> Iterator[tuple[float, Position]]:
    game = view.state
    lives, held = lives_of(game), [holdings(view, seat) for seat in game.seats]
    for probability, deal in beliefs(game.roles, known_roles(view)).sample:
        if game.roles.hunt:
            yield probability, _hunt(game, deal, lives, held)
        elif game.winning_side and game.active is None:
            name = side_of(game.winning_side)
            members = {seat: 1.0 for seat, role in enumerate(deal) if side_of(role) == name}
            yield probability, Position("ended", [Side(name, members, ())])
        else:
            yield probability, _with_sheriff(game, deal, lives, held)


def _hunt(game: Bang, deal: Deal, lives: Sequence[float], held: Sequence[Features]) -> Position:
    """Each seat sees the three as itself, its prey and its hunter."""
    sides = []
    for seat in game.living:
        order = (deal[seat], PREY[deal[seat]], PREY[PREY[deal[seat]]])
        features = _pooled([order.index(role) for role in deal], lives, held)
        sides.append(Side(seat, {seat: 1.0}, features))
    return Position("hunt", sides)


ESTIMATE = Estimate("p2p_table.games.bang.bots", _positions)
