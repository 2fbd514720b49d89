"""The club's players, each one's page, and a list's chart."""

from collections import Counter

from django.db.models import Count, Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from scorekeeper.clubs.access import is_member, member_of, signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.clubs.names import name_key, player_sort_key
from scorekeeper.sheets.access import visit_to_read
from scorekeeper.sheets.listing import Listing
from scorekeeper.web.live import Context
from scorekeeper.web.wording import faces_of
from tournaments.people.access import readable_record
from tournaments.people.drawings import form_chart, running_totals_chart
from tournaments.people.records import Record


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


def record_context(record: Record) -> Context:
    """For people/record.html, which leaves its links out where the context has `exported`."""
    return {"record": record, "form_charts": [form_chart(game) for game in record.games]}


@require_safe
def person(request: HttpRequest, player: int) -> HttpResponse:
    record, member = readable_record(request, player), member_of(request)
    may_edit = member and member.is_organiser and is_member(member, record.club.pk)
    return render(request, "people/person.html", record_context(record) | {"may_edit": may_edit})


@require_safe
@never_cache
def sheet_chart(request: HttpRequest, key: str) -> HttpResponse:
    """Fetched only when it is unfolded, which keeps the entry page small."""
    visit = visit_to_read(request, key)
    listing = Listing(visit.sheet, faces_of(request), internal=visit.sees_names)
    chart = running_totals_chart(listing) if listing.result.rows else ""
    return render(request, "people/running_totals.html", {"chart": chart})
