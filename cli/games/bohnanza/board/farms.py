"""Draws a player's farm: fields, coins, set-aside beans and wishes, in a box or on one row."""

from itertools import pairwise

from cli.catalogue import N_
from cli.drawing.canvas import Canvas
from cli.drawing.frame import Frame, Look
from cli.drawing.layout import FILL, columns
from cli.drawing.palette import BORDER, LIT, NOTE, PICKED, Hue, ink, paint
from cli.drawing.picks import seat_thing
from cli.drawing.seats import seat_box
from cli.drawing.stamps import stamp
from cli.games.bohnanza.board.chips import (
    Detail,
    bean_chips,
    first_that_fits,
    hue,
    inked,
    labelled,
    symbol,
)
from cli.games.bohnanza.commands import things
from cli.games.bohnanza.messages.hover import about_field
from cli.games.bohnanza.names import _, money, short, tight
from cli.games.bohnanza.speech import farm_notes, has_stopped, holdings, shown_coins
from cli.games.screen import Scene
from cli.lines import Line, Style, glyph, joined, line, pad, styled, unstyled, width_of
from p2p_table.engine import Seat
from p2p_table.games.bohnanza import events
from p2p_table.games.bohnanza.beans import CROPS, Bean, beans_of, coins_for, next_step
from p2p_table.games.bohnanza.state import Bohnanza, Mark, Phase, hand_of
from p2p_table.games.bohnanza.variants import MOST_FIELDS

WISH_WORDS = {Mark.WANT: N_("label|wants"), Mark.SPARE: N_("label|spares")}
WISH_SIGNS = {Mark.WANT: "+", Mark.SPARE: "-"}
SPACED_FROM = 28
"""The width of a field at which the beans of nearly any kind have room to stand apart."""
GOLD = f"{ink(Hue.YELLOW)} {Style.STRONG}"


def draw_farm_box(canvas: Canvas, scene: Scene[Bohnanza], frame: Frame, seat: Seat) -> None:
    farm, purse = scene.state.farms[seat], _purse(scene, seat)
    cards = _.plural("{count} card", "{count} cards", len(farm.hand))
    room = canvas.width - 8 - width_of(scene.label(seat)) - (2 if _is_active(scene, seat) else 0)
    corners = [line((Style.FAINT, f"{size} "), purse) for size in (cards, _hand_size(scene, seat))]
    corner = first_that_fits(corners, room) or purse
    name = scene.label(seat, max(canvas.width - 8 - width_of(corner), 4))
    step = 3 if canvas.height > 10 else 2 if canvas.height - 2 >= 2 * len(farm.fields) else 1
    has_spare_row = canvas.height - 2 > len(farm.fields) * step
    room = canvas.width - 9
    foot = (
        first_that_fits(_aside(scene, seat), room) if has_spare_row else _notes(scene, seat, room)
    )
    inside = seat_box(
        canvas,
        frame,
        seat,
        name,
        corner=corner,
        foot=foot,
        about=_about_seat(scene, seat),
        active=_is_active(scene, seat),
    )
    inside = canvas.part(1, 1, canvas.width - 2, inside.height)
    for at in range(len(farm.fields)):
        _draw_field(inside.part(0, at * step, inside.width, min(step, 2)), scene, frame, seat, at)
    if len(farm.fields) < MOST_FIELDS and inside.height > 2 * step + 1:
        text = _("third field: {price}", price=money(scene.state.variant.field_price))
        inside.write(1, 2 * step, first_that_fits([(BORDER, text)], inside.width - 1))
    if has_spare_row:
        inside.write(1, inside.height - 1, first_that_fits(_remarks(scene, seat), inside.width - 1))


