"""From a typed command to a move. Whether the move is legal is for the rules to say.

A command is whole on one line, so nothing is half done until it is sent.
"""

from collections.abc import Sequence

from cli.games.bang.names import _, kind_name
from cli.games.bang.reasons import cannot_heal, in_range, no_help, not_now
from cli.games.bang.shelves import C, Shelf, hand_shelf, hidden_shelf, offer_shelf
from cli.games.bang.vocabulary import Word, choices, said
from cli.games.screen import Scene
from cli.words import Mistake, Words
from p2p_table.engine import Move, Seat, Slot
from p2p_table.games.bang import moves, questions
from p2p_table.games.bang.cards import AIMED, SNATCHING, Kind
from p2p_table.games.bang.state import CARDS_TO_HEAL, Bang

_VERBS: dict[type[questions.Asked], tuple[Word, ...]] = {
    questions.PlayOrEnd: (Word.END, Word.DISCARD, Word.PLAY),
    questions.DiscardDown: (Word.DISCARD,),
    questions.RobOrDraw: (Word.DRAW, Word.STEAL),
    questions.DiscardOrDraw: (Word.DRAW, Word.TAKE),
    questions.WhichGoesBack: (Word.RETURN,),
    questions.WhichCounts: (Word.TAKE,),
    questions.WhichWare: (Word.TAKE,),
    questions.WhichOnTop: (Word.TOP, Word.PASS),
    questions.WantBounty: (Word.CLAIM, Word.PASS),
}
_ALL_VERBS = [word for word in Word if word not in (Word.HAND, Word.WEAPON)]


def read(scene: Scene[Bang], words: Words) -> Move:
    return Reader(scene, words).move()


