"""All deals of an event or a season, with a row for each."""

import csv
import io

import pytest
from django.test import TestCase
from python_calamine import CalamineWorkbook

from tests.support.days import Day
from tests.transfer.lists import faults, results
from tournaments.reports.models import Report

GRAND = {"declarer": 2, "contract": "grand", "matadors": 2, "hand": True, "won": True}
NULL = {"declarer": 3, "contract": "null", "won": False}


def made(organiser, route, **body):
    with TestCase.captureOnCommitCallbacks(execute=True):
        organiser.api("POST", route, {"format": "csv", **body})
    return Report.objects.first()


def rows_of(report):
    assert report.state == "done", report.error
    return list(csv.DictReader(io.StringIO(bytes(report.content).decode("utf-8-sig"))))


def cells(rows, headings):
    return [[row[heading] for heading in headings.split(", ")] for row in rows]


@pytest.fixture
def played(day):
    by_phone, on_paper = day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])
    for deal in (GRAND, NULL, {"passed": True}):
        day.deal(by_phone, deal)
    day.totals(on_paper, 900, 800, 700, 600)
    return day


def test_a_row_for_each_deal(played, organiser):
    report = made(organiser, "tournaments/cup/reports/", kind="deals")
    rows = rows_of(report)
    assert cells(rows, "Series, Table, Deal, Dealer, Declarer, Contract, Won, With, Hand") == [
        ["1", "1", "1", "Player A", "Player B", "Grand", "1", "2", "1"],
        ["1", "1", "2", "Player B", "Player C", "Null", "0", "", ""],
        ["1", "1", "3", "Player C", "", "", "", "", ""],
    ]
    # With two, game three, hand four, times 24. A lost null costs twice 23. The dealer sits out.
    assert cells(rows[:2], "Seat 2, Points of seat 1, Points of seat 2, Points of seat 3") == [
        ["Player B", "", "96", "0"],
        ["Player B", "0", "", "-46"],
    ]
    assert report.warning == "1 list from paper holds only totals, and is left out."
    assert faults(results(bytes(report.content))) == [("single-deals", "file")]


def test_hidden_names_and_held_back_series_are_internal(played, organiser):
    organiser.api(
        "POST",
        "club/edit-player/",
        {"player": organiser.api("GET", "club/players/")[1]["id"], "hidden": True},
    )
    assert b"Player B" not in bytes(made(organiser, "tournaments/cup/reports/", kind="deals").content)
    played.do("hold-back", held_back=[1])
    assert (
        "No list has been kept deal by deal"
        in made(organiser, "tournaments/cup/reports/", kind="deals").error
    )
    internal = made(organiser, "tournaments/cup/reports/", kind="deals", internal=True)
    assert rows_of(internal)[0]["Declarer"] == "Player B"


def test_a_season_of_two_games_as_a_workbook(played, organiser):
    later = Day(organiser, 4, slug="later", name="Spring", date="2026-03-07", game="imohori")
    later.deal(later.seat([[1, 2, 3, 4]])[0], {"order": [2, 1, 4, 3]})
    organiser.api("POST", "club/new-season/", {"name": "Year"})
    organiser.api("POST", "seasons/year/add-evenings/", {"tournaments": ["later", "cup"]})
    report = made(organiser, "seasons/year/make-deals-report/", format="xlsx")
    book = CalamineWorkbook.from_filelike(io.BytesIO(report.content))
    head, *rows = book.get_sheet_by_index(0).to_python()[3:]
    rows = [dict(zip(head, row, strict=True)) for row in rows]
    assert [(str(row["Played on"]), row["Evening"], row["Deal"]) for row in rows[2:]] == [
        ("2026-01-10", "Winter Cup", 3),
        ("2026-03-07", "Spring", 1),
    ]
    assert [rows[3][f"Points of seat {seat}"] for seat in (2, 1, 4, 3)] == [3, 2, 1, 0]
    assert f"/reports/{report.pk}/" in organiser.page("/s/year/desk/reports/")
