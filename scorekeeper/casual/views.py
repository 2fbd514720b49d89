"""Starting a casual table, and bringing others to it."""

from io import BytesIO

import segno
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scorekeeper.casual.actions import NewTable
from scorekeeper.casual.queries.recent import casual_sheets, recent_tables, sit_down
from scorekeeper.casual.queries.starters import casual_visit, keep_secret, own_sheet, secret_of
from scorekeeper.casual.services import casual_replace_links
from scorekeeper.casual.templatetags.casual import share_link
from scorekeeper.clubs.access import member_of
from scorekeeper.engines.games import GAMES


def _starting_values(request: HttpRequest, again: str | None) -> dict[str, object]:
    if again:
        sheet = get_object_or_404(casual_sheets(), key=again)
        return {"players": sheet.names, "game": sheet.game, "rules": sheet.rules}
    return {"game": game} if (game := request.GET.get("game")) in GAMES else {}


@require_http_methods(["GET", "HEAD", "POST"])
def new_table(request: HttpRequest, key: str | None = None) -> HttpResponse:
    """With a `key`, the form starts with that table's names and rules."""
    posted = request.POST if request.method == "POST" else None
    form = NewTable(posted, member_of(request), initial=_starting_values(request, key))
    if form.is_valid():
        with form.showing_refusals():
            secret = secret_of(request)
            return keep_secret(sit_down(request, form.open(secret)), secret)
    context = {"form": form, "recent": recent_tables(request)}
    return render(request, "casual/new.html", context, status=400 if form.errors else 200)


@require_safe
def join(request: HttpRequest, key: str) -> HttpResponse:
    visit = casual_visit(request, key)
    return redirect(visit.sheet) if visit.only_reads else sit_down(request, visit.sheet)


@require_safe
def qr_code(request: HttpRequest, key: str) -> HttpResponse:
    link, image = share_link(request, casual_visit(request, key).sheet.key), BytesIO()
    segno.make_qr(link).save(image, kind="svg", light="#fff", omitsize=True)
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")


@require_POST
def replace_links(request: HttpRequest, key: str) -> HttpResponse:
    secret = secret_of(request)
    sheet = own_sheet(request, key, secret)
    casual_replace_links(sheet=sheet, secret=secret)
    messages.success(request, _("The list has new links. The old ones open nothing."))
    return keep_secret(sit_down(request, sheet), secret)


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    own_sheet(request, key, secret_of(request)).delete()
    messages.success(request, _("The list is deleted."))
    return redirect("casual-new")
