"""Results for elsewhere: text to copy, and standings that another site may frame."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlencode

from csp.decorators import csp_replace
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from scorekeeper.base.numbers import read_whole_number
from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.addresses import site_url
from scorekeeper.web.live import Context, live_page
from tournaments.events.models import Tournament
from tournaments.events.queries.access import at_the_desk
from tournaments.events.queries.online import online_address
from tournaments.events.queries.snapshots import snapshot_of
from tournaments.events.queries.standings import Standings
from tournaments.handouts.queries.embedding import (
    FITTING_SCRIPT,
    embed_context,
    embed_snippet,
    season_embed_context,
    standings_address,
)
from tournaments.handouts.queries.results_list import results_text
from tournaments.seasons.models import Season
from tournaments.seasons.queries.access import own_season
from tournaments.seasons.queries.grid import Grid
from tournaments.seasons.queries.standings import RankedTable, SeasonStandings, season_stamp
from tournaments.seasons.queries.text import season_text

_TOP_LENGTHS = (3, 5, 10)


def _places_asked(request: HttpRequest) -> int | None:
    return max(read_whole_number(request.GET.get("places", "")) or 0, 0) or None


def _ranking_asked(request: HttpRequest, standings: SeasonStandings) -> RankedTable:
    """The first, unless another is named."""
    for table in standings.tables:
        if request.GET.get("table", "") in ("", str(table.pk)):
            return standings.ranked(table)
    raise Http404


@require_safe
@xframe_options_exempt
@csp_replace({"frame-ancestors": ["*"]})  # type: ignore[arg-type]
def embed(request: HttpRequest, slug: str) -> HttpResponse:
    """The same for everyone, and with no form, so a page that frames it gains nothing."""
    tournament = get_object_or_404(Tournament, slug=slug, public=True)
    snapshot = snapshot_of(tournament)

    def context() -> Context:
        standings = snapshot.standings
        key = request.GET.get("ranking", "players")
        if key not in standings.titles:
            raise Http404
        return embed_context(standings, key, _places_asked(request))

    return live_page(request, snapshot.stamp, "handouts/embed.html", "handouts/embed_table.html", context)


@require_safe
@xframe_options_exempt
@csp_replace({"frame-ancestors": ["*"]})  # type: ignore[arg-type]
def embed_season(request: HttpRequest, slug: str) -> HttpResponse:
    season = get_object_or_404(Season, slug=slug, public=True)

    def context() -> Context:
        standings, category = SeasonStandings(season), request.GET.get("category", "")
        if category and category not in standings.categories:
            raise Http404
        grid = Grid(standings, _ranking_asked(request, standings), category)
        return season_embed_context(grid, _places_asked(request))

    return live_page(
        request, season_stamp(season), "handouts/embed.html", "handouts/season_embed_table.html", context
    )


@require_safe
def fitting_script(request: HttpRequest) -> HttpResponse:
    """At the address that it has among static pages too, so that one line serves for both."""
    return redirect(static(FITTING_SCRIPT))


@require_safe
@at_the_desk(Role.ORGANISER)
def publish(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    text = partial(results_text, Standings(tournament))
    context = {"tournament": tournament, "layout": "events/desk/layout.html", "section": "reports"}
    return _publish_page(request, tournament, text, {}, context)


@require_safe
@signed_in(Role.ORGANISER)
def publish_season(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    season = own_season(member, slug)
    standings = SeasonStandings(season)
    if not standings.tables:
        return redirect("season-desk-tables", slug)
    ranked = _ranking_asked(request, standings)
    asked = {} if ranked.table == standings.tables[0] else {"table": ranked.table.pk}
    context: Context = {"season": season, "layout": "seasons/desk_layout.html", "section": "season-reports"}
    context |= {"tables": standings.tables, "table": ranked.table}
    return _publish_page(request, season, partial(season_text, standings, ranked), asked, context)


def _publish_page(
    request: HttpRequest,
    shown: Tournament | Season,
    text: Callable[..., str],
    asked: dict[str, int],
    context: Context,
) -> HttpResponse:
    places, online = _places_asked(request), online_address(shown)
    query = urlencode(asked | ({"places": places} if places else {}))
    query = query and f"?{query}"
    top = _("Top %(count)s")
    own = {
        "shown": shown,
        "places": places,
        "lengths": [(None, _("All places")), *((count, top % {"count": count}) for count in _TOP_LENGTHS)],
        "for_mail": text(places=places),
        "for_newspaper": text(places=places, running=True),
        "query": query,
        "snippet": embed_snippet(shown, standings_address(shown, site_url(request)), query),
        "is_reachable": settings.IS_SERVER or online,
        "names_destination": not settings.IS_SERVER and online,
    }
    return render(request, "handouts/publish.html", context | own)
