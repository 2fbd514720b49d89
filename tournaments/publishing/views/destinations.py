"""The page of destinations, and the line on each desk."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.live import live_page
from tournaments.publishing.queries.stamps import destinations_for, kept_current_of
from tournaments.publishing.queries.states import states_stamp
from tournaments.publishing.services.keeping import states_now


@require_safe
@signed_in(Role.ORGANISER)
def destinations(request: HttpRequest, member: Member) -> HttpResponse:
    states = states_now(destinations_for(member))
    page, part = "publishing/destinations.html", "publishing/destination_list.html"
    return live_page(request, states_stamp(states), page, part, lambda: {"states": states})


@require_safe
@signed_in(Role.DESK)
def desk_line(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    """The club is in the address, since another tab may have switched to another."""
    if slug != member.club.slug:
        raise Http404
    states = states_now(kept_current_of(member.club_id))
    part = "publishing/desk_line.html"
    return live_page(request, states_stamp(states), part, part, lambda: {"states": states})
