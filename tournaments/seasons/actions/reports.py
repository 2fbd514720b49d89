"""Asking for a season's reports. They change nothing, so they are no steps in the log."""

from typing import Any, ClassVar

from django import forms
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.people.queries.categories import category_names
from scorekeeper.web.fields import NumberField, RowField
from tournaments.events.models import MAX_ENTRANTS
from tournaments.reports.models import DOCUMENT_FORMATS, Format, Report
from tournaments.reports.queries.deals import DEAL_FORMATS
from tournaments.reports.queries.kinds import DocumentOptions, usual_separator
from tournaments.reports.queries.shapes import ReportAnswer
from tournaments.seasons.actions.base import SeasonAction
from tournaments.seasons.services.deal_reports import deals_request
from tournaments.seasons.services.reports import GRID, TABLES, TEXT, folder_request, tables_request


class ReportAction(SeasonAction):
    creates = True
    answer_shape = ReportAnswer
    report: Report

    def answer(self) -> dict[str, object]:
        return dict(ReportAnswer(self.report).data)

    def back_url(self) -> str:
        return reverse("season-reports", args=[self.subject.slug])


class RankingsAction(ReportAction):
    kind: ClassVar[str]
    button = _("Make the report")

    table = RowField(label=_("Ranking"), required=False)
    internal = forms.BooleanField(
        label=_("Internal: with private evenings, held-back results and all names in full"), required=False
    )

    def prepare(self) -> None:
        tables = {table.pk: (table.name, table) for table in self.subject.tables.all()}
        self.rows("table").offer(tables, blank=gettext("All"))

    def perform(self, **values: Any) -> None:
        format_ = values.pop("format", "txt")
        self.report = tables_request(season=self.subject, kind=self.kind, format_=format_, **values)


class MakeSeasonReport(RankingsAction):
    key = "make-report"
    kind = TABLES
    title = _("The season's rankings")
    template_name = "seasons/report_form.html"

    format = forms.ChoiceField(
        label=_("Format"), choices=[(each, Format(each).label) for each in DOCUMENT_FORMATS], initial="pdf"
    )
    table = RowField(label=_("Ranking"), help_text=_("A CSV file holds only one."), required=False)
    paper = DocumentOptions.base_fields["paper"]
    separator = DocumentOptions.base_fields["separator"]

    def prepare(self) -> None:
        super().prepare()
        self.fields["separator"].initial = usual_separator()


class MakeSeasonGrid(MakeSeasonReport):
    key = "make-grid"
    kind = GRID
    title = _("All evenings, for the notice board")
    explanation = _("A row for each player and a column for each evening, with last week's place.")

    category = forms.ChoiceField(label=_("Category"), required=False)

    def prepare(self) -> None:
        super().prepare()
        everybody = ("", gettext("Everybody, then each category"))
        self.set_choices("category", [everybody, *category_names(self.subject.club).items()])


class MakeSeasonText(RankingsAction):
    key = "make-text"
    kind = TEXT
    title = _("Results as text")
    field_order = ["table", "style", "places"]

    style = forms.ChoiceField(
        label=_("Written"),
        choices=[("lines", _("one place a line, for a mail")), ("running", _("run on, for a newspaper"))],
        initial="lines",
    )
    places = NumberField(
        label=_("How many places"),
        help_text=_("Left empty, all."),
        required=False,
        min_value=1,
        max_value=MAX_ENTRANTS,
    )


class MakeDealsReport(ReportAction):
    key = "make-deals-report"
    title = _("All deals, for a spreadsheet")
    button = _("Make the report")
    template_name = "seasons/report_form.html"

    format = forms.ChoiceField(
        label=_("Format"), choices=[(each, Format(each).label) for each in DEAL_FORMATS], initial="xlsx"
    )
    separator = DocumentOptions.base_fields["separator"]
    internal = MakeSeasonReport.base_fields["internal"]

    def prepare(self) -> None:
        self.fields["separator"].initial = usual_separator()

    def perform(self, **values: Any) -> None:
        self.report = deals_request(season=self.subject, format_=values.pop("format"), **values)


class ExportSeason(ReportAction):
    key = "export"
    title = _("Export for the web")
    explanation = _(
        "The season, its evenings and the players' pages, as the public sees them. "
        "Unpack the ZIP file and copy its folder to any web space."
    )
    button = _("Export for the web")

    def perform(self, **values: Any) -> None:
        self.report = folder_request(season=self.subject)


ACTIONS: list[type[SeasonAction]] = [
    MakeSeasonGrid,
    MakeSeasonReport,
    MakeSeasonText,
    MakeDealsReport,
    ExportSeason,
]
