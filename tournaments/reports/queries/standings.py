"""The standings report: every ranking, and the results of each series."""

from dataclasses import replace

from django.utils.translation import gettext as _

from scorekeeper.sheets.models import Check
from scorekeeper.web.wording import say
from tournaments.events.models import Attendance
from tournaments.events.queries.standings import BEST_OF_SERIES, Line, Ranking, Standings
from tournaments.events.queries.standings_json import standings_json
from tournaments.reports.models import Report
from tournaments.reports.queries.documents import Column, Document, Section, Value


def standings_document(report: Report) -> Document:
    tournament = report.tournament
    assert tournament
    standings = Standings(tournament, internal=report.internal)
    main = _ranking_section(standings.players)
    main.notes.extend(_notes(standings))
    if report.format == "csv" and not standings.is_final:
        # A CSV has no heading that could say so.
        main.columns.append(Column(_("Status")))
        for row in main.rows:
            row.append(standings.status)
    sections = [main]
    sections += (replace(_ranking_section(each), notes=standings.own_notes(each)) for each in standings.teams)
    # A category's players have their series in the main table already.
    sections += (_ranking_section(replace(each, series=[])) for each in standings.categories)
    if len(standings.series) > 1:
        sections.append(_best_of_series(standings))
    return Document(
        title=tournament.name,
        club=tournament.club.name,
        date=tournament.date,
        status=standings.status,
        sections=sections,
        as_json=lambda: standings_json(standings),
        details=lambda: [_series_section(standings.of_series(series)) for series in standings.series],
    )


def _remark(line: Line) -> str:
    remarks = [_("tie-break: %(what)s") % {"what": say(line.tie_break.label)}] if line.tie_break else []
    remarks += line.remarks
    if line.entrant and line.entrant.attendance == Attendance.LEFT:
        remarks.append(str(Attendance.LEFT.label))
    if any(cell and cell.open for cell in line.cells):
        remarks.append(_("list still out"))
    if any(cell and cell.checking == Check.TO_CHECK for cell in line.cells):
        remarks.append(str(Check.TO_CHECK.label))
    return ", ".join(remarks)


def _table(title: str, columns: list[tuple[Column, list[Value]]]) -> Section:
    """Columns that are empty throughout are left out."""
    kept = [
        (column, values)
        for column, values in columns
        if column.wide or column.strong or any(value not in (None, "") for value in values)
    ]
    rows = [list(row) for row in zip(*(values for _column, values in kept), strict=True)]
    return Section(title, [column for column, _values in kept], rows)


def _who(lines: list[Line]) -> list[tuple[Column, list[Value]]]:
    of_teams = any(line.team for line in lines)
    return [
        (Column(_("Place"), numeric=True, strong=True), [line.rank for line in lines]),
        (Column(_("Name"), wide=True), [line.name for line in lines]),
        (
            Column(_("No."), numeric=True),
            [line.entrant.start_number if line.entrant else None for line in lines],
        ),
        (Column(_("Players") if of_teams else _("Club"), wide=of_teams), [line.detail for line in lines]),
    ]


def _figures(ranking: Ranking) -> list[tuple[Column, list[Value]]]:
    lines, games = ranking.lines, ranking.counts_games
    return [
        (
            Column(_("Lists won"), numeric=True),
            [line.score.sheets_won if ranking.by_sheets_won else None for line in lines],
        ),
        (Column(_("Points"), numeric=True, strong=True), [line.score.points for line in lines]),
        (Column(_("Won"), numeric=True), [line.score.won if games else None for line in lines]),
        (Column(_("Lost"), numeric=True), [line.score.lost if games else None for line in lines]),
        (Column(_("Note")), [_remark(line) for line in lines]),
    ]


def _ranking_section(ranking: Ranking) -> Section:
    lines = ranking.lines
    by_series: list[tuple[Column, list[Value]]] = [
        (
            Column(_("Series %(number)s") % {"number": series.number}, numeric=True),
            [
                cell.counted.points if (cell := column.cell(line.key)) and cell.has_results else None
                for line in lines
            ],
        )
        for series, column in zip(ranking.series, ranking.columns, strict=False)
    ]
    adjustments: list[Value] = [line.adjustment or None for line in lines]
    return _table(
        ranking.title,
        [*_who(lines), *by_series, (Column(_("Adjusted"), numeric=True), adjustments), *_figures(ranking)],
    )


def _series_section(ranking: Ranking) -> Section:
    cells = [cell for line in ranking.lines for cell in line.cells if cell]
    places: list[tuple[Column, list[Value]]] = [
        (Column(_("Table"), numeric=True), [cell.table for cell in cells]),
        (Column(_("Seat"), numeric=True), [cell.seat for cell in cells]),
        (
            Column(_("As played"), numeric=True),
            [cell.as_played.points if cell.conversion else None for cell in cells],
        ),
    ]
    section = _table(ranking.title, [*_who(ranking.lines), *places, *_figures(ranking)])
    return replace(section, notes=ranking.notes)


def _best_of_series(standings: Standings) -> Section:
    rankings = [standings.of_series(series, BEST_OF_SERIES) for series in standings.series]
    best = [(ranking.title, line) for ranking in rankings for line in ranking.lines if line.has_results]
    lines = [line for _title, line in best]
    columns: list[tuple[Column, list[Value]]] = [
        (Column(_("Series")), [title for title, _line in best]),
        *_who(lines),
        (Column(_("Points"), numeric=True, strong=True), [line.score.points for line in lines]),
        (Column(_("Note")), [_remark(line) for line in lines]),
    ]
    return _table(_("The best of each series"), columns)


def _notes(standings: Standings) -> list[str]:
    notes = [*map(say, standings.outstanding.sentences), *standings.players.notes]
    for adjustment in standings.adjustments:
        label = standings.start_list.by_id[adjustment.entrant_id].label
        notes.append(f"{label}: {say(adjustment.summary)} – {adjustment.reason}")
    return notes
