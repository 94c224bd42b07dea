"""From a typed command to a move. Whether the move is legal is for the rules to say.

A command starts with a verb or with the name of the card that it plays.
"""

from copy import deepcopy

from cli.games.screen import Scene
from cli.games.wyatt.names import OUTLAWS, _, card_name, tally
from cli.games.wyatt.reasons import not_now
from cli.games.wyatt.vocabulary import Term, Word, choices, said
from cli.words import Mistake, Words
from p2p_table.engine import Move, Seat, Slot
from p2p_table.games.wyatt import moves
from p2p_table.games.wyatt.cards import DEEDS, Face, Kind, Outlaw
from p2p_table.games.wyatt.plays import topmost_discards
from p2p_table.games.wyatt.questions import (
    AnswerHideout,
    GotOne,
    NextRound,
    PlayOrDiscard,
    WhichPile,
)
from p2p_table.games.wyatt.state import Wyatt, known_hand

VERBS: dict[type, tuple[Term, ...]] = {
    WhichPile: (Word.DRAW, Word.TAKE),
    PlayOrDiscard: (Word.LAY, Word.DISCARD, Word.ASK, Word.STEAL, Word.LIFT, *Kind),
    GotOne: (Word.GIVE, Word.NONE),
    AnswerHideout: (Word.PASS, Word.LIFT, Kind.WYATT_EARP),
    NextRound: (Word.READY, Word.PASS),
}
EVERY_VERB = tuple(dict.fromkeys(verb for verbs in VERBS.values() for verb in verbs))
WAYS = (Word.LEFT, Word.RIGHT)


def read(scene: Scene[Wyatt], words: Words) -> Move:
    return Reader(scene, words).move()


