"""Plain lookups give what Django's own queries give."""

from django.forms.models import model_to_dict

from scorekeeper.clubs.lookups import row_by, values_by
from scorekeeper.clubs.models import Event
from scorekeeper.sheets.models import Entry, Sheet
from tests.support.days import GRAND_WON


def test_a_row_has_every_field_as_django_reads_it(day):
    key, _other = day.seat()
    day.deal(key, GRAND_WON, declarer=2)
    for model in (Sheet, Event, Entry):
        row = model.objects.first()
        found = row_by(model, id=row.pk)
        assert vars(found) | {"_state": None} == vars(row) | {"_state": None}


def test_seats_come_in_order_with_their_players(day, django_assert_num_queries):
    sheet = Sheet.objects.get(key=day.seat([[4, 2, 3, 1], [5, 6, 7, 8]])[0])
    with django_assert_num_queries(2):
        seats = [(model_to_dict(seat), seat.player.name) for seat in sheet.seat_list]
    assert seats == [(model_to_dict(seat), seat.player.name) for seat in sheet.seats.order_by("number")]


def test_a_value_stays_a_value(day):
    key, _other = day.seat()
    assert values_by(Sheet, "game", "deals_played", key=key) == [("skat", 0)]
    assert row_by(Sheet, key="' OR ''='") is None
    assert row_by(Sheet, key=key, game="casino") is None
