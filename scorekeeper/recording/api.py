"""Recording a deal, and reading International Skat Server records, through the API."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.engines.phrases import Wording
from scorekeeper.engines.play import Zone
from scorekeeper.recording import services
from scorekeeper.recording.models import Way
from scorekeeper.recording.queries import iss_files
from scorekeeper.recording.queries.progress import Progress
from scorekeeper.sheets.api import SheetAnswer, SheetView, sheet_json
from scorekeeper.sheets.queries.access import Visit
from scorekeeper.web.action_routes import JSONObject
from scorekeeper.web.api import Serializer, documented
from scorekeeper.web.wording import wording

_TAG = "recording"
_LONGEST_MOVE = 200


class ZoneAnswer(serializers.Serializer[Any]):
    title = serializers.CharField()
    cards = serializers.ListField(child=serializers.CharField())
    face_down = serializers.IntegerField()
    seat = serializers.IntegerField(allow_null=True)


class RecordingAnswer(serializers.Serializer[Any]):
    version = serializers.CharField(help_text="Send it with the next step.")
    number = serializers.IntegerField()
    dealer = serializers.IntegerField()
    start = JSONObject(allow_null=True)
    moves = serializers.ListField(child=serializers.CharField())
    undone = serializers.ListField(child=serializers.CharField())
    turn = serializers.IntegerField(allow_null=True, help_text="Null once the deal is over.")
    prompt = serializers.CharField()
    zones = ZoneAnswer(many=True)
    legal_moves = serializers.ListField(child=serializers.CharField())
    points = serializers.ListField(child=serializers.IntegerField(), allow_null=True, help_text="By seat.")
    explanation = serializers.CharField(allow_null=True)
    clashes = serializers.BooleanField(help_text="Someone has entered or changed this deal meanwhile.")


class NewRecording(Serializer):
    way = serializers.ChoiceField(Way.choices)
    number = serializers.IntegerField(required=False, help_text="A deal to replace; else the next one.")
    dealer = serializers.IntegerField(required=False, help_text="If not the one whose turn it is.")
    start = JSONObject(required=False, help_text="With `typed`: the whole deal at once.")


class RecordingStep(Serializer):
    version = serializers.CharField(
        max_length=16, help_text="The recording's. A step sent twice counts once; a stale one gives 409."
    )


class NewMove(RecordingStep):
    move = serializers.CharField(max_length=_LONGEST_MOVE)


class UndoMoves(RecordingStep):
    keep = serializers.IntegerField(required=False, help_text="How many moves stay; else all but the last.")


class SaveRecording(RecordingStep):
    sheet_version = serializers.IntegerField(
        required=False, help_text="The sheet's version, to replace a deal that was entered meanwhile."
    )


def _zone_json(zone: Zone, words: Wording) -> dict[str, object]:
    title = zone.title.render(words)
    return {"title": title, "cards": zone.cards, "face_down": zone.face_down, "seat": zone.seat}


class RecordingView(SheetView):
    def answer(self, visit: Visit, status: int = 200) -> Response:
        progress = Progress(visit.sheet, services.recording_of(visit.sheet))
        play, row, words = progress.play, progress.row(), wording(self.players)
        state = {
            "version": progress.recording.version,
            "number": progress.number,
            "dealer": progress.position.dealer,
            "start": progress.given.get("start"),
            "moves": progress.moves,
            "undone": progress.undone,
            "turn": play.turn,
            "prompt": play.prompt().render(words),
            "zones": [_zone_json(zone, words) for zone in play.zones()],
            "legal_moves": play.legal_moves(),
            "points": row and row.scored.points,
            "explanation": row and row.scored.explanation.render(words),
            "clashes": progress.clashes,
        }
        return Response(state, status)


class RecordingRoute(RecordingView):
    @documented(_TAG, "The deal that is being recorded", RecordingAnswer)
    def get(self, request: Request, sheet: str) -> Response:
        return self.answer(self.writing(sheet))

    @documented(_TAG, "Begin to record a deal", RecordingAnswer, 201, request=NewRecording)
    def post(self, request: Request, sheet: str) -> Response:
        visit = self.writing(sheet)
        services.recording_begin(sheet=visit.sheet, actor=visit.actor, **NewRecording.read(request.data))
        return self.answer(visit, 201)

    @documented(
        _TAG,
        "Throw the recording away",
        SheetAnswer,
        parameters=[OpenApiParameter("version", description="If given, 409 unless it is the recording's.")],
    )
    def delete(self, request: Request, sheet: str) -> Response:
        visit = self.writing(sheet)
        version = request.query_params.get("version") or services.recording_of(visit.sheet).version
        services.recording_discard(sheet=visit.sheet, version=version)
        return Response(sheet_json(visit))


class MovesRoute(RecordingView):
    @documented(_TAG, "Add a move", RecordingAnswer, [200, 201], request=NewMove)
    def post(self, request: Request, sheet: str) -> Response:
        visit = self.writing(sheet)
        stored = services.move_add(sheet=visit.sheet, **NewMove.read(request.data))
        return self.answer(visit, 201 if stored else 200)


class UndoRoute(RecordingView):
    @documented(_TAG, "Take moves back", RecordingAnswer, request=UndoMoves)
    def post(self, request: Request, sheet: str) -> Response:
        visit = self.writing(sheet)
        services.moves_undo(sheet=visit.sheet, **UndoMoves.read(request.data))
        return self.answer(visit)


class RedoRoute(RecordingView):
    @documented(
        _TAG, "Enter the undone moves again, as far as they fit", RecordingAnswer, request=RecordingStep
    )
    def post(self, request: Request, sheet: str) -> Response:
        visit = self.writing(sheet)
        services.moves_redo(sheet=visit.sheet, **RecordingStep.read(request.data))
        return self.answer(visit)


class SaveRoute(SheetView):
    @documented(_TAG, "Save the finished deal in the list", SheetAnswer, request=SaveRecording)
    def post(self, request: Request, sheet: str) -> Response:
        visit = self.writing(sheet)
        services.recording_save(sheet=visit.sheet, actor=visit.actor, **SaveRecording.read(request.data))
        return Response(sheet_json(visit))


class IssRecords(Serializer):
    text = serializers.CharField(trim_whitespace=False, help_text="One game a line.")


class IssLineAnswer(serializers.Serializer[Any]):
    line = serializers.IntegerField()
    id = serializers.CharField(allow_null=True)
    players = serializers.ListField(child=serializers.CharField())
    value = serializers.IntegerField(required=False)
    deal = JSONObject(required=False, help_text="The outcome, with forehand as seat 1.")
    record = JSONObject(required=False, help_text="A table record with the game card by card.")
    skipped = serializers.CharField(required=False)
    error = JSONObject(required=False)


class IssAnswer(serializers.Serializer[Any]):
    games = IssLineAnswer(many=True)


def _line_json(line: iss_files.IssLine) -> dict[str, object]:
    heading = {"line": line.number, "id": line.heading.id, "players": line.heading.players}
    if line.error:
        return {**heading, "error": line.error.as_json(line.words)}
    if game := line.game:
        return {**heading, "value": game.value, "deal": game.deal, "record": game.record}
    return {**heading, "skipped": line.skipped}


class IssRoute(APIView):
    permission_classes = [AllowAny]

    @documented(_TAG, "Read International Skat Server records", IssAnswer, request=IssRecords)
    def post(self, request: Request) -> Response:
        return Response(
            {"games": list(map(_line_json, iss_files.read_lines(**IssRecords.read(request.data))))}
        )
