"""What players see: the standings, a series' tables, and one player's day."""

from collections.abc import Callable, Hashable
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from scorekeeper.web.live import Context, live_page
from tournaments.events.queries.pages import (
    PLAYER_PART,
    SERIES_PART,
    STANDINGS_PART,
    player_context,
    ranking_context,
    series_context,
)
from tournaments.events.queries.schedule import Schedule, days_of
from tournaments.events.queries.snapshots import Snapshot
from tournaments.events.views.responses import answers_polls, readable_snapshot, shared_response


def _shared_page(
    request: HttpRequest,
    snapshot: Snapshot,
    key: Hashable,
    part: Callable[[], str],
    page: str,
    context: Context,
) -> HttpResponse:
    """A live page whose part is the same for every reader, and so is made once."""
    made = partial(snapshot.once, key, part)
    if "X-Live" in request.headers:
        return shared_response(request, snapshot, key, "text/html; charset=utf-8", made)
    return live_page(
        request, snapshot.stamp, page, "events/made_part.html", lambda: {**context, "part": made()}
    )


@answers_polls
@require_safe
def standings(request: HttpRequest, slug: str) -> HttpResponse:
    tournament, snapshot = readable_snapshot(request, slug)
    wanted = request.GET.get("ranking")
    if wanted and wanted not in snapshot.standings.titles:
        wanted = None

    def part() -> str:
        return render_to_string(STANDINGS_PART, ranking_context(snapshot.standings, wanted))

    return _shared_page(request, snapshot, wanted, part, "events/standings.html", {"tournament": tournament})


@require_safe
def series(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    tournament, snapshot = readable_snapshot(request, slug)

    def part() -> str:
        schedule = Schedule(tournament, public=True)
        (view,) = schedule.views([each for each in schedule.all_series if each.number == number])
        return render_to_string(SERIES_PART, series_context(schedule, view))

    found = get_object_or_404(tournament.series.defer("draft"), number=number)
    context: Context = {"tournament": tournament, "series": found}
    return _shared_page(request, snapshot, ("series", number), part, "events/series.html", context)


@require_safe
def player(request: HttpRequest, slug: str, start_number: int) -> HttpResponse:
    _tournament, snapshot = readable_snapshot(request, slug)

    def context() -> Context:
        standings = snapshot.standings
        entrant = standings.start_list.by_number.get(start_number)
        if entrant is None:
            raise Http404
        return player_context(standings, entrant, days_of(entrant, standings.start_list))

    return live_page(request, snapshot.stamp, "events/player.html", PLAYER_PART, context)
