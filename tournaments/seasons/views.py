"""A season's pages: the public's, and the organiser's."""

from typing import Any

from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.clubs.access import member_of, signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.actions import Action, action_page
from scorekeeper.web.installation import has_several_clubs
from scorekeeper.web.live import Context, live_page
from tournaments.events.models import Attendance
from tournaments.money.views.cash import cash_page
from tournaments.reports.queries.documents import Document
from tournaments.reports.views import reports_page
from tournaments.seasons.actions.casual_lists import CountCasualList, countable_list
from tournaments.seasons.actions.reports import ACTIONS as REPORT_ACTIONS
from tournaments.seasons.models import Season
from tournaments.seasons.queries.access import listed_seasons, own_season, own_table, readable_season
from tournaments.seasons.queries.books import season_books
from tournaments.seasons.queries.cash_sheet import season_sheet
from tournaments.seasons.queries.evenings import next_evening_url
from tournaments.seasons.queries.grid import Grid
from tournaments.seasons.queries.pages import SiteLinks, grid_context, table_context, working_context
from tournaments.seasons.queries.ranking_lists import standing_hand_ins
from tournaments.seasons.queries.stand_ins import other_days_lists
from tournaments.seasons.queries.standings import SeasonStandings, season_stamp
from tournaments.seasons.services.cash_reports import CASH, season_cash_request
from tournaments.seasons.services.organising import tournaments_in_no_season
from tournaments.seasons.services.reports import reports_of

_DESK_LAYOUT = "seasons/desk_layout.html"


def _layout(internal: bool) -> Context:
    return {"layout": _DESK_LAYOUT if internal else "base.html", "section": "season-desk-tables"}


def _tables_page(request: HttpRequest, season: Season, *, internal: bool) -> HttpResponse:
    def context() -> Context:
        standings = SeasonStandings(season, internal=internal)
        wanted = [table for table in standings.tables if str(table.pk) == request.GET.get("table")]
        ranked = next(map(standings.ranked, wanted or standings.tables), None)
        shown = table_context(standings, ranked, SiteLinks(season, internal))
        return shown | _layout(internal) | {"next_evening_url": lambda: next_evening_url(season)}

    return live_page(request, season_stamp(season), "seasons/season.html", "seasons/table.html", context)


def _grid_page(request: HttpRequest, season: Season, table: int, *, internal: bool) -> HttpResponse:
    def context() -> Context:
        standings, category = SeasonStandings(season, internal=internal), request.GET.get("category", "")
        ranked = standings.ranked(get_object_or_404(season.tables, pk=table))
        grid = Grid(standings, ranked, category if category in standings.categories else "")
        return grid_context(grid, SiteLinks(season, internal)) | _layout(internal)

    return live_page(request, season_stamp(season), "seasons/grid_page.html", "seasons/grid.html", context)


def _working_page(
    request: HttpRequest, season: Season, table: int, player: int, *, internal: bool
) -> HttpResponse:
    standings, links = SeasonStandings(season, internal=internal), SiteLinks(season, internal)
    ranked = standings.ranked(get_object_or_404(season.tables, pk=table))
    line = ranked.by_player.get(player)
    if line is None:
        raise Http404
    context = working_context(standings, ranked, line, links)
    return render(request, "seasons/working_page.html", context | _layout(internal))


@require_safe
def seasons(request: HttpRequest) -> HttpResponse:
    if not member_of(request) and has_several_clubs():
        # Each club's page has its seasons.
        return redirect("home")
    return render(request, "seasons/list.html", {"seasons": listed_seasons(request)})


@require_safe
def tables(request: HttpRequest, slug: str) -> HttpResponse:
    return _tables_page(request, readable_season(request, slug), internal=False)


@require_safe
def grid(request: HttpRequest, slug: str, table: int) -> HttpResponse:
    return _grid_page(request, readable_season(request, slug), table, internal=False)


@require_safe
@signed_in(Role.ORGANISER)
def full_grid(request: HttpRequest, member: Member, slug: str, table: int) -> HttpResponse:
    return _grid_page(request, own_season(member, slug), table, internal=True)


@require_safe
def working(request: HttpRequest, slug: str, table: int, player: int) -> HttpResponse:
    return _working_page(request, readable_season(request, slug), table, player, internal=False)


@require_safe
@signed_in(Role.ORGANISER)
def full_tables(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    return _tables_page(request, own_season(member, slug), internal=True)


@require_safe
@signed_in(Role.ORGANISER)
def full_working(request: HttpRequest, member: Member, slug: str, table: int, player: int) -> HttpResponse:
    return _working_page(request, own_season(member, slug), table, player, internal=True)


@require_safe
@signed_in(Role.ORGANISER)
def desk(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    season = own_season(member, slug)
    other_days, came = other_days_lists(season), ~Q(entrants__attendance=Attendance.ELSEWHERE)
    context = {
        "season": season,
        "other_days": other_days,
        "other_days_astray": any(each.needs_attention for each in other_days),
        "evenings": list(season.tournaments.annotate(players=Count("entrants", filter=came)).reverse()),
        "next_evening_url": next_evening_url(season),
        "has_free_tournaments": tournaments_in_no_season(season.club_id).exists(),
        "handed_in": standing_hand_ins()
        .filter(season=season)
        .select_related("tournament__club")
        .order_by("-tournament__date", "-pk"),
        "section": "season-desk",
    }
    return render(request, "seasons/desk.html", context)


@require_safe
@signed_in(Role.ORGANISER)
def reports(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    season = own_season(member, slug)
    offers = [(f"season-{each.key}", each(season, member, given={})) for each in REPORT_ACTIONS]
    for name, form in offers:
        form.auto_id = f"{name}-%s"
    context: Context = {"season": season, "offers": offers, "section": "season-reports"}
    return reports_page(request, reports_of(season), "seasons/reports.html", context)


@require_http_methods(["GET", "POST"])
@signed_in(Role.ORGANISER)
def season_action(
    request: HttpRequest, member: Member, slug: str, action: type[Action[Any]], table: int | None = None
) -> HttpResponse:
    season = own_season(member, slug)
    subject = season if table is None else own_table(member, slug, table)
    return action_page(request, action, subject, member, {"season": season, "layout": _DESK_LAYOUT})


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in(CountCasualList.role)
def count_casual_list(request: HttpRequest, member: Member, key: str) -> HttpResponse:
    return action_page(request, CountCasualList, countable_list(member, key), member, {"layout": "base.html"})


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in(Role.ORGANISER)
def cash(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    season = own_season(member, slug)

    def sheet() -> tuple[Document, Context]:
        books = season_books(season)
        return season_sheet(season, books), {"season": season, "books": books, "section": "season-cash"}

    files = season.club.reports.filter(kind=CASH, options__season=season.pk)
    return cash_page(
        request,
        files,
        lambda asked: season_cash_request(season=season, asked=asked),
        "seasons/cash.html",
        sheet,
    )
