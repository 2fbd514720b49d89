"""The front page."""

from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from scorekeeper.clubs.access import member_of
from scorekeeper.clubs.models import Club
from scorekeeper.organisations.services import setup_key
from scorekeeper.web.installation import has_several_clubs
from tournaments.events.models import Tournament
from tournaments.events.queries.programme import MOST_MATCHES, RESTS_AFTER
from tournaments.front.views import clubs
from tournaments.leagues.queries.access import listed_leagues

# A year of weekly evenings.
ROWS_A_PAGE = 52
_LEAGUES_SHOWN = 10


def _listed(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    """A league stands for its matches, but for a few that are being played."""
    today = timezone.localdate()
    playing = Q(match__isnull=False, finished=False, date__range=(today - RESTS_AFTER, today))
    if tournaments.filter(playing).count() > MOST_MATCHES:
        return tournaments.filter(match=None)
    return tournaments.filter(Q(match=None) | playing)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    tournaments = Tournament.objects.select_related("club").order_by("finished", "-date", "-pk")
    context: dict[str, object] = {"leagues": listed_leagues(request)[:_LEAGUES_SHOWN]}
    if member := member_of(request):
        tournaments = tournaments.filter(club=member.club_id)
    elif has_several_clubs():
        return clubs.find(request)
    else:
        tournaments = tournaments.filter(public=True)
        context |= {"club": Club.objects.first(), "needs_setup": bool(setup_key())}
    context["tournaments"] = Paginator(_listed(tournaments), ROWS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "front/home.html", context)
