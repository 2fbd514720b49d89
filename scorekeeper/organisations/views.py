"""The club's own pages."""

from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.clubs.access import require, roles_of, signed_in, switch_to
from scorekeeper.clubs.models import Club, Kind, Member, Role
from scorekeeper.engines.games import GAMES
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.organisations.services import may_set_password
from scorekeeper.web.actions import action_page


@require_safe
@signed_in(Role.ORGANISER)
def club(request: HttpRequest, member: Member) -> HttpResponse:
    members = member.club.members.select_related("user").annotate(token_count=Count("tokens")).order_by("pk")
    house_rules = [(saved, GAMES[saved.game]) for saved in member.club.house_rules.all()]
    others = Club.objects.exclude(pk=member.club_id)
    context = {
        "members": [(each, may_set_password(member, each)) for each in members],
        "house_rules": house_rules,
        "is_one_of_several": others.exists(),
        "may_belong": not member.club.is_association and others.filter(kind=Kind.ASSOCIATION).exists(),
    }
    return render(request, "organisations/club.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def switch(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "organisations/switch.html")
    for member in roles_of(request):
        if member.club.slug == request.POST.get("organisation"):
            switch_to(request, member)
            return redirect("home")
    return redirect("switch")


@require_http_methods(["GET", "POST"])
@signed_in(Role.DESK)
def club_action(request: HttpRequest, member: Member, action: type[ClubAction]) -> HttpResponse:
    return action_page(request, action, member.club, require(request, action.role), {"layout": "base.html"})
