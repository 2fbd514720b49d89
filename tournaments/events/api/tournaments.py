"""The routes that read a tournament, and those whose shape is fixed for outside programs."""

from typing import Any

import orjson
from django.http import HttpResponseBase
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, PolymorphicProxySerializer
from rest_framework import exceptions, serializers
from rest_framework.permissions import AllowAny, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import may, require
from scorekeeper.clubs.models import Player, Role
from scorekeeper.people.queries.details import DETAILS
from scorekeeper.people.queries.matching import Register
from scorekeeper.web.action_routes import request_serializer, run_action
from scorekeeper.web.api import IDEMPOTENCY_KEY, Serializer, documented
from scorekeeper.web.fields import NameField, PlayerNameField
from scorekeeper.web.wording import say
from tournaments.events.actions.club import NewTournament
from tournaments.events.actions.seating import SeatSeries
from tournaments.events.models import MAX_ENTRANTS, Entrant, Tournament
from tournaments.events.queries import shapes
from tournaments.events.queries.access import own_tournament, readable_tournament
from tournaments.events.queries.roster import Roster
from tournaments.events.queries.schedule import Schedule
from tournaments.events.queries.seating_json import preview_json, series_json, tournament_json
from tournaments.events.queries.snapshots import Snapshot, snapshot_of
from tournaments.events.queries.standings import Standings
from tournaments.events.queries.standings_json import standings_json
from tournaments.events.services.entrants import Newcomer, entrants_enter
from tournaments.events.services.players import MAX_START_NUMBER
from tournaments.events.services.seating import current_preview
from tournaments.events.views.responses import shared_response

NewTournamentRequest = request_serializer(NewTournament)
SeatSeriesRequest = request_serializer(SeatSeries)


class TournamentsRoute(APIView):
    @documented("tournaments", "The club's tournaments", shapes.TournamentAnswer(many=True))
    def get(self, request: Request) -> Response:
        club = require(request, Role.DESK).club
        tournaments = Tournament.objects.filter(club__in=club.with_copy_holder).order_by("-date", "-pk")
        return Response([tournament_json(each) for each in tournaments.prefetch_related("series")])

    @documented(
        "tournaments", "Make a tournament", shapes.TournamentAnswer, 201, request=NewTournamentRequest
    )
    def post(self, request: Request) -> Response:
        member = require(request, Role.ORGANISER)
        return run_action(NewTournament, member.club, member, NewTournamentRequest.read(request.data))


class TournamentRoute(APIView):
    permission_classes = [AllowAny]

    @documented("tournaments", "A tournament", shapes.TournamentAnswer)
    def get(self, request: Request, slug: str) -> Response:
        return Response(tournament_json(readable_tournament(request, slug)))


class NewEntrant(Serializer):
    name = serializers.CharField()
    club = serializers.CharField(default="", allow_blank=True, allow_null=True, help_text="The home club.")
    pass_number = serializers.CharField(
        default="", allow_blank=True, allow_null=True, help_text="It says who is meant, before the name does."
    )
    start_number = serializers.IntegerField(
        default=None,
        allow_null=True,
        min_value=1,
        max_value=MAX_START_NUMBER,
        help_text="Left out, it is the next after the highest.",
    )
    namesake = serializers.BooleanField(
        default=False,
        help_text="Another person than the entrant of this name, whom a 409 gives as `error.player`.",
    )

    def validate_name(self, name: str) -> str:
        return str(PlayerNameField().clean(name))

    def validate_club(self, club: str | None) -> str:
        return str(NameField(required=False).clean(club))

    def validate_pass_number(self, pass_number: str | None) -> str:
        return str(NameField(required=False).clean(pass_number))


class PlayerAnswer(serializers.ModelSerializer[Player]):
    club = serializers.CharField(source="home_club")
    other_names = serializers.ListField(child=serializers.CharField())

    class Meta:
        model = Player
        fields = [
            "id",
            *("club" if name == "home_club" else name for name in DETAILS if not DETAILS[name].internal),
        ]


class EntrantAnswer(serializers.ModelSerializer[Entrant]):
    name = serializers.CharField()
    player = PlayerAnswer()

    class Meta:
        model = Entrant
        fields = ["start_number", "name", "attendance", "tied_table", "player"]


class EnteredAnswer(EntrantAnswer):
    note = serializers.CharField(required=False, help_text="Only where name and pass number disagree.")

    class Meta(EntrantAnswer.Meta):
        fields = [*EntrantAnswer.Meta.fields, "note"]


