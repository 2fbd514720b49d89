"""Asking for a league's reports, and making them."""

from pathlib import Path

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scorekeeper.engines import phrases
from scorekeeper.engines.errors import RuleError
from tournaments.leagues.models import League, Match, MatchDay
from tournaments.leagues.queries.documents import DayResults, MatchReport, table_document
from tournaments.leagues.queries.standings import LeagueStandings
from tournaments.reports.models import Format, Report
from tournaments.reports.queries.documents import Document
from tournaments.reports.services.asking import report_request
from tournaments.reports.services.writers.pdf import letterhead_data, printed, typeset

TABLE, DAY, MATCH = "league-table", "league-day", "match-report"
_MATCH_LAYOUT = Path(__file__).parents[1] / "layouts" / "match_report.typ"


def reports_of(league: League) -> QuerySet[Report]:
    return league.club.reports.filter(kind__in=[TABLE, DAY, MATCH], options__league=league.pk)


def league_report_request(
    *,
    league: League,
    format_: str,
    internal: bool,
    day: MatchDay | None = None,
    match: Match | None = None,
    **layout: str,
) -> Report:
    """Of a match, of a day, or else of the table. `layout` has the paper and the CSV separator."""
    return report_request(
        club=league.club,
        tournament=match.tournament if match else None,
        kind=MATCH if match else DAY if day else TABLE,
        format_=format_,
        options={"league": league.pk, "day": day and day.number, **layout},
        internal=internal,
        name="" if match else f"{league.slug}-{day.number}" if day else league.slug,
    )


def _league_of(report: Report) -> League:
    return report.club.leagues.get(pk=report.options["league"])


def table_report(report: Report) -> Document:
    return table_document(_league_of(report), internal=report.internal)


def day_report(report: Report) -> Document | bytes:
    standings = LeagueStandings(_league_of(report), internal=report.internal)
    day = next((each for each in standings.days if each.number == report.options["day"]), None)
    if day is None:
        raise RuleError("no-day", phrases.gettext("The league has no such match day."))
    results = DayResults(standings, day, report.internal)
    return results.text().encode() if report.format == Format.TEXT else results.document()


def match_report(report: Report) -> Document | bytes:
    made = MatchReport(Match.objects.get(tournament=report.tournament_id), internal=report.internal)
    document = made.document()
    if report.format != Format.PDF:
        return document
    data = {
        **{name: printed(getattr(document, name)) for name in ("title", "club", "date", "status", "made")},
        **letterhead_data(report),
        "notes": list(map(printed, made.notes)),
        "headings": [column.heading for column in made.columns],
        "teams": [
            {"name": printed(name), "rows": [list(map(printed, row)) for row in rows]}
            for name, rows in made.blocks()
        ],
        "signatures": _("The captains' signatures"),
    }
    return typeset(_MATCH_LAYOUT, data, report)
