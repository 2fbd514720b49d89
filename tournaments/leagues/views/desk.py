"""The manager's pages."""

from collections.abc import Callable
from typing import Any

from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.clubs.access import member_of, signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.actions import Action, action_page
from scorekeeper.web.installation import has_several_clubs
from scorekeeper.web.live import Context, live_page
from tournaments.leagues.models import SquadMember
from tournaments.leagues.queries.access import listed_leagues, own_league, own_match
from tournaments.leagues.queries.fairness import Fairness
from tournaments.leagues.queries.matches import State, begun_matches, match_result
from tournaments.leagues.queries.promotion import league_above, next_season_of
from tournaments.leagues.queries.standings import LeagueStandings, league_stamp
from tournaments.seating.fixtures.shapes import MIN_TEAMS

DESK_LAYOUT = "leagues/desk/layout.html"
_TO_ATTEND_TO = (State.DISPUTED, State.MISSING, State.PROVISIONAL)


@require_safe
def leagues(request: HttpRequest) -> HttpResponse:
    if not member_of(request) and has_several_clubs():
        # Each club's page has its leagues.
        return redirect("home")
    return render(request, "leagues/list.html", {"leagues": listed_leagues(request)})


@require_safe
@signed_in(Role.ORGANISER)
def desk(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    league = own_league(member, slug)

    def context() -> Context:
        standings = LeagueStandings(league, internal=True)
        return {
            "league": league,
            "standings": standings,
            "by_state": {
                state.value: [each for each in standings.matches if each.state == state]
                for state in _TO_ATTEND_TO
            },
            "coming": next((each for each in standings.matches if not each.match.confirmed), None),
            "can_be_drawn": len(standings.squads) >= MIN_TEAMS,
            "has_begun": begun_matches(league).exists(),
            "to_settle": Fairness(league).to_settle,
            "next_season": next_season_of(league),
            "section": "league-desk",
        }

    stamp = f"{league_stamp(league)}-{timezone.localdate()}"
    return live_page(request, stamp, "leagues/desk/home.html", "leagues/desk/states.html", context)


@require_safe
@signed_in(Role.ORGANISER)
def table(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    league = own_league(member, slug)
    context = {
        "league": league,
        "standings": LeagueStandings(league, internal=True),
        "above": league_above(league),
        "internal": True,
        "section": "league-table",
    }
    return render(request, "leagues/desk/table.html", context)


@require_safe
@signed_in(Role.ORGANISER)
def plan(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    league = own_league(member, slug)
    standings = LeagueStandings(league, internal=True)
    context = {
        "league": league,
        "days": [(day, results, standings.byes(day)) for day, results in standings.days.items()],
        "fairness": Fairness(league),
        "has_begun": begun_matches(league).exists(),
        "section": "league-plan",
    }
    return render(request, "leagues/desk/plan.html", context)


@require_safe
@signed_in(Role.ORGANISER)
def teams(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    league = own_league(member, slug)
    members = Prefetch("members", SquadMember.objects.select_related("player"))
    context = {
        "league": league,
        "squads": league.squads.prefetch_related(members),
        "has_begun": begun_matches(league).exists(),
        "section": "league-teams",
    }
    return render(request, "leagues/desk/teams.html", context)


@require_safe
@signed_in(Role.ORGANISER)
def match(request: HttpRequest, member: Member, slug: str, day: int, number: int) -> HttpResponse:
    found = own_match(member, slug, day, number)
    context = {"league": found.day.league, "match": found, "result": match_result(found, internal=True)}
    return render(request, "leagues/desk/match.html", context)


@require_http_methods(["GET", "POST"])
@signed_in(Role.ORGANISER)
def league_action(
    request: HttpRequest,
    member: Member,
    slug: str,
    action: type[Action[Any]],
    find_subject: Callable[..., object] = own_league,
    **parameters: int,
) -> HttpResponse:
    context = {"league": own_league(member, slug), "layout": DESK_LAYOUT}
    return action_page(request, action, find_subject(member, slug, **parameters), member, context)
