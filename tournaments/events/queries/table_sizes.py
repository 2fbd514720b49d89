"""Which series have tables of different sizes, and what their totals count in the ranking."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from scorekeeper.engines.rotation import Rotation
from scorekeeper.engines.spread import Spread
from scorekeeper.sheets.models import Sheet
from tournaments.events.models import Series
from tournaments.events.queries.columns import SEAT, SHEET, SeatRow
from tournaments.standings.table_sizes import Conversion, Deals, Played, convert


class Course(NamedTuple):
    """As much of a list as tells who was at the table for how many deals."""

    deals_played: int
    from_paper: bool
    length: int | None
    changes: list[dict[str, Any]] | None
    as_written: bool | None


def _spread(series: Series, players: int) -> Spread | None:
    return series.engine.spread(players, series.rules_in_force)


def _can_need_converting(series: Series) -> bool:
    """A target levels the tables by itself, but for what a table's losers share between them."""
    spread, rules = _spread(series, series.table_range.start), series.rules_in_force
    return spread is not None and (rules.target is None or rules.rounds is not None or spread.mean == 0)


def courses_of(all_series: Iterable[Series]) -> dict[int, Course]:
    """By sheet, in one query. Skat needs none."""
    sheets = Sheet.objects.filter(table__series__in=[s.pk for s in all_series if _can_need_converting(s)])
    columns = "deals_played", "from_paper", "length", "contents__changes", "contents__as_written"
    return {sheet: Course(*course) for sheet, *course in sheets.values_list("pk", *columns)}


def conversion_of(
    series: Series, seats: Mapping[int, SeatRow], courses: Mapping[int, Course], *, to_usual: bool
) -> Conversion | None:
    """`seats` and the totals are by entrant. None where all counts as it stands."""
    if not _can_need_converting(series):
        return None
    tables: dict[int, dict[int, SeatRow]] = defaultdict(dict)
    for key, row in seats.items():
        if row[SHEET] in courses:
            tables[row[SHEET]][key] = row
    # An imported list that fits no rule may name only a part of its table.
    if len(tables) < (1 if to_usual else 2) or any(courses[sheet].as_written for sheet in tables):
        return None
    played: dict[int, Played] = {}
    for sheet, rows in tables.items():
        deals = _deals_by_seat(courses[sheet], max(row[SEAT] for row in rows.values()))
        played |= {key: Played(row[0], deals[row[SEAT]]) for key, row in rows.items()}
    sizes = {players for each in played.values() for players, _count in each.deals}
    if len(sizes) < 2 and not to_usual:
        return None

    @cache
    def spread(players: int) -> Spread:
        found = _spread(series, players)
        assert found
        return found

    to_target = _ends_at_target(series, [each.total for each in played.values()])
    if to_target and spread(series.table_range.start).mean:
        return None
    # Within an event totals are stretched and never squeezed, so that rounding makes no two level.
    own_size = min(sizes) if to_target else max(sizes)
    size = series.engine.table_size(series.rules_in_force) if to_usual else own_size
    return convert(played, spread, size, to_target=to_target)


def _ends_at_target(series: Series, totals: Sequence[int]) -> bool:
    engine, rules = series.engine, series.rules_in_force
    reached = any(engine.reached_target([total], rules) for total in totals)
    return rules.target is not None and (rules.rounds is None or reached)


def _deals_by_seat(course: Course, seats: int) -> dict[int, Deals]:
    """A list that has not begun has its size, and no deals."""
    changes = course.changes or []
    # Paper does not say after how many deals a target was reached.
    at_least = max([seats, *(change["deal"] for change in changes)])
    played = (course.length or at_least) if course.from_paper else course.deals_played
    if not (changes and played):
        return dict.fromkeys(range(1, seats + 1), frozenset({(seats, played)}))
    counts: dict[int, Counter[int]] = {seat: Counter() for seat in range(1, seats + 1)}
    for company in islice(Rotation.read(changes, seats, range(1, seats + 1)).companies(), played):
        for seat in company.present:
            counts[seat][len(company.present)] += 1
    return {seat: frozenset(count.items()) for seat, count in counts.items()}
