"""How many tables a field needs, and how many sit at each."""

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import ngettext


def table_sizes(players: int, size: int, allowed: range, *, bye: bool = False) -> tuple[int, ...]:
    """Tables as near to `size` as `allowed` lets them be, the odd ones last; rather smaller than larger.

    With `bye`, a single player who is left over sits out at a table of one.

    >>> table_sizes(14, 4, range(3, 6)), table_sizes(5, 4, range(3, 6))
    ((4, 4, 3, 3), (5,))
    >>> table_sizes(5, 2, range(2, 5)), table_sizes(5, 2, range(2, 5), bye=True)
    ((2, 3), (2, 2, 1))
    """
    limits = {"fewest": allowed.start, "most": allowed.stop - 1}
    if size not in allowed:
        text = _("A table seats %(fewest)s to %(most)s players, not %(size)s.", size=size, **limits)
        raise RuleError("table-size", text, "table_size")
    if players < 1:
        raise RuleError("too-few-players", _("There are no players to seat."), "players")
    if players < allowed.start:
        text = ngettext(
            "A table needs at least %(fewest)s players, and there is only %(count)s.",
            "A table needs at least %(fewest)s players, and there are only %(count)s.",
            players,
            fewest=allowed.start,
        )
        raise RuleError("too-few-players", text, "players")
    full, left_over = divmod(players, size)
    if bye and full and left_over == 1:
        return (size,) * full + (1,)
    splits = [_split(players, tables) for tables in (full + bool(left_over), full) if tables]
    possible = [split for split in splits if split[0] in allowed and split[-1] in allowed]
    if not possible:
        if len(allowed) == 1:
            text = _(
                "%(players)s players cannot be split into tables of %(size)s.", players=players, size=size
            )
        else:
            text = _(
                "%(players)s players cannot be split into tables of %(fewest)s to %(most)s.",
                players=players,
                **limits,
            )
        raise RuleError("no-table-sizes", text, "players")
    nearest = min(possible, key=lambda split: max(abs(seats - size) for seats in split))
    return tuple(sorted(nearest, key=lambda seats: abs(seats - size)))


def _split(players: int, tables: int) -> list[int]:
    seats, larger = divmod(players, tables)
    return [seats + 1] * larger + [seats] * (tables - larger)
