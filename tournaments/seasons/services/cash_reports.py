"""A season's cash sheet as a file. It names everybody, so it is always internal."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from tournaments.reports.models import Format, Report
from tournaments.reports.queries.documents import Document
from tournaments.reports.services.asking import report_request
from tournaments.seasons.models import Season
from tournaments.seasons.queries.books import season_books
from tournaments.seasons.queries.cash_sheet import season_sheet

CASH = "season-cash"


def season_cash_request(*, season: Season, asked: Mapping[str, str]) -> Report:
    """`asked` is what a `CashReportForm` has cleaned."""
    return report_request(
        club=season.club,
        tournament=None,
        kind=CASH,
        format_=asked["format"],
        options={"paper": asked["paper"], "separator": asked["separator"], "season": season.pk},
        internal=True,
        name=season.slug,
    )


def cash_document(report: Report) -> Document:
    season = report.club.seasons.filter(pk=report.options["season"]).first()
    if season is None:
        raise LookupError(_("The season has been deleted."))
    return season_sheet(season, season_books(season), one_table=report.format == Format.CSV)
