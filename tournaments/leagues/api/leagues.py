"""Making and reading leagues through the API. Changes go through the actions' routes."""

from collections.abc import Callable

from django.http import HttpResponseBase
from django.utils import timezone
from django.utils.cache import get_conditional_response, patch_cache_control
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.web.action_routes import request_serializer, run_action
from scorekeeper.web.api import IDEMPOTENCY_KEY, documented
from scorekeeper.web.live import etag_for
from tournaments.leagues.actions.leagues import NewLeague
from tournaments.leagues.queries import answers
from tournaments.leagues.queries.access import own_league, readable_league
from tournaments.leagues.queries.standings import LeagueStandings, league_stamp

NewLeagueRequest = request_serializer(NewLeague)


def _answer(request: Request, slug: str, as_json: Callable[[LeagueStandings], object]) -> HttpResponseBase:
    league = readable_league(request, slug)
    # A match goes missing by the calendar alone.
    etag = etag_for(f"{league_stamp(league)}-{timezone.localdate()}")
    response = get_conditional_response(request, etag) or Response(as_json(LeagueStandings(league)))
    response["ETag"] = etag
    patch_cache_control(response, private=True, no_cache=True)
    return response


class LeaguesRoute(APIView):
    @documented("leagues", "The club's leagues", answers.LeagueAnswer(many=True), operation_id="leagues_list")
    def get(self, request: Request) -> Response:
        leagues = require(request, Role.DESK).club.leagues.order_by("-pk")
        return Response(list(map(answers.league_json, leagues)))

    @documented(
        "leagues",
        "Make a league, and draw its fixtures",
        answers.LeagueAnswer,
        201,
        request=NewLeagueRequest,
        parameters=[IDEMPOTENCY_KEY],
    )
    def post(self, request: Request) -> Response:
        member = require(request, Role.ORGANISER)
        return run_action(NewLeague, member.club, member, NewLeagueRequest.read(request.data))


class FixturesRoute(APIView):
    permission_classes = [AllowAny]

    @documented("leagues", "The match days, with each match's state and points", answers.FixturesAnswer)
    def get(self, request: Request, slug: str) -> HttpResponseBase:
        return _answer(request, slug, answers.fixtures_json)


class StandingsRoute(APIView):
    permission_classes = [AllowAny]

    @documented("leagues", "The table, with provisional results", answers.LeagueStandingsAnswer)
    def get(self, request: Request, slug: str) -> HttpResponseBase:
        return _answer(request, slug, answers.standings_json)


class TeamsRoute(APIView):
    @documented("leagues", "The teams, with their squads and deductions", answers.SquadAnswer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        squads = own_league(require(request, Role.ORGANISER), slug).squads
        return Response(
            answers.SquadAnswer(squads.prefetch_related("members__player", "deductions"), many=True).data
        )
