"""The pages on which a club takes its file, brings it in, or is deleted."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import NAME_LENGTH, Member, Role
from scorekeeper.web.forms import Form
from scorekeeper.web.wording import say
from tournaments.events.models import Tournament
from tournaments.seasons.models import Season
from tournaments.transfer.services import downloads
from tournaments.transfer.services.backups.kept import kept_backups
from tournaments.transfer.services.moving.arriving import club_import
from tournaments.transfer.services.moving.deleting import accounts_that_go, club_delete


class ClubFileForm(Form):
    file = forms.FileField(label=_("The club’s file"), widget=forms.FileInput({"accept": ".zip"}))


class DeleteForm(Form):
    name = forms.CharField(
        label=_("To confirm, type the club’s name"),
        max_length=2 * NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "off"}),
    )


@require_safe
@signed_in(Role.ORGANISER)
def export(request: HttpRequest, member: Member) -> HttpResponseBase:
    return downloads.club_response(member.club)


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in(Role.ORGANISER)
def move_page(request: HttpRequest, member: Member) -> HttpResponse:
    form = ClubFileForm(request.POST, request.FILES) if request.method == "POST" else ClubFileForm()
    if form.is_valid():
        with form.showing_refusals():
            arrival = club_import(club=member.club, actor=member, file=form.cleaned_data["file"])
            context = {"summary": say(arrival.summary), "addresses": arrival.addresses.items()}
            return render(request, "transfer/club_arrived.html", context)
    return render(request, "transfer/move_club.html", {"form": form}, status=400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in(Role.ORGANISER)
def delete_page(request: HttpRequest, member: Member) -> HttpResponse:
    club = member.club
    form = DeleteForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with form.showing_refusals():
            club_delete(club=club, name=form.cleaned_data["name"])
            messages.success(request, gettext("“%(name)s” is deleted for good.") % {"name": club.name})
            return redirect("home")
    context = {
        "form": form,
        "club": club,
        "players": club.players.count(),
        "tournaments": Tournament.with_deleted.filter(club=club).count(),
        "seasons": Season.with_deleted.filter(club=club).count(),
        "accounts": accounts_that_go(club),
        "has_backups": bool(kept_backups()),
    }
    return render(request, "transfer/delete_club.html", context, status=400 if form.errors else 200)
