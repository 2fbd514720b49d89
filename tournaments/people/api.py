"""The texts that may name a person, through the API."""

from drf_spectacular.utils import OpenApiParameter
from rest_framework import exceptions
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.web.api import documented
from tournaments.people.actions.text_forms import TextAnswer
from tournaments.people.queries.history import History
from tournaments.people.services.erasure import Erasure
from tournaments.people.services.reviews import public_texts_in_doubt


class TextsRoute(APIView):
    @documented(
        "club",
        "The texts that may tell a name that is hidden, shortened or erased",
        TextAnswer(many=True),
        parameters=[
            OpenApiParameter("player", int, description="Instead, those that erasing this player asks about.")
        ],
    )
    def get(self, request: Request) -> Response:
        club = require(request, Role.ORGANISER).club
        if (player := request.query_params.get("player")) is None:
            return Response(TextAnswer(public_texts_in_doubt(club), many=True).data)
        if player not in map(str, History(club).by_own_id):
            raise exceptions.NotFound
        return Response(TextAnswer(Erasure(club, int(player)).texts, many=True).data)
