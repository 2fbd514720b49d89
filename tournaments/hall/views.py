"""The desk's monitor, the codes to scan, the projector, and finding a player."""

import segno
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from rest_framework.request import Request

from scorekeeper.clubs.models import Member, Role
from scorekeeper.sheets.models import Sheet
from scorekeeper.web.addresses import on_this_computer_only, reach_from_the_hall, site_url
from scorekeeper.web.live import Context, live_page
from tournaments.events.models import Table, Tournament
from tournaments.events.queries.access import at_the_desk, readable_tournament
from tournaments.events.queries.captions import table_caption
from tournaments.events.queries.online import online_address
from tournaments.events.queries.schedule import Schedule
from tournaments.events.queries.snapshots import snapshot_of
from tournaments.hall.models import PhoneSettings
from tournaments.hall.queries.progress import Progress, series_in_play
from tournaments.hall.queries.wall import Wall
from tournaments.hall.queries.whereabouts import whereabouts_of
from tournaments.hall.services.late_deals import late_lists


def link_url(request: HttpRequest | Request, sheet: Sheet) -> str:
    return site_url(request) + reverse("table-link", args=[sheet.link_key])


def _code(url: str) -> Context:
    picture = segno.make(url, micro=False).svg_inline(omitsize=True, light="#fff")
    return {"url": url, "picture": picture, "out_of_reach": on_this_computer_only(url)}


def _codes_to_follow(request: HttpRequest, tournament: Tournament) -> Context:
    """`code` leads to this computer, unless only the copy online can be reached."""
    here, online = site_url(request) + tournament.get_absolute_url(), online_address(tournament)
    if online and on_this_computer_only(here):
        return {"code": _code(online)}
    return {"code": _code(here), "online_code": online and _code(online)}


def _by_the_minute(stamp: str) -> str:
    """For pages that also change as time passes. It keeps their clocks together, too."""
    return f"{stamp}-{timezone.now():%H%M}"


@require_safe
@at_the_desk(Role.DESK)
def monitor(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    def context() -> Context:
        schedule = Schedule(tournament)
        asked = (view for view in schedule.seated if str(view.series.number) == request.GET.get("series"))
        view = next(asked, None) or series_in_play(schedule)
        return {
            "tournament": tournament,
            "section": "monitor",
            "schedule": schedule,
            "progress": view and Progress(view),
            "phones": PhoneSettings.of(tournament),
            "to_accept": [
                each
                for view in schedule.seated
                for each in view.out
                if each.table.sheet.awaits_desk and not each.has_late_deals
            ],
            "late_lists": late_lists(tournament),
        }

    stamp = _by_the_minute(tournament.stamp)
    if reach := reach_from_the_hall():
        stamp += f"-{reach.phones_have_arrived:d}{bool(reach.network):d}{len(reach.out_of_date)}"
    return live_page(request, stamp, "hall/monitor.html", "hall/progress.html", context)


@require_safe
@at_the_desk(Role.DESK)
def hall_code(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    context = {"tournament": tournament, "section": "monitor", **_codes_to_follow(request, tournament)}
    return render(request, "hall/hall_code.html", context)


@require_safe
@never_cache
@at_the_desk(Role.DESK)
def table_code(
    request: HttpRequest, member: Member, tournament: Tournament, series: int, number: int
) -> HttpResponse:
    table = get_object_or_404(Table, series__tournament=tournament, series__number=series, number=number)
    context = {
        "tournament": tournament,
        "section": "monitor",
        "table": table,
        "caption": table_caption(table),
        "phones": PhoneSettings.of(tournament),
        "code": _code(link_url(request, table.sheet)),
    }
    return render(request, "hall/table_code.html", context)


@require_safe
def projector(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = readable_tournament(request, slug)
    snapshot = snapshot_of(tournament)

    def context() -> Context:
        return {
            "tournament": tournament,
            "wall": Wall(snapshot.standings),
            **_codes_to_follow(request, tournament),
        }

    return live_page(
        request, _by_the_minute(snapshot.stamp), "hall/projector.html", "hall/slides.html", context
    )


@require_safe
@never_cache
def names(request: HttpRequest, slug: str) -> JsonResponse:
    """What the search box looks through."""
    players = whereabouts_of(snapshot_of(readable_tournament(request, slug))).values()
    return JsonResponse({"players": [[each.number, each.name, each.reading] for each in players]})


@require_safe
def whereabouts(request: HttpRequest, slug: str, start_number: int) -> HttpResponse:
    """A part for other pages. It is empty for a number that nobody has, as a phone may remember one."""
    if "X-Live" not in request.headers:
        raise Http404
    tournament = readable_tournament(request, slug)
    snapshot = snapshot_of(tournament)
    part = "hall/whereabouts.html"
    return live_page(
        request,
        f"{snapshot.stamp}-{start_number}",
        part,
        part,
        lambda: {"tournament": tournament, "player": whereabouts_of(snapshot).get(start_number)},
    )
