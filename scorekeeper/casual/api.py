from typing import Any

from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.casual.actions import NewTable
from scorekeeper.casual.queries.starters import digest, new_secret, own_sheet
from scorekeeper.casual.services import casual_replace_links
from scorekeeper.casual.templatetags.casual import share_link
from scorekeeper.clubs.access import member_of
from scorekeeper.engines.games import DEFAULT_GAME, GAMES
from scorekeeper.sheets.api import SheetAnswer, sheet_json
from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.queries.access import visit_to_read
from scorekeeper.web.action_routes import JSONObject, form_refusal
from scorekeeper.web.api import Serializer, documented


class NewCasualSheet(Serializer):
    players = serializers.ListField(child=serializers.CharField(), help_text="The names by seat.")
    game = serializers.ChoiceField(list(GAMES), default=DEFAULT_GAME)
    rules = JSONObject(required=False, allow_null=True)
    house_rules = serializers.CharField(
        required=False, help_text="With a member's token: saved rules by name, in place of game and rules."
    )


class CasualSheetAnswer(SheetAnswer):
    link = serializers.URLField(help_text="The page to share. Whoever has it can write on the list.")
    read_link = serializers.URLField(help_text="The same page, only to read.")
    starter_key = serializers.CharField(
        allow_null=True, help_text="Keep it, to replace the links or delete the list."
    )


class StarterKey(Serializer):
    starter_key = serializers.CharField(required=False, help_text="A token of the list's club needs none.")


class DeletedSheetAnswer(serializers.Serializer[Any]):
    deleted = serializers.CharField(help_text="The key that the sheet had.")


def _with_links(request: Request, sheet: Sheet, secret: str) -> dict[str, object]:
    return sheet_json(visit_to_read(request, sheet.key)) | {
        "link": share_link(request, sheet.key),
        "read_link": share_link(request, sheet.link_key),
        "starter_key": secret if digest(secret) == sheet.starter else None,
    }


def _secret(request: Request) -> str:
    return str(StarterKey.read(request.data).get("starter_key") or new_secret())


class SheetsRoute(APIView):
    permission_classes = [AllowAny]

    @documented("sheets", "Open a casual table", CasualSheetAnswer, 201, request=NewCasualSheet)
    def post(self, request: Request) -> Response:
        form = NewTable(NewCasualSheet.read(request.data), member_of(request))
        if not form.is_valid():
            raise form_refusal(form)
        secret = new_secret()
        return Response(_with_links(request, form.open(secret), secret), 201)


class ReplaceLinksRoute(APIView):
    permission_classes = [AllowAny]

    @documented("sheets", "Replace a casual table's key and links", CasualSheetAnswer, request=StarterKey)
    def post(self, request: Request, key: str) -> Response:
        secret = _secret(request)
        sheet = own_sheet(request, key, secret)
        casual_replace_links(sheet=sheet, secret=secret)
        return Response(_with_links(request, sheet, secret))


class DeleteRoute(APIView):
    permission_classes = [AllowAny]

    @documented("sheets", "Delete a casual table for good", DeletedSheetAnswer, request=StarterKey)
    def post(self, request: Request, key: str) -> Response:
        own_sheet(request, key, _secret(request)).delete()
        return Response({"deleted": key})
