"""A report made earlier must not give away what is concealed now."""

import pytest
from django.test import TestCase

from tests.handouts.printed import printed
from tournaments.reports.services.writers import WRITERS


def hide_a_name(day):
    player = day.organiser.api("GET", day.route + "entrants/")[0]["player"]["id"]
    return day.organiser.api("POST", "club/edit-player/", {"player": player, "hidden": True})


def shorten_names(day):
    return day.organiser.api("POST", "club/public-names/", {"short_names": True})


def hold_a_series_back(day):
    return day.do("hold-back", held_back=[1])


@pytest.fixture
def day(day):
    day.do("edit-player", player=1, name="Dörte Weiß")
    day.totals(day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])[0], 4321, 30, 20, 10)
    return day


def statuses(day, report):
    """Of its file, in the API and on a page."""
    route = f"reports/{report.answer['id']}/"
    return day.organiser.call("GET", route + "file/").status_code, day.organiser.pages.get(
        f"/{route}"
    ).status_code


def run_again(day, report):
    route = f"reports/{report.answer['id']}/"
    with TestCase.captureOnCommitCallbacks(execute=True):
        day.organiser.api("POST", route + "again/")
    answer = day.organiser.call("GET", route + "file/")
    assert answer.status_code == 200
    return answer.text


@pytest.mark.parametrize(
    ("conceal", "secret"), [(hide_a_name, "Weiß"), (shorten_names, "Weiß"), (hold_a_series_back, "4321")]
)
def test_it_is_withdrawn_and_can_be_run_again(day, conceal, secret):
    report, internal = printed(day, "standings", "csv"), printed(day, "standings", "csv", internal=True)
    assert secret in report.content.decode()
    conceal(day)
    assert (statuses(day, report), statuses(day, internal)) == ((409, 409), (200, 200))
    assert [each["state"] for each in day.organiser.api("GET", day.route + "reports/")] == ["done", "failed"]
    assert day.organiser.page(day.url + "desk/reports/").count(">Download<") == 1
    assert secret not in run_again(day, report)


def test_it_is_back_when_the_hiding_is_undone(day):
    report = printed(day, "standings", "csv")
    day.undo(hide_a_name(day))
    assert statuses(day, report) == (200, 200)


def test_a_name_hidden_while_it_is_made_withdraws_it(day, monkeypatch):
    def write_and_hide(*arguments, write=WRITERS["csv"]):
        hide_a_name(day)
        return write(*arguments)

    monkeypatch.setitem(WRITERS, "csv", write_and_hide)
    assert statuses(day, printed(day, "standings", "csv")) == (409, 409)


def test_an_erasure_ends_an_internal_one_too(day):
    report = printed(day, "standings", "csv", internal=True)
    player = day.organiser.api("GET", day.route + "entrants/")[0]["player"]["id"]
    day.organiser.api("POST", "club/erase-player/", {"player": player, "confirmed": True})
    assert statuses(day, report) == (404, 404)
