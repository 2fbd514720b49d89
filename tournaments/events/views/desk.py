"""The organiser's pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Member, Role
from scorekeeper.people.queries.categories import categories_of, category_names
from scorekeeper.web.actions import action_page
from scorekeeper.web.addresses import site_url
from scorekeeper.web.live import live_page
from tournaments.events.actions import GROUPS, entering, seating, teams
from tournaments.events.actions.base import TournamentAction
from tournaments.events.models import Membership, Tournament
from tournaments.events.queries.access import at_the_desk
from tournaments.events.queries.drafts import Preview
from tournaments.events.queries.online import online_address
from tournaments.events.queries.pages import STANDINGS_PART, ranking_context
from tournaments.events.queries.roster import Roster
from tournaments.events.queries.schedule import Schedule
from tournaments.events.queries.standings import Standings


@require_safe
@at_the_desk(Role.DESK)
def desk(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    return live_page(
        request,
        tournament.stamp,
        "events/desk/home.html",
        "events/desk/progress.html",
        lambda: {
            "tournament": tournament,
            "schedule": Schedule(tournament),
            "site": site_url(request),
            "online": online_address(tournament),
            "section": "desk",
        },
    )


@require_safe
@at_the_desk(Role.ORGANISER)
def players_page(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    roster, names = Roster(tournament), category_names(member.club)
    rows = [
        (entrant, sorted(names.get(key, key) for key in categories_of(entrant.player, tournament.date.year)))
        for entrant in roster.entrants
    ]
    context = {
        "tournament": tournament,
        "roster": roster,
        "rows": rows,
        "form": entering.EnterPlayers(tournament, member, given={}),
        "adjustments": tournament.adjustments.select_related("entrant__player", "series"),
        "section": "players",
    }
    return render(request, "events/desk/players.html", context)


@require_safe
@at_the_desk(Role.ORGANISER)
def teams_page(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    memberships = Membership.objects.filter(team__tournament=tournament).select_related(
        "team", "entrant__player"
    )
    context = {
        "tournament": tournament,
        "memberships": memberships.order_by("-team__kind", "team", "first_series", "pk"),
        "form": teams.AddTeam(tournament, member, given={}),
        "section": "teams",
    }
    return render(request, "events/desk/teams.html", context)


@require_safe
@at_the_desk(Role.ORGANISER)
def seating_page(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    schedule = Schedule(tournament)
    if schedule.upcoming is None or tournament.finished:
        return redirect(tournament.desk_url)
    preview = Preview.of(schedule)
    given = {}
    if preview:
        wishes = vars(preview.draft.wishes)
        typed = [" ".join(map(str, table)) for table in preview.draft.tables]
        given = {**wishes, "seating": wishes["way"], "seed": None, "tables": typed}
    context = {
        "tournament": tournament,
        "schedule": schedule,
        "preview": preview,
        "form": seating.DrawSeating(tournament, member, given=given),
        "swap": seating.SwapInPreview(tournament, member, given={}),
        "section": "seating",
    }
    return render(request, "events/desk/seating.html", context)


@require_safe
@at_the_desk(Role.DESK)
def full_standings(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    """With the series that are held back."""
    return live_page(
        request,
        tournament.stamp,
        "events/desk/standings.html",
        STANDINGS_PART,
        lambda: (
            ranking_context(Standings(tournament, internal=True), request.GET.get("ranking"))
            | {"section": "desk-standings"}
        ),
    )


@require_safe
@at_the_desk(Role.ORGANISER)
def more(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    groups = [
        (title, [(f"do-{action.key}", action.title) for action in actions]) for title, actions in GROUPS
    ]
    return render(
        request, "events/desk/more.html", {"tournament": tournament, "groups": groups, "section": "more"}
    )


@require_http_methods(["GET", "POST"])
@at_the_desk(Role.DESK)
def tournament_action(
    request: HttpRequest, member: Member, tournament: Tournament, action: type[TournamentAction]
) -> HttpResponse:
    context = {"tournament": tournament, "layout": "events/desk/layout.html"}
    return action_page(request, action, tournament, require(request, action.role), context)
