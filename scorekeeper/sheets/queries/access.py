"""Who may read a sheet, and who may write on it."""

from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from rest_framework.request import Request

from scorekeeper.clubs.access import member_of, turn_to
from scorekeeper.clubs.lookups import row_by, values_by
from scorekeeper.clubs.models import Event, Member
from scorekeeper.sheets.models import Acceptance, LateDeal, Sheet, Verdict
from scorekeeper.sheets.queries.event_tables import EventTable, event_table_of
from scorekeeper.sheets.queries.removed import removal_of

LINK_COOKIE = "table"


@dataclass(frozen=True)
class Visit:
    """`actor` is the visitor, if they belong to the sheet's club. `has_link` if they scanned its code.

    `only_reads` if they came by a casual table's link for reading, or the sheet is `removed`.
    """

    sheet: Sheet
    actor: Member | None
    has_link: bool = False
    only_reads: bool = False
    removed: bool = False

    @cached_property
    def event_table(self) -> EventTable | None:
        return None if self.removed else event_table_of(self.sheet)

    @cached_property
    def late_numbers(self) -> dict[str, list[int]]:
        """Of the deals that were kept for the desk, by its verdict. Read it only after writing."""
        sheet = self.sheet
        late = set(values_by(LateDeal, "verdict", "number", sheet_key=sheet.key) if sheet.event_id else [])
        return {each: sorted(n for verdict, n in late if verdict == each) for each in Verdict.values}

    @property
    def may_direct(self) -> bool:
        """Whether they may also close and open the list, or replace it by totals.

        A casual table's address cannot be guessed, and whoever was given it keeps the list.
        """
        return not self.only_reads and (self.actor is not None or self.sheet.event_id is None)

    @property
    def sees_names(self) -> bool:
        """Those at the table must tell each other apart, whatever the public is shown."""
        return self.actor is not None or self.has_link

    @property
    def may_write(self) -> bool:
        return self.may_direct or (self.has_link and not self.why_not)

    def to_write(self) -> "Visit":
        if not self.may_write:
            raise PermissionDenied(self.why_not)
        return self

    @property
    def why_not(self) -> str:
        """What keeps a visitor who is not of the club from writing; empty if nothing does."""
        sheet, event_table = self.sheet, self.event_table
        if self.only_reads:
            return _("This link only shows the list.")
        if not (event_table and self.has_link):
            return _("To enter deals, scan the code on this table's list, or sign in at the desk.")
        if event_table.over or sheet.confirmed or sheet.from_paper or sheet.acceptance == Acceptance.ACCEPTED:
            return _("This list is handed in. Only the desk can change it now.")
        return "" if event_table.phone_entry else _("Entry by phone is turned off. Keep the list on paper.")


def _has_link(request: HttpRequest | Request, sheet: Sheet) -> bool:
    """The API takes tokens only."""
    shown = "" if isinstance(request, Request) else request.COOKIES.get(LINK_COOKIE, "")
    return constant_time_compare(shown, sheet.link_key)


def _visit_of_a_reader(link_key: str) -> Visit:
    sheet = get_object_or_404(Sheet, event=None, link_key=link_key)
    # So every address on the pages is made from the key for reading, and none gives the other away.
    sheet.key = sheet.first_key = link_key
    return Visit(sheet, None, only_reads=True)


def _sheet_with_its_event(key: str) -> Sheet | None:
    sheet = row_by(Sheet, key=key)
    if sheet and sheet.event_id:
        event = row_by(Event, id=sheet.event_id)
        if event is None or event.deleted:
            return None
        sheet.event = event
    return sheet


def visit_to_read(request: HttpRequest | Request, key: str) -> Visit:
    sheet = _sheet_with_its_event(key)
    if sheet is None:
        return _visit_of_a_reader(key)
    visit = Visit(sheet, turn_to(request, sheet.club_id), _has_link(request, sheet))
    if not (visit.may_direct or visit.has_link or (visit.event_table and visit.event_table.public)):
        raise Http404
    return visit


def visit_even_if_removed(request: HttpRequest, key: str) -> Visit:
    """For a phone that may hold deals of a table that is gone."""
    try:
        return visit_to_read(request, key)
    except Http404:
        removal = removal_of(key) if LINK_COOKIE in request.COOKIES or member_of(request) else None
        if removal is None:
            raise
    sheet = removal.sheet
    visit = Visit(
        sheet, turn_to(request, sheet.club_id), _has_link(request, sheet), only_reads=True, removed=True
    )
    if not visit.sees_names:
        raise Http404
    return visit


def visit_to_write(request: HttpRequest | Request, key: str) -> Visit:
    return visit_to_read(request, key).to_write()


def visit_to_direct(request: HttpRequest, key: str) -> Visit:
    visit = visit_to_write(request, key)
    if not visit.may_direct:
        raise PermissionDenied(_("Only the desk can do this."))
    return visit
