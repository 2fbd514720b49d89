"""A club's logo and wording on its public pages, and what a messenger shows of a link to one."""

import datetime

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.formats import date_format

from scorekeeper.clubs.models import Club
from scorekeeper.letterheads.queries import letterhead_of
from scorekeeper.web.addresses import site_url
from scorekeeper.web.offsite import ASSETS, current_offsite

register = template.Library()


@register.inclusion_tag("letterheads/banner.html")
def letterhead(club_id: int) -> dict[str, object]:
    found, offsite = letterhead_of(club_id), current_offsite()
    name = found.logo_name
    url = name and (offsite.asset(name) if offsite else reverse("logo", args=[name]))
    return {"letterhead": found, "logo_url": url}


@register.inclusion_tag("letterheads/preview.html", takes_context=True)
def link_preview(
    context: template.Context, club: Club, title: str, date: datetime.date | None = None
) -> dict[str, object]:
    found, request = letterhead_of(club.pk), context.get("request")
    words = [date_format(date) if date else "", club.name if club.name != title else found.wording]
    return {
        "title": title,
        "description": " · ".join(filter(None, words)),
        "image_url": found.logo_name and _whole_address(found.logo_name, request),
    }


def _whole_address(logo_name: str, request: HttpRequest | None) -> str:
    if offsite := current_offsite():
        return offsite.address and offsite.address + ASSETS + logo_name
    return site_url(request) + reverse("logo", args=[logo_name]) if request else ""
