"""What pubs add to Skat: kontra and re, rounds of bock, and ramsch."""

from collections.abc import Mapping
from dataclasses import dataclass

from scorekeeper.engines.deals import Position
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import Fields, not_playing, read_number
from scorekeeper.engines.phrases import Seat, Text, joined, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.skat.outcomes import ALL_POINTS, check_pile

MAX_BOCK = 10
MAX_PUSHES = 3
RAMSCH_FIELDS = frozenset({"taken", "loser", "jungfrau", "pushes", "durchmarsch"})
PUB_FIELDS = RAMSCH_FIELDS | {"kontra", "re", "bock"}

Doubling = tuple[Text, int]


def kontra_doublings(fields: Fields) -> list[Doubling]:
    kontra, re = fields.flag("kontra"), fields.flag("re")
    if re and not kontra:
        raise RuleError("re-without-kontra", _("Re is the answer to a kontra; there was none."), "re")
    return [(name, 2) for name, called in ((_("kontra"), kontra), (_("re"), re)) if called]


def bock_doublings(bock: int) -> list[Doubling]:
    return [(ngettext("%(count)s bock", "%(count)s bocks", bock), 2**bock)] if bock else []


def doubled(entry: int, doublings: list[Doubling]) -> tuple[int, list[Text]]:
    """The entry after its doublings, and a clause that shows them, if there are any."""
    for _name, factor in doublings:
        entry *= factor
    if not doublings:
        return entry, []
    factors = joined(joined([name, factor], " × ") for name, factor in doublings)
    return entry, [_("%(factors)s: %(entry)s", factors=factors, entry=entry)]


@dataclass(frozen=True, slots=True)
class Ramsch:
    """Each of `seats` gets `entry`, which is above zero only for a durchmarsch."""

    seats: tuple[int, ...]
    entry: int
    clauses: list[Text]


def score_ramsch(fields: Fields, position: Position, bock: int, cap: int | None) -> Ramsch:
    if "durchmarsch" in fields:
        text = _("A durchmarsch wins 120, and needs nothing but its player.")
        fields.refuse({*RAMSCH_FIELDS, "card_points"} - {"durchmarsch"}, "durchmarsch-alone", text)
        seat = position.player(fields, "durchmarsch")
        entry, clauses = doubled(ALL_POINTS, bock_doublings(bock))
        return Ramsch((seat,), entry, [_("Durchmarsch: %(player)s wins 120", player=Seat(seat)), *clauses])
    taken = _read_loser(fields, position) if "loser" in fields else _read_taken(fields, position)
    most = max(taken.values())
    losers = tuple(seat for seat, points in taken.items() if points == most)
    doublings: list[Doubling] = [(_("jungfrau"), 2)] if _has_jungfrau(fields, position, taken) else []
    if pushes := fields.optional_number("pushes", 0, MAX_PUSHES):
        doublings.append((ngettext("%(count)s push", "%(count)s pushes", pushes), 2**pushes))
    entry, clauses = doubled(-most, doublings + bock_doublings(bock))
    if cap is not None and entry < -cap:
        entry = -cap
        clauses.append(_("capped at %(entry)s", entry=entry))
    opening = _("Ramsch: lost by %(players)s with %(points)s", players=joined(map(Seat, losers)), points=most)
    return Ramsch(losers, entry, [opening, *clauses])


def _read_loser(fields: Fields, position: Position) -> dict[int, int]:
    """The one pile that was counted. It must be higher than each of the others can have been."""
    text = _("Give the loser's card points alone, or those of all three.")
    fields.refuse({"taken"}, "loser-and-taken", text)
    seat = position.player(fields, "loser")
    if "card_points" not in fields:
        raise RuleError("missing", text, "card_points")
    points = read_number(fields.values["card_points"], 0, ALL_POINTS, Seat(seat), "card_points")
    check_pile(points, "card_points")
    piles = 2 if fields.items("jungfrau") else 3
    if points * piles <= ALL_POINTS:
        text = _(
            "%(points)s cannot have been the most: the loser has at least %(least)s. "
            "For a tie, give the points of all three.",
            points=points,
            least=ALL_POINTS // piles + 1,
        )
        raise RuleError("not-the-highest", text, "card_points")
    return {seat: points}


def _read_taken(fields: Fields, position: Position) -> dict[int, int]:
    fields.refuse({"card_points"}, "needs-loser", _("Whose card points are these? Name the loser."))
    taken = {
        seat: read_number(value, 0, ALL_POINTS, Seat(seat), f"taken.{seat}")
        for seat, value in position.by_seat(fields, "taken").items()
    }
    if sum(taken.values()) != ALL_POINTS:
        text = _(
            "%(piles)s makes %(sum)s; the cards hold 120.",
            piles=joined(taken.values(), " + "),
            sum=sum(taken.values()),
        )
        raise RuleError("not-120", text, "taken")
    for seat, points in taken.items():
        check_pile(points, f"taken.{seat}")
    return taken


def _has_jungfrau(fields: Fields, position: Position, taken: Mapping[int, int]) -> bool:
    seats = {
        read_number(value, 1, position.seats, fields.labels["jungfrau"], "jungfrau")
        for value in fields.items("jungfrau")
    }
    for seat in seats:
        if seat not in position.playing:
            raise not_playing(seat, "jungfrau")
        if taken.get(seat):
            text = _(
                "%(player)s has %(points)s card points, so took a trick.",
                player=Seat(seat),
                points=taken[seat],
            )
            raise RuleError("jungfrau-with-points", text, "jungfrau")
    if len(seats) > 1:
        text = _("If two have no trick, the third has them all: enter a durchmarsch.")
        raise RuleError("two-jungfrau", text, "jungfrau")
    return bool(seats)
