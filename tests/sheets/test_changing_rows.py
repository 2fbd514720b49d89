"""Deals that go in between, and changes that later deals cannot bear, on the pages that need no script."""

import pytest

from tests.hall.tables import PASSED, PASSED_TAPS, deals_of, grand, phone_at, post, replaces, short_day
from tests.support.days import GRAND_WON


@pytest.fixture
def day(organiser):
    return short_day(organiser)


def insert(person, key, number, taps):
    return post(person, key, f"deals/{number}", taps | replaces(person, key, number) | {"choice": "insert"})


def test_a_forgotten_deal_goes_into_its_row_and_the_desk_can_undo_that(day, organiser):
    day.deal(day.one, GRAND_WON, declarer=3)
    insert(organiser, day.one, 1, PASSED_TAPS)
    assert deals_of(day, day.one) == [PASSED, GRAND_WON | {"declarer": 3}]
    assert "Passed" in organiser.page(f"/sheets/{day.one}/history/")
    day.undo({"step": organiser.member.club.steps.latest("pk").pk})
    assert deals_of(day, day.one) == [GRAND_WON | {"declarer": 3}]


def test_a_refusal_names_the_later_deal_at_fault(day):
    day.deal(day.one, PASSED)
    day.deal(day.one, GRAND_WON, declarer=3)
    phone = phone_at(day.one)
    moved = insert(phone, day.one, 1, grand(2))
    redealt = post(phone, day.one, "deals/1", PASSED_TAPS | {"dealer": 2} | replaces(phone, day.one, 1))
    assert "Deal 3 could not stand: Player C sits out this deal." in moved.text
    assert "Deal 2 could not stand: Player C sits out this deal." in redealt.text
    assert len(deals_of(day, day.one)) == 2


def test_no_deal_is_put_in_past_the_time_limit(day):
    day.deal(day.one, PASSED)
    day.do("time-is-up")
    day.deal(day.one, PASSED)
    assert "This list is closed." in insert(phone_at(day.one), day.one, 1, PASSED_TAPS).text


def test_a_list_that_ran_out_of_time_is_corrected_from_the_outbox_without_the_desk(day):
    day.do("time-is-up")
    day.deal(day.one, PASSED)
    phone = phone_at(day.one)
    taps = grand(2) | replaces(phone, day.one, 1) | {"choice": "replace", "request_key": "a"}
    assert post(phone, day.one, "deals/1/send", taps).json()["outcome"] == "stored"
    assert deals_of(day, day.one) == [GRAND_WON | {"declarer": 2}]


def test_later_deals_are_taken_back_only_as_the_corrector_saw_them(stranger):
    key = stranger.api("POST", "sheets/", {"game": "page-one", "players": ["A", "B"]})["sheet"]

    def enter(number, left):
        stranger.api("POST", f"sheets/{key}/deals/", {"number": number, "deal": {"left": left}})

    enter(1, [0, 2])
    enter(2, [3, 0])
    taps = {"left_1": 0, "more_2": 20} | replaces(stranger, key, 1)
    assert "The list ended with deal 1." in post(stranger, key, "deals/1/preview", taps).text
    assert "Save it, and take deal 2 back" in post(stranger, key, "deals/1", taps).text
    enter(3, [4, 0])
    assert "take deals 2 to 3 back" in post(stranger, key, "deals/1", taps | {"shortens": 2}).text
    post(stranger, key, "deals/1", taps | {"shortens": 3})
    assert stranger.api("GET", f"sheets/{key}/")["record"]["deals"] == [{"left": [0, 20]}]


def test_an_unchanged_poll_takes_one_query_and_an_answer_repeats_no_form(day, django_assert_num_queries):
    phone = phone_at(day.one)

    def poll(*stamps):
        return phone.pages.get(f"/sheets/{day.one}/state/", headers={"X-Has": " ".join(stamps)})

    first = poll()
    state = first.json()
    has = (first["X-Glance"], state["stamp"], state["comingStamp"], state["toolsStamp"])
    day.deal(day.two, PASSED)
    with django_assert_num_queries(1):
        assert poll(*has).status_code == 204
    assert poll(*has[1:]).status_code == 204
    day.do("edit-player", player=1, name="Anke")
    assert "Anke deals" in poll(*has).json()["next"]

    has = (poll().json()["comingStamp"],)
    day.deal(day.one, PASSED)
    assert "next" not in poll(*has).json()
