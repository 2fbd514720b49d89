"""The public's pages for signing up, and the organiser's list."""

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.clubs.models import Member, Role
from scorekeeper.engines.errors import RuleError
from scorekeeper.web.addresses import site_url
from scorekeeper.web.rates import Rate, client_address
from scorekeeper.web.wording import say
from tournaments.events.models import Attendance, Tournament
from tournaments.events.queries.access import at_the_desk
from tournaments.signups.actions import SetSignUps, SignUpForm
from tournaments.signups.queries import Queue, field_file, identities
from tournaments.signups.services import sign_up_add, sign_up_cancel

# One member often signs up the whole club.
SIGN_UPS_FROM_ONE_ADDRESS = Rate("event-sign-ups", 30, 3600)
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Django takes 1,000 fields in a form.
_ROWS_SHOWN = 900


@require_http_methods(["GET", "HEAD", "POST"])
def sign_up(request: HttpRequest, slug: str) -> HttpResponse:
    queue = Queue(tournament := get_object_or_404(Tournament, slug=slug, public=True))
    if not queue.terms.pk:
        raise Http404
    form, status = SignUpForm(request.POST if request.method == "POST" else None), 400
    if form.is_valid():
        if SIGN_UPS_FROM_ONE_ADDRESS.count(client_address(request)):
            form.add_error(None, gettext("Many sign-ups have come from here. Please try again in an hour."))
            status = 429
        else:
            with form.showing_refusals():
                return redirect(sign_up_add(tournament=tournament, **form.cleaned_data))
    context = {"tournament": tournament, "queue": queue, "form": form}
    return render(request, "signups/sign_up.html", context, status=status if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def own_sign_up(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament, slug=slug, public=True)
    own = get_object_or_404(tournament.sign_ups, key=key)
    if request.method == "POST":
        try:
            sign_up_cancel(sign_up=own)
            messages.success(request, gettext("Your sign-up is cancelled."))
        except RuleError as error:
            messages.error(request, say(error.text))
        return redirect(tournament)
    queue = Queue(tournament)
    context = {
        "tournament": tournament,
        "queue": queue,
        "sign_up": own,
        "waiting_number": queue.waiting_number(own),
        "address": site_url(request) + request.path,
    }
    response = render(request, "signups/own.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
@at_the_desk(Role.ORGANISER)
def sign_ups(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    queue = Queue(tournament)
    entered = set(tournament.entrants.values_list("player", flat=True))
    shown = identities(tournament.club_id, [*queue.placed, *queue.waiting][:_ROWS_SHOWN])
    context = {
        "tournament": tournament,
        "section": "players",
        "queue": queue,
        "rows": [
            (each, queue.waiting_number(each.sign_up), each.player and each.player.pk in entered)
            for each in shown
        ],
        "more": max(len(queue.all) - _ROWS_SHOWN, 0),
        "cancelled": tournament.entrants.filter(
            sign_ups__cancelled=True, attendance=Attendance.EXPECTED
        ).distinct(),
        "form": SetSignUps(tournament, member, given={}) if settings.IS_SERVER else None,
        "address": site_url(request) + reverse("event-sign-up", args=[tournament.slug]),
    }
    return render(request, "signups/desk.html", context)


def file_response(tournament: Tournament) -> HttpResponse:
    disposition = content_disposition_header(True, f"{tournament.slug}-players.xlsx")
    return HttpResponse(field_file(tournament), _XLSX, headers={"Content-Disposition": disposition})


@require_safe
@at_the_desk(Role.ORGANISER)
def sign_ups_file(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    return file_response(tournament)
