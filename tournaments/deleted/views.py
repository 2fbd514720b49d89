"""The list of what was deleted."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role
from tournaments.deleted.queries import kept_rows


@require_safe
@signed_in(Role.ORGANISER)
def deleted(request: HttpRequest, member: Member) -> HttpResponse:
    return render(request, "deleted/list.html", {"rows": kept_rows(member.club)})
