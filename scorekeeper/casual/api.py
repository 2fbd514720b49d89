from typing import Any

from django.db import transaction
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.casual.actions import ChangeTable, Join, Leave, Move, NewTable
from scorekeeper.casual.queries.recent import casual_sheets
from scorekeeper.casual.queries.regular_rounds import lists_of_round, named_seats, totals_of
from scorekeeper.casual.queries.starters import casual_visit, digest, first_secret, new_secret, own_sheet
from scorekeeper.casual.services.starting import casual_replace_links
from scorekeeper.casual.templatetags.casual import share_link
from scorekeeper.clubs.access import member_of
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.games import DEFAULT_GAME, GAMES
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.api import SheetAnswer, SheetView, sheet_json
from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.queries.access import Visit, visit_to_read
from scorekeeper.web.action_routes import JSONObject, form_refusal
from scorekeeper.web.api import Serializer, documented


class NewCasualSheet(Serializer):
    players = serializers.ListField(child=serializers.CharField(), help_text="The names by seat.")
    game = serializers.ChoiceField(list(GAMES), default=DEFAULT_GAME)
    rules = JSONObject(required=False, allow_null=True)
    house_rules = serializers.CharField(
        required=False, help_text="With a member's token: saved rules by name, in place of game and rules."
    )
    date = serializers.DateField(required=False)
    note = serializers.CharField(required=False, allow_blank=True)
    same_round_as = serializers.CharField(required=False, help_text="The key of a list of its regular round.")
    request_key = serializers.CharField(
        required=False, help_text="16 to 200 random characters. Sent again, it gives the same list."
    )


class ChangedSheet(Serializer):
    players = serializers.ListField(child=serializers.CharField(), required=False, help_text="By seat.")
    rules = JSONObject(required=False, help_text="They replace the old ones whole.")
    date = serializers.DateField(required=False)
    note = serializers.CharField(required=False, allow_blank=True)
    same_round_as = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="The key of a list of its regular round, or blank for none.",
    )
    preview = serializers.BooleanField(
        default=False, help_text="Answer as if it were stored, and store nothing."
    )


class Joining(Serializer):
    name = serializers.CharField()
    in_place_of = serializers.IntegerField(required=False, help_text="The seat of a player who leaves.")


class Leaving(Serializer):
    seat = serializers.IntegerField()


class RegularAnswer(serializers.Serializer[Any]):
    place = serializers.IntegerField()
    name = serializers.CharField()
    lists = serializers.IntegerField()
    lists_won = serializers.IntegerField()
    total = serializers.IntegerField()


class GameTotalsAnswer(serializers.Serializer[Any]):
    game = serializers.CharField()
    regulars = RegularAnswer(many=True)


class ListOfRoundAnswer(serializers.Serializer[Any]):
    date = serializers.DateField(source="played_on")
    note = serializers.CharField()
    game = serializers.CharField()
    finished = serializers.BooleanField()
    totals = serializers.SerializerMethodField(help_text="By name.")

    def get_totals(self, sheet: Sheet) -> dict[str, int]:
        return {name: seat.total for name, seat in named_seats(sheet)}


class RegularRoundAnswer(serializers.Serializer[Any]):
    games = GameTotalsAnswer(many=True)
    lists = ListOfRoundAnswer(many=True, help_text="The newest first.")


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


def _other_list(given: dict[str, Any]) -> Sheet | None:
    if not given.get("same_round_as"):
        return None
    if other := casual_sheets().filter(key=given["same_round_as"]).first():
        return other
    raise RuleError("no-such-list", _("No casual list has this key."), "same_round_as")


class SheetsRoute(APIView):
    permission_classes = [AllowAny]

    @documented("sheets", "Open a casual table", CasualSheetAnswer, 201, request=NewCasualSheet)
    def post(self, request: Request) -> Response:
        given = NewCasualSheet.read(request.data)
        form = NewTable(given, member_of(request))
        if not form.is_valid():
            raise form_refusal(form)
        secret = first_secret(given.get("request_key", ""))
        return Response(_with_links(request, form.open(secret, _other_list(given)), secret), 201)


class CasualView(SheetView):
    def writing(self, key: str) -> Visit:
        self.visit = casual_visit(self.request, key).to_write()
        return self.visit

    def moved(self, form: Move) -> Response:
        if not form.is_valid():
            raise form_refusal(form)
        form.save()
        return Response(sheet_json(form.visit))


class ChangeRoute(CasualView):
    @documented(
        "sheets", "Change a casual table's names, rules, date or note", SheetAnswer, request=ChangedSheet
    )
    def post(self, request: Request, key: str) -> Response:
        visit, given = self.writing(key), ChangedSheet.read(request.data)
        values, other = ChangeTable.current(visit.sheet) | given, _other_list(given)
        if other and other.regular_round == visit.sheet.regular_round is not None:
            values["same_round_as"] = key
        form = ChangeTable(values, visit, [other] if other else [])
        if not form.is_valid():
            raise form_refusal(form)
        with transaction.atomic():
            form.save()
            transaction.set_rollback(given["preview"])
        return Response(sheet_json(visit))


class JoinRoute(CasualView):
    @documented("sheets", "Let a player join a casual table", SheetAnswer, request=Joining)
    def post(self, request: Request, key: str) -> Response:
        visit = self.writing(key)
        return self.moved(Join(Joining.read(request.data), visit))


class LeaveRoute(CasualView):
    @documented("sheets", "Let a player leave a casual table", SheetAnswer, request=Leaving)
    def post(self, request: Request, key: str) -> Response:
        visit = self.writing(key)
        return self.moved(Leave(Leaving.read(request.data), visit))


class RoundRoute(CasualView):
    @documented("sheets", "The totals of a casual table's regular round", RegularRoundAnswer)
    def get(self, request: Request, key: str) -> Response:
        lists = lists_of_round(self.writing(key).sheet)
        return Response(RegularRoundAnswer({"games": totals_of(lists), "lists": lists}).data)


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
