"""Between reading a sheet and locking it, somebody else may write."""

import pytest

from scorekeeper.audit.journal import STAMP_HEAD
from scorekeeper.base.errors import Conflict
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


def test_a_step_between_reading_the_sheet_and_its_event(day):
    key, _other = day.seat()
    sheet = Sheet.objects.get(key=key)
    Sheet.objects.filter(key=key).update(rules=sheet.rules | {"bonus": False})
    deal_enter(sheet=sheet, actor=None, number=1, deal=GRAND_WON | {"declarer": 2, "matadors": 1})
    assert totals(key) == [0, 2 * 24, 0, 0]


@pytest.mark.parametrize("is_read_first", [True, False])
def test_a_finished_event_takes_no_deal(day, is_read_first):
    key, _other = day.seat()
    earlier = as_a_request_reads(key)
    day.do("finish", despite_open_tables=True)
    sheet = earlier if is_read_first else as_a_request_reads(key)
    with pytest.raises(Conflict, match="finished"):
        deal_enter(sheet=sheet, actor=None, number=1, deal=GRAND_WON | {"declarer": 2})


def test_each_deal_gives_the_event_a_new_stamp_with_the_same_head(day):
    key, _other = day.seat()
    before = as_a_request_reads(key).event.stamp
    deal_enter(sheet=as_a_request_reads(key), actor=None, number=1, deal=GRAND_WON | {"declarer": 2})
    after = as_a_request_reads(key).event.stamp
    assert (after[:STAMP_HEAD], after == before) == (before[:STAMP_HEAD], False)
