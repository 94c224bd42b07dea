"""The questions and events of Old Saloon in words."""

from cli.catalogue import either, labelled, listed
from cli.games.dice.names import _, die_name, face_name, face_names, players, power_line, power_name
from cli.games.screen import Scene
from cli.lines import times
from p2p_table.engine import Event
from p2p_table.games.dice import events
from p2p_table.games.dice.box import SIDES, Arrow, DieKind, Face, Power
from p2p_table.games.dice.modules import chiefs_arrow, ghost, saloon_dice, special_roles
from p2p_table.games.dice.modules import saloon_characters as cast
from p2p_table.games.dice.questions import WhichDice
from p2p_table.games.dice.state import DiceGame


def question(scene: Scene[DiceGame]) -> str | None:
    game, names = scene.state, scene.names
    match scene.view.question:
        case saloon_dice.WhichSaloonDie():
            dice = " ".join(map(_what_it_adds, saloon_dice.on_offer(game.options)))
            return _("Throw a Saloon die? {dice}", dice=dice)
        case saloon_dice.WhoseArrowToBreak():
            return _("Your Broken Arrow returns an arrow. Whose?")
        case chiefs_arrow.WhetherToTakeTheChief():
            return _(
                "Take the Chief's Arrow in place of an arrow? It counts as two, but the Indians "
                "spare you if you then hold the most."
            )
        case chiefs_arrow.WhetherToReturnTheChief(holder):
            return _("Is the Chief's Arrow the one that {name} returns?", name=names[holder])
        case cast.WhetherToSeizeTheChief(holder):
            return _("Take the Chief's Arrow from {name}?", name=names[holder])
        case cast.WhoTakesTheArrow():
            return _("Another player may take one of the arrows you threw. Who?")
        case cast.WhomToCover(seats, losses=losses) if len(seats) <= 3:
            hurt = (f"{names[seat]} -{loss}" for seat, loss in zip(seats, losses, strict=True))
            return _("About to lose life: {names}. Lose it in their place?", names=", ".join(hurt))
        case cast.WhomToCover():
            return _("Several players are about to lose life. Lose it in the place of one?")
        case cast.HowMuchToCover(most, ward):
            return _("How much do you lose for {name}: up to {most}?", name=names[ward], most=most)
        case special_roles.WhetherToUsePower() as window:
            return _(
                "{moment} Whoever is {power} may act now.",
                moment=_moment(scene, window),
                power=either(list(map(power_name, window.powers))),
            )
        case special_roles.WhichDieToDoctor():
            return _("Set one of {name}'s dice to another face.", name=names[game.active])
        case special_roles.WhoseGainToCancel():
            return _("Whose gain of life do you cancel?")
        case special_roles.WhomToSave():
            return _("Whom do you keep in the game?")
        case special_roles.WhetherToShedArrows():
            return _("You are saved. Do you return your arrows?")
        case special_roles.WhoSwapsArrows():
            return _("Which two players swap all their arrows?")
        case WhichDice() if game.players[game.active].out:
            return _("You are the Ghost, and will give one of these faces away. Reroll, or keep?")
        case ghost.WhichGift():
            return _("Give a face to a living player, whose next throw will start with it.")
    return None


def narrate(scene: Scene[DiceGame], event: Event) -> str | None:
    names = scene.names
    match event:
        case saloon_dice.DieTaken(seat, die):
            return _("{name} picks a Saloon die: {die}.", name=names[seat], die=die_name(die))
        case saloon_dice.BulletHit(seat):
            return _("{name} catches a Bullet.", name=names[seat])
        case events.ArrowsTaken(seat, arrows, left) if Arrow.CHIEF in arrows:
            return _.plural(
                "{name} takes the Chief's Arrow ({left} left).",
                "{name} takes {count} arrows, the Chief's among them ({left} left).",
                len(arrows),
                name=names[seat],
                left=left,
            )
        case events.ArrowsReturned(seat, (Arrow.CHIEF,)):
            return _("{name} returns the Chief's Arrow.", name=names[seat])
        case chiefs_arrow.ChiefSpared(seat):
            return _("The Indians spare {name}, their Chief.", name=names[seat])
        case cast.ChiefSeized(seat, holder):
            return _(
                "{name} takes the Chief's Arrow from {other}.",
                name=names[seat],
                other=names[holder],
            )
        case cast.LossCovered(seat, ward):
            return _("{name} steps in front of {other}.", name=names[seat], other=names[ward])
        case special_roles.PowersDrawn(powers):
            return _("In this game: {powers}.", powers=listed(list(map(power_name, powers))))
        case special_roles.PowerUsed(seat, power):
            return _("{name} shows {power}", name=names[seat], power=power_line(power))
        case special_roles.StarPassed(sheriff, deputy):
            return _(
                "{name} is the Sheriff now, and {other} a Deputy.",
                name=names[sheriff],
                other=names[deputy],
            )
        case special_roles.GainCancelled(seat):
            return _("{name} gains nothing.", name=names[seat])
        case special_roles.ArrowsSwapped(first, second):
            return _("{names} swap their arrows.", names=players(scene, (first, second)))
        case special_roles.Saved(seat, life):
            return _("{name} stays in the game, on {life} life.", name=names[seat], life=life)
        case ghost.GhostAppeared(seat):
            return _("{name} haunts the table as the Ghost.", name=names[seat])
        case ghost.GiftGiven(_ghost, seat, face, count):
            gift = times(face_name(face), count)
            return _("The Ghost gives {name}: {face}.", name=names[seat], face=gift)
    return None


def _what_it_adds(die: DieKind) -> str:
    """Every die has an Arrow and a Dynamite."""
    faces = (face for face in SIDES[die] if face not in (Face.ARROW, Face.DYNAMITE))
    return labelled(die_name(die)) + face_names(faces) + "."


def _moment(scene: Scene[DiceGame], window: special_roles.WhetherToUsePower) -> str:
    name = players(scene, window.about[:2]) + ", ..." * (len(window.about) > 2)
    match window.powers[0]:
        case Power.DOC:
            return _("{name} has thrown.", name=name)
        case Power.JUDGE if window.rival:
            return _("{name} shows {power}", name=name, power=power_name(window.rival) + ".")
        case Power.GAMBLER:
            return _("{name}'s dice are final.", name=name)
        case Power.BAD:
            return _("About to gain life: {names}.", names=name)
        case Power.LEFT_HAND:
            return _("About to be eliminated: {names}.", names=name)
        case Power.RIGHT_HAND:
            return _("Your turn ends.")
    return _("Your turn starts.")
