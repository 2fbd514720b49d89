"""The other phones at a table get the list that its keeper was answered, and nobody else does."""

import pytest
from django.core.cache import caches

from tests.hall.tables import PASSED, PASSED_TAPS, grand, phone_at, post
from tests.support.people import Person


class Reader:
    def __init__(self, person, key):
        self.person, self.key, self.has = person, key, []
        self.hold(self.poll().json())

    def hold(self, state):
        self.has = [state["stamp"], state["comingStamp"], state["toolsStamp"]]

    def poll(self):
        return self.person.pages.get(f"/sheets/{self.key}/state/", headers={"X-Has": " ".join(self.has)})

    def enter(self, number, taps):
        answer = post(self.person, self.key, f"deals/{number}/send", taps | {"request_key": number})
        self.hold(answer.json()["state"])

    def news(self):
        news = self.poll().json() | {"token": None}
        # PostgreSQL keeps a deal's fields in an order of its own.
        for row in news["rows"] or []:
            row["taps"].sort()
        return news

    def news_worked_out(self):
        caches["lists"].clear()
        return self.news()


@pytest.fixture
def keeper(day):
    keeper = Reader(phone_at(day.one), day.one)
    keeper.enter(1, PASSED_TAPS)
    return keeper


def test_the_polls_after_a_deal_take_one_query_each(day, keeper, django_assert_num_queries):
    mate = Reader(phone_at(day.one), day.one)
    keeper.enter(2, grand(3))
    with django_assert_num_queries(2):
        assert keeper.poll().status_code == 204
        shared = mate.news()
    assert len(shared["rows"]) == 2
    assert shared == mate.news_worked_out()


def test_a_deals_answer_has_the_glance_for_its_keepers_next_poll(day, keeper):
    answer = post(keeper.person, day.one, "deals/2/send", grand(3) | {"request_key": 2}).json()
    keeper.has = [answer["state"]["glance"]]
    assert keeper.poll().status_code == 204
    day.deal(day.one, PASSED)
    assert len(keeper.news()["rows"]) == 3


def test_a_stranger_is_not_given_the_names_and_rights_of_the_table(day, keeper):
    stranger = Reader(Person(), day.one)
    stranger.has += keeper.has[1:]
    keeper.enter(2, grand(3))
    assert stranger.news()["rows"] is None


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda day: day.do("edit-player", player=1, name="Anke"),
        lambda day: day.do("set-phones", phone_entry=False),
        lambda day: day.deal(day.one, {"passed": True}),
    ],
)
def test_what_has_happened_since_the_deal_is_shown(day, keeper, meanwhile):
    mate = Reader(phone_at(day.one), day.one)
    keeper.enter(2, grand(3))
    meanwhile(day)
    news = mate.news()
    assert news["stamp"] != keeper.has[0]
    assert news["stamp"] == mate.news_worked_out()["stamp"]


def test_each_phone_confirms_with_its_own_token(day, keeper):
    mate = Reader(phone_at(day.one), day.one)
    for number in (2, 3, 4):
        keeper.enter(number, PASSED_TAPS)
    mate.has += keeper.has[1:]
    assert "csrfmiddlewaretoken" in mate.news()["list"]
    assert mate.poll().templates
