"""The dice, characters and tables of the game and every module, for `rules dice --json`."""

from p2p_table.games.dice import box
from p2p_table.games.dice.modules import MODULES, duels, rage, zombies
from p2p_table.games.west import LINE_UPS, PREY


def rules_data() -> dict[str, object]:
    return {
        "dice": box.SIDES,
        "double_faces": box.HALVES,
        "dice_per_turn": box.DICE,
        "throws_per_turn": box.THROWS,
        "dynamite_to_explode": box.EXPLOSION,
        "symbols_to_fire_the_gatling": box.GATLING,
        "arrows": box.ARROWS,
        "characters": [
            {
                "name": name,
                "life": card.life,
                "needs": [option.name for option in (module.option, card.needs) if option],
            }
            for module in MODULES
            for name, card in module.characters.items()
        ],
        "roles_by_seats": LINE_UPS,
        "prey_with_three_seats": PREY,
        "special_roles": box.POWERS,
        "role_cards": box.ROLE_CARDS.cards,
        "rage_cards": rage.RAGE_CARDS.cards,
        "wounds": duels.WOUNDS,
        "boneyard_hands": zombies.BONEYARD,
    }
