"""A prepared query leans on Django's insides, so it is held against the ORM itself."""

import pytest
from django.db import transaction
from django.http import Http404

from scorekeeper.base.prepared import Prepared, refresh
from scorekeeper.clubs.models import Event
from scorekeeper.sheets.models import Seat, Sheet
from tests.support.days import GRAND_WON
from tournaments.events.models import Table, Tournament


def as_loaded(row, depth=4):
    """Each value with its type, and the same of the rows that came with it."""
    if row is None or not depth:
        return None
    values = {name: (type(value), value) for name, value in vars(row).items() if name != "_state"}
    related = {name: as_loaded(each, depth - 1) for name, each in row._state.fields_cache.items()}
    return type(row), row._state.db, row._state.adding, values, related


def test_it_gives_what_the_orm_gives(day):
    keys = day.seat()
    day.deal(keys[0], GRAND_WON, declarer=2)
    ids = [Sheet.objects.get(key=key).pk for key in keys]
    tables = Table.objects.select_related("series__tournament__phone_settings").defer("series__draft")
    for rows, field, values in [
        (Sheet.objects.select_related("event", "club"), "key", keys),
        (Seat.objects.filter(number__gt=1).select_related("player"), "sheet", ids),
        (tables, "sheet", ids),
        (Tournament.objects.defer("plan"), "slug", [day.slug]),
    ]:
        prepared = Prepared(rows, field)
        for value in values:
            expected = [as_loaded(row) for row in rows.filter(**{field: value})]
            assert expected
            assert [as_loaded(row) for row in prepared.all(**{field: value})] == expected


def test_values_go_to_their_own_fields_and_stay_text(day):
    key = day.seat()[0]
    sheets = Prepared(Sheet.objects.all(), "key", "game")
    assert sheets.get(game="skat", key=key).key == key
    assert sheets.first(key="' OR ''='%s", game="skat") is None
    with pytest.raises(Sheet.DoesNotExist):
        sheets.get(key=key, game="casino")
    with pytest.raises(Http404):
        sheets.get_or_404(key=key, game="casino")


def test_a_refreshed_row_forgets_related_rows_unless_they_are_kept(day):
    key = day.seat()[0]
    sheet = Sheet.objects.select_related("event").get(key=key)
    day.deal(key, GRAND_WON, declarer=2)
    Event.objects.update(name="Spring Cup")
    with transaction.atomic():
        refresh(sheet, lock=True, keep=("event",))
    assert (sheet.deals_played, sheet.event.name) == (1, "Winter Cup")
    refresh(sheet)
    assert sheet.event.name == "Spring Cup"
