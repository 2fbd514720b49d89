"""Whether a seating made by hand can be played."""

from collections import Counter
from collections.abc import Iterable, Mapping

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text, joined, ngettext
from scorekeeper.engines.phrases import gettext as _
from tournaments.seating.field import Field, Seating


def check_seating(field: Field, seating: Seating, allowed: range, names: Mapping[int, str]) -> None:
    """Refuse unless each player sits once, at a table of an allowed size.

    The tables need not be those of `field.sizes`. One table of one is a bye, if those have a bye.
    """

    def named(players: Iterable[int]) -> Text:
        return joined(names.get(player, player) for player in players)

    seated = Counter(player for table in seating for player in table)
    present = set(field.players)
    if strangers := [player for player in seated if player not in present]:
        text = ngettext(
            "%(players)s is not among the players of this series.",
            "%(players)s are not among the players of this series.",
            len(strangers),
            players=named(strangers),
        )
        raise RuleError("not-in-field", text, "seating")
    twice = [player for player, seats in seated.items() if seats > 1]
    left_out = [player for player in field.players if player not in seated]
    # One slip of the pen usually causes both, so both are named at once.
    faults = []
    if twice:
        faults.append(
            ngettext(
                "%(players)s has more than one seat.",
                "%(players)s have more than one seat.",
                len(twice),
                players=named(twice),
            )
        )
    if left_out:
        faults.append(
            ngettext(
                "%(players)s has no seat.",
                "%(players)s have no seat.",
                len(left_out),
                players=named(left_out),
            )
        )
    if faults:
        raise RuleError("seated-twice" if twice else "left-out", joined(faults, " "), "seating")
    _check_sizes(seating, allowed, bye=1 in field.sizes)


def _check_sizes(seating: Seating, allowed: range, *, bye: bool) -> None:
    for number, table in enumerate(seating, 1):
        if bye and len(table) == 1:
            bye = False
        elif len(table) not in allowed:
            text = ngettext(
                "Table %(table)s has %(count)s player, but a table seats %(sizes)s.",
                "Table %(table)s has %(count)s players, but a table seats %(sizes)s.",
                len(table),
                table=number,
                sizes=_("%(fewest)s to %(most)s", fewest=allowed[0], most=allowed[-1])
                if len(allowed) > 1
                else allowed[0],
            )
            raise RuleError("table-size", text, f"seating.{number}")
