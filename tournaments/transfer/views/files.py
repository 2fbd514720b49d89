"""The club's page of files: exports, backups and restoring."""

from typing import IO

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorekeeper.base.files import is_synced
from scorekeeper.clubs.access import OPERATOR, for_operators, may, require, signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.engines.errors import RuleError
from scorekeeper.web.actions import announce
from scorekeeper.web.wording import say
from tournaments.events.models import Tournament
from tournaments.events.queries.access import at_the_desk
from tournaments.transfer.actions import ExportForm, RestoreForm
from tournaments.transfer.services import downloads
from tournaments.transfer.services.backups.kept import HOW_MANY, Occasion, kept_backups
from tournaments.transfer.services.backups.restoring import backup_restore
from tournaments.transfer.services.exports.parsing import MAX_EXPORT_BYTES
from tournaments.transfer.services.exports.reading import tournament_import


@require_safe
@login_required
def files_page(request: HttpRequest) -> HttpResponse:
    operates = may(request, OPERATOR)
    if not operates:
        require(request, Role.ORGANISER)
    context = {
        "backups": kept_backups() if operates else [],
        "embedded": connection.vendor == "sqlite",
        "synced": is_synced(settings.DATA_FOLDER),
        "after_series": HOW_MANY[Occasion.SERIES],
        "before_upgrade": HOW_MANY[Occasion.UPGRADE],
    }
    return render(request, "transfer/files.html", context)


@require_safe
@at_the_desk(Role.ORGANISER)
def export(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    return downloads.export_response(tournament)


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in(Role.ORGANISER)
def import_page(request: HttpRequest, member: Member) -> HttpResponse:
    form = ExportForm(request.POST, request.FILES) if request.method == "POST" else ExportForm()
    if form.is_valid():
        with form.showing_refusals():
            data, slug = form.cleaned_data["file"].read(MAX_EXPORT_BYTES + 1), form.cleaned_data["slug"]
            step, tournament = tournament_import(club=member.club, actor=member, data=data, slug=slug)
            announce(request, step)
            return redirect(tournament.desk_url)
    return render(request, "transfer/import.html", {"form": form}, status=400 if form.errors else 200)


@require_POST
@for_operators
def backup(request: HttpRequest) -> HttpResponseBase:
    try:
        return downloads.backup_response()
    except RuleError as error:
        messages.error(request, say(error.text))
        return redirect("files")


@require_safe
@for_operators
def kept_backup(request: HttpRequest, name: str) -> HttpResponseBase:
    return downloads.kept_backup_response(name)


@require_http_methods(["GET", "HEAD", "POST"])
@for_operators
def restore_page(request: HttpRequest, name: str = "") -> HttpResponse:
    """From a kept backup of this name, or from a file."""
    kept = downloads.kept_backup(name) if name else None
    form = RestoreForm(request.POST, request.FILES) if request.method == "POST" else RestoreForm()
    if kept:
        del form.fields["file"]
    if form.is_valid():
        source: IO[bytes] = kept.path.open("rb") if kept else form.cleaned_data["file"]
        with form.showing_refusals(), source:
            backup_restore(source)
            messages.success(
                request, gettext("The backup is restored. What was there before is kept as a copy.")
            )
            return redirect("files")
    return render(
        request, "transfer/restore.html", {"form": form, "kept": kept}, status=400 if form.errors else 200
    )
