"""The standings in each format, and a report's life."""

import csv
import io
import json

import openpyxl
import pytest
from django.core.management import CommandError, call_command
from pypdf import PdfReader

from tests.support.days import Day
from tournaments.reports.services.writers import WRITERS

NAMES = ["=1+1", "#panic() <b>", "山田 花子", "Käthe Öztürk"]


@pytest.fixture
def day(organiser):
    day = Day(organiser, NAMES, series=2)
    day.totals(day.seat([[1, 2, 3, 4]])[0], 1071, -96, 755, 1175)
    day.totals(day.seat([[1, 2, 3, 4]])[0], 640, 1302, 388, 915)
    day.do("adjust", player=3, points=-50, reason="Phone rang")
    return day


@pytest.fixture
def ask(day, organiser, django_capture_on_commit_callbacks):
    def ask(route=None, **body):
        with django_capture_on_commit_callbacks(execute=True):
            queued = organiser.api("POST", route or day.route + "reports/", body or None)
            assert queued["state"] == "queued"
        return organiser.api("GET", f"reports/{queued['id']}/")

    return ask


@pytest.fixture
def made(ask, organiser):
    return lambda format_, **body: (
        organiser.call("GET", f"reports/{ask(format=format_, **body)['id']}/file/").content
    )


def test_the_pdf_has_title_date_standings_and_series(made):
    (page,) = PdfReader(io.BytesIO(made("pdf"))).pages
    text = page.extract_text()
    assert round(page.mediabox.width) == 595
    for line in (
        "Winter Cup",
        "10 January 2026",
        "1 Käthe Öztürk 4 1175 915 2090",
        "3 #panic() <b> 2 −96 1302 1206",
        "山田 花子",
        "Phone rang",
    ):
        assert line in text


@pytest.mark.parametrize("name", [" ".join(["Wolfeschlegel"] * 7), "W" * 100, "山田花子" * 25])
def test_a_name_that_wraps_makes_room_for_itself(day, ask, organiser, name):
    def drop_to_second_place():
        report = ask(format="pdf")
        assert report["warning"] == ""
        pdf = organiser.call("GET", f"reports/{report['id']}/file/").content
        heights = {}
        PdfReader(io.BytesIO(pdf)).pages[0].extract_text(
            visitor_text=lambda text, place, *_: heights.setdefault(text.strip(), place[5])
        )
        return heights["2090"] - heights["1711"]

    one_line = drop_to_second_place()
    day.do("edit-player", player=4, name=name)
    assert drop_to_second_place() > 1.4 * one_line


@pytest.mark.parametrize(("series", "tables"), [(4, 1), (13, 1), (30, 3)])
def test_many_series_go_on_in_further_tables_and_stay_legible(ask, organiser, series, tables):
    day = Day(organiser, ["Anke Ott", "Bernd Vogt", "Christa Leutheusser"], slug="long", series=series)
    for number in range(1, series + 1):
        day.totals(day.seat([[1, 2, 3]])[0], 1000 + number, 500, 700)
    report = ask(day.route + "reports/", format="pdf")
    pdf = PdfReader(io.BytesIO(organiser.call("GET", f"reports/{report['id']}/file/").content))
    lines = [line for page in pdf.pages for line in page.extract_text().splitlines()]
    ankes = [line.split() for line in lines if line.startswith("1 Anke Ott")]
    total = str(1000 * series + series * (series + 1) // 2)
    assert [total in line for line in ankes] == [True] * tables
    figures = [word for line in ankes for word in line if len(word) == 4 and word.startswith("10")]
    assert figures == [str(1000 + number) for number in range(1, series + 1)]


def test_the_pdf_comes_on_letter_too(made):
    assert PdfReader(io.BytesIO(made("pdf", options={"paper": "us-letter"}))).pages[0].mediabox.width == 612


def test_a_missing_glyph_gives_a_warning_and_a_box(day, ask, organiser):
    assert ask(format="pdf")["warning"] == ""
    day.do("edit-player", player=1, name="Som ส")
    report = ask(format="pdf")
    assert report["warning"].endswith(": ส")
    pdf = organiser.call("GET", f"reports/{report['id']}/file/").content
    assert "□" in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()


def test_the_workbook_has_numbers_as_numbers_and_names_as_text(made):
    book = openpyxl.load_workbook(io.BytesIO(made("xlsx")))
    assert book.sheetnames == ["Standings", "The best of each series", "Series 1", "Series 2"]
    rows = list(book["Standings"].iter_rows())
    assert (rows[0][0].value, "10 January 2026" in rows[1][0].value) == ("Winter Cup", True)
    assert [cell.value for cell in rows[5][:7]] == [2, "=1+1", 1, 1071, 640, None, 1711]
    assert rows[5][1].data_type == "s"


def test_the_csv_is_one_plain_table_with_no_formula(made):
    rows = list(csv.DictReader(io.StringIO(made("csv").decode("utf-8-sig"))))
    assert [(row["Place"], row["Name"], row["Series 1"], row["Points"]) for row in rows] == [
        ("1", "Käthe Öztürk", "1175", "2090"),
        ("2", "'=1+1", "1071", "1711"),
        ("3", "#panic() <b>", "-96", "1206"),
        ("4", "山田 花子", "755", "1093"),
    ]
    assert (rows[0]["Event"], rows[0]["Date"]) == ("Winter Cup", "2026-01-10")


def test_the_csv_for_a_german_excel_has_semicolons(made):
    assert (
        made("csv", options={"separator": ";"})
        .decode("utf-8-sig")
        .splitlines()[1]
        .startswith("1;Käthe Öztürk;4;")
    )


def test_the_web_page_stands_alone(made):
    page = made("html").decode()
    assert ("#panic() &lt;b&gt;" in page, "<b>2090</b>" in page, "href=" in page) == (True, True, False)


def test_the_json_is_the_apis_standings(day, made):
    assert json.loads(made("json")) == day.standings()


@pytest.mark.parametrize("format_", ["pdf", "xlsx", "csv", "html", "json"])
def test_a_tournament_with_nobody_in_it_has_a_report(organiser, ask, format_):
    assert ask(Day(organiser, 0, "empty").route + "reports/", format=format_)["state"] == "done"


def test_a_failed_report_says_why_and_can_be_run_again(day, organiser, ask, monkeypatch):
    def out_of_ink(document, report):
        raise OSError("Out of ink")

    with monkeypatch.context() as patch:
        patch.setitem(WRITERS, "csv", out_of_ink)
        failed = ask(format="csv")
    assert (failed["state"], failed["error"]) == ("failed", "Out of ink")
    page = organiser.page(day.url + "desk/reports/")
    assert ("Out of ink" in page, "Run again" in page) == (True, True)
    organiser.refusal("GET", f"reports/{failed['id']}/file/", status=409)
    assert ask(f"reports/{failed['id']}/again/")["state"] == "done"


def test_the_command_writes_the_report(day, tmp_path):
    call_command("report", "cup", "--format", "json", "--output", tmp_path / "cup.json")
    assert json.loads((tmp_path / "cup.json").read_bytes()) == day.standings()
    with pytest.raises(CommandError, match=r"no tournament 'cpu'\. There are: cup\."):
        call_command("report", "cpu", "--format", "json")
    with pytest.raises(CommandError, match="Cannot write"):
        call_command("report", "cup", "--format", "json", "--output", tmp_path / "no" / "cup.json")
