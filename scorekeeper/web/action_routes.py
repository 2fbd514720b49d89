"""An API route for each action, made from its form, so that pages and API cannot drift apart."""

from collections.abc import Callable, Mapping
from typing import Any

from django import forms
from django.urls import URLPattern, path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import exceptions, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.audit.models import Step
from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Member
from scorekeeper.web.actions import Action
from scorekeeper.web.api import IDEMPOTENCY_KEY, Serializer, documented
from scorekeeper.web.fields import LinesField, NumbersField, RowField
from scorekeeper.web.rules_field import RulesField
from scorekeeper.web.wording import say

FindSubject = Callable[..., object]


@extend_schema_field({"oneOf": [{"type": "string"}, {"type": "integer"}]})
class NameOrNumber(serializers.CharField):
    pass


@extend_schema_field(OpenApiTypes.OBJECT)
class JSONObject(serializers.JSONField):
    pass


class StepAnswer(serializers.Serializer[Any]):
    step = serializers.IntegerField(allow_null=True, help_text="The step in the log, if anything changed.")
    message = serializers.CharField(allow_null=True)


def step_json(step: Step | None) -> dict[str, object]:
    return {"step": step and step.pk, "message": step and say(step.text)}


def _api_field(field: forms.Field, *, optional: bool) -> "serializers.Field[Any, Any, Any, Any]":
    """Checks the JSON type. The form checks the value, and knows which fields are really needed."""
    common: dict[str, Any] = {
        "required": field.required and field.initial is None and not optional,
        "allow_null": True,
        "help_text": field.help_text or field.label,
    }
    if make := getattr(field, "api_field", None):
        return make(**common)  # type: ignore[no-any-return]
    if isinstance(field, RulesField):
        return JSONObject(**common)
    if isinstance(field, NumbersField):
        return serializers.ListField(child=serializers.IntegerField(), **common)
    if isinstance(field, LinesField | forms.MultipleChoiceField):
        return serializers.ListField(child=NameOrNumber(), **common)
    if isinstance(field, forms.BooleanField):
        return serializers.BooleanField(**common)
    if isinstance(field, forms.IntegerField):
        return serializers.IntegerField(**common)
    if isinstance(field, forms.DateField):
        return serializers.DateField(**common)
    if isinstance(field, forms.ChoiceField) and not isinstance(field, RowField) and field.choices:
        return serializers.ChoiceField([str(choice[0]) for choice in field.choices], **common)  # type: ignore[union-attr]
    return NameOrNumber(allow_blank=True, trim_whitespace=False, **common)


def request_serializer(action: type[Action[Any]]) -> type[Serializer]:
    fields = {
        name: _api_field(field, optional=name in action.has_current)
        for name, field in action.base_fields.items()
    }
    # Two features may each have an action of one name.
    feature = action.__module__.split(".")[1].replace("actions", "").title()
    return type(feature + action.__name__, (Serializer,), fields)


def form_refusal(form: forms.Form) -> exceptions.ValidationError:
    return exceptions.ValidationError({name: list(map(str, errors)) for name, errors in form.errors.items()})


def run_action(
    action: type[Action[Any]], subject: object, actor: Member, given: Mapping[str, Any]
) -> Response:
    current = action(subject, actor, given=given).initial
    form = action(subject, actor, current, given=given)
    if not form.is_valid():
        raise form_refusal(form)
    step = form.perform(**form.cleaned_data)
    return Response(step_json(step) | form.answer(), 201 if action.creates else 200)


def action_route(prefix: str, action: type[Action[Any]], find_subject: FindSubject, tag: str) -> URLPattern:
    """`find_subject` gets the member and the route's parameters."""
    serializer = request_serializer(action)

    class Route(APIView):
        @documented(
            tag,
            str(action.title),
            action.answer_shape or StepAnswer,
            201 if action.creates else 200,
            request=serializer,
            operation_id=f"{tag}_{action.key}".replace("-", "_"),
            description=str(action.explanation or action.title),
            parameters=[IDEMPOTENCY_KEY],
        )
        def post(self, request: Request, **parameters: str) -> Response:
            actor = require(request, action.role)
            return run_action(action, find_subject(actor, **parameters), actor, serializer.read(request.data))

    return path(f"{prefix}{action.key}/", Route.as_view(), name=f"{tag}-{action.key}")
