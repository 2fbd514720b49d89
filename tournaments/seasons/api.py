"""Reading seasons through the API. Changes go through the actions' routes."""

from collections.abc import Callable

from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.cache import get_conditional_response, patch_cache_control
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework import exceptions
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.web.api import documented
from scorekeeper.web.live import etag_for
from tournaments.money.api import NewCashReport, asked_for
from tournaments.reports.queries.shapes import ReportAnswer
from tournaments.seasons.queries import shapes
from tournaments.seasons.queries.access import listed_seasons, own_season, readable_season
from tournaments.seasons.queries.books import season_books
from tournaments.seasons.queries.cash_shapes import SeasonCashAnswer, books_json
from tournaments.seasons.queries.standings import SeasonStandings, season_stamp
from tournaments.seasons.queries.standings_json import season_json, standings_json, table_json
from tournaments.seasons.services.cash_reports import season_cash_request
from tournaments.seasons.services.reports import reports_of

_INTERNAL = OpenApiParameter(
    "internal", bool, description="With private evenings, held-back series and hidden names. Needs a token."
)


def _answer(request: Request, slug: str, as_json: Callable[[SeasonStandings], object]) -> HttpResponseBase:
    internal = request.query_params.get("internal") in ("true", "1")
    if internal and not request.auth:
        raise exceptions.NotAuthenticated(_("Internal standings need a token."))
    season = (
        own_season(require(request, Role.ORGANISER), slug) if internal else readable_season(request, slug)
    )
    etag = etag_for(season_stamp(season))
    response = get_conditional_response(request, etag) or Response(
        as_json(SeasonStandings(season, internal=internal))
    )
    response["ETag"] = etag
    patch_cache_control(response, private=True, no_cache=True)
    return response


class SeasonsRoute(APIView):
    permission_classes = [AllowAny]

    @documented(
        "seasons",
        "The club's seasons, or without a token all public ones",
        shapes.SeasonAnswer(many=True),
        operation_id="seasons_list",
    )
    def get(self, request: Request) -> Response:
        return Response([season_json(season) for season in listed_seasons(request)])


class SeasonRoute(APIView):
    permission_classes = [AllowAny]

    @documented(
        "seasons", "A season's evenings and tables", shapes.SeasonStandingsAnswer, parameters=[_INTERNAL]
    )
    def get(self, request: Request, slug: str) -> HttpResponseBase:
        return _answer(request, slug, lambda each: standings_json(each, list(map(each.ranked, each.tables))))


class TableRoute(APIView):
    permission_classes = [AllowAny]

    @documented(
        "seasons",
        "One table, with how each figure came about",
        shapes.SeasonTableAnswer,
        parameters=[_INTERNAL],
    )
    def get(self, request: Request, slug: str, table: int) -> HttpResponseBase:
        return _answer(
            request,
            slug,
            lambda each: table_json(each, each.ranked(get_object_or_404(each.season.tables, pk=table))),
        )


class ReportsRoute(APIView):
    @documented("seasons", "A season's reports, newest first", ReportAnswer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        reports = reports_of(own_season(require(request, Role.ORGANISER), slug))
        return Response(ReportAnswer(reports.defer("content"), many=True).data)


class CashRoute(APIView):
    @documented("money", "The season's cash sheet", SeasonCashAnswer)
    def get(self, request: Request, slug: str) -> Response:
        return Response(books_json(season_books(own_season(require(request, Role.ORGANISER), slug))))


class CashReportRoute(APIView):
    @documented(
        "money", "Ask for the season's cash sheet as a file", ReportAnswer, 202, request=NewCashReport
    )
    def post(self, request: Request, slug: str) -> Response:
        season = own_season(require(request, Role.ORGANISER), slug)
        return Response(ReportAnswer(season_cash_request(season=season, asked=asked_for(request))).data, 202)
