"""An event's prizes, from its terms and its standings."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import compress
from typing import Any

from django.utils.translation import gettext as _

from scorekeeper.people.queries.categories import categories_of, category_names
from tournaments.events.models import Series
from tournaments.events.queries.columns import Cell
from tournaments.events.queries.standings import Line, Standings
from tournaments.events.queries.start_list import ShownEntrant
from tournaments.money.models import Terms
from tournaments.money_rules.prizes import EVENT, Contest, PrizePlan, Scale, award_prizes


@dataclass(frozen=True)
class Prize:
    """`winner` is None until there is a result. `place` counts those who play for a prize."""

    title: str
    series: int
    category: str
    place: int
    amount: int
    winner: ShownEntrant | None
    provisional: bool


def contest_title(series: int) -> str:
    return _("The event") if series == EVENT else _("Series %(number)s") % {"number": series}


def series_with_money(standings: Standings) -> list[Series]:
    """Once the tournament is finished, a series that nobody played is as good as dropped."""
    if not standings.tournament.finished:
        return list(standings.planned)
    return [
        series
        for series in standings.series
        if any(cell.table is not None and cell.has_results for cell in standings.cells[series.pk].values())
    ]


def prize_list(
    terms: Terms, standings: Standings, takings: Mapping[int, int], no_prize: Collection[int]
) -> list[Prize]:
    def contest(field: list[ShownEntrant], number: int) -> Contest:
        return Contest(
            len(field), [each.pk for each in field if each.pk not in no_prize], takings.get(number, 0)
        )

    tournament, start_list = standings.tournament, standings.start_list
    to_come = [] if tournament.finished else start_list.present
    series, begun, complete = {}, set(), set()
    counted = series_with_money(standings)
    for each in counted:
        lines = standings.of_series(each).lines if each.seating else []
        cells = [cell for line in lines for cell in line.cells if cell and _at_table(cell)]
        series[each.number] = contest(
            _field(lines, [True], byes=False) if each.seating else to_come, each.number
        )
        if any(cell.has_results for cell in cells):
            begun |= {each.number, EVENT}
        if cells and not any(cell.open for cell in cells):
            complete.add(each.number)
    if complete == set(series):
        complete.add(EVENT)
    columns = [each in counted for each in standings.series]
    event = contest(_field(standings.players.lines, columns, byes=True) or to_come, EVENT)
    categories = defaultdict(list)
    for key in event.contenders:
        for category in categories_of(start_list.by_id[key], tournament.date.year):
            categories[category].append(key)
    names = category_names(tournament.club)
    return [
        Prize(
            names.get(award.category, award.category) or contest_title(award.series),
            award.series,
            award.category,
            award.place,
            award.amount,
            start_list.by_id[award.winner] if award.series in begun else None,
            provisional=not (standings.is_final or award.series in complete),
        )
        for award in award_prizes(_plan(terms), event, series, categories)
    ]


def _at_table(cell: Cell) -> bool:
    return cell.table is not None and (cell.has_results or cell.open)


def _field(lines: list[Line], columns: list[bool], *, byes: bool) -> list[ShownEntrant]:
    """`columns` tell which of a line's cells count."""
    return [
        line.entrant
        for line in lines
        if line.entrant
        and any(cell and (_at_table(cell) or (byes and cell.bye)) for cell in compress(line.cells, columns))
    ]


def _scale(table: Mapping[str, Any] | None) -> Scale | None:
    if table is None:
        return None
    return Scale(bool(table["currency"]), {row["players"]: row["prizes"] for row in table["rows"]})


def _plan(terms: Terms) -> PrizePlan:
    return PrizePlan(
        _scale(terms.event_prizes),
        _scale(terms.series_prizes),
        terms.series_percent,
        terms.rounding,
        {each["category"]: each["prizes"] for each in terms.category_prizes},
        terms.one_prize_each,
    )
