"""What rules may ask of the table.

Rules are generators. They `yield` events, and `yield from` the functions here, each of which
makes one request and gives its answer a type.
"""

from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from p2p_table.engine.cards import Card, Deck, Seat, Slot
from p2p_table.engine.prompts import Move, Prompt, Question

F = TypeVar("F")
T = TypeVar("T")


@dataclass(frozen=True)
class Event:
    """Something that happened in public. It carries all that its sentence needs."""


@dataclass(frozen=True)
class Outcome:
    """The end of a game. Rules return it, and yield it between the games of a series."""

    winners: tuple[Seat, ...]


@dataclass(frozen=True)
class Toss:
    """Dice with these numbers of sides."""

    sides: tuple[int, ...]


@dataclass(frozen=True)
class Shuffle:
    """By the table, or by one holder alone (a Mix)."""

    sources: tuple[Slot | Card[Any], ...]
    holder: Seat | None = None


@dataclass(frozen=True)
class Deal:
    """Each slot is opened to its new holder alone."""

    receivers: Mapping[Slot, Seat]


@dataclass(frozen=True)
class Show:
    """Slots are opened to all."""

    slots: tuple[Slot, ...]


@dataclass(frozen=True)
class Claim:
    """Slots are opened to all, and compared with what their holders said."""

    faces: Mapping[Slot, object]


@dataclass(frozen=True)
class Pass:
    """Slots change hands unseen."""

    slots: tuple[Slot, ...]
    receiver: Seat | None


@dataclass(frozen=True)
class Deny:
    """The holder proves that these slots are none of these cards."""

    slots: tuple[Slot, ...]
    cards: tuple[Card[Any], ...]


@dataclass(frozen=True)
class PickUp:
    """Public cards enter a hand."""

    seat: Seat
    cards: tuple[Card[Any], ...]


@dataclass(frozen=True)
class Gather:
    """Every card of a deck goes back in the box."""

    deck: Deck[Any]


Job: TypeAlias = Toss | Shuffle | Deal | Show | Pass | Deny
Request: TypeAlias = Job | Claim | PickUp | Gather | Prompt | Event | Outcome
Play: TypeAlias = Generator[Request, Any, T]


def ask(seat: Seat, question: Question[Any]) -> Play[Move]:
    """One seat's answer, with nobody else allowed to move meanwhile."""
    _, move = yield from open_floor(seat, question, waiting=(seat,), others=())
    return move


def open_floor(
    floor: Seat, question: Question[Any], *, waiting: Iterable[Seat], others: Iterable[Seat]
) -> Play[tuple[Seat, Move]]:
    """The next move by anyone in `waiting`, who must move, or in `others`, who may.

    A move by any seat but the floor can arrive late, so it must name the thing that it means.
    """
    answer: tuple[Seat, Move] = yield Prompt(question, floor, tuple(waiting), tuple(others))
    return answer


def poll(seats: Iterable[Seat], question: Question[Any]) -> Play[Mapping[Seat, Move]]:
    """An answer from each seat, all sent at one deadline. No card is opened with it."""
    answers: Mapping[Seat, Move] = yield Prompt(question, None, tuple(sorted(seats)))
    return answers


def toss(*sides: int) -> Play[tuple[int, ...]]:
    """For each die, a public number from 0 up to but not including its sides."""
    values: tuple[int, ...] = yield Toss(sides)
    return values


def draw_lots(items: Iterable[T], count: int) -> Play[list[T]]:
    """`count` different items, chosen in public by one toss."""
    rest = list(items)
    values = yield from toss(*range(len(rest), len(rest) - count, -1))
    return [rest.pop(value) for value in values]


def shuffle(cards: Iterable[Slot | Card[Any]]) -> Play[list[Slot]]:
    """A pile that nobody knows, from public cards and unheld slots of one deck."""
    slots: tuple[Slot, ...] = yield Shuffle(tuple(cards))
    return list(slots)


def mix(seat: Seat, slots: Iterable[Slot]) -> Play[list[Slot]]:
    """New slots for a seat's cards, so that nobody can follow one through a blind pick."""
    mixed: tuple[Slot, ...] = yield Shuffle(tuple(slots), seat)
    return list(mixed)


def deal(hands: Mapping[Seat, Iterable[Slot]]) -> Play[None]:
    """Open unheld slots, each to its new holder, in one step."""
    yield Deal({slot: seat for seat, slots in hands.items() for slot in slots})


def show(deck: Deck[F], slots: Iterable[Slot]) -> Play[list[Card[F]]]:
    """Open slots to all; free for those that are open already. The slots stay valid."""
    cards: list[Card[F]] = yield Show(tuple(slots))
    return cards


def show_claimed(deck: Deck[F], faces: Mapping[Slot, F]) -> Play[list[Card[F]] | None]:
    """Open held slots whose faces a move has claimed.

    None means that a claim was false and the move must lapse. The table blames the holder.
    """
    cards: list[Card[F]] | None = yield Claim(faces)
    return cards


def pass_cards(slots: Iterable[Slot], receiver: Seat | None) -> Play[None]:
    """One seat's cards go to another seat, or back under the table's key, unseen by the rest."""
    yield Pass(tuple(slots), receiver)


def deny(slots: Iterable[Slot], cards: Iterable[Card[Any]]) -> Play[bool]:
    """The holder proves that these slots are none of these cards.

    False means that one of them lies face up there, as after a replacement: ask again.
    """
    holds: bool = yield Deny(tuple(slots), tuple(cards))
    return holds


def pick_up(seat: Seat, cards: Sequence[Card[Any]]) -> Play[list[Slot]]:
    """Slots for public cards that enter a hand. They stay known to all until a mix."""
    slots: list[Slot] = yield PickUp(seat, tuple(cards))
    return slots


def gather(deck: Deck[Any]) -> Play[None]:
    """Void every slot of a deck, unseen, so that its cards can be shuffled anew."""
    yield Gather(deck)
