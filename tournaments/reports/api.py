"""Reports through the API."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.engines.fields import Fields, read_choice
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined
from scorekeeper.web.action_routes import JSONObject, form_refusal
from scorekeeper.web.addresses import site_url
from scorekeeper.web.api import Serializer, documented
from tournaments.events.queries.access import own_tournament
from tournaments.reports.models import Format, Report, State
from tournaments.reports.queries.kinds import KINDS
from tournaments.reports.queries.shapes import ReportAnswer
from tournaments.reports.queries.states import as_shown
from tournaments.reports.services.asking import report_request, report_run_again
from tournaments.reports.views import file_response


class NewReport(Serializer):
    format = serializers.ChoiceField(Format.choices)
    kind = serializers.ChoiceField([key for key, kind in KINDS.items() if kind.form], default="standings")
    options = JSONObject(default=dict, help_text="What the kind's form asks, such as paper or series.")
    internal = serializers.BooleanField(default=False, help_text="With held-back series and hidden names.")


def _report(request: Request, report: int) -> Report:
    reports = require(request, Role.ORGANISER).club.reports.defer("content")
    return as_shown([get_object_or_404(reports, pk=report)])[0]


class ReportsRoute(APIView):
    @documented("reports", "The reports, newest first", ReportAnswer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        reports = own_tournament(require(request, Role.ORGANISER), slug).reports.defer("content")
        return Response(ReportAnswer(as_shown(reports), many=True).data)

    @documented("reports", "Ask for a report", ReportAnswer, 202, request=NewReport)
    def post(self, request: Request, slug: str) -> Response:
        tournament = own_tournament(require(request, Role.ORGANISER), slug)
        asked = NewReport.read(request.data)
        kind = KINDS[asked["kind"]]
        assert kind.form
        read_choice(asked["format"], kind.formats, _("Format"), "format")
        blank = kind.form(tournament)
        given = Fields(asked["options"], {name: joined([name]) for name in blank.fields}, "options").values
        form = kind.form(tournament, {field.name: field.initial for field in blank} | given)
        if not form.is_valid():
            raise form_refusal(form)
        report = report_request(
            club=tournament.club,
            tournament=tournament,
            kind=kind.key,
            format_=asked["format"],
            options=form.cleaned_data | {"site": site_url(request)},
            internal=asked["internal"],
        )
        return Response(ReportAnswer(report).data, 202)


class ReportRoute(APIView):
    @documented("reports", "A report's state", ReportAnswer)
    def get(self, request: Request, report: int) -> Response:
        return Response(ReportAnswer(_report(request, report)).data)


class ReportAgainRoute(APIView):
    @documented("reports", "Run a failed report again", ReportAnswer, 202)
    def post(self, request: Request, report: int) -> Response:
        report_run_again(report=_report(request, report))
        return Response(ReportAnswer(_report(request, report)).data, 202)


class ReportFileRoute(APIView):
    @documented("reports", "A finished report's file", OpenApiTypes.BINARY, (200, "*/*"))
    def get(self, request: Request, report: int) -> HttpResponse:
        found = _report(request, report)
        if found.state == State.FAILED:
            raise Conflict("not-done", joined([found.error]))
        if found.state != State.DONE:
            raise Conflict("not-done", _("This report is not ready."))
        return file_response(found)
