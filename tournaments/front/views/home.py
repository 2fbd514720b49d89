"""The front page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.clubs.access import member_of
from scorekeeper.clubs.models import Club
from scorekeeper.organisations.services import setup_key
from scorekeeper.web.installation import has_several_clubs
from tournaments.events.models import Tournament
from tournaments.front.views import clubs

_PUBLIC_SHOWN = 100


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    tournaments = Tournament.objects.select_related("club").order_by("finished", "-date", "-pk")
    if member := member_of(request):
        return render(request, "front/home.html", {"tournaments": tournaments.filter(club=member.club_id)})
    if has_several_clubs():
        return clubs.find(request)
    context = {
        "tournaments": tournaments.filter(public=True)[:_PUBLIC_SHOWN],
        "club": Club.objects.first(),
        "needs_setup": bool(setup_key()),
    }
    return render(request, "front/home.html", context)
