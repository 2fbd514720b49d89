"""Receiving copies: an organiser's token sends for its club."""

from typing import Any
from uuid import UUID

from django.http import UnreadablePostError
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework import exceptions, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.web.api import Serializer, documented
from scorekeeper.web.api_errors import too_large_message
from scorekeeper.web.rates import Rate
from tournaments.copies.models import REVISION_LENGTH, Copy
from tournaments.copies.queries import copies_of
from tournaments.copies.services import receiving
from tournaments.copies.services.receiving import Delivery, TooLarge, copy_receive
from tournaments.copies.services.writing import Parcel

# For each club. A laptop that comes with years of evenings sends the rest ten minutes later.
DELIVERIES = Rate("copies", 1200, 600)
# The same for their unpacked size, counted in whole megabytes.
MEGABYTES = Rate("copied-megabytes", 400, 600)


class BodyTooLarge(exceptions.APIException):
    status_code = 413
    default_code = "too-large"


def _token(length: int, **more: Any) -> serializers.RegexField:
    return serializers.RegexField(rf"^[0-9a-z]{{1,{length}}}\Z", trim_whitespace=False, **more)


class CopyAnswer(serializers.Serializer[Any]):
    uuid = serializers.UUIDField()
    revision = serializers.CharField()
    received = serializers.DateTimeField()
    name = serializers.CharField(allow_null=True)
    path = serializers.CharField(allow_null=True, help_text="Its public page. Null if it was withdrawn.")


class CopyDetailAnswer(CopyAnswer):
    lists = serializers.DictField(child=serializers.CharField(), help_text="As they were last sent.")


class CopiesAnswer(serializers.Serializer[Any]):
    club = serializers.CharField()
    path = serializers.CharField(help_text="The club's public page.")
    copies = CopyAnswer(many=True)


class NewRevision(Serializer):
    revision = _token(REVISION_LENGTH)
    replaces = _token(REVISION_LENGTH, allow_null=True, help_text="409 unless this is the revision here.")
    kind = serializers.ChoiceField(["tournament", "season", "league"], default="tournament")
    export = serializers.DictField(allow_null=True, help_text="The public view. Null withdraws the copy.")
    lists = serializers.DictField(
        child=_token(REVISION_LENGTH),
        default=dict,
        help_text="A digest for each `series/table`. One that is here already may be left out of the export.",
    )
    club = serializers.DictField(default=dict, help_text="Its `categories`, in order.")


def _copy_json(copy: Copy) -> dict[str, object]:
    shown = copy.shown
    return {
        "uuid": copy.uuid,
        "revision": copy.revision,
        "received": copy.received,
        "name": shown and shown.name,
        "path": shown and shown.get_absolute_url(),
    }


class CopiesRoute(APIView):
    @documented("copies", "The copies that the club was sent", CopiesAnswer)
    def get(self, request: Request) -> Response:
        club = require(request, Role.ORGANISER).club
        copies = [_copy_json(each) for each in copies_of(club)]
        return Response({"club": club.name, "path": reverse("club-page", args=[club.slug]), "copies": copies})


class CopyRoute(APIView):
    @documented("copies", "One copy, with the digests of its lists", CopyDetailAnswer, operation_id="copy")
    def get(self, request: Request, uuid: UUID) -> Response:
        copy = get_object_or_404(require(request, Role.ORGANISER).club.copies, uuid=uuid)
        return Response(_copy_json(copy) | {"lists": copy.lists if copy.tournament_id else {}})

    @documented("copies", "Send, replace or withdraw a copy", CopyAnswer, request=NewRevision)
    def put(self, request: Request, uuid: UUID) -> Response:
        club = require(request, Role.ORGANISER).club
        if wait := DELIVERIES.count(club.pk):
            raise exceptions.Throttled(wait)
        sent = NewRevision.read(large_body(request, club.pk))
        parcel = None
        if sent["export"] is not None:
            parcel = Parcel(sent["kind"], sent["export"], sent["lists"], sent["club"])
        delivery = Delivery(uuid, sent["revision"], sent["replaces"], parcel)
        return Response(_copy_json(copy_receive(club=club, delivery=delivery)))


def large_body(request: Request, sender: object) -> Any:
    """It may be larger than any other JSON, and gzipped."""
    encoding = request.headers.get("Content-Encoding", "identity")
    if encoding not in ("gzip", "identity"):
        raise exceptions.ParseError(_("Send the body plain, or with Content-Encoding: gzip."))
    try:
        body = request.stream.read(receiving.MAX_BYTES + 1) if request.stream else b""
    except UnreadablePostError:
        body = b""
    try:
        body = receiving.unpacked(body, gzipped=encoding == "gzip")
    except TooLarge:
        raise BodyTooLarge(too_large_message(receiving.MAX_BYTES)) from None
    if wait := max([MEGABYTES.count(sender) for _megabyte in range(len(body) // 10**6)], default=0):
        raise exceptions.Throttled(wait)
    return receiving.parsed(body)
