"""Results for elsewhere: text to copy, and standings that another site may frame."""

from csp.decorators import csp_replace
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.templatetags.static import static
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from scorekeeper.base.numbers import read_whole_number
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
    standings_address,
)
from tournaments.handouts.queries.results_list import results_text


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
        places = max(read_whole_number(request.GET.get("places", "")) or 0, 0) or None
        return embed_context(standings, key, places)

    return live_page(request, snapshot.stamp, "handouts/embed.html", "handouts/embed_table.html", context)


@require_safe
def fitting_script(request: HttpRequest) -> HttpResponse:
    """At the address that it has among static pages too, so that one line serves for both."""
    return redirect(static(FITTING_SCRIPT))


@require_safe
@at_the_desk(Role.ORGANISER)
def publish(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    standings = Standings(tournament)
    context = {
        "tournament": tournament,
        "section": "reports",
        "for_mail": results_text(standings),
        "for_newspaper": results_text(standings, running=True),
        "snippet": embed_snippet(tournament, standings_address(tournament, site_url(request))),
        "is_reachable": settings.IS_SERVER or online_address(tournament),
    }
    return render(request, "handouts/publish.html", context)
