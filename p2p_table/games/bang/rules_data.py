"""The cards, characters and tables as data, for programs that play."""

from dataclasses import asdict

from p2p_table.games.bang import state
from p2p_table.games.bang.cards import AIMED, BLUE, DECK, DRAWS, SNATCHING, WEAPONS, Kind
from p2p_table.games.bang.characters import TRAITS
from p2p_table.games.west import LINE_UPS, PREY


def rules_data() -> dict[str, object]:
    return {
        "cards": [{"index": card.index, **asdict(card.face)} for card in DECK.cards],
        "kinds": [_about(kind) for kind in Kind],
        "characters": [{"character": who, **asdict(traits)} for who, traits in TRAITS.items()],
        "roles": {seats: LINE_UPS[seats] for seats in state.SEATS},
        "roles_under_deputy_roles": state.DEPUTY_LINE_UPS,
        "prey_at_three_seats": [{"role": role, "prey": prey} for role, prey in PREY.items()],
        "cards_drawn_each_turn": state.CARDS_DRAWN,
        "cards_for_a_kill": state.REWARD,
        "dynamite_damage": state.BLAST,
    }


def _about(kind: Kind) -> dict[str, object]:
    return {
        "kind": kind,
        "copies": sum(card.face.kind is kind for card in DECK.cards),
        "stays_in_play": kind in BLUE,
        "target": "player" if kind in AIMED else "card" if kind in SNATCHING else None,
        "range": WEAPONS.get(kind),
        "draws": DRAWS.get(kind, 0),
    }
