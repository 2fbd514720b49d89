"""Files through the API. They are sent as multipart forms, in a field named `file`."""

from pathlib import PurePath
from typing import Any

from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.base.names import tidy
from scorekeeper.clubs.access import require, require_operator
from scorekeeper.clubs.models import NAME_LENGTH, Role
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.games import DEFAULT_GAME, GAMES
from scorekeeper.web.action_routes import JSONObject, StepAnswer, step_json
from scorekeeper.web.api import Serializer, documented
from scorekeeper.web.wording import say
from tournaments.events.models import Tournament
from tournaments.transfer.queries.reading.evenings import FIRST_YEAR, LAST_YEAR
from tournaments.transfer.queries.reading.grids import MAX_BYTES
from tournaments.transfer.queries.reading.values import DATE_ORDERS
from tournaments.transfer.services import downloads
from tournaments.transfer.services.backups.kept import Occasion, kept_backups
from tournaments.transfer.services.backups.restoring import backup_restore
from tournaments.transfer.services.exports.parsing import MAX_EXPORT_BYTES
from tournaments.transfer.services.exports.reading import tournament_import
from tournaments.transfer.services.lists.importing import PLAYERS, RESULTS, Choices, ListImport, read_pairs

_SQLITE = (200, "application/vnd.sqlite3")


@extend_schema_field(OpenApiTypes.BINARY)
class File(serializers.FileField):
    pass


class BackupFile(Serializer):
    file = File()


class ExportFile(BackupFile):
    slug = serializers.SlugField(max_length=60, default="", help_text="Another address than the file's.")


class ListFile(BackupFile):
    dry_run = serializers.BooleanField(
        default=False, help_text="Answer with the rows as read, and store nothing."
    )
    tournament = serializers.SlugField(max_length=60, default="")
    sheet = serializers.CharField(default="", trim_whitespace=False, help_text="The worksheet to read.")
    dates = serializers.ChoiceField(list(DATE_ORDERS), required=False, help_text="How to read 03/04/1960.")
    columns = serializers.ListField(child=serializers.CharField(), default=list, help_text="Such as C=club.")
    matches = serializers.ListField(child=serializers.CharField(), default=list, help_text="Such as 7=new.")
    skip_rows = serializers.ListField(
        child=serializers.IntegerField(min_value=1),
        default=list,
        help_text="The numbers of rows to leave out.",
    )


class PlayersFile(ListFile):
    expected = serializers.BooleanField(default=False, help_text="They have yet to check in.")
    entry_fee = serializers.CharField(
        default="", help_text="Such as 7.50, if the list says who has paid and the tournament has no fee."
    )


class ResultsFile(ListFile):
    name = serializers.CharField(max_length=NAME_LENGTH, default="", help_text="Of a new tournament.")
    date = serializers.DateField(required=False)
    game = serializers.ChoiceField(list(GAMES), default=DEFAULT_GAME)
    year = serializers.IntegerField(
        min_value=FIRST_YEAR,
        max_value=LAST_YEAR,
        required=False,
        help_text="Of the first evening, if headings such as 10.01. have none.",
    )
    public = serializers.BooleanField(default=False, help_text="Anyone may read the new tournaments.")
    again = serializers.BooleanField(
        default=False, help_text="Import them though the club has the same figures."
    )


class ImportAnswer(StepAnswer):
    tournaments = serializers.ListField(child=serializers.SlugField())
    notes = serializers.ListField(child=serializers.CharField(), required=False)
    rows = serializers.ListField(child=JSONObject(), required=False, help_text="In a dry run.")


class KeptBackupAnswer(serializers.Serializer[Any]):
    name = serializers.CharField()
    made = serializers.DateTimeField()
    occasion = serializers.ChoiceField(Occasion.values)
    size = serializers.IntegerField()


class RestoreAnswer(serializers.Serializer[Any]):
    copy = serializers.CharField(help_text="The kept backup of what was there before.")


