"""The operator's page for the second backup folder."""

import zlib

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from scorekeeper.clubs.access import for_operators
from scorekeeper.web.live import live_page
from tournaments.transfer.actions import SecondFolderForm
from tournaments.transfer.services.backups.second_folder import second_copy, second_folder_set


@require_http_methods(["GET", "HEAD", "POST"])
@for_operators
def second_folder_page(request: HttpRequest) -> HttpResponse:
    copy = second_copy()
    form = SecondFolderForm(
        request.POST if request.method == "POST" else None, initial={"folder": copy.folder}
    )
    if form.is_valid():
        with form.showing_refusals():
            second_folder_set(typed=form.cleaned_data["folder"])
            if not second_copy().folder:
                messages.info(request, gettext("No second folder is named."))
            return redirect("second-folder")
    response = live_page(
        request,
        zlib.crc32(ascii(copy).encode()),
        "transfer/second_folder.html",
        "transfer/second_folder_part.html",
        lambda: {"copy": copy, "form": form},
    )
    if form.errors:
        response.status_code = 400
    return response
