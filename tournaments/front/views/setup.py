"""The first start."""

from django.contrib import messages
from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from scorekeeper.accounts.actions.signing_in import SetupForm
from scorekeeper.organisations.services import club_set_up, setup_key
from tournaments.demo.services.making import demo_make
from tournaments.money.services.bookkeeping import currency_preset


@require_http_methods(["GET", "POST"])
def setup(request: HttpRequest, key: str) -> HttpResponse:
    expected = setup_key()
    if expected is None:
        messages.info(request, _("The club is set up already, so that link has been used up."))
        return redirect("home")
    if not constant_time_compare(key, expected):
        raise Http404
    form = SetupForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with form.showing_refusals():
            wants_demo = form.cleaned_data.pop("demo")
            member = club_set_up(**form.cleaned_data)
            currency_preset(club=member.club)
            login(request, member.user)
            if wants_demo:
                demo_make(club=member.club)
            return redirect("home")
    return render(request, "front/setup.html", {"form": form}, status=400 if form.errors else 200)
