"""The front page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.clubs.access import member_of
from scorekeeper.organisations.services import setup_key
from tournaments.events.models import Tournament

_PUBLIC_SHOWN = 100


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    tournaments = Tournament.objects.select_related("club").order_by("finished", "-date", "-pk")
    if member := member_of(request):
        return render(request, "home.html", {"tournaments": tournaments.filter(club=member.club_id)})
    context = {
        "tournaments": tournaments.filter(public=True)[:_PUBLIC_SHOWN],
        "needs_setup": bool(setup_key()),
    }
    return render(request, "home.html", context)
