"""Tells a sheet which table it lies on."""

from typing import NamedTuple

from django.db import connection
from django.db.models import Q
from django.urls import reverse

from scorekeeper.clubs.models import Event
from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.queries.event_tables import EventTable
from tournaments.events.models import Series, Table, Tournament
from tournaments.events.queries.captions import numbered_table
from tournaments.hall.models import PhoneSettings

# Every deal and every poll of a list asks this, and Django takes far longer to write it than to run it.
_PLACE = f"""
    SELECT list.number, series.number, series.held_back, series.dropped, tournament.slug,
        event.name, event.public, event.finished, phones.phone_entry, phones.desk_accepts
    FROM {Table._meta.db_table} list
    JOIN {Series._meta.db_table} series ON series.id = list.series_id
    JOIN {Tournament._meta.db_table} tournament ON tournament.event_ptr_id = series.tournament_id
    JOIN {Event._meta.db_table} event ON event.id = series.tournament_id
    LEFT JOIN {PhoneSettings._meta.db_table} phones ON phones.tournament_id = series.tournament_id
    WHERE list.sheet_id = %s
"""
_UNCHANGED = PhoneSettings()


class _Place(NamedTuple):
    table: int
    series: int
    held_back: bool
    dropped: bool
    slug: str
    name: str
    public: bool
    finished: bool
    phone_entry: bool | None
    desk_accepts: bool | None


def _place_of(sheet: Sheet) -> _Place:
    with connection.cursor() as cursor:
        cursor.execute(_PLACE, [sheet.pk])
        if (found := cursor.fetchone()) is None:
            raise Table.DoesNotExist
    return _Place(*found)


def event_table_of(sheet: Sheet) -> EventTable:
    place = _place_of(sheet)
    phones = _UNCHANGED if place.phone_entry is None else place
    return EventTable(
        caption=numbered_table(place.series, place.table),
        name=place.name,
        public=place.public and not place.held_back,
        public_url=reverse("series", args=[place.slug, place.series]),
        desk_url=reverse("desk", args=[place.slug]),
        tools_template="events/table_tools.html",
        phone_entry=bool(phones.phone_entry),
        desk_accepts=bool(phones.desk_accepts),
        over=place.finished or place.dropped or (sheet.finished and _players_moved_on(sheet, place.series)),
    )


def _players_moved_on(sheet: Sheet, series: int) -> bool:
    """A table that forgot to confirm must not be able to rewrite its list hours later."""
    later = Sheet.objects.filter(
        Q(deals_played__gt=0) | Q(from_paper=True),
        event=sheet.event_id,
        table__series__number__gt=series,
        seats__player__in=sheet.seats.values("player"),
    )
    return later.exists()
