"""Whose record there is to see."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from rest_framework.request import Request

from scorekeeper.clubs.access import turn_to
from scorekeeper.clubs.models import Player
from tournaments.records.queries.record import Record


def readable_record(request: HttpRequest | Request, player_id: int, latest: int | None = None) -> Record:
    """Someone who has no public result is known to the club alone."""
    record = Record(
        get_object_or_404(Player.objects.select_related("club"), pk=player_id, hidden=False), latest
    )
    if not (turn_to(request, record.club.pk) or record.outings):
        raise Http404
    return record
