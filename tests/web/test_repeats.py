"""A form is stored once however often it arrives, and a call once for its key."""

import re
from urllib.parse import urlencode

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError
from django.test import Client

from scorekeeper.clubs.models import ApiToken
from scorekeeper.sheets.models import Sheet
from tests.support.days import Day
from tests.support.people import PASSWORD
from tests.support.server import in_background
from tests.support.visitor import Visitor

PENALTY = {"player": "1", "points": "-50", "reason": "Late"}
KEY = {"Idempotency-Key": "first"}


def filled_in(page, **entries):
    return entries | {"csrfmiddlewaretoken": re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[1]}


def test_a_double_click_stores_a_penalty_players_and_a_series_once(organiser, day):
    for action, entries in {"adjust": PENALTY, "enter-players": {"names": "Ida"}, "add-series": {}}.items():
        url = f"{day.url}desk/{action}/"
        form = filled_in(organiser.page(url), **entries)
        first, second = (organiser.pages.post(url, form) for _click in range(2))
        assert (second.status_code, second.url) == (302, first.url)
    assert day.points() == {1: -50} | dict.fromkeys(range(2, 10), 0)
    assert len(organiser.api("GET", day.route + "series/")) == 4


@pytest.mark.parametrize("first_answer_arrives", [True, False])
def test_the_page_after_a_repeat_tells_of_the_step_once(organiser, day, first_answer_arrives):
    url = f"{day.url}desk/adjust/"
    form = filled_in(organiser.page(url), **PENALTY)
    organiser.pages.post(url, form)
    if not first_answer_arrives:
        del organiser.pages.cookies["messages"]
    page = organiser.pages.post(url, form, follow=True).text
    assert page.count("/undo/") == 1
    assert "counts only once" in page


def test_a_new_page_or_other_entries_make_a_new_step(organiser, day):
    url = f"{day.url}desk/adjust/"
    form = filled_in(organiser.page(url), **PENALTY)
    for each in (form, form | {"player": "2"}, filled_in(organiser.page(url), **PENALTY), form):
        organiser.pages.post(url, each)
    assert (day.points()[1], day.points()[2]) == (-100, -50)


def test_a_form_that_was_refused_can_be_sent_again(organiser, day):
    url = f"{day.url}desk/adjust/"
    form = filled_in(organiser.page(url), **PENALTY | {"player": "Ida"})
    assert organiser.pages.post(url, form).status_code == 400
    day.do("entrants", name="Ida")
    assert [organiser.pages.post(url, form).status_code for _click in range(2)] == [302, 302]
    assert day.points()[9] == -50


def test_a_step_whose_receipt_cannot_be_written_is_neither_stored_nor_announced(organiser, day, monkeypatch):
    def fail(*arguments):
        raise OperationalError("database or disk is full")

    url = f"{day.url}desk/adjust/"
    form = filled_in(organiser.page(url), **PENALTY)
    monkeypatch.setattr("scorekeeper.web.receipts.Sending.keep_answer", fail)
    organiser.pages.raise_request_exception = False
    assert organiser.pages.post(url, form).status_code == 503
    assert day.points()[1] == 0
    assert "/undo/" not in organiser.page(url)


def test_a_casual_table_is_opened_once_and_the_second_answer_has_its_cookies(stranger):
    form = filled_in(stranger.page("/casual/"), players="Anna\nBernd\nClara", game="skat")
    first, second = (Client().post("/casual/", form) for _click in range(2))
    assert second.url == first.url == Sheet.objects.get().get_absolute_url()
    assert second.cookies["recent_tables"].output() == first.cookies["recent_tables"].output()


def test_a_file_sent_twice_is_imported_once(organiser, day):
    export = organiser.call("GET", day.route + "export/").content
    form = filled_in(organiser.page("/files/tournament/"), slug="copy")
    for _click in range(2):
        answer = organiser.pages.post("/files/tournament/", form | {"file": SimpleUploadedFile("c", export)})
        assert (answer.status_code, answer.get("Location")) == (302, "/t/copy/desk/")


@pytest.mark.parametrize(("route", "body"), [("entrants/", {"name": "Ida"}), ("adjust/", PENALTY)])
def test_a_call_with_its_key_again_gets_the_first_answer(organiser, day, route, body):
    first = organiser.call("POST", day.route + route, body, **KEY)
    points = day.points()
    second = organiser.call("POST", day.route + route, body, **KEY)
    assert (second.status_code, second.json()) == (201, first.json())
    assert day.points() == points


def test_a_key_is_refused_for_another_request(organiser, day):
    organiser.api("POST", day.route + "adjust/", PENALTY, **KEY)
    error = organiser.refusal("POST", day.route + "adjust/", PENALTY | {"player": "2"}, 409, **KEY)
    assert (error["code"], day.points()[2]) == ("key-reused", 0)


def test_a_key_gives_nothing_to_another_club_or_a_revoked_token(organiser, outsider, day):
    organiser.api("POST", day.route + "adjust/", PENALTY, **KEY)
    outsider.refusal("POST", day.route + "adjust/", PENALTY, 404, **KEY)
    organiser.member.tokens.all().delete()
    organiser.refusal("POST", day.route + "adjust/", PENALTY, 401, **KEY)


def test_a_token_is_made_once_and_the_database_does_not_hold_it(organiser):
    first, second = (organiser.api("POST", "club/make-token/", {}, **KEY)["token"] for _call in range(2))
    assert (second, ApiToken.objects.count()) == (first, 2)
    values = [value for model in apps.get_models() for row in model.objects.values_list() for value in row]
    assert first not in str([bytes(each) if isinstance(each, memoryview) else each for each in values])


def test_repeats_that_arrive_together_are_stored_once(either_server):
    day = Day(either_server, players=3)
    either_server.run("password", "Olga", typed=f"{PASSWORD}\n{PASSWORD}\n".encode())
    olga, url = Visitor(either_server.url), f"{day.url}desk/adjust/"
    olga.sign_in("Olga", PASSWORD)
    form = urlencode(filled_in(olga.open(url)[1], **PENALTY)).encode()

    def call():
        return either_server.fetch("POST", day.route + "adjust/", PENALTY | {"player": "2"}, **KEY)

    clicks = [in_background(olga.open, url, form) for _click in range(4)]
    calls = [in_background(call) for _call in range(4)]
    assert {each.result()[0] for each in clicks} == {200}
    assert [status for status, _answer in {each.result() for each in calls}] == [201]
    assert day.points() == {1: -50, 2: -50, 3: 0}