def _one_or_many(name: str, shape: Any) -> PolymorphicProxySerializer:
    return PolymorphicProxySerializer(
        name, [shape, shape(many=True)], resource_type_field_name=None, many=False
    )


class EntrantsRoute(APIView):
    @documented("tournaments", "The entrants", EntrantAnswer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        roster = Roster(own_tournament(require(request, Role.ORGANISER), slug))
        return Response(EntrantAnswer(roster.entrants, many=True).data)

    @documented(
        "tournaments",
        "Enter one player, or a list of them",
        _one_or_many("Entered", EnteredAnswer),
        201,
        request=_one_or_many("NewEntrants", NewEntrant),
        parameters=[IDEMPOTENCY_KEY],
    )
    def post(self, request: Request, slug: str) -> Response:
        member = require(request, Role.ORGANISER)
        tournament = own_tournament(member, slug)
        given: Any = request.data
        many = isinstance(given, list)
        rows = serializers.ListSerializer[Any](
            data=given if many else [given], child=NewEntrant(), allow_empty=False, max_length=MAX_ENTRANTS
        )
        if not rows.is_valid():
            raise exceptions.ValidationError(rows.errors if many else rows.errors[0])
        newcomers = [
            Newcomer(
                row["name"],
                row["club"],
                pass_number=row["pass_number"],
                namesake=row["namesake"],
                start_number=row["start_number"],
            )
            for row in rows.validated_data
        ]
        notes = _pass_number_notes(tournament, newcomers)
        _step, entered = entrants_enter(tournament=tournament, actor=member, newcomers=newcomers)
        answers = [
            each | notes.get(row, {}) for row, each in enumerate(EntrantAnswer(entered, many=True).data, 1)
        ]
        return Response(answers if many else answers[0], 201)


def _pass_number_notes(tournament: Tournament, newcomers: list[Newcomer]) -> dict[int, dict[str, str]]:
    """By row. The log holds none of them, since it keeps no pass numbers in its words."""
    if not any(each.pass_number for each in newcomers):
        return {}
    matches = Register.of(tournament.club_id).match_apart(newcomers)
    return {match.row: {"note": say(match.remark)} for match in matches if match.remark}


class PlayersRoute(APIView):
    @documented("club", "The club's players", PlayerAnswer(many=True))
    def get(self, request: Request) -> Response:
        return Response(
            PlayerAnswer(require(request, Role.ORGANISER).club.players.order_by("pk"), many=True).data
        )


class SeriesRoute(APIView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @documented("tournaments", "All series, with their tables", shapes.SeriesAnswer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        tournament = readable_tournament(request, slug)
        schedule = Schedule(tournament, public=not may(request, Role.DESK, tournament.club_id))
        return Response([series_json(view) for view in schedule.views(schedule.all_series)])

    @documented("tournaments", "Seat the next series", shapes.SeriesAnswer, 201, request=SeatSeriesRequest)
    def post(self, request: Request, slug: str) -> Response:
        member = require(request, Role.ORGANISER)
        return run_action(
            SeatSeries, own_tournament(member, slug), member, SeatSeriesRequest.read(request.data)
        )


class PreviewRoute(APIView):
    @documented("tournaments", "The preview of the next seating", shapes.PreviewAnswer)
    def get(self, request: Request, slug: str) -> Response:
        return Response(preview_json(current_preview(own_tournament(require(request, Role.ORGANISER), slug))))


class StandingsRoute(APIView):
    permission_classes = [AllowAny]

    @documented(
        "tournaments",
        "The standings, open sheets included",
        shapes.StandingsAnswer,
        parameters=[
            OpenApiParameter(
                "internal", bool, description="With held-back series and hidden names. Needs a token."
            )
        ],
    )
    def get(self, request: Request, slug: str) -> HttpResponseBase:
        if request.query_params.get("internal") in ("true", "1"):
            if not request.auth:
                raise exceptions.NotAuthenticated(_("Internal standings need a token."))
            tournament = own_tournament(require(request, Role.DESK), slug)
            # One of its own, which nobody else is ever given.
            snapshot, internal = Snapshot(tournament), True
        else:
            tournament = readable_tournament(request, slug)
            snapshot = snapshot_of(tournament, current=may(request, Role.DESK, tournament.club_id))
            internal = False

        def make() -> bytes:
            standings = Standings(tournament, internal=True) if internal else snapshot.standings
            return orjson.dumps(standings_json(standings))

        return shared_response(request, snapshot, "json", "application/json", make)
