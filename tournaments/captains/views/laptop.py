"""A match on its way to a laptop, and back."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.clubs.access import require_operator, signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.actions import announce
from scorekeeper.web.wording import say
from tournaments.captains.actions.forms import HomeLinkForm, MatchFileForm
from tournaments.captains.models import Loan
from tournaments.captains.services.lending import file_for_a_laptop, file_for_home, match_load
from tournaments.captains.services.returning import Outcome, match_return
from tournaments.captains.services.sending_home import sending_begin
from tournaments.captains.views.desk import at_a_match, page
from tournaments.leagues.models import Match
from tournaments.publishing.queries.states import state_of
from tournaments.transfer.services.exports.writing import as_bytes


@require_http_methods(["GET", "HEAD", "POST"])
@at_a_match(Role.DESK)
def laptop(request: HttpRequest, member: Member, match: Match) -> HttpResponse:
    if hasattr(match, "loan"):
        return _sending_back(request, member, match.loan)
    form = MatchFileForm(request.POST, request.FILES) if request.method == "POST" else MatchFileForm()
    if form.is_valid():
        with form.showing_refusals():
            outcome = match_return(match=match, actor=member, whole=form.whole())
            level = messages.WARNING if outcome == Outcome.UNDECIDED else messages.SUCCESS
            messages.add_message(request, level, say(outcome.text))
            return redirect(match.tournament.desk_url)
    return page(request, match, "laptop", 400 if form.errors else 200, form=form)


def _sending_back(request: HttpRequest, member: Member, loan: Loan) -> HttpResponse:
    form = HomeLinkForm(request.POST if request.method == "POST" else None)
    if form.is_bound:
        require_operator(request)
    if form.is_valid():
        with form.showing_refusals():
            announce(request, sending_begin(loan=loan, actor=member, link=form.cleaned_data["link"]))
            return redirect(loan.match.tournament.desk_url)
    state = loan.destination and state_of(loan.destination)
    return page(request, loan.match, "sending-back", 400 if form.errors else 200, form=form, state=state)


@require_safe
@never_cache
@at_a_match(Role.DESK)
def file(request: HttpRequest, member: Member, match: Match) -> HttpResponse:
    if hasattr(match, "loan"):
        whole, ending = file_for_home(match.loan, with_photos=True), "results"
    else:
        whole, ending = file_for_a_laptop(match), "for-the-laptop"
    disposition = content_disposition_header(True, f"{match.tournament.slug}-{ending}.json")
    return HttpResponse(as_bytes(whole), "application/json", headers={"Content-Disposition": disposition})


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in(Role.ORGANISER)
def load(request: HttpRequest, member: Member) -> HttpResponse:
    form = MatchFileForm(request.POST, request.FILES) if request.method == "POST" else MatchFileForm()
    if form.is_valid():
        with form.showing_refusals():
            step, match = match_load(actor=member, whole=form.whole())
            announce(request, step)
            return redirect("match-laptop", match.tournament.slug)
    return render(request, "captains/load.html", {"form": form}, status=400 if form.errors else 200)
