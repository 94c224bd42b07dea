"""The questions and events of Undead or Alive in words, and those of a series."""

from cli.games.dice.cast import CAST, character_name
from cli.games.dice.names import _, face_name, face_names, players, tallied
from cli.games.screen import Scene
from p2p_table.engine import Event
from p2p_table.games.dice.modules import duelling, duels, legacy, posse, rage, zombies
from p2p_table.games.dice.state import DiceGame


def question(scene: Scene[DiceGame]) -> str | None:
    match scene.view.question:
        case duelling.WhomToChallenge():
            return _("Whom do you challenge to a Duel? They throw first; a miss costs 1 life.")
        case duels.WhichWoundToHeal():
            held = scene.state.part(duels.Wounds).held[scene.state.active]
            return _("Your Whiskey heals a Wound. Which: {faces}?", faces=face_names(held))
        case posse.WhetherToDefuse():
            return _("Turn a Dynamite into a Gatling?")
        case posse.WhichDieToBuy():
            return _("Pay 1 life to set one of your dice to another face?")
        case posse.HowManyRefills(most):
            return _.plural(
                "Use your Whiskey a second time?",
                "Use up to {count} of your Whiskeys a second time?",
                most,
            )
        case posse.WhoseRageToMove():
            return _("Move one Rage card, unseen, from one player to another?")
        case posse.WhichRageToKeep():
            return _("Which Rage card do you keep, a or b? The other goes back.")
        case posse.WhomToNurse():
            return _("Before the Duel, you may give 1 life. To whom?")
        case posse.WhichDuelDie():
            return _("Throw a Duel die again before it counts? You may do so once in this turn.")
        case posse.WhetherToShootAgain():
            return _("You missed. Throw the Duel die again?")
        case legacy.WhetherToChangeCharacter(old, new):
            return _(
                "You survived as {old}. Change to {new}? {power}",
                old=character_name(old),
                new=character_name(new),
                power=_(CAST[new].power),
            )
    return None


def narrate(scene: Scene[DiceGame], event: Event) -> str | None:
    names = scene.names
    match event:
        case duelling.Challenged(seat, target):
            return _("{name} challenges {other} to a Duel.", name=names[seat], other=names[target])
        case duelling.DuelThrown(seat, face):
            return _("{name} throws: {faces}", name=names[seat], faces=face_name(face))
        case duels.WhiskeyDrunk(seat):
            return _("{name} drinks a Whiskey.", name=names[seat])
        case duels.WoundDrawn(seat, face, kept=True):
            return _("{name} draws a Wound: {face}.", name=names[seat], face=face_name(face))
        case duels.WoundDrawn(seat, face):
            return _(
                "{name} draws a second {face} Wound, which goes back.",
                name=names[seat],
                face=face_name(face),
            )
        case duels.WoundsReturned(seat, faces):
            return _("{name} returns Wounds: {faces}.", name=names[seat], faces=face_names(faces))
        case duels.SymbolsCancelled(seat, faces):
            return _("{name}'s Wounds cancel: {faces}.", name=names[seat], faces=face_names(faces))
        case rage.RageDrawn(seat):
            return _("{name} draws a Rage card.", name=names[seat])
        case rage.RageShown(seat, faces):
            return _("{name} shows Rage: {faces}.", name=names[seat], faces=tallied(faces))
        case posse.RageMoved(seat, giver, receiver):
            return _(
                "{name} moves a Rage card from {giver} to {receiver}.",
                name=names[seat],
                giver=names[giver],
                receiver=names[receiver],
            )
        case zombies.BoneyardTurned(seat, 0):
            return _("{name} turns up no hands: the Boneyard stays quiet.", name=names[seat])
        case zombies.BoneyardTurned(seat, hands, total, living):
            return _.plural(
                "{name} turns up a hand in the Boneyard: {total} against {living} alive.",
                "{name} turns up {count} hands in the Boneyard: {total} against {living} alive.",
                hands,
                name=names[seat],
                total=total,
                living=living,
            )
        case zombies.Outbreak():
            return _outbreak(scene, event)
        case legacy.SeriesGameBegan(number, games, heir):
            text = _("Game {number} of {games} begins.", number=number, games=games)
            if heir is None:
                return text
            return text + " " + _("{name} shot the Sheriff, and takes the star.", name=names[heir])
        case legacy.SeriesWon(winners, wins):
            return _.plural(
                "The series goes to {names}, with {count} win.",
                "The series goes to {names}, with {count} wins.",
                wins,
                names=players(scene, winners),
            )
    return None


def _outbreak(scene: Scene[DiceGame], event: zombies.Outbreak) -> str:
    sentences = [
        _(
            "Outbreak! The dead rise with {life} life to eliminate every survivor: {names}.",
            life=event.life,
            names=players(scene, event.zombies),
        )
    ]
    if event.master is not None:
        sentences.append(_("{name} leads them as Zombie Master.", name=scene.names[event.master]))
    survivors = players(scene, event.survivors)
    return " ".join(
        [*sentences, _("Survivors, who must destroy them all: {names}.", names=survivors)]
    )
