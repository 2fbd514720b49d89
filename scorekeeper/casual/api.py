from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.casual.forms import NewTable
from scorekeeper.casual.templatetags.casual import share_link
from scorekeeper.clubs.access import member_of
from scorekeeper.engines.games import GAMES
from scorekeeper.sheets.access import visit_to_read
from scorekeeper.sheets.api import SheetAnswer, sheet_json
from scorekeeper.web.action_routes import JSONObject, form_refusal
from scorekeeper.web.api import Serializer, documented


class NewCasualSheet(Serializer):
    players = serializers.ListField(child=serializers.CharField(), help_text="The names by seat.")
    game = serializers.ChoiceField(list(GAMES), default="skat")
    rules = JSONObject(required=False, allow_null=True)
    house_rules = serializers.CharField(
        required=False, help_text="With a member's token: saved rules by name, in place of game and rules."
    )


class CasualSheetAnswer(SheetAnswer):
    link = serializers.URLField(help_text="The page to share. Whoever has it can write on the list.")


class SheetsRoute(APIView):
    permission_classes = [AllowAny]

    @documented("sheets", "Open a casual table", CasualSheetAnswer, 201, request=NewCasualSheet)
    def post(self, request: Request) -> Response:
        form = NewTable(NewCasualSheet.read(request.data), member_of(request))
        if not form.is_valid():
            raise form_refusal(form)
        sheet = form.open()
        answer = sheet_json(visit_to_read(request, sheet.key))
        return Response(answer | {"link": share_link(request, sheet)}, 201)
