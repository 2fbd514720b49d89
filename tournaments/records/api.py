"""A player's record through the API."""

from typing import Any

from rest_framework import serializers as s
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.web.api import documented
from tournaments.records.queries.access import readable_record


class RecordEvent(s.Serializer[Any]):
    slug = s.CharField()
    name = s.CharField()
    date = s.DateField()
    finished = s.BooleanField(source="placing.final", help_text="Whether the rank is final.")
    rank = s.IntegerField(source="placing.place")
    players = s.IntegerField(source="placing.field", help_text="How many were ranked.")
    total = s.IntegerField(source="placing.points")


class RecordForm(s.Serializer[Any]):
    slug = s.CharField(source="outing.slug")
    date = s.DateField(source="outing.date")
    average = s.FloatField(help_text="Points per series in this event.")
    form = s.FloatField(help_text="Points per series in this event and the four before it.")


class RecordGame(s.Serializer[Any]):
    game = s.CharField()
    series = s.IntegerField(source="lists")
    rounds = s.IntegerField(allow_null=True, help_text="The length of series that the averages are for.")
    average = s.FloatField()
    best = s.IntegerField()
    won = s.IntegerField()
    lost = s.IntegerField()
    form = RecordForm(many=True)


class RecordContract(s.Serializer[Any]):
    contract = s.CharField(allow_null=True, help_text="Null for the games of lists from paper.")
    won = s.IntegerField()
    lost = s.IntegerField()


class RecordRival(s.Serializer[Any]):
    id = s.IntegerField(source="opponent.pk")
    name = s.CharField(source="opponent.name")
    ahead = s.IntegerField()
    level = s.IntegerField()
    behind = s.IntegerField()


class RecordAnswer(s.Serializer[Any]):
    id = s.IntegerField(source="player.pk")
    name = s.CharField(source="player.name")
    club = s.CharField(source="player.home_club")
    events = RecordEvent(many=True, source="outings")
    games = RecordGame(many=True)
    contracts = RecordContract(many=True)
    head_to_head = RecordRival(many=True, source="rivalries")


class RecordRoute(APIView):
    permission_classes = [AllowAny]

    @documented("players", "A player's record over the public events", RecordAnswer)
    def get(self, request: Request, player: int) -> Response:
        return Response(RecordAnswer(readable_record(request, player)).data)
