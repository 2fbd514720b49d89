"""Asking for a season's reports. They change nothing, so they are no steps in the log."""

from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.web.fields import RowField
from tournaments.reports.models import DOCUMENT_FORMATS, Format, Report
from tournaments.reports.queries.kinds import DocumentOptions, usual_separator
from tournaments.reports.queries.shapes import ReportAnswer
from tournaments.seasons.actions.base import SeasonAction
from tournaments.seasons.services.reports import folder_request, tables_request


class ReportAction(SeasonAction):
    creates = True
    answer_shape = ReportAnswer
    report: Report

    def answer(self) -> dict[str, object]:
        return dict(ReportAnswer(self.report).data)

    def back_url(self) -> str:
        return reverse("season-reports", args=[self.subject.slug])


class MakeSeasonReport(ReportAction):
    key = "make-report"
    title = _("The season's rankings")
    button = _("Make the report")
    template_name = "seasons/report_form.html"

    format = forms.ChoiceField(
        label=_("Format"), choices=[(each, Format(each).label) for each in DOCUMENT_FORMATS], initial="pdf"
    )
    table = RowField(label=_("Ranking"), help_text=_("A CSV file holds only one."), required=False)
    paper = DocumentOptions.base_fields["paper"]
    separator = DocumentOptions.base_fields["separator"]
    internal = forms.BooleanField(
        label=_("Internal: with private evenings, held-back results and all names in full"), required=False
    )

    def prepare(self) -> None:
        tables = {table.pk: (table.name, table) for table in self.subject.tables.all()}
        self.rows("table").offer(tables, blank=gettext("All"))
        self.fields["separator"].initial = usual_separator()

    def perform(self, **values: Any) -> None:
        self.report = tables_request(season=self.subject, format_=values.pop("format"), **values)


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


ACTIONS: list[type[SeasonAction]] = [MakeSeasonReport, ExportSeason]
