"""The log, and undoing its steps."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from scorekeeper.audit.models import Step
from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.engines.errors import RuleError
from scorekeeper.web.actions import announce
from scorekeeper.web.views import next_url
from scorekeeper.web.wording import say
from tournaments.events.models import Tournament
from tournaments.events.queries.access import at_the_desk
from tournaments.events.services.undo import may_undo, step_undo

_STEPS_A_PAGE = 100


def log_page(
    request: HttpRequest, member: Member, steps: QuerySet[Step], context: dict[str, object]
) -> HttpResponse:
    steps = steps.select_related("undone_by").defer("undone_by__changes")
    steps = steps.defer("changes") if member.is_organiser else steps
    page = Paginator(steps, _STEPS_A_PAGE).get_page(request.GET.get("page"))
    to_undo = [step for step in page if step.can_undo and may_undo(member, step)]
    return render(request, "events/desk/log.html", {**context, "page": page, "to_undo": to_undo})


@require_safe
@at_the_desk(Role.DESK)
def tournament_log(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    context = {"tournament": tournament, "layout": "events/desk/layout.html", "section": "log"}
    return log_page(request, member, tournament.steps.all(), context)


@require_safe
@signed_in(Role.ORGANISER)
def club_log(request: HttpRequest, member: Member) -> HttpResponse:
    return log_page(request, member, member.club.steps.filter(event=None), {"layout": "base.html"})


@require_POST
@signed_in(Role.DESK)
def undo(request: HttpRequest, member: Member, step: int) -> HttpResponse:
    try:
        undoing = step_undo(actor=member, step=get_object_or_404(member.club.steps, pk=step))
        announce(request, undoing)
        if not undoing.can_undo:
            # An import is gone, and its pages with it.
            return redirect("home")
    except RuleError as error:
        messages.error(request, say(error.text))
    return redirect(next_url(request) or "home")
