from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.invitations.queries import open_invitations
from scorekeeper.web.api import documented


class InvitationAnswer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    role = serializers.ChoiceField(Role.choices)
    email = serializers.CharField(allow_blank=True)
    mailed = serializers.BooleanField(help_text="Whether the mail server took it.")
    expires = serializers.DateTimeField()


class InvitationsAnswer(serializers.Serializer[Any]):
    invitations = InvitationAnswer(many=True)


class InvitationsRoute(APIView):
    @documented("club", "The invitations that are open", InvitationsAnswer)
    def get(self, request: Request) -> Response:
        invitations = open_invitations(require(request, Role.ORGANISER).club)
        return Response(InvitationsAnswer({"invitations": invitations}).data)
