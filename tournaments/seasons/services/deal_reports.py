"""All deals of a season's own evenings, as one sheet."""

from django.utils import timezone

from tournaments.reports.models import Report
from tournaments.reports.queries.deals import deals_of
from tournaments.reports.queries.documents import Document
from tournaments.reports.services.asking import report_request
from tournaments.seasons.models import Season
from tournaments.seasons.services.reports import DEALS, season_of


def deals_request(*, season: Season, format_: str, separator: str, internal: bool) -> Report:
    options = {"season": season.pk, "separator": separator}
    return report_request(
        club=season.club, kind=DEALS, format_=format_, options=options, internal=internal, name=season.slug
    )


def season_deals(report: Report) -> Document:
    season = season_of(report)
    evenings = list(season.tournaments.filter(**{} if report.internal else {"public": True}).defer("plan"))
    return deals_of(report, evenings, season.name, evenings[-1].date if evenings else timezone.localdate())
