"""A tournament's sign-ups through the API."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.web.api import documented
from tournaments.events.queries.access import own_tournament
from tournaments.signups.queries import Queue
from tournaments.signups.views import file_response


class SignUpAnswer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    club = serializers.CharField(source="home_club")
    pass_number = serializers.CharField()
    created = serializers.DateTimeField()


class SignUpsAnswer(serializers.Serializer[Any]):
    open = serializers.BooleanField(source="is_open", help_text="Whether anybody can sign up right now.")
    limit = serializers.IntegerField(source="terms.limit", allow_null=True)
    closes = serializers.DateField(source="last_day")
    placed = SignUpAnswer(many=True, help_text="They have a place, and are not entered yet.")
    waiting = SignUpAnswer(many=True)


class SignUpsRoute(APIView):
    @documented("sign-ups", "The sign-ups", SignUpsAnswer)
    def get(self, request: Request, slug: str) -> Response:
        return Response(SignUpsAnswer(Queue(own_tournament(require(request, Role.ORGANISER), slug))).data)


class FileRoute(APIView):
    @documented("sign-ups", "Everybody who has a place, as an Excel file", OpenApiTypes.BINARY, (200, "*/*"))
    def get(self, request: Request, slug: str) -> HttpResponse:
        return file_response(own_tournament(require(request, Role.ORGANISER), slug))
