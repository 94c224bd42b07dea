"""The bot."""

from collections.abc import Set
from random import Random

from p2p_table.engine import Move, Seat, View
from p2p_table.games.dice.stand_in import stand_in
from p2p_table.games.dice.state import DiceGame


def bot(view: View[DiceGame], chance: Random, idle: Set[Seat]) -> Move | None:
    return stand_in(view)
