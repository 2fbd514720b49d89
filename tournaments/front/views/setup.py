"""The first start."""

from django.contrib import messages
from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from scorekeeper.accounts.actions.signing_in import SetupForm
from scorekeeper.clubs.models import Club
from scorekeeper.organisations.services import club_set_up, setup_key
from tournaments.demo.services.making import demo_make
from tournaments.money.services.bookkeeping import currency_preset
from tournaments.transfer.actions import RestoreForm
from tournaments.transfer.services.backups.restoring import backup_restore


def _opens(key: str) -> bool:
    expected = setup_key()
    return expected is not None and constant_time_compare(key, expected)


def _turn_away(request: HttpRequest) -> HttpResponse:
    if setup_key():
        raise Http404
    messages.info(request, _("The club is set up already, so that link has been used up."))
    return redirect("home")


@require_http_methods(["GET", "POST"])
def setup(request: HttpRequest, key: str) -> HttpResponse:
    if not _opens(key):
        return _turn_away(request)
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
    return render(request, "front/setup.html", {"form": form, "key": key}, status=400 if form.errors else 200)


@require_http_methods(["GET", "POST"])
def restore(request: HttpRequest, key: str) -> HttpResponse:
    """It signs nobody in: the backup's own passwords decide."""
    # Before the key is asked, since somebody may set the club up while a large file arrives.
    form = RestoreForm(request.POST, request.FILES) if request.method == "POST" else RestoreForm()
    if not _opens(key):
        return _turn_away(request)
    if not Club.objects.exists():
        del form.fields["sure"]
    if form.is_valid():
        with form.showing_refusals(), form.cleaned_data["file"] as source:
            backup_restore(source)
            if setup_key():
                messages.success(
                    request, _("The backup is restored. It has no password yet, so set one here.")
                )
                return redirect("setup", key)
            messages.success(request, _("The backup is restored. Sign in with your old name and password."))
            return redirect("sign-in")
    context = {"form": form, "key": key}
    return render(request, "front/restore.html", context, status=400 if form.errors else 200)


# For `web.guards`: a backup is larger than what a stranger may send.
restore.is_open_to = _opens  # type: ignore[attr-defined]
