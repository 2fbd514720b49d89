"""The manager's page of reports."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.live import Context
from tournaments.leagues.actions.reports import ACTIONS
from tournaments.leagues.queries.access import own_league
from tournaments.leagues.services.reports import reports_of
from tournaments.reports.views import reports_page


@require_safe
@signed_in(Role.ORGANISER)
def reports(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    league = own_league(member, slug)
    offers = ((f"league-{each.key}", each(league, member, given={})) for each in ACTIONS)
    context: Context = {"league": league, "offers": offers, "section": "league-reports"}
    return reports_page(request, reports_of(league), "leagues/desk/reports.html", context)