class Reader:
    def __init__(self, scene: Scene[Wyatt], words: Words) -> None:
        self.scene, self.words, self.question = scene, words, scene.view.question
        self.hand = known_hand(scene.view, scene.view.me)

    def move(self) -> Move:
        words, fitting = self.words, VERBS[type(self.question)]
        playing = words.maybe(choices(Word.PLAY), whole=True) or words.peek().isdecimal()
        if Word.LAY in fitting and (outlaw := self._outlaw_ahead()):
            if playing:
                return self._lay()
            lay, discard = said(Word.LAY, outlaw), said(Word.DISCARD, outlaw)
            raise Mistake(_("Type '{lay}' or '{discard}'.", lay=lay, discard=discard))
        # A whole word is read as it stands, but `d` is whichever of draw and discard fits now.
        verb = words.maybe(choices(*EVERY_VERB), whole=True)
        verb = verb or words.maybe((said(term), term) for term in fitting)
        verb = verb or words.take(choices(*fitting), _("What do you do?"))
        if verb not in fitting:
            raise Mistake(not_now(self.scene))
        return self._after(verb)

    def _outlaw_ahead(self) -> Outlaw | None:
        ahead = deepcopy(self.words)
        ahead.number()
        return ahead.maybe(choices(*Outlaw), whole=True)

    def _after(self, verb: Term) -> Move:
        match verb:
            case Word.DRAW:
                self._skip_two()
                return moves.Draw()
            case Word.TAKE:
                return self._take_discard()
            case Word.LAY | Kind.OUTLAW:
                return self._lay()
            case Word.DISCARD:
                return moves.Discard(self._held(self._face())[0])
            case Word.NONE:
                return moves.HaveNone()
            case Word.PASS if not isinstance(self.question, NextRound):
                return moves.Decline()
            case Word.PASS | Word.READY:
                return moves.Ready(self.scene.state.round)
        match self.question:
            case GotOne(outlaw=outlaw):
                return moves.HandOver(self._held(Face(Kind.OUTLAW, self._outlaw(outlaw)))[0])
            case AnswerHideout(outlaw=outlaw):
                self.words.maybe(choices(Word.LIFT), whole=True)
                return moves.Lift(self._card(Kind.WYATT_EARP), self._outlaw(outlaw))
        return self._sheriff_card(verb)

    def _sheriff_card(self, verb: Term) -> Move:
        match verb:
            case Kind.PHOTO:
                return moves.Lay(tuple(self._held(Face(Kind.PHOTO, self._outlaw()))))
            case Kind() if verb in DEEDS:
                groups = list(self.scene.state.players[self.scene.view.me].groups)
                only = groups[0] if len(groups) == 1 else None
                return moves.Pin(self._card(verb), self._outlaw(only))
            case Kind.HIDEOUT:
                return moves.Cover(self._card(Kind.HIDEOUT), self._victim(), self._outlaw())
            case Kind.MOST_WANTED:
                return self._sheriff_card(self._most_wanted())
            case Word.ASK:
                slot, outlaw = self._card(Kind.MOST_WANTED), self._outlaw()
                way = self.words.maybe(choices(*WAYS))
                return moves.AskFor(slot, outlaw, way is not Word.RIGHT)
            case Word.STEAL:
                return moves.Steal(self._card(Kind.MOST_WANTED), self._victim(), self._outlaw())
            case Word.LIFT:
                return moves.Lift(self._card(Kind.WYATT_EARP), self._outlaw())
        return self._wyatt_earp()

    def _take_discard(self) -> Move:
        top = self.scene.state.discards[-1].face
        self.words.maybe(choices(Word.DISCARD), whole=True)
        if self.words and self._face() != top:
            raise Mistake(_("Only the top discard can be taken: {card}.", card=card_name(top)))
        return moves.TakeDiscard()

    def _lay(self) -> Move:
        """`lay jesse` lays them all; the number may stand on either side of the name."""
        count = self.words.number()
        face = self._face()
        if face.outlaw is None:
            raise Mistake(_("Play a sheriff card by its name: '{verb}'.", verb=said(face.kind)))
        count = self.words.number() if count is None else count
        photo = self._held(face) if face.kind is Kind.PHOTO else []
        if photo and count is None:
            return moves.Lay(tuple(photo))
        cards = self._held(Face(Kind.OUTLAW, face.outlaw))
        if count is not None and not 0 < count <= len(cards):
            raise Mistake(
                _.plural(
                    "You hold {count} card of {outlaw}.",
                    "You hold {count} cards of {outlaw}.",
                    len(cards),
                    outlaw=OUTLAWS[face.outlaw],
                )
            )
        return moves.Lay((*cards[:count], *photo))

    def _most_wanted(self) -> Term:
        """Its verb. Without one, an outlaw alone means asking, even if a player has that name."""
        if use := self.words.maybe(choices(Word.ASK, Word.STEAL), whole=True):
            return use
        if not self.words:
            raise Mistake(_("Most Wanted needs a target: 'ask OUTLAW' or 'steal PLAYER OUTLAW'."))
        ahead = deepcopy(self.words)
        if ahead.maybe(self.scene.seats()) is None:
            return Word.ASK
        ahead = deepcopy(self.words)
        alone = ahead.maybe(choices(*Outlaw)) and (not ahead or ahead.maybe(choices(*WAYS)))
        return Word.ASK if alone else Word.STEAL

    def _wyatt_earp(self) -> Move:
        slot, uses = self._card(Kind.WYATT_EARP), choices(Word.DRAW, Word.TAKE, Word.LIFT)
        match self.words.take(uses, _("What should Wyatt Earp do?")):
            case Word.DRAW:
                self._skip_two()
                return moves.DrawMore(slot)
            case Word.LIFT:
                return moves.Lift(slot, self._outlaw())
        pile = topmost_discards(self.scene.state)
        if self.words and (face := self._face()) in pile:
            return moves.Retrieve(slot, pile[face])
        # A small screen has no room for the pile, so this is also how to look through it.
        takeable = tally((face for face in pile if face.kind is not Kind.WYATT_EARP), short=True)
        raise Mistake(_("The discard pile offers: {cards}.", cards=", ".join(takeable) or "-"))

    def _skip_two(self) -> None:
        """As the screen has it: `draw two cards`."""
        self.words.maybe(choices(Word.TWO), whole=True)

    def _face(self) -> Face:
        """`jesse`, `photo jesse`, `jesse photo` or `hideout`."""
        terms: tuple[Outlaw | Kind, ...] = (*Outlaw, *Kind)
        named = self.words.take(choices(*terms), _("Which card?"))
        if isinstance(named, Outlaw):
            return Face(self.words.maybe(choices(Kind.PHOTO)) or Kind.OUTLAW, named)
        return Face(named, self._outlaw() if named in (Kind.OUTLAW, Kind.PHOTO) else None)

    def _outlaw(self, implied: Outlaw | None = None) -> Outlaw:
        if implied and not self.words:
            return implied
        # As the screen has it: `Photo of Jesse`.
        self.words.maybe([(word, True) for word in _.everywhere("filler|of")], whole=True)
        outlaws: list[tuple[str, Outlaw]] = choices(*Outlaw)
        return self.words.take(outlaws, _("Which outlaw?"))

    def _victim(self) -> Seat:
        """The player's own name is understood, for the rules to refuse, but never suggested."""
        seats = self.scene.seats()
        if (named := self.words.maybe(seats, whole=True)) is not None:
            return named
        others = [(name, seat) for name, seat in seats if seat != self.scene.view.me]
        return self.words.take(others, _("Whose group?"))

    def _card(self, kind: Kind) -> Slot:
        return self._held(Face(kind))[0]

    def _held(self, face: Face) -> list[Slot]:
        if face not in self.hand:
            raise Mistake(_("You hold no {card}.", card=card_name(face)))
        return self.hand[face]
