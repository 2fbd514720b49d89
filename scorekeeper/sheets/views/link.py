"""The address in a table's QR code."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from scorekeeper.sheets.models import LINK_DAYS, Sheet
from scorekeeper.sheets.queries.access import LINK_COOKIE
from scorekeeper.sheets.queries.removed import removed_sheet_by_link


@require_safe
@never_cache
def table_link(request: HttpRequest, link_key: str) -> HttpResponse:
    """Moves the secret into a cookie for that sheet's pages, so that the address bar can be shared."""
    sheet = Sheet.objects.filter(link_key=link_key, event__isnull=False, event__deleted=None).first()
    sheet = sheet or removed_sheet_by_link(link_key)
    if sheet is None:
        return render(request, "hall/dead_link.html", status=404)
    response = redirect(sheet)
    response.set_cookie(
        LINK_COOKIE,
        link_key,
        max_age=timedelta(days=LINK_DAYS),
        path=sheet.get_absolute_url(),
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response