class Reader:
    def __init__(self, scene: Scene[Bang], words: Words) -> None:
        assert isinstance(scene.view.question, questions.Asked)
        self.scene, self.words, self.game = scene, words, scene.state
        self.question = scene.view.question
        self.me = scene.view.me
        self.hand = hand_shelf(scene)

    def move(self) -> Move:
        verbs = _VERBS.get(type(self.question), (Word.PASS, Word.PLAY))
        term = self._first_term(verbs)
        if term is Word.HEAL:
            return self._heal()
        if self.question.seat != self.me:
            raise Mistake(not_now(self.scene))
        match term:
            case Word.END if Word.DISCARD in verbs:
                return moves.EndTurn()
            case Word() if term not in verbs:
                raise Mistake(not_now(self.scene))
            case Word.PLAY:
                return self._bare(None)
            case Word():
                return self._after_verb(term)
        return self._bare(term)

    def _first_term(self, verbs: tuple[Word, ...]) -> Word | Kind | None:
        """None before a number or a player. A prefix means something that fits, if it can."""
        words = self.words
        if words.peek().isdecimal():
            return None
        everything: list[tuple[str, Word | Kind]] = [*choices(*_ALL_VERBS), *choices(*Kind)]
        if term := words.maybe(everything, whole=True):
            return term
        kinds = [*offer_shelf(self.scene).kinds.values()] or [*self.hand.kinds.values()]
        if isinstance(self.question, questions.Dodge):
            kinds = [*self.question.kinds(self.game), Kind.BARREL]
        fitting: list[tuple[str, Word | Kind]] = [*choices(*verbs), *choices(*kinds)]
        if Word.STEAL in verbs:
            return words.maybe(choices(*verbs))
        if not words:
            raise Mistake(not_now(self.scene))
        return words.maybe(fitting) or words.maybe(everything) or words.take(fitting, "")

    def _after_verb(self, verb: Word) -> Move:
        match verb:
            case Word.DISCARD:
                return moves.Discard(self._cards(self.hand))
            case Word.DRAW:
                return moves.Draw()
            case Word.STEAL:
                return moves.Rob(self._player(_("From whom?")))
            case Word.TAKE if isinstance(self.question, questions.DiscardOrDraw):
                top = self.game.discards[-1]
                offer = Shelf([(top.index, top.face.kind)])
                return moves.Take(self._card(offer) if self.words else top.index)
            case Word.TAKE:
                return moves.Take(self._card(offer_shelf(self.scene)))
            case Word.RETURN:
                return moves.PutBack(self._card(hidden_shelf(self.scene, self.game.peeked)))
            case Word.TOP:
                return moves.Stack(self._cards(offer_shelf(self.scene)))
            case Word.CLAIM:
                return moves.ClaimBounty(self.game.roles.slots[self.me])
        return (
            moves.Stack(()) if isinstance(self.question, questions.WhichOnTop) else moves.Decline()
        )

    def _bare(self, kind: Kind | None) -> Move:
        """A command that starts with a card, or for Jesse Jones with a player."""
        match self.question:
            case questions.PlayOrEnd():
                return self._play(self._card(self.hand, self._as_held(kind)))
            case questions.Dodge() if kind is Kind.BARREL:
                return moves.UseBarrel()
            case questions.CardOrNot() as threat if kind and kind not in threat.kinds(self.game):
                raise Mistake(no_help(threat.kinds(self.game)))
            case questions.CardOrNot():
                return moves.Use(self._answer(kind))
            case questions.DiscardDown():
                return moves.Discard(self._cards(self.hand, kind))
            case questions.WhichWare() | questions.WhichCounts():
                return moves.Take(self._card(offer_shelf(self.scene), kind))
            case questions.RobOrDraw() if kind is None and self.words:
                return moves.Rob(self._player(_("From whom?")))
        raise Mistake(not_now(self.scene))

    def _answer(self, kind: Kind | None) -> Slot:
        slot = self._card(self.hand, self._as_held(kind))
        # Habit adds the rival's name to a BANG!.
        match self.question:
            case questions.FightBack(attacker=rival) | questions.ShootBack(target=rival):
                self.words.maybe(choice for choice in self.scene.seats() if choice[1] == rival)
        return slot

    def _as_held(self, kind: Kind | None) -> Kind | None:
        """Calamity Janet may name a card by what she uses it as."""
        usable = self.game.players[self.me].kinds_for(kind) if kind else ()
        return next((held for held in usable if self.hand.named(held) is not None), kind)

    def _play(self, slot: Slot) -> Move:
        kind = self.game.players[self.me].played_as(self.hand.kinds[slot])
        if kind not in AIMED + SNATCHING:
            target = self.words.maybe(self.scene.seats())
            return moves.Use(slot) if target in (None, self.me) else moves.Aim(slot, target)
        others = self.game.others(self.me)
        if not self.words and len(others) > 1:
            raise Mistake(self._at_whom(kind))
        target = self._player("") if self.words else others[0]
        if kind in AIMED:
            return moves.Aim(slot, target)
        return moves.Snatch(slot, target, self._card_in_play(target))

    def _at_whom(self, kind: Kind) -> str:
        asking = _("At whom? Type '{card} PLAYER'.", card=said(kind))
        limited = kind in (Kind.BANG, Kind.PANIC)
        return f"{asking} {in_range(self.scene, kind)}" if limited else asking

    def _card_in_play(self, target: Seat) -> Kind | None:
        victim = self.game.players[target]
        there: list[tuple[str, Word | Kind]] = [*choices(Word.HAND), *choices(*victim.in_play)]
        there += choices(Word.WEAPON) if victim.weapon else []
        if not self.words:
            return None
        term = self.words.maybe(there) or self.words.maybe(choices(*Kind))
        match term or self.words.take(there, ""):
            case Kind() as kind:
                return kind
            case Word.WEAPON:
                return victim.weapon
        return None

    def _heal(self) -> Move:
        if not self.game.players[self.me].can_heal:
            raise Mistake(cannot_heal(self.scene))
        slots = self._cards(self.hand) if self.words else ()
        if len(slots) != CARDS_TO_HEAL:
            raise Mistake(_("Name two cards to discard, as in 'heal 1 2'."))
        return moves.Heal((slots[0], slots[1]))

    def _player(self, missing: str) -> Seat:
        return self.words.take(self.scene.seats(), missing)

    def _cards(self, shelf: Shelf[C], first: Kind | None = None) -> tuple[C, ...]:
        cards = [self._card(shelf, first)]
        while self.words:
            cards.append(self._card(shelf, None, cards))
        return tuple(cards)

    def _card(self, shelf: Shelf[C], kind: Kind | None = None, taken: Sequence[C] = ()) -> C:
        """The next card, by its number or name; `kind` is a name that has been read already."""
        words = self.words
        if kind is None and (number := words.number()) is not None:
            if not 1 <= number <= len(shelf):
                raise Mistake(_("There is no card {number}.", number=number))
            if shelf[number - 1][0] in taken:
                raise Mistake(_("Card {number} is named twice.", number=number))
            return shelf[number - 1][0]
        if kind is None:
            there = choices(*shelf.kinds.values())
            kind = words.maybe(there) or words.maybe(choices(*Kind))
            kind = kind or words.take(there, _("Which card?"))
        if (card := shelf.named(kind, taken)) is not None:
            return card
        if shelf.named(kind) is not None:
            raise Mistake(_("There is no further {card}.", card=kind_name(kind)))
        if shelf is self.hand:
            raise Mistake(_("{card} is not in your hand.", card=kind_name(kind)))
        raise Mistake(_("{card} is not among these cards.", card=kind_name(kind)))
