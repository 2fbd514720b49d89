import pytest

from scorekeeper.engines.errors import RuleError
from scorekeeper.sheets.models import Seat, Sheet
from scorekeeper.sheets.services import lists
from scorekeeper.sheets.signals import sheet_finished

PASSED = {"passed": True}


def null(declarer, won=True):
    """23 and 50 if won; −46 and −50 if lost, with 30 for each of the others."""
    return {"declarer": declarer, "contract": "null", "won": won}


@pytest.fixture
def sheet(db):
    sheet = Sheet.objects.create(game="skat", rules={"preset": "isko", "rounds": 1})
    Seat.objects.bulk_create(Seat(sheet=sheet, number=n, guest=name) for n, name in enumerate("ABCD", 1))
    return sheet


def enter(sheet, *deals):
    for deal in deals:
        lists.deal_enter(sheet=sheet, actor=None, number=sheet.deals_played + 1, deal=deal)


def totals(sheet):
    return list(sheet.seats.values_list("total", flat=True))


def refusal(service, sheet, **arguments):
    entries = sheet.entries.count()
    with pytest.raises(RuleError) as caught:
        service(sheet=sheet, actor=None, **arguments)
    assert sheet.entries.count() == entries
    return caught.value.code


def test_totals_are_stored_with_each_entry(sheet):
    enter(sheet, null(2), null(3))
    assert totals(sheet) == [0, 73, 73, 0]
    lists.deal_correct(sheet=sheet, actor=None, number=1, deal=null(2, won=False))
    assert totals(sheet) == [30, -96, 103, 30]
    assert list(sheet.entries.values_list("kind", flat=True)) == ["deal", "deal", "correction"]


def test_a_request_is_stored_once_even_after_its_deal_was_taken_back(sheet):
    request = {"number": 1, "deal": null(2), "request_key": "k"}
    assert lists.deal_enter(sheet=sheet, actor=None, **request)
    lists.deal_take_back(sheet=sheet, actor=None, number=1)
    assert not lists.deal_enter(sheet=sheet, actor=None, **request)
    assert refusal(lists.deal_enter, sheet, **request | {"deal": PASSED}) == "key-reused"


def test_a_writer_who_read_the_sheet_earlier_is_told(sheet):
    stale = Sheet.objects.get()
    enter(sheet, null(2))
    assert refusal(lists.deal_enter, stale, number=1, deal=PASSED) == "deal-taken"
    assert refusal(lists.deal_enter, stale, number=3, deal=PASSED) == "not-next"
    assert refusal(lists.deal_take_back, stale, number=1, replaces=PASSED) == "deal-changed"
    assert refusal(lists.totals_enter, stale, totals=[{"total": 1}] * 4, version=0) == "list-changed"


@pytest.mark.parametrize(("number", "left"), [(1, [0, 0, 73, 73]), (2, [0, 73, 0, 73]), (3, [0, 73, 73, 0])])
def test_any_deal_can_be_taken_back(sheet, number, left):
    enter(sheet, null(2), null(3), null(4))
    lists.deal_take_back(sheet=sheet, actor=None, number=number)
    assert totals(sheet) == left


def test_a_closed_list_stays_closed_when_an_earlier_deal_goes(sheet):
    enter(sheet, null(2), null(3))
    lists.sheet_set_closed(sheet=sheet, actor=None, closed=True)
    lists.deal_take_back(sheet=sheet, actor=None, number=1)
    assert refusal(lists.deal_enter, sheet, number=2, deal=PASSED) == "list-over"


def test_totals_from_paper_stand_in_place_of_deals(sheet):
    enter(sheet, null(2))
    lists.totals_enter(sheet=sheet, actor=None, totals=[{"total": each} for each in (1, 2, 3, -4)])
    assert totals(sheet) == [1, 2, 3, -4]
    assert refusal(lists.deal_enter, sheet, number=1, deal=PASSED) == "from-paper"
    lists.totals_take_back(sheet=sheet, actor=None)
    assert (totals(sheet), sheet.finished) == ([0, 0, 0, 0], False)


def test_finishing_is_signalled_once_and_after_the_commit(sheet, django_capture_on_commit_callbacks):
    heard = []

    def listen(sheet, **_more):
        heard.append(sheet.deals_played)

    sheet_finished.connect(listen)
    with django_capture_on_commit_callbacks(execute=True):
        enter(sheet, *[PASSED] * 4)
        lists.deal_correct(sheet=sheet, actor=None, number=1, deal=null(2))
        assert heard == []
    sheet_finished.disconnect(listen)
    assert heard == [4]
