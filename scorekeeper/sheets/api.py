"""One sheet through the API. Each answer is the whole sheet: its record and its result."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter
from rest_framework import exceptions, serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.sheets.models import Entry
from scorekeeper.sheets.queries.access import Visit, visit_to_read
from scorekeeper.sheets.queries.listing import names_shown
from scorekeeper.sheets.services import lists
from scorekeeper.web.action_routes import JSONObject
from scorekeeper.web.api import Serializer, documented
from scorekeeper.web.wording import wording

_KEY_LENGTH = 200


class SheetAnswer(serializers.Serializer[Any]):
    sheet = serializers.CharField()
    version = serializers.IntegerField(help_text="Grows with each change.")
    record = JSONObject(help_text="The table record, as `scorekeeper score` reads it.")
    result = JSONObject(help_text="What `scorekeeper score` prints for the record.")


class NewDeal(Serializer):
    number = serializers.IntegerField(help_text="The next deal's number, counting from 1.")
    deal = JSONObject()


class CorrectedDeal(Serializer):
    deal = JSONObject()
    replaces = JSONObject(
        required=False, help_text="If given, 409 unless this is the deal that stands there."
    )


class PaperTotals(Serializer):
    totals = serializers.ListField(child=JSONObject(), help_text="By seat: game_points, won, lost, total.")
    passed = serializers.IntegerField(required=False, allow_null=True)
    to_check = serializers.BooleanField(default=False, help_text="Store the list even if a total differs.")
    version = serializers.IntegerField(required=False, help_text="If given, 409 unless it is the sheet's.")


class EntryAnswer(serializers.ModelSerializer[Entry]):
    class Meta:
        model = Entry
        fields = ["sequence", "kind", "deal_number", "change", "author", "created"]


def sheet_json(visit: Visit) -> dict[str, object]:
    sheet = visit.sheet
    names = names_shown(sheet, internal=visit.sees_names)
    record = sheet.record | {"players": names}
    result = sheet.result.as_json(wording(names))
    return {"sheet": sheet.key, "version": sheet.version, "record": record, "result": result}


class SheetView(APIView):
    """A casual table needs no token, and a public list needs none to be read."""

    permission_classes = [AllowAny]
    visit: Visit | None = None

    @property
    def players(self) -> list[str]:
        """For the names in a refusal."""
        return names_shown(self.visit.sheet, internal=self.visit.sees_names) if self.visit else []

    def writing(self, key: str) -> Visit:
        visit = visit_to_read(self.request, key)
        if not (self.request.auth or visit.may_write):
            raise exceptions.NotAuthenticated
        self.visit = visit.to_write()
        return visit


class SheetRoute(SheetView):
    @documented("sheets", "A sheet", SheetAnswer)
    def get(self, request: Request, sheet: str) -> Response:
        return Response(sheet_json(visit_to_read(request, sheet)))


class DealsRoute(SheetView):
    @documented(
        "sheets",
        "Enter the next deal",
        SheetAnswer,
        [200, 201],
        request=NewDeal,
        parameters=[
            OpenApiParameter(
                "Idempotency-Key",
                location="header",
                description="A deal sent again with its key is stored once.",
            )
        ],
    )
    def post(self, request: Request, sheet: str) -> Response:
        visit = self.writing(sheet)
        key = serializers.CharField(max_length=_KEY_LENGTH, allow_blank=True).run_validation(
            request.headers.get("Idempotency-Key", "")
        )
        stored = lists.deal_enter(
            sheet=visit.sheet, actor=visit.actor, request_key=key, **NewDeal.read(request.data)
        )
        return Response(sheet_json(visit), 201 if stored else 200)


class DealRoute(SheetView):
    @documented("sheets", "Correct a deal", SheetAnswer, request=CorrectedDeal)
    def put(self, request: Request, sheet: str, number: int) -> Response:
        visit = self.writing(sheet)
        lists.deal_correct(
            sheet=visit.sheet, actor=visit.actor, number=number, **CorrectedDeal.read(request.data)
        )
        return Response(sheet_json(visit))

    @documented("sheets", "Take a deal back", SheetAnswer)
    def delete(self, request: Request, sheet: str, number: int) -> Response:
        visit = self.writing(sheet)
        lists.deal_take_back(sheet=visit.sheet, actor=visit.actor, number=number)
        return Response(sheet_json(visit))


class TotalsRoute(SheetView):
    @documented("sheets", "Enter or correct totals from paper", SheetAnswer, request=PaperTotals)
    def put(self, request: Request, sheet: str) -> Response:
        visit = self.writing(sheet)
        lists.totals_enter(sheet=visit.sheet, actor=visit.actor, **PaperTotals.read(request.data))
        return Response(sheet_json(visit))

    @documented("sheets", "Take the totals back", SheetAnswer)
    def delete(self, request: Request, sheet: str) -> Response:
        visit = self.writing(sheet)
        lists.totals_take_back(sheet=visit.sheet, actor=visit.actor)
        return Response(sheet_json(visit))


class ClosedRoute(SheetView):
    @documented("sheets", "Close the list early", SheetAnswer)
    def put(self, request: Request, sheet: str) -> Response:
        return self._set(sheet, closed=True)

    @documented("sheets", "Open the list again", SheetAnswer)
    def delete(self, request: Request, sheet: str) -> Response:
        return self._set(sheet, closed=False)

    def _set(self, key: str, *, closed: bool) -> Response:
        visit = self.writing(key)
        lists.sheet_set_closed(sheet=visit.sheet, actor=visit.actor, closed=closed)
        return Response(sheet_json(visit))


class EntriesRoute(SheetView):
    @documented("sheets", "The sheet's history", EntryAnswer(many=True))
    def get(self, request: Request, sheet: str) -> Response:
        return Response(EntryAnswer(self.writing(sheet).sheet.entries.all(), many=True).data)
