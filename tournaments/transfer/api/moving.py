"""A club's own file, and deleting the club, through the API."""

from django.http.response import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.web.action_routes import StepAnswer, step_json
from scorekeeper.web.api import Serializer, documented
from tournaments.transfer.api.files import File, FileRoute
from tournaments.transfer.services import downloads
from tournaments.transfer.services.moving.arriving import club_import
from tournaments.transfer.services.moving.deleting import club_delete


class ClubFile(Serializer):
    file = File()


class ArrivalAnswer(StepAnswer):
    addresses = serializers.DictField(
        child=serializers.CharField(), help_text="For each path that was taken, the one given in its place."
    )


class ClubDeletion(Serializer):
    name = serializers.CharField(help_text="The club's name, to confirm.")


class ExportClubRoute(APIView):
    @documented("files", "All the club's data as one file", OpenApiTypes.BINARY, (200, "application/zip"))
    def get(self, request: Request) -> HttpResponseBase:
        return downloads.club_response(require(request, Role.ORGANISER).club)


class ImportClubRoute(FileRoute):
    @documented("files", "Bring a club's file into this club", ArrivalAnswer, request=ClubFile)
    def post(self, request: Request) -> Response:
        actor = require(request, Role.ORGANISER)
        arrival = club_import(club=actor.club, actor=actor, file=ClubFile.read(request.data)["file"])
        return Response(step_json(arrival.step) | {"addresses": arrival.addresses})


class DeleteClubRoute(APIView):
    @documented("files", "Delete the club for good", None, 204, request=ClubDeletion)
    def post(self, request: Request) -> Response:
        club = require(request, Role.ORGANISER).club
        club_delete(club=club, name=ClubDeletion.read(request.data)["name"])
        return Response(status=204)
