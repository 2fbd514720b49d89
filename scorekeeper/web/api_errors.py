"""Every refusal of the API has one shape: `{"error": {"code", "deal", "field", "message"}}`."""

from decimal import Decimal
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, JsonResponse
from django.utils.formats import localize
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler

from scorekeeper.base.errors import Conflict
from scorekeeper.engines.errors import RuleError
from scorekeeper.web.storage import StorageFault
from scorekeeper.web.wording import wording


def error_json(code: str, message: object, field: str | None = None) -> dict[str, object]:
    # A message may quote the request, and JSON can hold half a surrogate pair, which UTF-8 cannot.
    text = str(message).encode(errors="replace").decode()
    return {"error": {"code": code, "deal": None, "field": field, "message": text}}


def too_large_message(limit: int) -> str:
    return _("A request can have %(limit)s MB at most.") % {"limit": localize(Decimal(limit) / 1_000_000)}


def answer_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RuleError):
        words = wording(getattr(context["view"], "players", ()))
        status = 503 if isinstance(error, StorageFault) else 409 if isinstance(error, Conflict) else 400
        return Response({"error": error.as_json(words)}, status)
    if isinstance(error, RequestDataTooBig):
        return Response(error_json("too-large", too_large_message(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)), 413)
    # Django's own text for a missing row names the model.
    response = exception_handler(exceptions.NotFound() if isinstance(error, Http404) else error, context)
    if response is not None:
        path, detail = _first_fault(response.data)
        field = ".".join(step for step in path if step not in ("detail", "non_field_errors", "__all__"))
        code = getattr(detail, "code", None) or "invalid"
        response.data = error_json(code.replace("_", "-"), detail, field or None)
    return response


def _first_fault(detail: Any) -> tuple[list[str], Any]:
    """The path to the first message in DRF's nested errors. Items of a list count from 1."""
    if isinstance(detail, list) and isinstance(detail[0], str):
        return [], detail[0]
    if not isinstance(detail, dict | list):
        return [], detail
    parts = detail.items() if isinstance(detail, dict) else enumerate(detail)
    name, inner = next((name, inner) for name, inner in parts if inner)
    path, message = _first_fault(inner)
    return [str(name + 1 if isinstance(name, int) else name), *path], message


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    return JsonResponse(
        error_json("not-found", _("There is no such route. See /api/v1/schema/.")), status=404
    )
