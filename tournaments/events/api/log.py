"""The log through the API."""

from django.shortcuts import get_object_or_404
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.audit.models import Step
from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.web.action_routes import StepAnswer, step_json
from scorekeeper.web.api import documented
from scorekeeper.web.wording import say
from tournaments.events.queries.access import own_tournament
from tournaments.events.services.undo import step_undo


class LoggedStep(serializers.ModelSerializer[Step]):
    step = serializers.IntegerField(source="pk")
    message = serializers.SerializerMethodField()

    class Meta:
        model = Step
        fields = ["step", "created", "author", "message", "can_undo", "undoes"]

    def get_message(self, step: Step) -> str:
        return say(step.text)


class LogRoute(APIView):
    @documented("log", "The log, newest first", LoggedStep(many=True))
    def get(self, request: Request, slug: str | None = None) -> Response:
        if slug:
            steps = own_tournament(require(request, Role.DESK), slug).steps.all()
        else:
            steps = require(request, Role.ORGANISER).club.steps.filter(event=None)
        return Response(LoggedStep(steps.defer("changes"), many=True).data)


class UndoRoute(APIView):
    @documented("log", "Undo a step", StepAnswer)
    def post(self, request: Request, step: int) -> Response:
        member = require(request, Role.DESK)
        return Response(
            step_json(step_undo(actor=member, step=get_object_or_404(member.club.steps, pk=step)))
        )
