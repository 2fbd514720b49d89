from django import template
from django.http import HttpRequest
from django.urls import reverse
from rest_framework.request import Request

from scorekeeper.casual.queries.counting import evening_with_copy, may_count
from scorekeeper.casual.queries.regular_rounds import named_seats
from scorekeeper.casual.queries.starters import is_starter, secret_of
from scorekeeper.clubs.access import member_of
from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.queries.access import Visit
from scorekeeper.web.addresses import site_url

register = template.Library()
register.filter(named_seats)


@register.simple_tag
def share_link(request: HttpRequest | Request, key: str) -> str:
    return site_url(request) + reverse("casual-join", args=[key])


@register.simple_tag
def started_it(request: HttpRequest, visit: Visit) -> bool:
    return is_starter(visit, secret_of(request))


@register.simple_tag
def counting(request: HttpRequest, sheet: Sheet) -> dict[str, object]:
    """For a member: the evening in which the list counts, or whether it is worth offering that."""
    member = member_of(request)
    if not (member and sheet.has_results and may_count(member, sheet)):
        return {}
    return {"evening": evening_with_copy(sheet, member.club_id), "possible": member.club.seasons.exists()}
