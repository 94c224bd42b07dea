"""The market as lines of text: turned-up cards and offers, in whatever room is left."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from cli.games.bohnanza.names import Naming, _, bundle, short, shortest, terms
from cli.games.screen import Scene
from cli.lines import Line, Style, clip, flow, line, seat_style, unstyled
from p2p_table.engine import Seat
from p2p_table.games.bohnanza.beans import beans_of
from p2p_table.games.bohnanza.state import Bohnanza, Offer, Phase
from p2p_table.games.bohnanza.terms import partners, standing_offers

GAP = "   "
NAME_WIDTH = 10


@dataclass(frozen=True)
class Note:
    """When room is short, the notes of the highest rank are left out first."""

    NEEDED: ClassVar = 0
    MINE: ClassVar = 1
    OTHERS: ClassVar = 2
    LEAST: ClassVar = 3
    HINT: ClassVar = 4
    """Left out without being counted."""

    rank: int
    text: Line


def market_notes(scene: Scene[Bohnanza], naming: Naming) -> Iterator[Note]:
    game, me = scene.state, scene.view.seat
    if game.turned_up:
        head = _("Left over:") if game.phase is Phase.LEFTOVERS else _("Turned up:")
        beans = bundle(beans_of(game.turned_up), naming)
        yield Note(Note.NEEDED, line((Style.FAINT, head), " ", (Style.STRONG, beans)))
    following = game.phase is Phase.TRADE and me != game.active
    if following and me is not None and not game.farms[me].stopped:
        yield Note(Note.HINT, line((Style.NOTICE, _("Trade now, or type 'stop'."))))
    for offer in standing_offers(scene.view):
        mine = me is not None and (offer.seat == me or offer.is_open_to(me))
        yield Note(Note.MINE if mine else Note.OTHERS, _offer(scene, offer, naming))


def _offer(scene: Scene[Bohnanza], offer: Offer, naming: Naming) -> Line:
    def names(seats: Sequence[Seat]) -> str:
        return ", ".join(unstyled(clip(scene.names[seat], NAME_WIDTH)) for seat in seats)

    game = scene.state
    text = line(
        (Style.STRONG, f"#{offer.number} "),
        (seat_style(offer.seat), f"{names([offer.seat])} {terms(offer.give, offer.want, naming)}"),
    )
    if game.deal and game.deal.offer.number == offer.number:
        other = game.deal.partner if offer.seat == game.active else game.active
        return line(text, " ", (Style.NOTICE, _("(deal with {name})", name=names([other]))))
    if offer.seat != game.active:
        return text
    if offer.to is not None:
        return line(text, " ", _("(to {name})", name=names([offer.to])))
    if bidders := partners(scene.view, offer):
        return line(text, " ", (Style.GOOD, _("(bids: {names})", names=names(bidders))))
    if offer.declined_by:
        return line(text, " ", (Style.FAINT, _("({count} said no)", count=len(offer.declined_by))))
    return text


def fit(scene: Scene[Bohnanza], notes_in: Callable[[Naming], list[Note]], room: int) -> list[Line]:
    """A note to a line; else side by side; else with short names; else not all of them."""
    notes = notes_in(short)
    if len(notes) <= room:
        return [clip(note.text, scene.width) for note in notes]
    for kept in (notes, [note for note in notes if note.rank < Note.HINT]):
        if len(lines := flow([note.text for note in kept], scene.width, GAP)) <= room:
            return lines
    notes = [note for note in notes_in(shortest) if note.rank < Note.HINT]
    by_rank = sorted(range(len(notes)), key=lambda at: notes[at].rank)
    for count in range(len(notes), -1, -1):
        texts = [notes[at].text for at in sorted(by_rank[:count])]
        if count < len(notes):
            texts.append(line((Style.NOTICE, _("+{count} more", count=len(notes) - count))))
        if len(lines := flow(texts, scene.width, "  ")) <= room:
            break
    return lines
