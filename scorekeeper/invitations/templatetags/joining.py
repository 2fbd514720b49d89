"""The parts of pages that a laptop with one club does not have."""

from django import template
from django.conf import settings
from django.http import HttpRequest

from scorekeeper.clubs.models import Club
from scorekeeper.invitations import queries
from scorekeeper.web.addresses import on_this_computer_only, site_url
from scorekeeper.web.installation import has_several_clubs

register = template.Library()
register.simple_tag(queries.sign_up_is_open)


@register.simple_tag
def is_for_many_clubs() -> bool:
    return settings.IS_SERVER or has_several_clubs()


@register.simple_tag
def sends_mail() -> bool:
    return settings.SENDS_MAIL


@register.inclusion_tag("invitations/list.html")
def invitations(request: HttpRequest, club: Club | None = None) -> dict[str, object]:
    """Only its sender sees a link, so that an organiser who is removed knows none that still works."""
    site = settings.SITE_URL or site_url(request)
    return {
        "club": club,
        "is_local": on_this_computer_only(site),
        "invitations": [
            (each, site + each.get_absolute_url() if each.sender.user_id == request.user.pk else "")
            for each in queries.open_invitations(club)
        ],
    }
