"""A club's logo through the API. Its wording is an action."""

from typing import Any

from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.letterheads.services import logo_set
from scorekeeper.web.action_routes import StepAnswer, step_json
from scorekeeper.web.api import documented


class LogoRequest(serializers.Serializer[Any]):
    logo = serializers.FileField()


class LogoRoute(APIView):
    parser_classes = [MultiPartParser]

    @documented("club", "Set the club's logo", StepAnswer, request=LogoRequest)
    def post(self, request: Request) -> Response:
        actor = require(request, Role.ORGANISER)
        given = LogoRequest(data=request.data)
        given.is_valid(raise_exception=True)
        return Response(step_json(logo_set(actor=actor, file=given.validated_data["logo"])))

    @documented("club", "Remove the club's logo", StepAnswer)
    def delete(self, request: Request) -> Response:
        return Response(step_json(logo_set(actor=require(request, Role.ORGANISER), file=None)))
