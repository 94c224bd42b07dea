"""The rules as a player looks them up."""

from cli.catalogue import N_
from cli.games.dice.cast import CAST
from cli.games.dice.names import FACES, _
from cli.games.screen import Topic
from cli.games.west import role_topics
from p2p_table.engine import Options
from p2p_table.games.dice.box import Face
from p2p_table.games.dice.modules import MODULES

OPTION_HELP = {
    "fight-on": N_("Play on after the Sheriff's death, unless an Outlaw caused it."),
    "optional-results": N_("Shots, Beer and other results may be declined."),
    "bart-any-wound": N_("Bart Cassidy also dodges Duels and Bullets, even with the last arrow."),
    "jack-one-die": N_("Black Jack rerolls only one Dynamite in each throw."),
}
_FACE_RULES = {
    Face.ARROW: N_(
        "Take an arrow at once; you may reroll the die. When the last arrow leaves the pile the "
        "Indians attack: everyone loses 1 life for each arrow held, and all arrows go back."
    ),
    Face.DYNAMITE: N_(
        "Cannot be rerolled. With 3 or more you stop throwing and lose 1 life; your other dice "
        "still count."
    ),
    Face.SHOT_1: N_("Your nearest living neighbour, left or right, loses 1 life."),
    Face.SHOT_2: N_(
        "A player exactly two living seats away loses 1 life. With 3 or fewer alive it works "
        "like Shot 1."
    ),
    Face.BEER: N_("Any living player gains 1 life, up to the life they started with."),
    Face.GATLING: N_("With 3 or more, everyone else loses 1 life and you return your arrows."),
}


def how_to_play() -> list[str]:
    return [
        _("Outlaws hunt the Sheriff. He and his Deputies hunt Outlaws and Renegades."),
        _("A Renegade wants to be the last one alive. Only the Sheriff's role is known."),
        _("On your turn, throw five dice. Reroll any, twice at most: 'reroll a c'."),
        _("Type 'keep' to stop. Then all your dice take effect:"),
        _("  Shot 1, Shot 2  a player exactly 1 or 2 seats away loses 1 life"),
        _("  Beer            any player gains 1 life"),
        _("  Gatling         three: everyone else loses 1 life, you drop your arrows"),
        _("  Dynamite        no reroll; three cost you 1 life and end your throws"),
        _("  Arrow           take one at once; when the pile is empty, each costs 1 life"),
        _("At 0 life you are out, but you still win if your side does."),
    ]


def topics(options: Options | None) -> list[Topic]:
    turn = _(
        "Throw five dice, then reroll any of them up to twice. Arrows and Dynamite count after "
        "each throw. The final dice take effect in this order, whether you like it or not: "
        "shots, Beer, Gatling."
    )
    return [
        Topic(_("Rules"), _("Turn"), turn, _.everywhere("Turn")),
        *role_topics(),
        *(
            Topic(_("Dice"), _(FACES[face]), _(text), _.everywhere(FACES[face]))
            for face, text in _FACE_RULES.items()
        ),
        *_characters(options),
    ]


def _characters(options: Options | None) -> list[Topic]:
    found = []
    for module in MODULES:
        for character, card in module.characters.items():
            portrait = CAST[character]
            life = _("{life} life.", life=card.life)
            text = " ".join([life, *(_(t) for t in (portrait.power, portrait.fine_print) if t)])
            found.append(Topic(_("Characters"), portrait.name, text))
    return found
