"""The destinations and their states, through the API."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.web.api import documented
from tournaments.publishing.queries.stamps import destinations_for
from tournaments.publishing.services.keeping import states_now


class DestinationAnswer(serializers.Serializer[Any]):
    destination = serializers.IntegerField(source="destination.pk")
    club = serializers.CharField(source="destination.club.slug")
    url = serializers.CharField(source="destination.url")
    online_address = serializers.CharField(source="destination.online_address")
    slugs = serializers.ListField(
        source="destination.slugs", child=serializers.CharField(), allow_null=True, help_text="Null is all."
    )
    state = serializers.CharField(source="key", help_text="online, sending, waiting or sent-once")
    online_as_of = serializers.DateTimeField(source="destination.online_as_of", allow_null=True)
    waiting_since = serializers.DateTimeField(source="destination.waiting_since", allow_null=True)
    problem = serializers.CharField(source="destination.problem_code")
    why = serializers.CharField()
    remark = serializers.CharField()
    testing = serializers.BooleanField(source="destination.test_asked")
    host_key = serializers.CharField()


class DestinationsRoute(APIView):
    @documented("club", "Where the public pages go, and how current they are", DestinationAnswer(many=True))
    def get(self, request: Request) -> Response:
        states = states_now(destinations_for(require(request, Role.ORGANISER)))
        return Response(DestinationAnswer(states, many=True).data)
