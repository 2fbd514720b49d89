"""Opening a list by its code, two people at one list, and figures that get a second look."""

import io

import pytest
import segno
from PIL import Image

from tests.events.test_paper_page import LINES, boxes
from tests.support.days import Day
from tournaments.events.models import Table
from tournaments.events.queries.list_codes import list_code
from tournaments.events.services import typists

PAPER = "/t/cup/desk/paper/"
SECOND = PAPER + "?series=1&table=2"
TOO_MANY = "Is there a digit too many?"


@pytest.fixture
def table(day):
    day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])
    return Table.objects.get(number=2)


def test_either_code_opens_its_list_while_a_later_series_runs(day, table, desk_helper):
    day.seat(despite_open_tables=True)
    # The link as an American scanner types it on a German keyboard.
    for scanned in (list_code(table), f"httpÖ--192.168.1.5Ö8000-q-{table.sheet.link_key.upper()}-"):
        assert desk_helper.pages.get(PAPER, {"series": 2, "table": scanned})["Location"] == SECOND


def test_a_list_of_another_tournament_is_not_taken_for_this_one(table, organiser, desk_helper):
    Day(organiser, 8, slug="other").seat()
    other = Table.objects.get(series__tournament__slug="other", number=2)
    other.sheet.key, table.sheet.key = "a" * 16, "b" * 16
    for each in (other, table):
        each.sheet.save()
    for scanned in (list_code(other), other.sheet.link_key):
        page = desk_helper.page(f"{PAPER}?table={scanned}", 400)
        assert "This list is of another tournament" in page


def test_the_camera_reads_the_qr_code_too_and_ignores_the_rest(table, desk_helper):
    def seen(picture):
        return desk_helper.pages.post(PAPER, picture, "image/jpeg").json()["code"]

    def photo(text):
        drawn, jpeg = io.BytesIO(), io.BytesIO()
        segno.make_qr(text).save(drawn, kind="png", scale=4)
        Image.open(drawn).convert("L").save(jpeg, "JPEG")
        return jpeg.getvalue()

    link = f"http://laptop/q/{table.sheet.link_key}/"
    assert [seen(photo(link)), seen(photo("A beer mat")), seen(photo(link)[:200]), seen(b"x")] == [
        link,
        "",
        "",
        "",
    ]


def still_open(person, version=0):
    return person.pages.get(f"{SECOND}&version={version}", headers={"X-Live": "1"}).text.strip()


def test_both_typists_are_told_until_one_leaves(table, organiser, desk_helper):
    assert "another computer" not in organiser.page(SECOND) + organiser.page(SECOND)
    assert "another computer" not in desk_helper.page(PAPER + "?table=1")
    assert "open on another computer too (Olga)" in desk_helper.page(SECOND)
    assert "(Dirk)" in still_open(organiser)
    desk_helper.page(PAPER)
    assert still_open(organiser) == ""


def test_a_page_that_has_fallen_silent_is_forgotten(table, organiser, desk_helper, monkeypatch):
    organiser.page(SECOND)
    monkeypatch.setattr(typists, "SILENCE_SECONDS", 0)
    assert still_open(desk_helper) == ""


def test_the_slower_typist_hears_that_the_list_is_in(day, table, desk_helper):
    day.totals(table.sheet.key, 900, 800, 700, 600)
    assert "Somebody has changed this list" in still_open(desk_helper)
    assert still_open(desk_helper, version=1) == ""


def totals(*figures):
    return {f"total_{seat}": figure for seat, figure in enumerate(figures, 1)}


@pytest.mark.parametrize(
    ("typed", "figure"),
    [
        (totals(900, 8340, 700, 600), "8340"),
        (totals(900, -1960, 700, 600), "−1960"),
        (boxes([LINES[0], (1800, 8, 3), *LINES[2:]]), "1800"),
    ],
)
def test_a_digit_too_many_gets_a_second_look(day, table, desk_helper, typed, figure):
    assert f"Player F: {figure} is far beyond the usual" in desk_helper.pages.post(SECOND, typed).text
    assert not day.sheet(table.sheet.key)["result"]["finished"]
    assert desk_helper.pages.post(SECOND, typed | {"sure": "yes"}).status_code == 302


def test_a_very_good_series_gets_none(table, desk_helper):
    assert desk_helper.pages.post(SECOND, totals(2410, 834, -520, 600)).status_code == 302


def test_in_another_game_a_figure_stands_out_beside_the_rest(organiser, desk_helper):
    Day(organiser, 8, game="page-one", rules={"payment": "winner", "target": None, "rounds": 3}).seat()
    assert TOO_MANY in desk_helper.pages.post(SECOND, totals(310, 2400, 180, 95)).text
    assert desk_helper.pages.post(SECOND, totals(310, 840, 180, 95)).status_code == 302
