"""What was deleted, through the API."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.web.api import documented
from tournaments.deleted.queries import kept_rows


class DeletedAnswer(serializers.Serializer[Any]):
    item = serializers.CharField(help_text="What bring-back/ and delete-for-good/ take.")
    kind = serializers.CharField(help_text="tournament, season or league")
    slug = serializers.CharField()
    name = serializers.CharField()
    kept_until = serializers.DateTimeField()


class DeletedRoute(APIView):
    @documented("club", "The deleted tournaments and seasons that are still kept", DeletedAnswer(many=True))
    def get(self, request: Request) -> Response:
        return Response(DeletedAnswer(kept_rows(require(request, Role.ORGANISER).club), many=True).data)
