"""The list of the copies that a club was sent."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.addresses import site_url
from tournaments.copies.queries import shown_copies_of


@require_safe
@signed_in(Role.ORGANISER)
def copies(request: HttpRequest, member: Member) -> HttpResponse:
    context = {"copies": shown_copies_of(member.club), "address": site_url(request)}
    return render(request, "copies/list.html", context)
