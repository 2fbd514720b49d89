"""Between reading a sheet and locking it, somebody else may write."""

from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.services.lists import deal_enter
from tests.support.days import GRAND_WON


def as_a_request_reads(key):
    sheet = Sheet.objects.select_related("event").get(key=key)
    assert sheet.seat_list
    return sheet


def totals(key):
    return [seat.total for seat in Sheet.objects.get(key=key).seat_list]


def test_a_correction_meanwhile(day):
    key, _other = day.seat()
    day.deal(key, GRAND_WON, declarer=2)
    worth, sheet = totals(key)[1], as_a_request_reads(key)
    day.organiser.api("DELETE", f"sheets/{key}/deals/1/")
    deal_enter(sheet=sheet, actor=None, number=1, deal=GRAND_WON | {"declarer": 2})
    assert totals(key) == [0, worth, 0, 0]


def test_a_step_meanwhile(day):
    key, _other = day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])
    sheet = as_a_request_reads(key)
    day.do("edit-player", player=2, name="Nora Neu")
    deal_enter(sheet=sheet, actor=None, number=1, deal=GRAND_WON | {"declarer": 2})
    assert sheet.names[1] == "Nora Neu"
