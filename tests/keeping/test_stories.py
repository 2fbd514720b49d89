"""What a table does without a line, and what becomes of it."""

import pytest

from tests.hall.tables import PASSED, PASSED_TAPS, TABLES, deals_of, grand, phone_at, short_day
from tests.keeping.phones import Phone, new_entry
from tests.support.days import Day

pytestmark = pytest.mark.system


@pytest.fixture
def day(organiser):
    day = Day(organiser)
    day.one, day.two = day.seat(TABLES)
    return day


@pytest.fixture
def scan(scripts):
    return lambda day: Phone(scripts, phone_at(day.one), day.one)


def declarers(day):
    return [deal.get("declarer") for deal in deals_of(day, day.one)]


def test_waiting_deals_go_before_a_later_one_together(day, scan):
    for _deal in range(13):
        day.deal(day.one, PASSED)
    first, second = scan(day), scan(day)
    for declarer in (1, 2, 1):
        first.save(grand(declarer))
    # As deal 15, which seat 3 deals, this one could not stand.
    second.save(grand(3))
    second.catch_up()
    first.catch_up()
    first.choose("insert-all")
    assert first.shown["upcoming"]["number"] == 18
    first.catch_up()
    assert declarers(day)[13:] == [1, 2, 1, 3]
    assert first.state["waiting"] == first.state["aside"] == []


def test_deals_that_cannot_go_before_a_later_one_all_stay_on_the_phone(day, scan):
    phone = scan(day)
    for declarer in (2, 3):
        phone.save(grand(declarer))
    day.deal(day.one, {"declarer": 3, "contract": "null", "won": True})
    phone.catch_up()
    phone.choose("insert-all")
    phone.catch_up()
    assert "Deal 3 could not stand: Player C sits out this deal." in phone.state["question"]["html"]
    assert [entry["number"] for entry in phone.state["waiting"]] == [1, 2]


def test_a_deal_whose_answer_was_lost_is_corrected_on_the_list(day, scan):
    phone = scan(day)
    phone.save(grand(2))
    phone.reach_server()
    phone.tell("failure")
    phone.change(1, "replace", grand(3))
    phone.save(PASSED_TAPS)
    phone.change(2, "take-back")
    assert phone.shown["sums"]["total"] == [0, 0, 98, 0]
    phone.catch_up()
    assert (declarers(day), phone.state["question"]) == ([3], None)


def test_a_refused_deal_that_was_corrected_meanwhile_is_not_asked_about(day, scan):
    phone = scan(day)
    phone.save(grand(1))
    phone.change(1, "replace", grand(2))
    phone.catch_up()
    assert (declarers(day), phone.state["question"]) == ([2], None)


def test_a_deal_that_moved_up_can_be_corrected_before_the_line_is_back(day, scan):
    for _deal in range(3):
        day.deal(day.one, PASSED)
    phone = scan(day)
    phone.change(1, "take-back")
    phone.change(1, "replace", grand(1, dealer=2))
    assert phone.shown["upcoming"]["dealer"] == 4
    phone.catch_up()
    assert (declarers(day), phone.state["question"]) == ([1, None], None)


def test_a_correction_that_starts_a_round_of_bock_doubles_the_stored_deals_after_it(scripts, organiser):
    rules = {"preset": "pub", "bock_after": ["lost-kontra"]}
    key = organiser.api("POST", "sheets/", {"players": ["A", "B", "C"], "rules": rules})["sheet"]
    phone = Phone(scripts, organiser, key)
    for declarer in (1, 2):
        phone.save(grand(declarer))
    phone.catch_up()
    phone.change(1, "replace", grand(1, kontra="on"))
    assert (phone.shown["sums"]["total"], phone.shown["upcoming"]["bocks"]) == ([96, 96, 0], 1)


@pytest.mark.parametrize("is_changed", [False, True])
def test_a_confirmation_holds_only_for_the_totals_that_the_table_saw(organiser, scan, is_changed):
    day = short_day(organiser)
    day.deal(day.one, PASSED)
    phone = scan(day)
    for taps in (grand(1), PASSED_TAPS, PASSED_TAPS):
        phone.save(taps)
    assert phone.shown["upcoming"] is None
    phone.tell("save", entry=new_entry(4, {"choice": "confirm", "totals": "98,0,0,0"}))
    if is_changed:
        organiser.api(
            "PUT", f"sheets/{day.one}/deals/1/", {"deal": {"declarer": 2, "contract": "null", "won": True}}
        )
    phone.catch_up()
    assert ("The table has confirmed" in phone.state["list"]["list"]) is not is_changed
    assert bool(phone.state["question"]) is is_changed


def test_what_the_first_release_left_in_the_outbox_is_sent(day, scan):
    phone = scan(day)
    taps = [["company", ""], ["declarer", "passed"], ["dealer", ""]]
    phone.state["waiting"] = [
        {"key": "1-2-3-4", "number": 1, "dealer": "1", "summary": "All passed", "taps": taps}
    ]
    phone.reload()
    phone.catch_up()
    assert deals_of(day, day.one) == [PASSED]
