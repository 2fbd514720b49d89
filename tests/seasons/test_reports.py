"""A season's reports, and its folder for the web."""

import io
import json
import re
import zipfile

import pytest
from django.core.management import CommandError, call_command
from pypdf import PdfReader

from scorekeeper.clubs.models import Player
from tests.publishing.static_copy import dead_links, links_of
from tests.support.leaks import tells
from tournaments.events.models import Tournament
from tournaments.publishing.services.season_export import folder_files
from tournaments.seasons.models import Season


@pytest.fixture
def fetch(year, organiser, django_capture_on_commit_callbacks):
    def fetch(action, **body):
        with django_capture_on_commit_callbacks(execute=True):
            report = year.do(action, **body)
        (listed, *_older) = organiser.api("GET", year.route + "reports/")
        assert (listed["id"], listed["state"], listed["error"]) == (report["id"], "done", "")
        return organiser.call("GET", f"reports/{report['id']}/file/").content

    return fetch


def test_the_tables_in_each_format(year, organiser, fetch):
    cup = year.do("add-table", name="Cup", method="average", minimum=3)["id"]
    assert json.loads(fetch("make-report", format="json")) == organiser.api("GET", year.route)
    rows = fetch("make-report", format="csv", table=cup).decode().splitlines()
    assert rows[2].startswith("2,Bert Brandt,117.50,4,2,")
    assert rows[4].startswith(",Dora Dietz,25.00,2,1,0,0,1 result short")
    text = PdfReader(io.BytesIO(fetch("make-report"))).pages[0].extract_text()
    assert "1 Cleo Conrad 540 4 2" in text
    assert "1 Cleo Conrad 135.00 4 2" in text
    assert (
        "Bert Brandt"
        in zipfile.ZipFile(io.BytesIO(fetch("make-report", format="xlsx")))
        .read("xl/sharedStrings.xml")
        .decode()
    )


def test_only_an_internal_report_has_hidden_names(fetch):
    Player.objects.filter(name="Cleo Conrad").update(hidden=True)
    assert b"Cleo" not in fetch("make-report", format="html")
    assert b"Cleo" in fetch("make-report", format="html", internal=True)


def test_every_link_in_the_folder_leads_into_the_folder(year, fetch):
    year.do("add-table", name="Cup", series=[2])
    archive = zipfile.ZipFile(io.BytesIO(fetch("export")))
    files = {name.removeprefix("2026/"): archive.read(name) for name in archive.namelist()}
    assert dead_links(files) == set()
    # The other table, two evenings, four players with their records and their figures, and the grid.
    linked = [path.split("/")[0][:6] for path in links_of("index.html", files["index.html"])]
    assert [linked.count(kind) for kind in ("table-", "t", "player", "s")] == [1, 2, 4, 5]


def test_the_folder_has_the_public_view_only(year):
    year.evening((7777, 1, 2), names=["Anna Adler", "Bert Brandt", "Sam Secret"], public=False)
    year.evening((8765, 1, 2, 3)).do("hold-back", held_back=[1])
    Player.objects.filter(name="Cleo Conrad").update(hidden=True)
    Player.objects.filter(name="Bert Brandt").update(name="<b>Bert", born="1951-03-24")
    files = folder_files(Season.objects.get())
    assert not any(b"<b>Bert" in content for path, content in files.items() if path.endswith(".html"))
    everything = b"".join(files.values()).decode()
    assert "Anonymous" in everything
    assert not re.search("Cleo|Conrad|Secret|Evening 3", everything)
    assert [figure for figure in ("7777", "8765", "1951") if tells(everything, figure)] == []


def test_a_private_season_is_not_exported(year):
    year.do("settings", public=False)
    assert year.refused("export")["code"] == "private"


def test_the_command_brings_an_earlier_export_up_to_date(year, tmp_path):
    call_command("export-season", "2026", tmp_path / "site")
    (tmp_path / "site" / "notes.txt").write_text("ours")
    Tournament.objects.filter(slug="evening-1").update(public=False)
    call_command("export-season", "2026", tmp_path / "site")
    texts = [path.read_text("utf-8") for path in (tmp_path / "site").rglob("*.*")]
    assert "ours" in texts
    assert any("Anna" in text for text in texts)
    assert not any("Dora" in text or "Evening 1" in text for text in texts)


def test_the_command_replaces_an_export_of_the_first_release(year, tmp_path):
    for name in ("index.html", "season.css", "player-9.html", "player-of-the-year.html"):
        (tmp_path / name).write_text("old")
    call_command("export-season", "2026", tmp_path)
    assert [path.name for path in tmp_path.glob("*.*") if path.read_bytes() == b"old"] == [
        "player-of-the-year.html"
    ]


def test_the_command_refuses_plainly(year, tmp_path):
    (tmp_path / "index.html").write_text("The club's home page")
    for slug, folder, words in [
        ("2026", tmp_path, "holds another site"),
        ("2026", tmp_path / "index.html", "Cannot write"),
        ("1999", tmp_path, "There are: 2026"),
    ]:
        with pytest.raises(CommandError, match=words):
            call_command("export-season", slug, folder)
    assert (tmp_path / "index.html").read_text() == "The club's home page"