def draw_farm_row(canvas: Canvas, scene: Scene[Bohnanza], frame: Frame, seat: Seat) -> None:
    farm, look = scene.state.farms[seat], frame.look(seat_thing(seat))
    who, fields, notes = columns(canvas, 18, min(max(canvas.width * 3 // 5, 48), 90), FILL)
    who.mark(seat_thing(seat), _about_seat(scene, seat))
    if _is_active(scene, seat):
        who.write(0, 0, (Style.STRONG, glyph("►", ">")))
    elif has_stopped(scene.state, seat):
        who.write(0, 0, (Style.FAINT, glyph("×", "x")))
    emphasis = {Look.LIT: "underline", Look.PICKED: PICKED}.get(look, "")
    who.write(1, 0, styled(f"{Style.STRONG} {emphasis}", scene.label(seat, 8)))
    who.write(10, 0, (Style.FAINT, _hand_size(scene, seat)))
    who.write_right(0, styled("reverse" if frame.flash(seat) else "", _purse(scene, seat)), 1)
    for at, place in enumerate(columns(fields, *[FILL] * len(farm.fields))):
        _draw_field(place.part(0, 0, place.width - 1, 1), scene, frame, seat, at)
    notes.write(0, 0, _notes(scene, seat, notes.width))
    notes.mark(about=" ".join(farm_notes(scene, seat)))


def _is_active(scene: Scene[Bohnanza], seat: Seat) -> bool:
    return seat == scene.state.active and scene.state.phase not in (Phase.DEALING, Phase.OVER)


def _about_seat(scene: Scene[Bohnanza], seat: Seat) -> str:
    return " ".join([holdings(scene, seat), *farm_notes(scene, seat)])


def _hand_size(scene: Scene[Bohnanza], seat: Seat) -> str:
    return glyph("□", "h") + str(len(scene.state.farms[seat].hand))


def _purse(scene: Scene[Bohnanza], seat: Seat) -> Line:
    count = shown_coins(scene, seat)
    return [(GOLD, money("?" if count is None else count))]


def _draw_field(canvas: Canvas, scene: Scene[Bohnanza], frame: Frame, seat: Seat, at: int) -> None:
    crop = scene.state.farms[seat].fields[at]
    thing = things.my_field(at) if seat == scene.view.seat else None
    canvas.mark(thing, about_field(scene, seat, at))
    look = frame.look(thing)
    if not crop:
        canvas.fill(NOTE)
        style = f"{LIT} underline" if look is Look.LIT else Style.FAINT
        canvas.write(1, 0, first_that_fits([(style, _("empty field"))], canvas.width - 1))
        return
    bean, size, planted = crop[0].face, len(crop), frame.motion(events.Planted)
    style = PICKED if look is Look.PICKED else f"{paint(hue(bean))} {Style.STRONG}"
    if planted and (planted.event.seat, planted.event.field) == (seat, at):
        style += " reverse"
    stamp(canvas, _paint_field, bean, size, style)


def _paint_field(canvas: Canvas, bean: Bean, size: int, style: str) -> None:
    """`5 Chili ▲▲▲$▲▲·$··$·$`. With two rows, the beans have the second to themselves."""
    canvas.fill(NOTE)
    tracks, names = _tracks(bean, size), [f"{size} {short(bean, size)}", f"{size} {tight(bean)}"]
    if canvas.height > 1:
        label = first_that_fits([f" {size} {labelled(bean, size)} ", *names], canvas.width)
        x = canvas.write(0, 0, styled(style, label))
        canvas.write_right(0, first_that_fits(_worth(bean, size), canvas.width - x - 1))
        is_wide = canvas.width >= SPACED_FROM
        spaced = [joined(([span] for span in track), " ") for track in tracks[:1] if is_wide]
        canvas.write(1, 1, first_that_fits([*spaced, *tracks], canvas.width - 1))
        return
    labels = [unstyled(pad(name, max(width_of(name), 8))) for name in names] + names
    forms = (line((style, label), " ", track) for track in tracks[1:2] for label in labels)
    whole = [line((style, labels[0]), " ", tracks[0])]
    terse = (
        line((style, label), " ", t)
        for label in (names[1], f"{size}{symbol(bean)}")
        for t in tracks[1:]
    )
    canvas.write(0, 0, first_that_fits([*whole, *forms, *terse], canvas.width))


def _tracks(bean: Bean, size: int) -> list[Line]:
    """A place for each bean, and a coin after each that pays. What is not yet earned is faint.

    First to the full field, then to the next coin, and then without the beans that have paid.
    """
    coin = money("")
    sown, free = (ink(hue(bean)), symbol(bean)), (Style.FAINT, glyph("·", "."))
    stretches: list[Line] = []
    for (start, before), (end, earned) in pairwise([(0, 0), *CROPS[bean].steps.items()]):
        places = [sown if at < size else free for at in range(start, end)]
        stretches.append(
            [*places, *[(GOLD if end <= size else Style.FAINT, coin)] * (earned - before)]
        )
    paid = sum(least <= size for least in CROPS[bean].steps)
    purse = [(GOLD, coin)] * coins_for(bean, size)
    return [
        line(*stretches),
        line(*stretches[: paid + 1]),
        line(purse, *stretches[paid : paid + 1]),
    ]


def _worth(bean: Bean, size: int) -> list[Line]:
    """`$1 +2→$2`, ever terser."""
    earned = coins_for(bean, size)
    now = line((GOLD if earned else Style.FAINT, money(earned)), " ")
    if (step := next_step(bean, size)) is None:
        return [line(now, (Style.FAINT, _("full") + " ")), now]
    ahead = f"+{step - size}{glyph('→', '>')}{money(coins_for(bean, step))} "
    return [line(now, (Style.FAINT, ahead)), now]


def _notes(scene: Scene[Bohnanza], seat: Seat, width: int) -> Line:
    """Set-aside beans and the rest on one line. Wishes are shortened before `aside` goes."""
    asides, rests = _aside(scene, seat), _remarks(scene, seat)
    both = (line(aside, " ", rest) for rest in rests for aside in asides[: len(Detail)])
    terse = (line(aside, " ", rest) for rest in rests[-1:] for aside in asides[len(Detail) :])
    return first_that_fits([*both, *terse, *rests, *asides], width)


def _aside(scene: Scene[Bohnanza], seat: Seat) -> list[Line]:
    if not (beans := tuple(sorted(beans_of(scene.state.farms[seat].aside)))):
        return []
    label = (Style.NOTICE, _("label|aside") + " ")
    forms = [line(label, bean_chips(beans, detail)) for detail in Detail]
    return [*forms, bean_chips(beans, Detail.SYMBOL), line(label, str(len(beans)))]


def _remarks(scene: Scene[Bohnanza], seat: Seat) -> list[Line]:
    """Wishes, else an open hand, else a stop."""
    has_only_stopped = has_stopped(scene.state, seat) and not scene.state.farms[seat].aside
    stopped = [line((Style.FAINT, _("label|stopped")))] if has_only_stopped else []
    return _wishes(scene, seat) or _open_hand(scene, seat) or stopped


def _wishes(scene: Scene[Bohnanza], seat: Seat) -> list[Line]:
    """In coloured letters, unlike a field: with names, with symbols, and with signs for words."""
    wishes = scene.state.farms[seat].wishes

    def written(*, words: bool, names: bool) -> Line:
        groups = []
        for mark in Mark:
            if beans := [
                inked(bean, named=names) for bean in sorted(wishes) if wishes[bean] is mark
            ]:
                label = _(WISH_WORDS[mark]) + " " if words else WISH_SIGNS[mark]
                groups.append(line((Style.FAINT, label), joined(beans, " " if words else "")))
        return joined(groups, " " if words else "")

    forms = ((True, True), (True, False), (False, False)) if wishes else ()
    return [written(words=words, names=names) for words, names in forms]


def _open_hand(scene: Scene[Bohnanza], seat: Seat) -> list[Line]:
    """Another seat's hand where the view knows it: a stand-in's, or any in a replay."""
    hand = hand_of(scene.view, seat)
    if seat == scene.view.seat or not any(hand):
        return []
    cards = [inked(bean, named=False) if bean else line((Style.FAINT, "?")) for bean in hand]
    fewer = (line(*cards[:n], (Style.FAINT, f"+{len(cards) - n}")) for n in range(len(cards))[::-1])
    return [line((Style.FAINT, _("label|holds") + " "), *cards), line(*cards), *fewer]
