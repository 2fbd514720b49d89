"""Clubs in transit: one that holds a file's rows until all are there, and one that is being deleted.

Nobody finds such a club, so its rows can be written in many short transactions. SQLite has one writer at a
time, and a single long transaction would hold up every other club's deals.
"""

import datetime
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club
from scorekeeper.engines.phrases import gettext as _
from tournaments.deleted.services import tournament_rows_delete
from tournaments.events.models import Tournament

# Nobody has worked on it for so long: its process was stopped.
ABANDONED_AFTER = datetime.timedelta(minutes=15)
_LISTS_AT_A_TIME = 50


def passing_slug() -> str:
    """An address for a row that must not take a real one yet."""
    return secrets.token_hex(16)


@contextmanager
def holding_club() -> Iterator[Club]:
    """What has not been moved out of it by the end is deleted."""
    holding = Club.with_in_transit.create(in_transit=timezone.now())
    try:
        yield holding
    finally:
        club_destroy(holding)


def keep_holding(holding: Club) -> None:
    """Refuses if it counts as abandoned, as after a laptop's sleep: some of its rows may be gone."""
    now = timezone.now()
    alive = Club.with_in_transit.filter(pk=holding.pk, in_transit__gt=now - ABANDONED_AFTER)
    if not alive.update(in_transit=now):
        raise Conflict("interrupted", _("The import was interrupted, and nothing is changed. Try again."))


def club_destroy(club: Club) -> None:
    """Of a club in transit."""
    for copy_holder in Club.with_in_transit.filter(holds_copies_of=club):
        club_destroy(copy_holder)
    for tournament in Tournament.with_deleted.filter(club=club).defer("plan"):
        tournament_rows_delete(tournament)
    while lists := list(club.sheets.values_list("pk", flat=True)[:_LISTS_AT_A_TIME]):
        club.sheets.filter(pk__in=lists).delete()
    with transaction.atomic():
        Club.with_in_transit.filter(pk=club.pk).delete()


def abandoned_destroy() -> None:
    """Safe at any time from any process."""
    for club in Club.with_in_transit.filter(in_transit__lte=timezone.now() - ABANDONED_AFTER):
        club_destroy(club)
