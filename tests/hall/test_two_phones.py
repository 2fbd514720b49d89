"""No saved deal goes unasked, none is written twice unasked, and the table can undo a taking back."""

import re
from datetime import timedelta

import pytest
from django.db.models import F

from scorekeeper.engines.games import GAMES
from scorekeeper.sheets.models import Entry
from tests.hall.tables import PASSED, PASSED_TAPS, deals_of, grand, phone_at, post, replaces
from tests.recording.tables import NULL_LOST, Table
from tests.sheets.entry.tables import submitted
from tests.support.days import Day

GRAND = {"contract": "grand", "matadors": 1, "won": True}


def seated_phone(day):
    phone = phone_at(day.one)
    phone.page(f"/sheets/{day.one}/")
    return phone


def send(phone, day, number, taps):
    taps = taps | {"request_key": f"{id(phone)} {number} {taps}"}
    return post(phone, day.one, f"deals/{number}/send", taps).json()


def tap_back(phone, day, number):
    """Gives the address of the Undo button."""
    seen = replaces(phone, day.one, number)
    page = post(phone, day.one, f"deals/{number}/take-back", seen, follow=True).text
    return re.search(r'action="([^"]+/undo/)"', page)[1]


def test_a_deal_that_equals_the_one_under_its_number_is_not_dropped(day):
    for _deal in range(3):
        day.deal(day.one, PASSED)
    phone = seated_phone(day)
    for question in (
        send(phone, day, 1, PASSED_TAPS)["choice"],
        post(phone, day.one, "deals/1/enter", PASSED_TAPS).text,
    ):
        assert "Keep that one" in question
        assert "Save mine as deal 4" in question


def test_a_deal_that_another_phone_has_just_saved_is_asked_about(day):
    first, second = seated_phone(day), seated_phone(day)
    send(first, day, 1, grand(4))
    question = send(second, day, 2, grand(4))["choice"]
    assert "Another phone has just saved the same as deal 1." in question
    assert len(deals_of(day, day.one)) == 1
    assert send(second, day, 2, submitted(question).dict())["outcome"] == "stored"
    # One phone knows what it has saved, and minutes later it is another deal.
    assert send(second, day, 3, grand(4))["outcome"] == "stored"
    send(second, day, 3, PASSED_TAPS | replaces(second, day.one, 3) | {"choice": "replace"})
    Entry.objects.update(created=F("created") - timedelta(minutes=2))
    assert send(first, day, 4, PASSED_TAPS)["outcome"] == "stored"
    assert [deal.get("declarer") for deal in deals_of(day, day.one)] == [4, 4, None, None]


def test_a_choice_that_names_no_button_replaces_nothing(day):
    day.deal(day.one, PASSED)
    phone = seated_phone(day)
    taps = grand(2) | replaces(phone, day.one, 1)
    assert send(phone, day, 1, taps)["outcome"] == "refused"
    assert deals_of(day, day.one) == [PASSED]
    send(phone, day, 1, taps | {"choice": "replace"})
    assert deals_of(day, day.one) == [GRAND | {"declarer": 2}]


@pytest.mark.parametrize("game", GAMES)
def test_a_post_that_says_nothing_is_refused(stranger, game):
    key = stranger.api("POST", "sheets/", {"game": game, "players": ["A", "B", "C"]})["sheet"]
    assert [post(stranger, key, f"deals/1/{way}").status_code for way in ("send", "enter")] == [400, 400]


def test_a_deal_that_was_tapped_in_for_other_seats_is_shown_again(day):
    phone = seated_phone(day)
    taps = submitted(phone.page(f"/sheets/{day.one}/")).dict() | grand(2)
    day.do("reorder-table", players=[1, 3, 2, 4])
    question = send(phone, day, 1, taps)["choice"]
    assert "The seats at this table have changed." in question
    send(phone, day, 1, submitted(question).dict() | {"declarer": 3})
    assert day.points()[2] == 98


def test_the_table_puts_back_a_deal_from_the_middle_after_playing_on(day):
    for declarer in (2, 3, 4):
        day.deal(day.one, GRAND, declarer=declarer)
    phone = seated_phone(day)
    undo = tap_back(phone, day, 2)
    day.deal(day.one, GRAND, declarer=1)
    assert undo in phone.page(f"/sheets/{day.one}/history/")
    for _tap in range(2):
        phone.pages.post(undo)
    assert deals_of(day, day.one) == [GRAND | {"declarer": seat} for seat in (2, 3, 4, 1)]
    assert undo not in phone.page(f"/sheets/{day.one}/history/")


def test_a_deal_is_not_put_back_once_another_has_its_place(day):
    day.deal(day.one, GRAND, declarer=2)
    phone = seated_phone(day)
    undo = tap_back(phone, day, 1)
    day.deal(day.one, PASSED)
    assert "cannot be put back" in phone.pages.post(undo, follow=True).text
    assert deals_of(day, day.one) == [PASSED]


@pytest.mark.parametrize("desk_first", [True, False])
def test_a_deal_that_both_desk_and_table_put_back_is_there_once(day, organiser, desk_first):
    day.deal(day.one, PASSED)
    phone = seated_phone(day)
    undo = tap_back(phone, day, 1)
    step = organiser.member.club.steps.first().pk
    both = [lambda: organiser.call("POST", f"steps/{step}/undo/"), lambda: phone.pages.post(undo)]
    for put_back in both if desk_first else reversed(both):
        put_back()
    assert deals_of(day, day.one) == [PASSED]


def test_the_table_does_not_undo_the_desk(day, organiser):
    for _deal in range(3):
        day.deal(day.one, PASSED)
    organiser.api("DELETE", f"sheets/{day.one}/deals/3/")
    phone = seated_phone(day)
    post(phone, day.one, "entries/4/undo")
    organiser.api("PUT", f"sheets/{day.one}/deals/2/", {"deal": GRAND | {"declarer": 3}})
    phone.pages.post(tap_back(phone, day, 1))
    assert "Only the desk" in post(phone, day.one, "deals/2", PASSED_TAPS | replaces(phone, day.one, 2)).text
    assert deals_of(day, day.one) == [PASSED, GRAND | {"declarer": 3}]


def test_a_recorded_deal_keeps_its_cards_through_an_idle_correction_and_an_undone_one(organiser):
    day = Day(organiser, 3)
    (day.one,) = day.seat()
    Table(organiser, day.one).begin().play(NULL_LOST).do("save")
    recorded, phone = deals_of(day, day.one), seated_phone(day)
    post(phone, day.one, "deals/1", submitted(phone.page(f"/sheets/{day.one}/deals/1/")).dict())
    assert deals_of(day, day.one) == recorded
    post(phone, day.one, "deals/1", PASSED_TAPS | replaces(phone, day.one, 1))
    assert deals_of(day, day.one) == [PASSED]
    post(phone, day.one, "entries/2/undo")
    assert deals_of(day, day.one) == recorded
