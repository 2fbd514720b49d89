"""A player's page, and a list's chart."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from scorekeeper.clubs.access import may
from scorekeeper.clubs.models import Role
from scorekeeper.sheets.queries.access import visit_to_read
from scorekeeper.sheets.queries.listing import Listing
from scorekeeper.web.wording import faces_of
from tournaments.records.queries.access import readable_record
from tournaments.records.queries.drawings import running_totals_chart
from tournaments.records.queries.pages import record_context

# A year of weekly evenings. The rest are a link away.
LATEST_EVENTS = 52


@require_safe
def person(request: HttpRequest, player: int) -> HttpResponse:
    latest = None if "all" in request.GET else LATEST_EVENTS
    record = readable_record(request, player, latest)
    may_edit = may(request, Role.ORGANISER, record.club.pk)
    return render(request, "records/person.html", record_context(record) | {"may_edit": may_edit})


@require_safe
@never_cache
def sheet_chart(request: HttpRequest, key: str) -> HttpResponse:
    """Fetched only when it is unfolded, which keeps the entry page small."""
    visit = visit_to_read(request, key)
    listing = Listing(visit.sheet, faces_of(request), internal=visit.sees_names)
    chart = running_totals_chart(listing) if listing.result.rows else ""
    return render(request, "records/running_totals.html", {"chart": chart})
