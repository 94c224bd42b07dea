"""What the guides of the two BANG! games share: the briefing, guessed roles and prospects."""

from collections.abc import Collection

from cli.catalogue import LANGUAGES, Catalogue, speaking
from cli.games.guide import Fact
from cli.games.west import goal, role_name
from p2p_table.engine import Seat
from p2p_table.games.west import Role, Roles

_ = Catalogue("west")


def role_key(role: Role) -> str:
    """The same word in every language."""
    return role.name.lower()


def name_of_key(key: str) -> str:
    return role_name(Role[key.upper()])


def guessable_roles(roles: Roles, known: Collection[Seat], seat: Seat) -> list[str]:
    """The keys of the roles that may be pinned on a seat; none if its role is known."""
    dealt = () if seat in known else sorted(set(roles.line_up) - {Role.SHERIFF})
    return [role_key(role) for role in dealt]


def role_spellings(role: Role) -> tuple[str, ...]:
    """Its name in every language."""
    names = []
    for code in LANGUAGES:
        with speaking(code):
            names.append(role_name(role))
    return tuple(names)


def role_facts(roles: Roles, seat: Seat, role: Role) -> list[Fact]:
    """A player's role and goal, which are secret unless the role lies face up."""
    secret = seat not in roles.shown
    return [
        Fact(_("Role"), role_name(role), secret=secret),
        Fact(_("Goal"), "", goal(role, hunt=roles.hunt), secret=secret),
    ]


def prospects(roles: Roles, living: Collection[Seat], mine: Role) -> str:
    """Whether a player who is out can still win."""
    if roles.hunt or mine is Role.RENEGADE:
        return _("You played for yourself alone, so you can no longer win.")
    if mine is not Role.OUTLAW:
        return _("You still win if the Sheriff outlives every Outlaw and Renegade.")
    left = roles.left(living)
    if left[Role.OUTLAW]:
        return _("You still win if the Sheriff falls, and an Outlaw is still after him.")
    if left.total() > 2:
        return _("No Outlaw is left, but you still win if the Sheriff falls while two others live.")
    return _("Only the Sheriff and a Renegade are left, so the Outlaws have lost.")
