"""Asking for a league's reports. They change nothing, so they are no steps in the log."""

from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.web.fields import RowField
from tournaments.leagues.actions.base import LeagueAction
from tournaments.leagues.queries.matches import begun_matches, matches_of
from tournaments.leagues.services.reports import league_report_request
from tournaments.reports.models import DOCUMENT_FORMATS, Format
from tournaments.reports.queries.kinds import DocumentOptions, usual_separator
from tournaments.reports.queries.shapes import ReportAnswer


def _format_field(*formats: str) -> forms.ChoiceField:
    choices = [(each, Format(each).label) for each in formats]
    return forms.ChoiceField(label=_("Format"), choices=choices, initial="pdf")


class TableReport(LeagueAction):
    key = "table-report"
    title = _("The league's table")
    button = _("Make the report")
    template_name = "leagues/desk/report_form.html"
    creates = True
    answer_shape = ReportAnswer

    format = _format_field(*DOCUMENT_FORMATS)
    paper = DocumentOptions.base_fields["paper"]
    separator = DocumentOptions.base_fields["separator"]
    internal = forms.BooleanField(
        label=_("Internal: with held-back results and all names in full"), required=False
    )

    def prepare(self) -> None:
        # Three of these forms share a page.
        self.auto_id = f"{self.key}-%s"
        self.fields["separator"].initial = usual_separator()

    def perform(self, **values: Any) -> None:
        self.report = league_report_request(league=self.subject, format_=values.pop("format"), **values)

    def answer(self) -> dict[str, object]:
        return dict(ReportAnswer(self.report).data)

    def back_url(self) -> str:
        return reverse("league-reports", args=[self.subject.slug])


class DayReport(TableReport):
    key = "day-report"
    title = _("A day's results")
    explanation = _("For the newspaper: the matches, the table after them, and the day's best players.")
    has_current = ("day",)

    day = RowField(label=_("Match day"))
    format = _format_field(*DOCUMENT_FORMATS, "txt")

    def prepare(self) -> None:
        super().prepare()
        name = gettext("Day %(number)s")
        self.rows("day").offer(
            {day.number: (name % {"number": day.number}, day) for day in self.subject.days.all()}
        )
        latest = begun_matches(self.subject).last()
        self.fields["day"].initial = latest.day.number if latest else 1


class MatchReport(TableReport):
    key = "match-report"
    title = _("Match report")
    explanation = _("One page, with a line for each captain's signature.")

    match = RowField(label=_("League match"))

    def prepare(self) -> None:
        super().prepare()
        matches = matches_of(self.subject)
        self.rows("match").offer({each.tournament.slug: (each.tournament.name, each) for each in matches})


ACTIONS: list[type[LeagueAction]] = [TableReport, DayReport, MatchReport]
