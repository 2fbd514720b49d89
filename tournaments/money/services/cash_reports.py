"""Cash sheets as files. They name everybody, so they are always internal."""

from collections.abc import Mapping

from django import forms

from scorekeeper.web.forms import Form
from tournaments.events.models import Tournament
from tournaments.money.queries.accounts import Accounts
from tournaments.money.queries.cash_sheets import evening_sheet
from tournaments.reports.models import DOCUMENT_FORMATS, Format, Report
from tournaments.reports.queries.documents import Document
from tournaments.reports.queries.kinds import DocumentOptions
from tournaments.reports.services.asking import report_request

EVENING = "cash"
FORMATS = [Format(each) for each in DOCUMENT_FORMATS]


class CashReportForm(Form):
    format = forms.ChoiceField(choices=[(each.value, each.label) for each in FORMATS])
    paper = DocumentOptions.base_fields["paper"]
    separator = DocumentOptions.base_fields["separator"]


def cash_report_request(*, tournament: Tournament, asked: Mapping[str, str]) -> Report:
    """`asked` is what a `CashReportForm` has cleaned."""
    return report_request(
        club=tournament.club,
        tournament=tournament,
        kind=EVENING,
        format_=asked["format"],
        options={name: asked[name] for name in ("paper", "separator")},
        internal=True,
    )


def evening_report(report: Report) -> Document:
    assert report.tournament
    return evening_sheet(Accounts(report.tournament), one_table=report.format == Format.CSV)
