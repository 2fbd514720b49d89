"""The grid in a report. Each cell is a number, so what is struck has a column of its own."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from scorekeeper.web.wording import say
from tournaments.reports.queries.documents import Column, Section, Value
from tournaments.seasons.queries.grid import Grid
from tournaments.seasons.queries.standings import SeasonStandings
from tournaments.seasons.queries.standings_json import player_json, season_json


def grid_section(grid: Grid) -> Section:
    ranked, rows = grid.ranked, grid.rows
    lines = [row.line for row in rows]

    def figure(heading: str, *, strong: bool = False) -> Column:
        return Column(heading, numeric=True, strong=strong)

    def cells(at: int) -> list[Value]:
        return [cell.points if (cell := row.cells[at]) else None for row in rows]

    offered: list[tuple[object, Column, list[Value]]] = [
        (True, figure(_("Place"), strong=True), [row.rank for row in rows]),
        (len(grid.evenings) > 1, figure(_("Last week")), [row.last_week for row in rows]),
        (True, Column(_("Name"), wide=True), [line.player.name for line in lines]),
        (
            grid.standings.season.club.is_association,
            Column(_("Club")),
            [line.player.home_club for line in lines],
        ),
        *((True, figure(heading), cells(at)) for at, heading in enumerate(grid.headings)),
        (grid.has_struck, figure(_("Struck")), [-row.struck or None for row in rows]),
        (ranked.table.rule.bonus, figure(_("Bonus")), [line.standing.figure.bonus for line in lines]),
        (ranked.by_sheets_won, figure(_("Lists won"), strong=True), [line.sheets_won for line in lines]),
        (True, figure(_("Sum"), strong=True), [row.sum for row in rows]),
        (True, figure(_("Average"), strong=True), [row.average for row in rows]),
    ]
    columns = [column for shown, column, _values in offered if shown]
    values = zip(*(values for shown, _column, values in offered if shown), strict=True)
    notes = [" ".join(map(say, ranked.sentences)), *grid.standings.caveats]
    return Section(grid.title, columns, list(map(list, values)), notes)


def grids_json(standings: SeasonStandings, grids: Sequence[Grid]) -> dict[str, object]:
    return season_json(standings.season) | {"grids": list(map(_grid_json, grids))}


def _grid_json(grid: Grid) -> dict[str, object]:
    return {
        "table": grid.ranked.table.pk,
        "name": grid.title,
        "category": grid.category or None,
        "evenings": [{"slug": each.slug, "date": each.date.isoformat()} for each in grid.evenings.values()],
        "rows": [
            {
                "rank": row.rank,
                "last_week": row.last_week,
                **player_json(grid.standings, row.line),
                "evenings": [cell and cell.points for cell in row.cells],
                "struck": row.struck,
                "bonus": row.line.standing.figure.bonus,
                "sum": row.sum,
                "average": float(row.average),
            }
            for row in grid.rows
        ],
    }
