"""Planting, harvesting and the third field: when they are allowed, and what they do."""

from p2p_table.engine import Play, Refusal, Seat
from p2p_table.games.bohnanza import refusals as no
from p2p_table.games.bohnanza.beans import CROPS, Bean, Pile, beans_of, worth
from p2p_table.games.bohnanza.events import FieldBought, Harvested, Planted
from p2p_table.games.bohnanza.moves import Harvest
from p2p_table.games.bohnanza.state import Bohnanza, Farm
from p2p_table.games.bohnanza.variants import MOST_FIELDS


def grows(farm: Farm, bean: Bean | None) -> bool:
    return any(field and field[0].face is bean for field in farm.fields)


def fields_for(farm: Farm, bean: Bean) -> list[int]:
    """The fields that can take a bean, the fullest first."""
    fitting = [at for at, field in enumerate(farm.fields) if not field or field[0].face is bean]
    return sorted(fitting, key=lambda at: -len(farm.fields[at]))


def is_protected(farm: Farm, field: int) -> bool:
    return len(farm.fields[field]) == 1 and any(len(other) > 1 for other in farm.fields)


def join_at_no_cost(farm: Farm, cards: Pile) -> bool:
    """Each card has one field of its kind with a use for it, and no harvest gets ruled out."""
    beans = beans_of(cards)
    sown = [field for field in farm.fields if field]
    for bean in beans:
        sizes = [len(field) for field in sown if field[0].face is bean]
        if len(sizes) != 1 or sizes[0] + beans.count(bean) > max(CROPS[bean].steps):
            return False
    singles = [field for field in sown if len(field) == 1]
    return len(singles) < len(sown) or all(field[0].face in beans for field in singles)


def fitting_beans(farm: Farm) -> list[Bean]:
    """The set-aside beans that join a field, and the rest too if there is room for them all."""
    kinds = list(dict.fromkeys(beans_of(farm.aside)))
    joining = [bean for bean in kinds if grows(farm, bean)]
    new = [bean for bean in kinds if bean not in joining]
    return joining + new if len(new) <= farm.fields.count([]) else joining


def harvests(farm: Farm) -> list[Harvest]:
    return [
        Harvest(at, field[0].face, len(field))
        for at, field in enumerate(farm.fields)
        if field and not is_protected(farm, at)
    ]


def planting_refusal(farm: Farm, bean: Bean, field: int) -> Refusal | None:
    if field not in range(len(farm.fields)):
        return no.NoSuchField()
    if not (fitting := fields_for(farm, bean)):
        return no.NoRoom(bean)
    return None if field in fitting else no.OtherBean(field)


def harvest_refusal(game: Bohnanza, seat: Seat, move: Harvest) -> Refusal | None:
    farm = game.farms[seat]
    if not game.variant.trading and seat != game.active:
        return no.OnlyActive()
    if move.field not in range(len(farm.fields)):
        return no.NoSuchField()
    field = farm.fields[move.field]
    if not field or (field[0].face, len(field)) != (move.bean, move.count):
        return no.TooLate()
    return no.Protected() if is_protected(farm, move.field) else None


def purchase_refusal(game: Bohnanza, seat: Seat) -> Refusal | None:
    farm, price = game.farms[seat], game.variant.field_price
    if len(farm.fields) == MOST_FIELDS:
        return no.NoFieldForSale()
    return no.TooPoor(price) if len(farm.coins) < price else None


def plant(game: Bohnanza, seat: Seat, cards: Pile, field: int) -> Play[None]:
    crop = game.farms[seat].fields[field]
    crop += cards
    yield Planted(seat, crop[0].face, len(cards), field, len(crop))


def harvest(game: Bohnanza, seat: Seat, field: int) -> Play[None]:
    farm = game.farms[seat]
    crop, farm.fields[field] = farm.fields[field], []
    coins = worth(crop)
    farm.coins += crop[:coins]
    game.discards += crop[coins:]
    yield Harvested(seat, crop[0].face, len(crop), coins)


def buy_field(game: Bohnanza, seat: Seat) -> Play[None]:
    farm, price = game.farms[seat], game.variant.field_price
    till = game.out_of_play if game.variant.coins_leave else game.discards
    till += [farm.coins.pop() for _ in range(price)]
    farm.fields.append([])
    yield FieldBought(seat, price)
