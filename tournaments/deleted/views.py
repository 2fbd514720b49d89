"""The list of what was deleted, as a page and through the API."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import formats
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require, signed_in
from scorekeeper.clubs.models import Club, Member, Role
from scorekeeper.web.api import documented
from tournaments.deleted.services import Kept, kept_by, kept_until, key_of
from tournaments.events.models import Tournament


def caption(kept: Kept) -> str:
    return formats.date_format(kept.date) if isinstance(kept, Tournament) else _("Season")


def _rows(club: Club) -> list[dict[str, object]]:
    return [
        {
            "item": key_of(kept),
            "kind": kept._meta.model_name,
            "slug": kept.slug,
            "name": kept.name,
            "caption": caption(kept),
            "kept_until": kept_until(kept),
        }
        for kept in kept_by(club)
    ]


@require_safe
@signed_in(Role.ORGANISER)
def deleted(request: HttpRequest, member: Member) -> HttpResponse:
    return render(request, "deleted/list.html", {"rows": _rows(member.club)})


class DeletedAnswer(serializers.Serializer[Any]):
    item = serializers.CharField(help_text="What bring-back/ and delete-for-good/ take.")
    kind = serializers.CharField(help_text="tournament or season")
    slug = serializers.CharField()
    name = serializers.CharField()
    kept_until = serializers.DateTimeField()


class DeletedRoute(APIView):
    @documented("club", "The deleted tournaments and seasons that are still kept", DeletedAnswer(many=True))
    def get(self, request: Request) -> Response:
        return Response(DeletedAnswer(_rows(require(request, Role.ORGANISER).club), many=True).data)
