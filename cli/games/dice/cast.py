"""The characters, each with a line that fits the board and any fine print for the rules."""

from dataclasses import dataclass

from cli.catalogue import N_, labelled
from cli.games.dice.names import _
from cli.lines import glyph
from p2p_table.games.dice import characters as base
from p2p_table.games.dice.modules import posse
from p2p_table.games.dice.modules import saloon_characters as saloon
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
    saloon.JOSE_DELGADO: Portrait("José Delgado", N_("May throw the Loudmouth as a sixth die.")),
    saloon.TEQUILA_JOE: Portrait("Tequila Joe", N_("May throw the Coward as a sixth die.")),
    saloon.APACHE_KID: Portrait(
        "Apache Kid",
        N_("May take the Chief's Arrow from whoever holds it."),
        N_("It pays for one Arrow that he throws."),
    ),
    saloon.BILL_NOFACE: Portrait("Bill Noface", N_("Takes arrows only after his final throw.")),
    saloon.ELENA_FUENTE: Portrait(
        "Elena Fuente", N_("In each throw, may give one of her Arrows to anyone.")
    ),
    saloon.VERA_CUSTER: Portrait("Vera Custer", N_("Loses 1 life less from each volley of shots.")),
    saloon.DOC_HOLYDAY: Portrait("Doc Holyday", N_("Gains 2 life when he fires 3 or more shots.")),
    saloon.MOLLY_STARK: Portrait(
        "Molly Stark",
        N_("May lose life in another player's place."),
        N_("She can give no more life than she has."),
    ),
    posse.BELLE_STAR: Portrait(
        "Belle Star",
        N_("After each throw, may turn a Dynamite into a Gatling."),
        N_("Not once 3 Dynamite show."),
    ),
    posse.CHUCK_WENGAM: Portrait(
        "Chuck Wengam",
        N_("Once a turn, may pay 1 life to set one of his dice."),
        N_("Not with his last life, and not a Dynamite once 3 show."),
    ),
    posse.GREG_DIGGER: Portrait("Greg Digger", N_("May use each Whiskey twice.")),
    posse.HERB_HUNTER: Portrait(
        "Herb Hunter", N_("Others who lose 2 life or more in his turn draw a Wound.")
    ),
    posse.PAT_BRENNAN: Portrait(
        "Pat Brennan", N_("At his turn's start, may move anyone's Rage card, unseen.")
    ),
    posse.PIXIE_PETE: Portrait("Pixie Pete", N_("Draws two Rage cards, and keeps one of them.")),
    posse.SAM_THE_HEALER: Portrait(
        "Sam the Healer", N_("For each Duel he starts, may give anyone 1 life.")
    ),
    posse.SEAN_MALLORY: Portrait(
        "Sean Mallory",
        N_("Once in his turn, may throw a Duel die again."),
        N_("Either right after a throw, or when he misses in a Duel."),
    ),
}


def character_name(character: Character) -> str:
    """A name is the same in every language, but may have an accent that the terminal lacks."""
    return glyph(CAST[character].name, CAST[character].name.replace("é", "e"))


def character_line(character: Character) -> str:
    """`Lucky Duke: Has four throws.`"""
    return labelled(character_name(character)) + _(CAST[character].power)
