"""Asking for a season's reports, and the reports of its rankings."""

from collections.abc import Callable

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scorekeeper.engines import phrases
from scorekeeper.engines.errors import RuleError
from scorekeeper.web.wording import say
from tournaments.reports.models import Report
from tournaments.reports.queries.documents import Column, Document, Section, Value
from tournaments.reports.services.asking import report_request
from tournaments.seasons.models import Season, SeasonTable
from tournaments.seasons.queries.grid import grids_of
from tournaments.seasons.queries.grid_report import grid_section, grids_json
from tournaments.seasons.queries.pages import remark
from tournaments.seasons.queries.standings import RankedTable, SeasonStandings
from tournaments.seasons.queries.standings_json import standings_json
from tournaments.seasons.queries.text import season_text

TABLES, GRID, TEXT, FOLDER = "season-tables", "season-grid", "season-text", "season-website"
DEALS = "season-deals"


def reports_of(season: Season) -> QuerySet[Report]:
    return season.club.reports.filter(kind__in=[TABLES, GRID, TEXT, FOLDER, DEALS], options__season=season.pk)


def tables_request(
    *, season: Season, kind: str, format_: str, table: SeasonTable | None, internal: bool, **layout: object
) -> Report:
    """Of one table, or of all. `layout` has the kind's other options, such as the paper."""
    if not season.tables.exists():
        raise RuleError("no-table", phrases.gettext("This season has no ranking yet."))
    options = {"season": season.pk, "table": table and table.pk, **layout}
    return report_request(
        club=season.club, kind=kind, format_=format_, options=options, internal=internal, name=season.slug
    )


def refuse_private(season: Season) -> None:
    if not season.public:
        text = phrases.gettext("This season is private. Make it public in its settings, then export it.")
        raise RuleError("private", text)


def folder_request(*, season: Season) -> Report:
    """`publishing` registers this kind."""
    refuse_private(season)
    return report_request(
        club=season.club, kind=FOLDER, format_="zip", options={"season": season.pk}, name=season.slug
    )


def season_of(report: Report) -> Season:
    return report.club.seasons.get(pk=report.options["season"])


def _tables_of(report: Report) -> tuple[SeasonStandings, list[RankedTable]]:
    standings = SeasonStandings(season_of(report), internal=report.internal)
    tables = [
        standings.ranked(each) for each in standings.tables if report.options["table"] in (None, each.pk)
    ]
    if not tables:
        raise RuleError("no-table", phrases.gettext("This season has no ranking yet."))
    return standings, tables


def _document(standings: SeasonStandings, sections: list[Section], as_json: Callable[[], object]) -> Document:
    return Document(
        # A document's first section has no heading but this.
        title=f"{standings.season.name}: {sections[0].title}",
        club=standings.season.club.name,
        date=standings.date,
        status=standings.status,
        sections=sections,
        as_json=as_json,
    )


def tables_document(report: Report) -> Document:
    standings, tables = _tables_of(report)
    sections = [_section(standings, ranked) for ranked in tables]
    return _document(standings, sections, lambda: standings_json(standings, tables))


def grid_document(report: Report) -> Document:
    standings, tables = _tables_of(report)
    wanted = report.options["category"]
    grids = [
        grid for ranked in tables for grid in grids_of(standings, ranked) if wanted in ("", grid.category)
    ]
    if not grids:
        raise RuleError("no-players", phrases.gettext("Nobody of that category has a result yet."))
    return _document(standings, list(map(grid_section, grids)), lambda: grids_json(standings, grids))


def text_file(report: Report) -> bytes:
    standings, tables = _tables_of(report)
    places, running = report.options["places"], report.options["style"] == "running"
    return "\n".join(season_text(standings, each, places=places, running=running) for each in tables).encode()


def _section(standings: SeasonStandings, ranked: RankedTable) -> Section:
    lines, rule = ranked.lines, ranked.table.rule
    figures = [line.standing.figure for line in lines]
    remarks: list[Value] = [remark(line) for line in lines]
    offered: list[tuple[object, Column, list[Value]]] = [
        (True, Column(_("Place"), numeric=True, strong=True), [line.standing.rank for line in lines]),
        (True, Column(_("Name"), wide=True), [line.player.name for line in lines]),
        (standings.season.club.is_association, Column(_("Club")), [line.player.home_club for line in lines]),
        (ranked.by_sheets_won, Column(_("Lists won"), numeric=True), [line.sheets_won for line in lines]),
        (True, Column(ranked.heading, numeric=True, strong=True), [line.points for line in lines]),
        (rule.bonus, Column(_("Of which bonus"), numeric=True), [each.bonus for each in figures]),
        (True, Column(_("Results"), numeric=True), [each.played for each in figures]),
        (True, Column(_("Evenings"), numeric=True), [each.attended for each in figures]),
        (standings.counts_games, Column(_("Won"), numeric=True), [each.counted.won for each in figures]),
        (standings.counts_games, Column(_("Lost"), numeric=True), [each.counted.lost for each in figures]),
        (any(remarks), Column(_("Note")), remarks),
    ]
    columns = [column for shown, column, _values in offered if shown]
    rows = zip(*(values for shown, _column, values in offered if shown), strict=True)
    notes = [" ".join(map(say, ranked.sentences)), *standings.caveats]
    return Section(ranked.table.name, columns, list(map(list, rows)), notes)
