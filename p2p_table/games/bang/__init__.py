"""BANG!, the card game: a shoot-out in which only the Sheriff's side is known."""

from p2p_table.engine import Game
from p2p_table.games.bang.bot import bot
from p2p_table.games.bang.invariants import breaches
from p2p_table.games.bang.moves import MOVES
from p2p_table.games.bang.options import OPTIONS
from p2p_table.games.bang.rules import rules
from p2p_table.games.bang.rules_data import rules_data
from p2p_table.games.bang.stand_in import stand_in
from p2p_table.games.bang.state import SEATS, setup, traits
from p2p_table.games.bang.strong import StrongBot

GAME = Game(
    name="bang",
    aliases=("bang-cards",),
    version=1,
    seats=SEATS,
    options=OPTIONS,
    moves=MOVES,
    setup=setup,
    rules=rules,
    stand_in=stand_in,
    bot=bot,
    strong_bot=StrongBot,
    sides=({"sheriff", "deputy"},),
    rules_data=rules_data,
    breaches=breaches,
    traits=traits,
)
