"""From a typed command to a move. Whether the move is legal is for the rules to say."""

import re

from cli.games.bohnanza.names import _, name
from cli.games.bohnanza.reasons import not_now
from cli.games.bohnanza.vocabulary import Verb, Word, bean_choices, choices, heard, take_bean
from cli.games.screen import Scene
from cli.words import Mistake, Words
from p2p_table.engine import Move, Seat, Slot
from p2p_table.games.bohnanza import moves
from p2p_table.games.bohnanza.beans import CROPS, Bean, Beans, beans_of
from p2p_table.games.bohnanza.fields import fields_for, grows, harvests
from p2p_table.games.bohnanza.state import Bohnanza, Mark, Phase, hand_of
from p2p_table.games.bohnanza.terms import choose_copies, partners

MARKS = {Verb.WANT: Mark.WANT, Verb.SPARE: Mark.SPARE, Verb.FORGET: None}


def read(scene: Scene[Bohnanza], words: Words) -> Move:
    return Reader(scene, words).move()


class Reader:
    def __init__(self, scene: Scene[Bohnanza], words: Words) -> None:
        self.scene, self.words = scene, words
        self.game, self.me = scene.state, scene.view.me
        self.farm = self.game.farms[self.me]
        self.hand = hand_of(scene.view, self.me)
        self.leading = self.me == self.game.active

    def move(self) -> Move:
        game = self.game
        verb: Verb = self.words.take(choices(*Verb), _("What do you want to do?"))
        match verb:
            case Verb.PLANT:
                return self._planting()
            case Verb.HARVEST:
                return self._harvest()
            case Verb.BUY:
                self._filler()
                heard(self.words, Word.FIELD)
                return moves.BuyField()
            case Verb.DISCARD:
                return self._discard()
            case Verb.DONE if self.leading or game.phase is not Phase.TRADE:
                return moves.Done()
            case Verb.DONE | Verb.STOP | Verb.RESUME:
                return moves.Stop(game.turn, verb is not Verb.RESUME)
            case Verb.OFFER | Verb.GIVE | Verb.ASK:
                return self._proposal(verb)
            case Verb.ACCEPT | Verb.BID:
                return self._agreement()
            case Verb.DECLINE:
                return moves.Decline(self._offer_number())
            case Verb.WITHDRAW:
                return self._withdrawal()
            case Verb.CLEAR:
                return moves.ClearMarket()
            case Verb.WANT | Verb.SPARE | Verb.FORGET:
                return self._wish(MARKS[verb])
            case Verb.CANCEL if game.deal is None:
                return self._withdrawal()
            case Verb.CANCEL:
                assert game.deal is not None
                return moves.CancelDeal(self.words.number() or game.deal.offer.number)
            case Verb.DELIVER:
                return self._delivery()

    def _planting(self) -> Move:
        """`plant [COUNT] [BEAN] [FIELD]`. A number alone is a field."""
        from_hand = self.game.phase is Phase.PLANT_HAND and self.leading
        at_hand = beans_of(self.game.at_hand(self.me))
        if not from_hand and not at_hand:
            raise Mistake(not_now(self.scene))
        if heard(self.words, Word.ALL):
            return moves.PlantAll(self.game.turn)
        bean: Bean | None = None
        count, field = self.words.number(), self._field()
        if field is None and self.words:
            bean, field = self._bean(), self._field()
        elif field is None and count is not None:
            field, count = count - 1, None
        if from_hand:
            if count not in (None, 1):
                raise Mistake(_("Cards from the hand go in one at a time: 'plant', then again."))
            position = 0 if bean is None else self._position_of(bean)
            field = self._field_for(self.hand[position]) if field is None else field
            return moves.PlantCard(self.farm.hand[position], field)
        bean = bean or self._likeliest(at_hand, field)
        field = self._field_for(bean) if field is None else field
        count = at_hand.count(bean) if count is None else count
        return moves.PlantBeans(self.game.turn, bean, count, field)

    def _likeliest(self, beans: Beans, field: int | None) -> Bean:
        """A bean that joins a field can always go first. Among the others the order can matter."""
        farm = self.farm
        kinds = list(dict.fromkeys(beans))
        fitting = [bean for bean in kinds if field is None or field in fields_for(farm, bean)]
        if joining := [bean for bean in fitting if grows(farm, bean)]:
            return joining[0]
        room = farm.fields.count([])
        forced = self.game.phase is Phase.PLANT_ASIDE
        if len(kinds) == 1 or not room or (forced and len(kinds) <= room):
            return kinds[0]
        return self.words.take(bean_choices(kinds), _("Plant which bean first?"))

    def _field_for(self, bean: Bean | None) -> int:
        """With no field to take it any will do, and the rules' refusal says what to harvest."""
        return next(iter(fields_for(self.farm, bean)), 0) if bean else 0

    def _harvest(self) -> Move:
        fields = self.farm.fields
        if (at := self._field()) is None and self.words:
            bean = self._bean()
            sown = [at for at, field in enumerate(fields) if bean in beans_of(field)]
            if not sown:
                raise Mistake(_("You grow no {bean}.", bean=name(bean)))
            at = self._only(sown)
        elif at is None and any(fields):
            at = self._only([move.field for move in harvests(self.farm)])
        elif at is None:
            raise Mistake(_("Your fields are empty."))
        if at not in range(len(fields)):
            raise Mistake(_("Your fields are numbered 1 to {count}.", count=len(fields)))
        if not fields[at]:
            raise Mistake(_("Field {field} is empty.", field=at + 1))
        return moves.Harvest(at, fields[at][0].face, len(fields[at]))

    def _only(self, fields: list[int]) -> int:
        if len(fields) > 1:
            numbers = ", ".join(str(at + 1) for at in fields)
            raise Mistake(_("Harvest which field? Add its number: {numbers}.", numbers=numbers))
        return fields[0]

    def _discard(self) -> Move:
        if self.game.variant.trading:
            raise Mistake(_("Only two players may discard. Trade the card, or give it away."))
        if self.game.phase is Phase.LEFTOVERS:
            left = dict.fromkeys(beans_of(self.game.turned_up))
            return moves.DiscardLeftover(take_bean(self.words, left))
        number = self.words.number()
        position = self._position_of(self._bean()) + 1 if number is None else number
        return moves.DiscardCard(self._card_at(position))

    def _proposal(self, verb: Verb) -> Move:
        """`BEANS for BEANS`, with `to NAME`, `pick` and `stop` anywhere."""
        words, first, second = self.words, list[Bean](), list[Bean]()
        side, to, pick, stop = first, None, False, False
        is_open = verb is Verb.OFFER
        while words:
            if heard(words, Word.FOR):
                # `ask for soy` has only one side.
                side = second if first or verb is not Verb.ASK else first
            elif words.peek().endswith("?") and self._question_mark():
                side, is_open = second, True
            elif heard(words, Word.NOTHING):
                is_open = is_open and side is first
            elif heard(words, Word.PICK):
                pick = True
            elif heard(words, Verb.STOP):
                stop = True
            elif (seat := self._partner()) is not None:
                to = seat
            elif not self._filler():
                side += self._cards()
        give, want = (second, first) if verb is Verb.ASK else (first, second)
        if not give and not want:
            raise Mistake(_("Name the beans, as in 'offer 2 chili for soy' or 'offer red for ?'."))
        wanted = None if is_open and not want else tuple(sorted(want))
        return moves.Propose(self.game.turn, tuple(sorted(give)), wanted, to, pick, stop)

    def _question_mark(self) -> bool:
        marks = [("?", True), *((f"{word}?", True) for word, _word in choices(Word.FOR))]
        return self.words.maybe(marks, whole=True) is not None

    def _partner(self) -> Seat | None:
        """`to NAME`, or a name of one word that is not a bean's too."""
        words, seats = self.words, self.scene.seats()
        if heard(words, Word.TO):
            return words.take(seats, _("To whom?"))
        word = words.peek()
        if word.isdigit() or Words(word).maybe(seats, whole=True) is None:
            return None
        is_bean = Words(word).maybe(bean_choices(Bean), whole=True)
        return None if is_bean else words.maybe(seats, whole=True)

    def _cards(self) -> list[Bean]:
        """`soy`, `2 soy` or `2x soy`."""
        count = self.words.number()
        if count is None and re.fullmatch(r"[0-9]{1,6}x", self.words.peek()):
            count = int(self.words.skip()[:-1])
        bean = self._bean()
        if count is not None and not 0 < count <= CROPS[bean].cards:
            most = CROPS[bean].cards
            raise Mistake(_("Name from 1 to {most} cards of {bean}.", most=most, bean=name(bean)))
        return [bean] * (count or 1)

    def _agreement(self) -> Move:
        """`accept` and `bid` both say yes; whose turn it is decides which move that makes."""
        number, words = self._offer_number(), self.words
        partner, pick, stop = None, False, False
        while words:
            if heard(words, Word.PICK):
                pick = True
            elif not self.leading and heard(words, Verb.STOP):
                stop = True
            elif self.leading and partner is None:
                heard(words, Word.TO)
                partner = words.take(self.scene.seats(), _("With whom?"))
            elif not self._filler():
                break
        if not self.leading:
            return moves.Bid(number, pick, stop)
        if partner is None:
            offer = self.game.offer(number)
            seats = partners(self.scene.view, offer) if offer else []
            if len(seats) > 1:
                bidders = [(self.scene.names[seat], seat) for seat in seats]
                words.take(bidders, _("Several have bid: add a name after the number."))
            partner = seats[0] if seats else offer.seat if offer else self.me
        return moves.Accept(number, partner, pick)

    def _withdrawal(self) -> Move:
        mine = [o for o in self.game.offers if o.seat == self.me or self.me in o.bidders]
        if not self.words and not mine:
            raise Mistake(_("You have no offer or bid to withdraw."))
        only = not self.words and len(mine) == 1
        return moves.Withdraw(mine[0].number if only else self._offer_number())

    def _offer_number(self) -> int:
        """Never guessed: the market may have changed since the player read it."""
        heard(self.words, Verb.OFFER)
        if (number := self.words.number()) is None:
            if self.game.phase is not Phase.TRADE:
                raise Mistake(not_now(self.scene))
            raise Mistake(_("Which offer? Add its number, which follows the #."))
        return number

    def _wish(self, mark: Mark | None) -> Move:
        if mark is None and not self.words:
            return moves.Wish(tuple(sorted(self.farm.wishes)), None)
        self.words.number()
        beans = {self._bean()}
        while self.words:
            beans.add(self._bean())
        return moves.Wish(tuple(sorted(beans)), mark)

    def _delivery(self) -> Move:
        deal = self.game.deal
        if deal is None or not self.scene.view.awaited:
            raise Mistake(_("No deal is waiting for cards of yours."))
        chosen = []
        while (position := self.words.number()) is not None:
            chosen.append(self._card_at(position))
        copies = choose_copies(self.scene.view, deal.offer.owed_by(self.me), chosen)
        if copies is None:
            raise Mistake(_("You no longer have the beans for this deal. Type 'cancel'."))
        if unused := [slot for slot in chosen if slot not in copies]:
            position = self.farm.hand.index(unused[0]) + 1
            raise Mistake(_("This deal has no use for card {position}.", position=position))
        return moves.Deliver(deal.offer.number, copies)

    def _field(self) -> int | None:
        self._filler()
        named = heard(self.words, Word.FIELD)
        number = self.words.number()
        if number is None and named:
            raise Mistake(_("Your fields are numbered 1 to {count}.", count=len(self.farm.fields)))
        return None if number is None else number - 1

    def _bean(self) -> Bean:
        self._filler()
        bean = take_bean(self.words, self.game.variant.beans)
        self._filler()
        return bean

    def _filler(self) -> bool:
        """Skip idle words, but not one that introduces a name in this language, like `an`."""
        words, skipped = self.words, False
        while not heard(Words(words.peek()), Word.TO) and heard(words, Word.FILLER):
            skipped = True
        return skipped

    def _position_of(self, bean: Bean) -> int:
        if bean not in self.hand:
            raise Mistake(_("You have no {bean} in your hand.", bean=name(bean)))
        return self.hand.index(bean)

    def _card_at(self, position: int) -> Slot:
        if not 0 < position <= len(self.hand):
            raise Mistake(_("Your hand has no card {position}.", position=position))
        return self.farm.hand[position - 1]
