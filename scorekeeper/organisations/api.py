"""The club through the API."""

from collections.abc import Iterable
from typing import Any

from django.urls import URLPattern
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.web.action_routes import JSONObject, action_route
from scorekeeper.web.api import documented


class MemberAnswer(serializers.Serializer[Any]):
    name = serializers.CharField()
    role = serializers.ChoiceField(Role.choices)


class HouseRulesAnswer(serializers.Serializer[Any]):
    name = serializers.CharField()
    game = serializers.CharField()
    rules = JSONObject()


class ClubAnswer(serializers.Serializer[Any]):
    name = serializers.CharField()
    slug = serializers.CharField()
    kind = serializers.CharField(help_text="`club` or `association`")
    association = serializers.CharField(source="association.slug", allow_null=True)
    categories = serializers.ListField(child=serializers.CharField())
    place_points = serializers.ListField(child=serializers.IntegerField())
    short_names = serializers.BooleanField()
    members = MemberAnswer(many=True)
    house_rules = HouseRulesAnswer(many=True)


class ClubRoute(APIView):
    @documented("club", "The club", ClubAnswer)
    def get(self, request: Request) -> Response:
        return Response(ClubAnswer(require(request, Role.ORGANISER).club).data)


def club_action_routes(actions: Iterable[type[ClubAction]]) -> list[URLPattern]:
    return [action_route("club/", action, lambda member: member.club, "club") for action in actions]
