"""The notice board's grid, the newspaper's text and the frame.

Evening 1: Anna 100 − 50, Bert 200 + 20, Cleo 300 + 30, Dora 40 + 10.
Evening 2: Anna 10 + 40, Bert 150 + 100, Cleo 90 + 120.
"""

import html
import io
import json
import re

import pytest
from pypdf import PdfReader
from python_calamine import CalamineWorkbook

from scorekeeper.clubs.models import Player
from tests.publishing.static_copy import dead_links
from tests.seasons.test_reports import fetch  # noqa: F401
from tests.seasons.year import two_evenings
from tournaments.publishing.services.season_export import folder_files
from tournaments.seasons.models import Season


@pytest.fixture
def year(organiser):
    """In evening 3, Dora makes 600 and goes from fourth to first."""
    year = two_evenings(organiser)
    year.evening((0, 10, 20, 600))
    Player.objects.filter(name__regex="^(Anna|Dora)").update(categories=["women"])
    Player.objects.filter(name="Bert Brandt").update(born="1950-05-05")
    year.grid = f"{year.url}tables/{year.tables()[0]['id']}/grid/"
    return year


def rows_of(page):
    rows = re.findall(r"<tr>(.*?)</tr>", page.partition("<tbody>")[2], re.DOTALL)
    cells = (re.findall(r"<t[dh][^>]*>(.*?)</t[dh]>", row) for row in rows)
    return ["|".join(re.sub("<(?!/?s>)[^>]*>", "", cell) for cell in row) for row in cells]


def test_the_page_has_each_evening_and_last_weeks_place(year, stranger):
    assert rows_of(stranger.page(year.grid)) == [
        "1|Dora Dietz|650|216.67|▲ 4|50||600",
        "2|Cleo Conrad|560|112.00|▼ 1|330|210|20",
        "3|Bert Brandt|480|96.00|▼ 2|220|250|10",
        "4|Anna Adler|100|20.00|▼ 3|50|50|0",
    ]
    assert rows_of(stranger.page(year.grid + "?category=women")) == [
        "1|Dora Dietz|650|216.67|▲ 2|50||600",
        "2|Anna Adler|100|20.00|▼ 1|50|50|0",
    ]


def test_a_row_adds_up_with_what_is_struck_and_the_bonus(year, stranger, fetch):  # noqa: F811
    table = year.do("add-table", name="Best", keep="best", count=2, bonus=5)["id"]
    year.do("other-day", player=Player.objects.get(name="Dora Dietz").pk, evening="evening-2", points=45)
    page = stranger.page(f"{year.url}tables/{table}/grid/")
    assert rows_of(page)[0] == "1|Dora Dietz|660|322.50|▲ 4|<s>40</s> <s>10</s>|45*|600|15"
    heading, dora, *_others = fetch("make-grid", format="csv", table=table).decode("utf-8-sig").splitlines()
    assert heading.startswith("Place,Last week,Name,1 Jan,2 Jan,3 Jan,Struck,Bonus,Sum,Average")
    assert dora.startswith("1,4,Dora Dietz,50,45,600,-50,15,660,322.50")


def test_the_grid_in_each_format(year, fetch):  # noqa: F811
    grids = json.loads(fetch("make-grid", format="json"))["grids"]
    assert [(each["category"], len(each["rows"])) for each in grids] == [
        (None, 4),
        ("women", 2),
        ("seniors", 1),
    ]
    assert grids[0]["rows"][0]["evenings"] == [50, None, 600]
    book = CalamineWorkbook.from_filelike(io.BytesIO(fetch("make-grid", format="xlsx")))
    assert book.get_sheet_by_index(2).to_python()[4] == [1, 1, "Bert Brandt", 220, 250, 10, 480, 96]
    assert (
        "2 1 Cleo Conrad 330 210 20 560 112.00"
        in PdfReader(io.BytesIO(fetch("make-grid"))).pages[0].extract_text()
    )
    women = fetch("make-grid", format="html", category="women").decode()
    assert ("Anna" in women, "Bert" in women) == (True, False)


def test_the_newspapers_text(year, organiser, fetch):  # noqa: F811
    text = fetch("make-text", style="running", places=2).decode()
    assert text.split("\n\n")[1:] == [
        "1. Dora Dietz, 650 points; 2. Cleo Conrad, 560 points.",
        "Women: 1. Dora Dietz, 650 points; 2. Anna Adler, 100 points.",
        "Seniors: 1. Bert Brandt, 480 points.\n",
    ]
    assert text.splitlines()[2] == "After 3 evenings, 4 players"
    average = year.do("add-table", name="Average", method="average", minimum=4)["id"]
    page = html.unescape(organiser.page(f"{year.url}desk/publish/?table={average}&places=1"))
    assert "1. Cleo Conrad, 112.00 points on average." in page
    assert f"/s/2026/embed/?table={average}&amp;places=1" in page


def test_the_frame_shows_the_public_view_to_any_site(year, organiser, stranger):
    Player.objects.filter(name="Dora Dietz").update(hidden=True)
    assert organiser.api("GET", year.route + "embed/")["url"].endswith("/s/2026/embed/")
    frame = organiser.pages.get(year.url + "embed/?places=2")
    assert rows_of(frame.text) == ["1|Anonymous |650", "2|Cleo Conrad |560"]
    assert "frame-ancestors *" in frame["Content-Security-Policy"]
    year.do("settings", public=False)
    organiser.page(year.url + "embed/", 404)
    stranger.page(year.grid, 404)


def test_the_grids_and_the_frame_are_published(year):
    files = folder_files(Season.objects.get())
    folder = year.grid.removesuffix("grid/").lstrip("/")
    assert len(rows_of(files[folder + "grid.html"].decode())) == 4
    assert len(rows_of(files[folder + "category-women.html"].decode())) == 2
    assert len(rows_of(files["s/2026/embed/index.html"].decode())) == 4
    assert dead_links(files) == set()
