"""Who may read a sheet, and who may write on it."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework.request import Request

from scorekeeper.clubs.access import is_member, member_of
from scorekeeper.clubs.models import Member
from scorekeeper.sheets.hosts import Host, host_of
from scorekeeper.sheets.models import Sheet


@dataclass(frozen=True)
class Visit:
    """`actor` is the visitor, if they belong to the sheet's club."""

    sheet: Sheet
    host: Host | None
    actor: Member | None

    @property
    def may_write(self) -> bool:
        """A casual table's address cannot be guessed, and whoever was given it keeps the list."""
        return self.actor is not None or self.host is None


def visit_to_read(request: HttpRequest | Request, key: str) -> Visit:
    sheet = get_object_or_404(Sheet.objects.select_related("event"), key=key)
    member = member_of(request)
    visit = Visit(sheet, host_of(sheet), member if is_member(member, sheet.club_id) else None)
    if not (visit.may_write or (visit.host and visit.host.public)):
        raise Http404
    return visit


def visit_to_write(request: HttpRequest | Request, key: str) -> Visit:
    visit = visit_to_read(request, key)
    if not visit.may_write:
        raise PermissionDenied(_("Sign in at this club's desk to change a list."))
    return visit
