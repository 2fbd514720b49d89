"""The club's players."""

from collections import Counter

from django.db.models import Count, Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.base.names import name_key, player_sort_key
from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role


@require_safe
@signed_in(Role.ORGANISER)
def people(request: HttpRequest, member: Member) -> HttpResponse:
    kept = Q(entrants__tournament__deleted=None)
    players = member.club.players.annotate(
        events=Count("entrants", filter=kept), last=Max("entrants__tournament__date", filter=kept)
    )
    named = Counter(name_key(player.name) for player in players)
    rows = [(player, named[name_key(player.name)] > 1) for player in sorted(players, key=player_sort_key)]
    return render(request, "people/people.html", {"rows": rows})
