"""The cards and the numbers of the rules as data, for programs that play."""

from p2p_table.games.wyatt import payout, state
from p2p_table.games.wyatt.cards import BILL, BOUNTIES, COPIES, DECK, POINTS, Kind, Outlaw


def rules_data() -> dict[str, object]:
    """Sums are in dollars, and those of the published rules."""
    return {
        "cards": DECK.cards,
        "kinds": [_about(kind) for kind in Kind],
        "outlaws": list(Outlaw),
        "first_hand": state.FIRST_HAND,
        "cards_drawn_each_turn": state.CARDS_DRAWN,
        "cards_to_open": state.CARDS_TO_OPEN,
        "added_each_round": BILL,
        "added_by_each_further_outlaw_card": BILL,
        "capture_points": payout.CAPTURE_POINTS,
        "clear_lead": payout.CLEAR_LEAD,
        "goal": state.GOAL,
    }


def _about(kind: Kind) -> dict[str, object]:
    return {
        "kind": kind,
        "copies": sum(count for face, count in COPIES.items() if face.kind is kind),
        "sheriff_card": kind is not Kind.OUTLAW,
        "points": POINTS.get(kind, 0),
        "adds": BOUNTIES.get(kind, 0),
    }
