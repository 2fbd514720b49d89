"""A league's public pages. Each keeps itself up to date."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from scorekeeper.web.live import live_page
from tournaments.leagues.queries.access import readable_league
from tournaments.leagues.queries.calendar import team_calendar
from tournaments.leagues.queries.pages import PAGE, LeaguePages, Page, pages_stamp
from tournaments.leagues.queries.standings import LeagueStandings


def _served(request: HttpRequest, slug: str, part: str, make: Callable[[LeaguePages], Page]) -> HttpResponse:
    league = readable_league(request, slug)
    template = f"leagues/public/{part}.html"
    return live_page(request, pages_stamp(league), PAGE, template, lambda: make(LeaguePages(league)).context)


@require_safe
def table(request: HttpRequest, slug: str) -> HttpResponse:
    return _served(request, slug, "table", LeaguePages.table)


@require_safe
def players(request: HttpRequest, slug: str) -> HttpResponse:
    return _served(request, slug, "players", LeaguePages.players)


@require_safe
def places(request: HttpRequest, slug: str) -> HttpResponse:
    return _served(request, slug, "places", LeaguePages.places)


@require_safe
def day(request: HttpRequest, slug: str, day: int) -> HttpResponse:
    def page(pages: LeaguePages) -> Page:
        for each in pages.standings.days:
            if each.number == day:
                return pages.day(each)
        raise Http404

    return _served(request, slug, "day", page)


@require_safe
def match(request: HttpRequest, slug: str, day: int, number: int) -> HttpResponse:
    def page(pages: LeaguePages) -> Page:
        for each in pages.standings.matches:
            if (each.match.day.number, each.match.number) == (day, number):
                return pages.match(each)
        raise Http404

    return _served(request, slug, "match", page)


@require_safe
def team(request: HttpRequest, slug: str, squad: int) -> HttpResponse:
    return _served(
        request, slug, "team", lambda pages: pages.team(get_object_or_404(pages.league.squads, pk=squad))
    )


@require_safe
def calendar(request: HttpRequest, slug: str, squad: int) -> HttpResponse:
    league = readable_league(request, slug)
    found = get_object_or_404(league.squads, pk=squad)
    name = f"{slugify(found.name, allow_unicode=True) or league.slug}.ics"
    headers = {
        "Content-Disposition": content_disposition_header(True, name),
        "Cache-Control": "private, no-cache",
    }
    content = team_calendar(LeagueStandings(league), found, timezone.now())
    return HttpResponse(content, "text/calendar; charset=utf-8", headers=headers)
