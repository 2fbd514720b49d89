"""What is not final never reads as final."""

import io
import json

import pypdf
import pytest

from tests.support.days import GRAND_WON, Day

TWO_FOURS = [[1, 2, 3, 4], [5, 6, 7, 8]]


@pytest.fixture
def day(organiser):
    """One series, of which table 1 is in."""
    day = Day(organiser, series=1)
    day.sheets = day.seat(TWO_FOURS)
    day.totals(day.sheets[0], 400, 300, 200, 100)
    return day


@pytest.fixture
def report(day, django_capture_on_commit_callbacks):
    def text(format_, **body):
        with django_capture_on_commit_callbacks(execute=True):
            made = day.do("reports", format=format_, **body)
        content = b"".join(day.organiser.call("GET", f"reports/{made['id']}/file/"))
        if format_ == "pdf":
            return " ".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(content)).pages)
        return content.decode()

    return text


def test_with_a_list_out_every_page_and_report_is_provisional(day, stranger, report):
    day.do("finish", despite_open_tables=True)
    naming = [stranger.page(day.url), report("pdf"), report("html"), report("txt", kind="results-list")]
    brief = [stranger.page(day.url + page) for page in ("embed/", "players/1/", "projector/")]
    for text in [*naming, *brief, report("csv"), report("pdf", kind="certificates")]:
        assert "Provisional" in text
        assert "Final standings" not in text
    for text in naming:
        assert "Still out: series 1, table 2." in text
    for answer in (day.standings(), json.loads(report("json"))):
        assert (answer["finished"], answer["final"]) == (True, False)


def test_the_standings_are_final_once_all_is_in_and_finished(day, stranger, report):
    day.totals(day.sheets[1], 1, 2, 3, 4)
    assert day.standings()["final"] is False
    assert "After series 1 of 1" in report("csv")
    day.do("finish")
    assert day.standings()["final"] is True
    assert "Final standings" in stranger.page(day.url)
    assert "Status" not in report("csv")
    assert "Provisional" not in report("pdf", kind="certificates")


def test_a_held_back_series_leaves_only_the_internal_standings_final(day, organiser, stranger):
    day.totals(day.sheets[1], 1, 2, 3, 4)
    day.do("add-series")
    for sheet in day.seat(TWO_FOURS):
        day.totals(sheet, 0, 900, 0, 0)
    day.do("hold-back", held_back=[2])
    day.do("finish")
    assert day.standings()["final"] is False
    assert "Series 2 held back" in stranger.page(day.url + "players/1/")
    assert organiser.api("GET", day.route + "standings/?internal=true")["final"] is True


def test_a_list_that_the_desk_has_yet_to_accept_is_out(day, organiser):
    day.do("set-phones", phone_entry=True, desk_accepts=True)
    day.deal(day.sheets[1], GRAND_WON, declarer=2)
    organiser.api("PUT", f"sheets/{day.sheets[1]}/closed/")
    day.do("finish", despite_open_tables=True)
    assert day.standings()["final"] is False


def test_players_with_seat_cards_and_no_list_are_waited_for(organiser, stranger):
    day = Day(organiser, series=1)
    day.do("series", seating="cards")
    day.do("finish", despite_open_tables=True)
    assert "In series 1, 8 players have no list yet." in stranger.page(day.url)
    assert day.standings()["final"] is False


def test_finish_names_the_lists_that_are_out_and_those_to_check(day, organiser):
    line = {"game_points": 100, "won": 9, "lost": 2}
    totals = [line | {"total": 1}, line, line, line]
    organiser.api("PUT", f"sheets/{day.sheets[1]}/totals/", {"totals": totals, "to_check": True})
    day.do("add-series")
    day.seat(TWO_FOURS)
    out, to_check = organiser.page(day.url + "desk/finish/").split("<h2>To check</h2>")
    assert "Series 2, table 1" in out
    assert "Series 2, table 2" in out
    assert "Series 1, table 2" in to_check
    named = "Still out: series 2, tables 1, 2. To check: series 1, table 2."
    assert day.refused("finish", 409)["message"] == named
    assert day.do("finish", despite_open_tables=True)["message"] == f"The tournament is finished. {named}"
