"""Questions, the moves that answer them, and the view from which a seat chooses."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec

from p2p_table.engine.cards import Card, Deck, Seat, Slot

F = TypeVar("F")

POLL_BEAT = 2.0


@dataclass(kw_only=True)
class State:
    """What everyone at the table knows. A game's subclass holds plain data and no secret."""

    turn: int = 0
    """How many turns have begun."""

    rules_version: int = 1
    """The version of the rules that this table plays."""


S = TypeVar("S", bound=State)


class Move(msgspec.Struct, frozen=True, tag=True, array_like=True, forbid_unknown_fields=True):
    """A choice, as it is signed. Class names and field order are part of the rules version."""

    def opens(self) -> tuple[Slot, ...]:
        """The mover's hidden cards that this move shows, when the mover has the floor."""
        return ()


@dataclass(frozen=True)
class Refusal:
    """Why a move is not legal, as data. Games subclass it, and their screens word it."""


@dataclass(frozen=True)
class NotYourMove(Refusal):
    """This seat may not move now."""


@dataclass(frozen=True)
class NotYourCard(Refusal):
    """The move names a card that this seat does not hold."""


class Question(ABC, Generic[S]):
    """What the table asks. Subclasses are frozen dataclasses of public facts."""

    repeatable: ClassVar[bool] = False
    """A player may let their last answer stand for every later time that this is asked."""

    @abstractmethod
    def moves(self, view: "View[S]") -> Sequence[Move]:
        """The legal moves of `view.seat`, the default first; a sample where there are too many."""

    def refusal(self, view: "View[S]", move: Move) -> Refusal | None:
        """Why `view.seat` may not make this move, which can be anything that a peer signs.

        The mover's node asks with its own view. Every replica then asks with the public view and
        the cards that the move opens, and must not refuse what the first allowed.
        """
        return None if move in self.moves(view) else Refusal()

    def obvious(self, view: "View[S]") -> Move | None:
        """A move to make without asking the player: the only one, where haste betrays nothing."""
        return None

    def beat(self) -> float | None:
        """For a poll: the seconds after which every seat answers. None waits for each person.

        It may depend on public facts only. Under None even a person with one legal answer is
        asked, so that no delay shows who had two.
        """
        return POLL_BEAT

    def unasked(self, view: "View[S]") -> Move | None:
        """A legal move that a seat's own node makes at once, even if nobody waits for that seat.

        It is for tidying up, such as withdrawing an offer that can no longer be kept. Once the
        move is made, it must not be returned again.
        """
        return None


@dataclass(frozen=True)
class Prompt:
    """An open question. A poll has no floor: all whom it waits for answer in one step."""

    question: Question[Any]
    floor: Seat | None
    waiting: tuple[Seat, ...]
    others: tuple[Seat, ...] = ()

    def admits(self, seat: Seat | None) -> bool:
        return seat in self.waiting or seat in self.others


@dataclass(frozen=True)
class View(Generic[S]):
    """The public state and the faces that one seat knows. A spectator's `seat` is None."""

    state: S
    seat: Seat | None
    known: Mapping[Slot, Card[Any]]
    prompt: Prompt | None
    stand_ins: frozenset[Seat]
    salt: bytes = field(default=b"", repr=False)
    """A secret of the viewer's machine, for `in_secret_order`. Empty on the open dealer."""

    @property
    def me(self) -> Seat:
        if self.seat is None:
            raise ValueError("a spectator has no seat")
        return self.seat

    @property
    def question(self) -> Question[Any] | None:
        """None while the dealer works, and at the end."""
        return self.prompt.question if self.prompt else None

    @property
    def awaited(self) -> bool:
        return self.prompt is not None and self.seat in self.prompt.waiting

    def card(self, deck: Deck[F], slot: Slot) -> Card[F] | None:
        card = self.known.get(slot)
        return card if card is not None and card.deck is deck else None

    def face(self, deck: Deck[F], slot: Slot) -> F | None:
        card = self.card(deck, slot)
        return None if card is None else card.face

    def moves(self) -> Sequence[Move]:
        if self.prompt is None or not self.prompt.admits(self.seat):
            return ()
        return self.prompt.question.moves(self)

    def refusal(self, move: Move) -> Refusal | None:
        if self.prompt is None or not self.prompt.admits(self.seat):
            return NotYourMove()
        return self.prompt.question.refusal(self, move)

    def frozen(self) -> Self:
        """A copy that later moves leave alone."""
        state, prompt = deepcopy((self.state, self.prompt))
        return replace(self, state=state, prompt=prompt, known=dict(self.known))
