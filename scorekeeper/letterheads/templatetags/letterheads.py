"""A club's logo and wording on its public pages, and what a messenger shows of a link to one."""

import datetime

from django import template
from django.urls import reverse
from django.utils.formats import date_format

from scorekeeper.clubs.models import Club
from scorekeeper.letterheads.queries import letterhead_of
from scorekeeper.web.addresses import site_url

register = template.Library()


@register.inclusion_tag("letterheads/banner.html")
def letterhead(club_id: int) -> dict[str, object]:
    found = letterhead_of(club_id)
    return {"letterhead": found, "logo_url": found.logo_name and reverse("logo", args=[found.logo_name])}


@register.inclusion_tag("letterheads/preview.html", takes_context=True)
def link_preview(
    context: template.Context, club: Club, title: str, date: datetime.date | None = None
) -> dict[str, object]:
    found, request = letterhead_of(club.pk), context.get("request")
    words = [date and date_format(date), club.name if club.name != title else found.wording]
    return {
        "title": title,
        "description": " · ".join(filter(None, words)),
        "image_url": request
        and found.logo_name
        and site_url(request) + reverse("logo", args=[found.logo_name]),
    }
