"""The game and its turns."""

from p2p_table.engine import Outcome, Play, Seat, deal, draw_lots, shuffle
from p2p_table.games import west
from p2p_table.games.bang import events
from p2p_table.games.bang.cards import DECK, Kind
from p2p_table.games.bang.characters import Character
from p2p_table.games.bang.damage import wound
from p2p_table.games.bang.effects import check, play_card
from p2p_table.games.bang.events import Reason
from p2p_table.games.bang.moves import Discard
from p2p_table.games.bang.piles import discard, give_up
from p2p_table.games.bang.plays import CardPlay
from p2p_table.games.bang.powers import consult, draw_for_turn, suzy_refills
from p2p_table.games.bang.questions import DiscardDown, PlayOrEnd
from p2p_table.games.bang.state import BLAST, Bang
from p2p_table.games.west import PLAIN_ROLES


def rules(game: Bang) -> Play[Outcome]:
    role_cards = PLAIN_ROLES.cards_for(game.roles.line_up)
    starter = yield from west.deal_roles(game.roles, PLAIN_ROLES, role_cards)
    characters = yield from draw_lots(Character, len(game.players))
    for seat, player in enumerate(game.players):
        player.character = characters[seat]
        player.life = player.cap = player.traits.life + (seat == game.roles.sheriff)
    game.deck = yield from shuffle(DECK.cards)
    hands = {seat: [game.deck.pop() for _ in range(game.players[seat].life)] for seat in game.seats}
    yield from deal(hands)
    for seat, hand in hands.items():
        game.players[seat].hand += hand
    yield events.GameBegan(starter, tuple(characters))
    yield from take_turn(game, starter)
    return (yield from play_on(game, starter))


def play_on(game: Bang, seat: Seat) -> Play[Outcome]:
    """From the end of this seat's turn to the end of the game."""
    while not (side := game.winning_side or west.winning_side(game.roles, game.living)):
        seat = _pass_the_turn(game, seat)
        yield from take_turn(game, seat)
    roles = yield from west.show_roles(game.roles, PLAIN_ROLES, game.seats)
    game.active, game.winning_side = None, side
    yield events.Won(side, tuple(roles))
    return Outcome(west.winners(game.roles, side, game.living))


def take_turn(game: Bang, seat: Seat) -> Play[None]:
    player = game.players[seat]
    game.turn += 1
    game.active, game.cards_played, game.bangs_played = seat, 0, 0
    yield events.TurnBegan(seat)
    if Kind.DYNAMITE in player.in_play:
        yield from _dynamite(game, seat)
    if not player.alive or (Kind.JAIL in player.in_play and not (yield from _escapes(game, seat))):
        return
    yield from draw_for_turn(game, seat)
    yield from play_and_discard(game, seat)


def play_and_discard(game: Bang, seat: Seat) -> Play[None]:
    while isinstance(move := (yield from consult(game, PlayOrEnd(seat))), CardPlay):
        yield from play_card(game, seat, move)
        if game.decided or not game.players[seat].alive:
            return
    while isinstance(move, Discard):
        yield from discard(game, seat, (yield from give_up(game, seat, move.slots)), Reason.TURN)
        move = yield from consult(game, DiscardDown(seat))
    yield from suzy_refills(game, *game.living)


def _pass_the_turn(game: Bang, seat: Seat) -> Seat:
    """The next living seat. A slow fuse burns as play reaches its seat, alive or not."""
    while True:
        seat = (seat + 1) % len(game.players)
        if game.fuse and game.fuse.seat == seat:
            game.fuse.turns -= 1
            game.fuse = game.fuse if game.fuse.turns else None
        if game.players[seat].alive:
            return seat


def _dynamite(game: Bang, seat: Seat) -> Play[None]:
    explodes = game.fuse is None and (yield from check(game, seat, Kind.DYNAMITE))
    card = game.players[seat].in_play.pop(Kind.DYNAMITE)
    if explodes:
        game.discards.append(card)
        yield from wound(game, seat, Kind.DYNAMITE, None, BLAST)
    else:
        receiver = game.others(seat)[0]
        game.players[receiver].in_play[Kind.DYNAMITE] = card
        yield events.DynamitePassed(seat, receiver)


def _escapes(game: Bang, seat: Seat) -> Play[bool]:
    free = yield from check(game, seat, Kind.JAIL)
    game.discards.append(game.players[seat].in_play.pop(Kind.JAIL))
    return free
