"""The table and the hand as lines of text, for transcripts and other places without a screen."""

from collections.abc import Sequence

from cli.games.screen import Scene
from cli.games.wyatt.names import (
    OUTLAWS,
    _,
    card_name,
    dollars,
    first_name,
    grand,
    kind_name,
    star,
    tally,
)
from cli.games.wyatt.standings import payout_table, sharing_rule
from cli.lines import (
    Line,
    Style,
    Text,
    clip,
    flow,
    glyph,
    grid,
    joined,
    line,
    pad,
    times,
    width_of,
    wrap,
)
from p2p_table.engine import Seat
from p2p_table.games.wyatt.cards import DECK, DEEDS, Face, Kind, Outlaw
from p2p_table.games.wyatt.payout import CAPTURE_POINTS
from p2p_table.games.wyatt.state import GOAL, Group, Wyatt, known_hand

HAND_LINES = 3
"""Kept for the viewer's hand whatever it holds, so that the board's shape tells nothing of it."""
WIDEST_CELL = 26
ROOMY_CELL = 18
"""With this much for each player, outlaws have their whole names."""
MARKED = (Kind.PHOTO, *DEEDS)


def board(scene: Scene[Wyatt]) -> list[Line]:
    room = scene.height - (0 if scene.view.seat is None else HAND_LINES)
    if scene.state.payout:
        rows = payout_table(scene)
        if len(rows) + len(rule := sharing_rule(scene)) <= room:
            rows += rule
    else:
        rows = [_piles(scene), *_posters(scene)]
        rows += _hands(scene, max(room - len(rows), 1))
        if len(rows) + len(discards := _discards(scene)) <= room:
            rows += discards
    return [clip(row, scene.width) for row in rows]


def hand(scene: Scene[Wyatt]) -> list[Line]:
    """By outlaw, with those that are open or can be opened standing out; then the sheriff cards."""
    held = {face: len(slots) for face, slots in known_hand(scene.view, scene.view.me).items()}
    outlaws = [item for outlaw in Outlaw if (item := _of_outlaw(scene.state, held, outlaw))]
    faces = [face for face, count in held.items() if not face.outlaw for _copy in range(count)]
    if not held:
        return []
    sheriff_cards = [line(name) for name in tally(faces)]
    heads = _("Your hand:"), _("Sheriff cards:")
    indent = max(map(width_of, heads))
    rows = [
        line(pad((Style.FAINT, "" if at else head), indent), " ", row)
        for head, items in zip(heads, (outlaws or [line("-")], sheriff_cards), strict=True)
        for at, row in enumerate(flow(items, scene.width - indent - 1))
    ]
    if len(rows) > HAND_LINES:
        return flow([*outlaws, *tally(faces, short=True)], scene.width)
    if len(rows) < HAND_LINES and (new := _just_drawn(scene)):
        head = pad((Style.FAINT, _("Just drawn:")), indent)
        rows.append(clip(line(head, " ", "  ".join(new)), scene.width))
    return rows


def _just_drawn(scene: Scene[Wyatt]) -> list[str]:
    view, game = scene.view, scene.state
    slots = [slot for slot in game.drawn if slot in game.players[view.me].hand]
    return tally(filter(None, (view.face(DECK, slot) for slot in slots)))


def _of_outlaw(game: Wyatt, held: dict[Face, int], outlaw: Outlaw) -> Line:
    count, photo = held.get(Face(Kind.OUTLAW, outlaw), 0), Face(Kind.PHOTO, outlaw)
    if count:
        text = times(first_name(outlaw), count, tight=True)
        if photo in held:
            text += f"+{kind_name(Kind.PHOTO)}"
    elif photo in held:
        text = card_name(photo, short=True)
    else:
        return []
    return line((Style.GOOD if game.may_lay(outlaw, count, photo in held) else Style.PLAIN, text))


def _piles(scene: Scene[Wyatt]) -> Line:
    game = scene.state
    if not game.round:
        return line((Style.FAINT, _("Drawing lots for the first turn")))
    count = len(game.supply)
    supply = (
        (Style.NOTICE, _("Last supply: {count}", count=count))
        if game.second_supply
        else (Style.PLAIN, _("Supply: {count}", count=count))
    )
    top = card_name(game.discards[-1].face) if game.discards else "-"
    discard = line(_("Top discard:"), " ", (Style.STRONG, top))
    return joined([_("Round {round}", round=game.round), supply, discard], glyph(" · ", " | "))


