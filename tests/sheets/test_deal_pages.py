import re

import pytest

from tests.hall.tables import PASSED, PASSED_TAPS, deals_of, grand, play_out, post, replaces, short_day

GRAND = {"declarer": 2, "contract": "grand", "matadors": 1, "won": True}


@pytest.fixture
def day(organiser):
    return short_day(organiser)


def test_a_refusal_stands_beside_its_field_and_keeps_the_taps(day, organiser):
    response = post(organiser, day.one, "deals/1/enter", grand(1))
    assert response.status_code == 400
    assert list(response.context["form"].errors) == ["declarer"]
    assert re.search(r'name="contract" value="grand" checked', response.text)
    assert deals_of(day, day.one) == []


def test_the_preview_stores_nothing(day, organiser):
    assert "game 2 × 24 = 48" in post(organiser, day.one, "deals/1/preview", grand(2)).text
    assert deals_of(day, day.one) == []


def test_a_deal_sent_twice_is_stored_once(day, organiser):
    for _sending in range(2):
        assert post(organiser, day.one, "deals/1/enter", grand(2, request_key="k")).status_code == 302
    assert deals_of(day, day.one) == [GRAND]


def test_the_second_of_two_sees_the_firsts_entry_and_may_replace_it(day, organiser, desk_helper):
    post(organiser, day.one, "deals/1/enter", grand(2))
    clash = post(desk_helper, day.one, "deals/1/enter", PASSED_TAPS)
    assert clash.status_code == 409
    assert "Entered by Olga" in clash.text
    assert deals_of(day, day.one) == [GRAND]
    post(desk_helper, day.one, "deals/1", PASSED_TAPS | {"replaces": clash.context["replaces"]})
    assert deals_of(day, day.one) == [PASSED]


def test_a_correction_does_not_overwrite_one_made_meanwhile(day, organiser, desk_helper):
    day.deal(day.one, PASSED)
    seen = replaces(desk_helper, day.one, 1)
    assert "/undo/" in post(organiser, day.one, "deals/1", grand(2) | seen, follow=True).text
    assert post(desk_helper, day.one, "deals/1", grand(3) | seen).status_code == 409
    assert deals_of(day, day.one) == [GRAND]


def test_a_double_tap_takes_back_one_of_two_equal_deals(day, organiser):
    play_out(day, day.one)
    taps = replaces(organiser, day.one, 3) | {"request_key": "k"}
    for _tap in range(2):
        post(organiser, day.one, "deals/3/take-back", taps)
    assert len(deals_of(day, day.one)) == 3


def test_the_history_names_who_changed_what(day, organiser, desk_helper):
    post(organiser, day.one, "deals/1/enter", grand(2))
    post(desk_helper, day.one, "deals/1", PASSED_TAPS | replaces(desk_helper, day.one, 1))
    page = organiser.page(f"/sheets/{day.one}/history/")
    assert re.search(r"(?s)corrected.*<del>Grand with 1.*Dirk.*entered.*Olga", page)


def test_a_list_closes_early_and_opens_again(day, organiser):
    day.deal(day.one, PASSED)
    assert "This list was closed early." in post(organiser, day.one, "close", follow=True).text
    assert "This list is closed." in post(organiser, day.one, "deals/2/enter", grand(3)).text
    post(organiser, day.one, "reopen")
    assert post(organiser, day.one, "deals/2/enter", grand(3)).status_code == 302


@pytest.mark.parametrize("number", [0, 3, 10**12])
@pytest.mark.parametrize("route", ["", "/enter", "/send"])
def test_a_deal_out_of_turn_is_refused(day, organiser, number, route):
    assert post(organiser, day.one, f"deals/{number}{route}", grand(2)).status_code == 400
    assert deals_of(day, day.one) == []


@pytest.mark.parametrize(
    "route",
    ["close", "reopen", "confirm", "accept", "totals/take-back", "deals/1"]
    + [f"deals/1/{step}" for step in ("enter", "send", "preview", "take-back")],
)
def test_others_read_and_cannot_write(day, route, stranger, outsider):
    for person in (stranger, outsider):
        assert "Save the deal" not in person.page(f"/sheets/{day.one}/")
        assert post(person, day.one, route, grand(2)).status_code == 403