class FileRoute(APIView):
    parser_classes = [MultiPartParser]


def _import_list(request: Request, kind: str, shape: type[ListFile]) -> Response:
    actor = require(request, Role.ORGANISER)
    asked = shape.read(request.data)
    file, dry_run = asked.pop("file"), asked.pop("dry_run")
    asked |= {name: read_pairs(asked[name], name) for name in ("columns", "matches")}
    name = tidy(asked.get("name") or asked["tournament"] or PurePath(file.name).stem)
    asked.update(name=name, date=str(asked.get("date", "")))
    choices = Choices(**asked)
    importing = ListImport(ListImport.read(kind, file.read(MAX_BYTES + 1), choices), actor.club, choices)
    if importing.listing.faults:
        raise importing.listing.faults[0]
    notes = list(map(say, importing.notes()))
    answer = step_json(None) | {"tournaments": [], "notes": notes}
    if dry_run:
        if kind == RESULTS:
            answer["notes"] = [*notes, *_already_there(importing)]
        return Response(answer | {"rows": importing.listing.as_json()})
    outcome = importing.store(actor)
    slugs = [tournament.slug for tournament in outcome.tournaments]
    return Response(answer | step_json(outcome.step) | {"message": say(outcome.text), "tournaments": slugs})


def _already_there(importing: ListImport) -> list[str]:
    try:
        text = importing.plan().found_text
    except RuleError as error:
        text = error.text
    return [say(text)] if text else []


class PlayersRoute(FileRoute):
    @documented("files", "Import a list of players", ImportAnswer, request=PlayersFile)
    def post(self, request: Request) -> Response:
        return _import_list(request, PLAYERS, PlayersFile)


class ResultsRoute(FileRoute):
    @documented("files", "Import past results", ImportAnswer, request=ResultsFile)
    def post(self, request: Request) -> Response:
        return _import_list(request, RESULTS, ResultsFile)


class ExportRoute(APIView):
    @documented("files", "Export a whole tournament", OpenApiTypes.OBJECT)
    def get(self, request: Request, slug: str) -> HttpResponseBase:
        # Also of a copy, which may be all that is left of a lost laptop.
        clubs = require(request, Role.ORGANISER).club.with_copy_holder
        return downloads.export_response(get_object_or_404(Tournament, slug=slug, club__in=clubs))


class ImportRoute(FileRoute):
    @documented("files", "Import an exported tournament", ImportAnswer, 201, request=ExportFile)
    def post(self, request: Request) -> Response:
        actor = require(request, Role.ORGANISER)
        asked = ExportFile.read(request.data)
        data = asked["file"].read(MAX_EXPORT_BYTES + 1)
        step, tournament = tournament_import(club=actor.club, actor=actor, data=data, slug=asked["slug"])
        return Response(step_json(step) | {"tournaments": [tournament.slug]}, 201)


class BackupRoute(APIView):
    @documented("files", "A backup of everything, as of now", OpenApiTypes.BINARY, _SQLITE)
    def get(self, request: Request) -> HttpResponseBase:
        require_operator(request)
        return downloads.backup_response()


class KeptBackupsRoute(APIView):
    @documented("files", "The kept backups, newest first", KeptBackupAnswer(many=True))
    def get(self, request: Request) -> Response:
        require_operator(request)
        return Response(KeptBackupAnswer(kept_backups(), many=True).data)


class KeptBackupRoute(APIView):
    @documented("files", "A kept backup's file", OpenApiTypes.BINARY, _SQLITE)
    def get(self, request: Request, name: str) -> HttpResponseBase:
        require_operator(request)
        return downloads.kept_backup_response(name)


class RestoreRoute(FileRoute):
    @documented("files", "Put a backup in place of everything", RestoreAnswer, request=BackupFile)
    def post(self, request: Request) -> Response:
        require_operator(request)
        return Response({"copy": backup_restore(BackupFile.read(request.data)["file"]).name})
