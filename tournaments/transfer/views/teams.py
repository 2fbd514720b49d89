"""Reading a league's teams from a file. They are shown as if typed, to be checked before they are entered."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role
from tournaments.leagues.actions.fields import typed_teams
from tournaments.leagues.actions.squads import AddTeams
from tournaments.leagues.queries.access import own_league
from tournaments.transfer.actions import ListForm
from tournaments.transfer.queries.reading.layout import Hints
from tournaments.transfer.queries.reading.teams import TeamList


@require_http_methods(["GET", "POST"])
@signed_in(Role.ORGANISER)
def import_teams(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    league = own_league(member, slug)
    form = ListForm(request.POST, request.FILES) if request.method == "POST" else ListForm()
    context: dict[str, object] = {"league": league, "form": form, "section": "league-teams"}
    if form.is_valid():
        with form.showing_refusals():
            content = form.cleaned_data["content"]
            data = content.encode("utf-8-sig", "replace") if isinstance(content, str) else content
            read = TeamList(data, Hints())
            for fault in read.faults:
                form.refuse(fault)
            if not read.faults:
                checked = AddTeams(league, member, given={"teams": typed_teams(read.teams)})
                context |= {"read": read, "form": checked}
    return render(request, "transfer/teams.html", context, status=400 if form.errors else 200)
