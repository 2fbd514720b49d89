"""Reading API requests: limits, and no field that nobody asked for."""

from collections.abc import Callable, Mapping
from io import BytesIO
from typing import IO, Any, TypeVar

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import exceptions, parsers, serializers

from scorekeeper.engines.fields import Fields
from scorekeeper.engines.phrases import joined

MAX_NESTING = 20
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    location="header",
    description="A call sent again with its key gets the first answer, and stores nothing.",
)

Method = TypeVar("Method", bound=Callable[..., Any])


class JSONParser(parsers.JSONParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        body = stream.read(limit + 1)
        if len(body) > limit:
            raise RequestDataTooBig
        too_deep = exceptions.ParseError(_("JSON may nest %(limit)s deep at most.") % {"limit": MAX_NESTING})
        try:
            data = super().parse(BytesIO(body), media_type, {"encoding": "utf-8"})
        except RecursionError:
            raise too_deep from None
        level: list[object] = [data]
        for _depth in range(MAX_NESTING):
            level = [inner for outer in level for inner in _children(outer)]
        if level:
            raise too_deep
        return data


def _children(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


class Serializer(serializers.Serializer[Any]):
    """Refuses unknown fields as the engines do, so that a typo is never ignored."""

    def to_internal_value(self, data: Any) -> Any:
        Fields(data, {str(name): joined([name]) for name in self.fields})
        return super().to_internal_value(data)

    @classmethod
    def read(cls, data: object) -> dict[str, Any]:
        serializer = cls(data={} if data is None else data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)


class ErrorDetail(serializers.Serializer[Any]):
    code = serializers.CharField()
    deal = serializers.IntegerField(allow_null=True)
    field = serializers.CharField(allow_null=True)
    message = serializers.CharField()


class ErrorAnswer(serializers.Serializer[Any]):
    error = ErrorDetail()


_REFUSALS = dict.fromkeys((400, 401, 403, 404, 409, 411, 413, 429, 503), ErrorAnswer)


def documented(
    tag: str, summary: str, answer: Any, status: Any = 200, *, request: Any = None, **more: Any
) -> Callable[[Method], Method]:
    """A route's entry in the OpenAPI schema. `status` may be a list, where several give this answer."""
    answers = dict.fromkeys(status if isinstance(status, list) else [status], answer)
    return extend_schema(tags=[tag], summary=summary, request=request, responses=answers | _REFUSALS, **more)
