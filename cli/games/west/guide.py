"""What the guides of the two BANG! games share: the briefing, guessed roles and prospects."""

from collections.abc import Collection

from cli.catalogue import LANGUAGES, Catalogue, speaking
from cli.games.guide import Fact, RoleName
from cli.games.west import goal, role_name
from p2p_table.engine import Seat
from p2p_table.games.west import Role, Roles

_ = Catalogue("west")


def role_key(role: Role) -> str:
    """The same word in every language."""
    return role.name.lower()


def hidden_roles(roles: Roles) -> list[RoleName]:
    """The kinds of role that are dealt face down."""
    dealt = () if roles.hunt else sorted(set(roles.line_up) - {Role.SHERIFF})
    return [RoleName(role_key(role), role_name(role), _spellings(role)) for role in dealt]


def _spellings(role: Role) -> tuple[str, ...]:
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
