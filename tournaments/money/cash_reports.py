"""Cash sheets as files. They name everybody, so they are always internal."""

from collections.abc import Mapping

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scorekeeper.web.forms import Form
from tournaments.events.models import Tournament
from tournaments.money.accounts import Accounts
from tournaments.money.cash_sheets import evening_sheet, season_sheet
from tournaments.money.season_accounts import season_books
from tournaments.reports.documents import Document
from tournaments.reports.kinds import DocumentOptions
from tournaments.reports.models import DOCUMENT_FORMATS, Format, Report
from tournaments.reports.services import report_request
from tournaments.seasons.models import Season

EVENING, SEASON = "cash", "season-cash"
FORMATS = [Format(each) for each in DOCUMENT_FORMATS]


class CashReportForm(Form):
    format = forms.ChoiceField(choices=[(each.value, each.label) for each in FORMATS])
    paper = DocumentOptions.base_fields["paper"]
    separator = DocumentOptions.base_fields["separator"]


def cash_report_request(*, subject: Tournament | Season, asked: Mapping[str, str]) -> Report:
    """`asked` is what a `CashReportForm` has cleaned."""
    tournament = subject if isinstance(subject, Tournament) else None
    options: dict[str, object] = {name: asked[name] for name in ("paper", "separator")}
    return report_request(
        club=subject.club,
        tournament=tournament,
        kind=EVENING if tournament else SEASON,
        format_=asked["format"],
        options=options if tournament else options | {"season": subject.pk},
        internal=True,
        name=subject.slug,
    )


def cash_reports(subject: Tournament | Season) -> QuerySet[Report]:
    if isinstance(subject, Tournament):
        return subject.reports.filter(kind=EVENING)
    return subject.club.reports.filter(kind=SEASON, options__season=subject.pk)


def evening_report(report: Report) -> Document:
    assert report.tournament
    return evening_sheet(Accounts(report.tournament), one_table=report.format == Format.CSV)


def season_report(report: Report) -> Document:
    season = report.club.seasons.filter(pk=report.options["season"]).first()
    if season is None:
        raise LookupError(_("The season has been deleted."))
    return season_sheet(season, season_books(season), one_table=report.format == Format.CSV)
