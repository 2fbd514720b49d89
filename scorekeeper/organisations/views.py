"""The club's own pages."""

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.clubs.access import require, signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.engines.games import GAMES
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.web.actions import action_page


@require_safe
@signed_in(Role.ORGANISER)
def club(request: HttpRequest, member: Member) -> HttpResponse:
    members = member.club.members.select_related("user").annotate(token_count=Count("tokens")).order_by("pk")
    house_rules = [(saved, GAMES[saved.game]) for saved in member.club.house_rules.all()]
    return render(request, "organisations/club.html", {"members": members, "house_rules": house_rules})


@require_http_methods(["GET", "POST"])
@signed_in(Role.DESK)
def club_action(request: HttpRequest, member: Member, action: type[ClubAction]) -> HttpResponse:
    return action_page(request, action, member.club, require(request, action.role), {"layout": "base.html"})