def _posters(scene: Scene[Wyatt]) -> list[Line]:
    game = scene.state
    settled = game.settlements()
    paid = {settlement.outlaw: settlement.paid for settlement in settled}
    sides = _sides(scene, roomy=True)
    if _cell_width(scene, sides) < ROOMY_CELL:
        sides = _sides(scene, roomy=False)
    width = _cell_width(scene, sides)
    cells: list[Sequence[Text]] = [[_name(scene, seat, width) for seat in game.seats]]
    for outlaw in Outlaw:
        shares = paid.get(outlaw, [0] * len(game.players))
        groups = [player.groups.get(outlaw) for player in game.players]
        cells.append([_cell(*pair, width) for pair in zip(groups, shares, strict=True)])
    after = game.money_after(settled)
    cells.append([_purse(p.money, after[seat], width) for seat, p in enumerate(game.players)])
    bar, side_width = (Style.FAINT, glyph("│", "|")), max(map(width_of, sides))
    return [
        joined([pad(side, side_width + 1), *(pad(cell, width) for cell in row)], bar)
        for side, row in zip(sides, cells, strict=True)
    ]


def _sides(scene: Scene[Wyatt], *, roomy: bool) -> list[Line]:
    """What stands left of the players' columns: the heading, each poster, and the money."""
    game, sum_of = scene.state, dollars if roomy else grand
    rows: list[list[Text]] = [[(Style.FAINT, h) for h in (_("Poster"), _("Reward"), _("Points"))]]
    for outlaw, poster in game.posters.items():
        total = game.settlement(outlaw).total
        points = (Style.GOOD if total >= CAPTURE_POINTS else "", f"{total}/{CAPTURE_POINTS}")
        name = OUTLAWS[outlaw] if roomy else first_name(outlaw)
        if poster.open:
            rows.append([(Style.STRONG, name), sum_of(poster.reward), points])
        else:
            rows.append([name, sum_of(poster.reward), (Style.FAINT, _("closed"))])
    money = _("Money ({goal} wins)", goal=sum_of(GOAL))
    return [*grid(rows, gap=1, right=(1, 2)), line((Style.FAINT, money))]


def _cell_width(scene: Scene[Wyatt], sides: list[Line]) -> int:
    room = scene.width - max(map(width_of, sides)) - 1
    return min(room // len(scene.state.players) - 1, WIDEST_CELL)


def _name(scene: Scene[Wyatt], seat: Seat, width: int) -> Line:
    mark = glyph("►", ">") if seat == scene.state.active else " "
    return line((Style.NOTICE, mark), scene.label(seat, width - 1))


def _cell(group: Group | None, paid: int, width: int) -> Line:
    """Points, sheriff cards and share: in words if they fit, or else a star for each card."""
    if group is None:
        return []
    points = (Style.BAD, f"({group.points})") if group.hideout else ("", f"{group.points:2}")
    kinds = [card.face.kind for card in group.cards]
    words = [
        times(kind_name(k, short=True), kinds.count(k), tight=True) for k in MARKED if k in kinds
    ]
    words += [kind_name(Kind.HIDEOUT)] if group.hideout else []
    stars = star() * sum(kind in MARKED for kind in kinds)
    share = f" {grand(paid)}" if paid else ""
    forms = (" " + " ".join(words), " " + stars, stars[:1])
    room = width - width_of(points) - width_of(share)
    marks = next((form for form in forms if width_of(form) <= room), forms[-1])
    return line(points, pad((Style.NOTICE, marks), room), (Style.GOOD, share))


def _purse(money: int, after: int, width: int) -> Line:
    gain = f"+{grand(after - money)}" if after > money else ""
    purse = (Style.STRONG, f" {grand(money)}" if width > 10 else grand(money))
    return line(pad(purse, width - width_of(gain)), (Style.GOOD, gain))


def _hands(scene: Scene[Wyatt], room: int) -> list[Line]:
    """How many cards each seat holds, and those of the other seats that this view knows."""
    game, view = scene.state, scene.view
    counts = [line(scene.label(s, 9), f" {len(game.players[s].hand)}") for s in game.seats]
    faces = [[view.face(DECK, slot) for slot in player.hand] for player in game.players]
    known = [
        "" if seat == view.seat else " ".join(tally(filter(None, faces[seat]), short=True))
        for seat in game.seats
    ]
    head = (Style.FAINT, _("Cards:"))
    rows: list[Line] = []
    # The longest lists are cut until all fit.
    for most in range(max(map(width_of, known)) + 1, 0, -1):
        lists = [
            line(" (", clip(cards, most), ")") if cards and most > 1 else [] for cards in known
        ]
        items = [line(*pair) for pair in zip(counts, lists, strict=True)]
        rows = wrap(line(head, " ", joined(items, "  ")), scene.width, indent="  ")
        if len(rows) <= room:
            break
    return rows


def _discards(scene: Scene[Wyatt]) -> list[Line]:
    names = tally((card.face for card in scene.state.discards), short=True)
    return flow([(Style.FAINT, _("Discard pile:")), *names], scene.width) if names else []
