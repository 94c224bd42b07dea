"""The characters, each with a line that fits the board and any fine print for the rules."""

from dataclasses import dataclass

from cli.catalogue import N_
from cli.games.dice.names import _
from p2p_table.games.dice import characters as base
from p2p_table.games.dice.state import Character


@dataclass(frozen=True)
class Portrait:
    name: str
    power: str
    fine_print: str = ""


CAST = {
    base.BART_CASSIDY: Portrait(
        "Bart Cassidy",
        N_("May take arrows in place of shot or Gatling damage."),
        N_("One arrow for each life, but never the pile's last."),
    ),
    base.BLACK_JACK: Portrait("Black Jack", N_("May reroll Dynamite while fewer than 3 show.")),
    base.CALAMITY_JANET: Portrait("Calamity Janet", N_("Uses Shot 1 and Shot 2 as each other.")),
    base.EL_GRINGO: Portrait(
        "El Gringo",
        N_("Whoever costs him life takes an arrow."),
        N_("One arrow for each volley, Gatling or Duel, even if it kills him."),
    ),
    base.JESSE_JONES: Portrait(
        "Jesse Jones",
        N_("At 4 life or less, his Beers give him 2 each."),
        N_("What counts is his life before the first Beer."),
    ),
    base.JOURDONNAIS: Portrait("Jourdonnais", N_("Loses 1 life at most to the Indians.")),
    base.KIT_CARLSON: Portrait(
        "Kit Carlson", N_("For each Gatling he keeps, may return anyone's arrow.")
    ),
    base.LUCKY_DUKE: Portrait("Lucky Duke", N_("Has four throws.")),
    base.PAUL_REGRET: Portrait("Paul Regret", N_("Takes no damage from the Gatling.")),
    base.PEDRO_RAMIREZ: Portrait(
        "Pedro Ramirez",
        N_("May return an arrow for each life he loses."),
        N_("The Indians count his arrows first."),
    ),
    base.ROSE_DOOLAN: Portrait("Rose Doolan", N_("Her shots may also land one seat further.")),
    base.SID_KETCHUM: Portrait("Sid Ketchum", N_("Starts his turn by giving anyone 1 life.")),
    base.SLAB_THE_KILLER: Portrait(
        "Slab the Killer", N_("Once a turn, may spend a Beer to double a shot.")
    ),
    base.SUZY_LAFAYETTE: Portrait(
        "Suzy Lafayette", N_("Gains 2 life if she ends her turn with no shot.")
    ),
    base.VULTURE_SAM: Portrait(
        "Vulture Sam", N_("Gains 2 life whenever another player is eliminated.")
    ),
    base.WILLY_THE_KID: Portrait("Willy the Kid", N_("Fires the Gatling with only 2 symbols.")),
}


def character_name(character: Character | None) -> str:
    return "" if character is None else CAST[character].name


def character_line(character: Character) -> str:
    """`Lucky Duke: Has four throws.`"""
    portrait = CAST[character]
    return _("{name}: {text}", name=portrait.name, text=_(portrait.power))
